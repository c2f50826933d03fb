title: Lantern Quest
tagline: Somebody has stolen the light.
help: A bubble shows over whatever you can talk to, read or open.
action_strike: Strike
action_talk: Talk
won: The lantern is home!
lost: Out of hearts

the_end: That night the lantern burned over Mossgate again, and nobody went to bed.
ever_after: Ever since, they have turned it a little to the north, so that some of its light falls on the keep.
thanks: The end. Thank you for playing!

# Places.
village: Mossgate
elders_house: Elder Rowan's cottage
shop: The pedlar's shop
herbalists_house: Sorrel's cottage
wood: Boar Wood
wood_help: Two locks bar the road east, and each takes a key.
den: The Den
den_help: Somewhere in here, a cat is mewing.
mere: Heron Mere
mere_help: Ride the rafts to find two keys. Neither you nor your foes can swim.
cave: The Chiming Cave
cave_help: Strike a crystal, and the pegs swap places.
moor: Three Bell Moor
moor_help: The keep lies north, behind a moat.
keep: The Warden's Keep
keep_help: A key lies in each wing, and the Warden behind two locks.
hall: The Great Hall

# The HUD.
goal_elder: Talk to Elder Rowan
goal_sword: Go into the thatched cottage
goal_chest: Open the chest
goal_east: Go east, to the miner's cave
goal_keys: "Keys still to find: {count(lock) - keys}"
goal_cave: Go to the cave in the north-east
goal_miner: Talk to the miner
goal_hammer: Find the hammer, beyond the lake
goal_way_up: Take the stairs behind the chest
goal_cat: Look for Biscuit behind the rocks
goal_foes: "Monsters left: {count(foe)}"
goal_call_cat: Talk to the cat
goal_pip: Go back to Pip
goal_village: Go back west, to Mossgate
goal_north: Take the north road
goal_bells: Make all three bells ring at once
goal_keep: Cross the drawbridge
goal_warden: Go north, to the Warden
goal_walls: Let him hit a wall, then strike
goal_peace: Talk to the Warden
goal_home: Hang the lantern on its post
gate_shuts: "The gate shuts in {timed_gate.Timer.seconds - timed_gate.Timer.elapsed // 60}"
bells: "Bells ringing: {count(ringing)} of 3"

# Messages.
needs_key: Locked. You need a key.
needs_sword: Too thick to push through. You need something sharp.
needs_hammer: This rock is cracked. A hammer would break it.
strike_rock: Strike it, and the hammer will do the rest.
one_more_heart: One more heart!
drank_tonic: You gulp down the tonic!
got_moonflower: A moonflower! Sorrel the herbalist collects these.
mewing: Something is mewing under the rocks.
bridge_falls: The drawbridge comes down!
warden_calls: "The Warden bellows: Guards! Guards!"

# Things to read and open.
north_sign: "North: the moor and the keep. Closed by a rockfall. East: the wood, the mere and the mine."
wood_sign: The gate opens from a plate among the bushes, to the south. Beware of boars. When one turns red, step aside.
seed_sign: A struck seed flies the way that you face.
lake_sign: Where no sword can reach, a seed can. Stand below the crystal, and bat one north.
bell_sign: Callers will ring all three bells at once. No pedlars.
warden_sign: No blade has ever dented the Warden. The walls have.
bare_post: The lantern hung here for a hundred years. The hook looks lonely.
well_shut: The well is dry. Far below, something chimes.
well_open: The rope leads down to the Chiming Cave.
climb_down: Climb down
not_now: Not now
spring: The water is cold and sweet. All your hearts are full.
not_yours: This is Elder Rowan's chest. Better ask her first. She is out on the green.
got_sword: Rowan's old sword! Strike to cut bushes, break pots and drive off foes.
got_hammer: The miner's hammer! Now your blows break cracked rocks, and shellbacks' shells.
hammer_use: There is daylight behind that rock, and a smell of Mossgate's chimneys.

# People.
elder: Elder Rowan
elder_1: Wren! The Warden came in the night, and carried our lantern off to his keep.
elder_2: He blocked the north road behind him, too. Only a hammer can clear it. Ask the miner, who digs far to the east.
elder_3: My knees are too old for this, but my sword is not. It is in the chest in my cottage, the one with the thatch.
elder_sword: It suits you. Cut through the bushes at the bridge, then cross the wood and the mere to the miner's cave.
elder_hammer: Up through the well, and with the hammer! Now break those rocks on the north road.
elder_errands: Look in on Pip, Sorrel and the pedlar before you go. They can all make you stronger.
elder_lantern: You have it! Quick, child, hang it on its post.
elder_lit: There. Look how it shines! Thank you, Wren, from all of Mossgate.

child: Pip
child_asks: Biscuit ran off when the light went out. He's my cat. Will you look for him?
find_cat: I'll find him
child_where: I heard him in the wood, just past the bridge, behind a cracked rock. I couldn't shift it.
child_secret: And here's a secret. The plate that opens the wood's gate is in a ring of bushes, south of the road.
child_thanks: Biscuit came home! You get one of my treasures. Only one, mind.
take_heart: The heart-shaped stone
take_coins: The jar of 25 coins
child_happy: Biscuit says that he wasn't scared at all.

cat: Biscuit
cat_afraid: Hsss! (He won't budge while there are monsters in the den.)
cat_saved: Mrrp! (He rubs against your boot, and shoots off home to Pip.)
cat_purrs: Prrrr.

herbalist: Sorrel
herbalist_tea: Drink this, dear. There, every heart is full. Come by whenever you are hurt.
herbalist_asks: With three moonflowers, I could brew you a whole new heart. Will you pick them for me?
find_flowers: Gladly
herbalist_where: One grows in the south of the wood, one on the mere's far shore, and one in the cave. You have {moonflowers}.
herbalist_thanks: Three moonflowers! A pinch of this, a stir of that... Drink it while it glows.

pedlar: Pedlar
pedlar_offers: Wherever there's a customer, there I am. What will it be? You have {coins} in your purse.
just_looking: Just looking
buy_tonic: "Healing tonic: {pedlar.tonic_price}"
buy_heart: "One more heart: {pedlar.heart_price}"
buy_whetstone: "Sharper sword: {pedlar.whetstone_price}"
sold_tonic: Keep it handy. You'll drink it without thinking when you're down to your last heart.
sold_whetstone: A few strokes of the whetstone, and there! Every blow now counts for two.
too_dear: No credit, I'm afraid. Try the bushes and the pots. People drop all sorts.

ferryman: Ferryman
ferryman_1: The miner? His cave is on the far shore, behind two locks. My rafts will take you. Step on when one touches land.
ferryman_2: One key is on the little island to the north. The shellbacks have the other, all three of them.
ask_shellbacks: How do I beat a shellback?
ask_spitters: What is that spitting?
goodbye: Thanks, goodbye
ferryman_shellbacks: No blade cuts them, but they sink beautifully. Knock all three into the water.
ferryman_spitters: Spitter lilies. Face one, and strike its seed just before it hits you. They can't take their own medicine.

miner: Miner
miner_1: My hammer? Take it and welcome, if you can get it. It's in my chest, beyond the lake, and the tunnels are full of jellies.
miner_2: The crystal's colour is the one that bars your way, so give it a whack. There's a key to the south, and one to the north.
miner_after: Keep it, lass. It's nice to have a day off.

warden: The Warden
warden_1: Who rang my bells? A child, with an old woman's sword?
warden_2: The light stays with me. Stand still, and I shall flatten you!
beaten_1: Enough! My poor head. Take your lantern.
beaten_2: It's only that the keep is so dark at night. And I... I don't like the dark.
invite: Come and sit by it with us
leave_candle: Here, have a candle
warden_comes: With you? After all that? Then let me carry you home. I am very good at running.
warden_stays: For me? It's a very fine candle. Run along home, now. They'll be waiting.
warden_guest: I have said sorry to everyone. Twice to the old lady.
