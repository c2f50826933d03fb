title: Hopper
tagline: The Morning Bell has been stolen!
help: Hold jump to go higher, land on beetles, and knock blocks from below.
extra_life: Three clovers! An extra life!
heart_found: A hidden heart! Two extra lives!
rest: Time for a rest!
bell_rung: Ding, dong!
out_of_lives: Out of lives!
counter_clovers: Clovers
counter_lives: Lives
counter_secrets: Secret rooms

# Levels
meadow: Clover meadow
treetops: The treetops
treetops_help: Jump up through the branches. Never land on a red burr. Hold jump as you stomp, to bounce higher.
lagoon: Ferry lagoon
lagoon_help: Rabbits do not swim. Ride the ferries and the lifts.
quarry: The old quarry
quarry_help: Keep moving on loose rocks, and wait for the presses to rise.
mine: The crystal mine
mine_help: Knock a switch from below, and the red and blue crystals change places.
pass: The frozen pass
pass_help: Ice is slippery, but a run on it makes a long jump. Do not stop under icicles.
sky: Above the clouds
sky_help: Step into the wind, and it will lift you. Keep up with the whirlwinds.
nest: The magpie's nest
nest_help: The bell is at the very top.
hollow: The mossy hollow
grotto: The ice grotto
secret_help: A secret room! The door leads back.

# The story
hopper: Hopper
granny: Granny
granny_news: Hopper! The Magpie has flown off with the Morning Bell. If nobody rings it, the sun will not get up tomorrow!
granny_errand: Her nest is above the clouds. Our cousins have burrows all along the way, so stop at each and rest.
hopper_agrees: Put the kettle on, Granny. I'll be back for breakfast!
mole: Mole
mole_news: The Magpie? She flew over the mountain, clanging like a dropped pot. My mine is the short way.
mole_offer: "Anything for the road? A carrot is 10 coins, and three lives are 30. You have {coins}."
buy_lives: Three lives, for 30 coins
buy_carrot: A carrot, for 10 coins
buy_nothing: No, thank you
magpie: Magpie
magpie_boasts: A rabbit? Up here? The bell is shiny, and whatever is shiny is MINE.
magpie_dares: You would have to jump on my head to get it. And I hardly ever fly low!
magpie_sorry: Ow! Enough! Take it. I only wanted something to sing to me. Nobody ever comes up here...
hopper_forgives: Then come home with me! We need a ringer who is up early. Now let that bell down, it's nearly morning.

# The finale
sunrise: The bell rang out over the clouds. The sun yawned, stretched, and got up just in time.
ringer: Now the Magpie rings it every morning, and polishes it twice a day. And Hopper was back for breakfast.
totals: "The end. Score: {score}. Secret rooms: {secrets} of 2."
