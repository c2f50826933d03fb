title: "Jelly War: Gummy Tactics"
help: Tap your jelly, then a yellow tile. It clones next door, jumps further, and infects its neighbours!
red_score: "Red's score: {count.red_blob}"
blue_score: "Blue's score: {count.blue_blob}"
red_to_move: Red to move
blue_to_move: Blue to move
red_passes: Red has no move, and passes
blue_passes: Blue has no move, and passes
red_wins: Red wins!
blue_wins: Blue wins!
classic: Classic 8×8
small: Small 6×6
ponds: Ponds
ring: The bagel
red: Red
blue: Blue
