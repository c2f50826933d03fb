title: Hopper
help: Get home to your burrow. Hold jump to go higher, land on beetles, and knock blocks from below.
extra_life: An extra life!
home: "Home! Clovers: {clovers}/3"
out_of_lives: Out of lives!
meadow: Clover meadow
treetops: The treetops
treetops_help: Jump up through the branches. Never land on a red burr. Hold jump as you stomp, to bounce higher.
lagoon: Ferry lagoon
lagoon_help: Rabbits do not swim. Ride the ferries and the lifts.
quarry: The old quarry
quarry_help: Keep moving on loose rocks, and wait for the presses to rise.
