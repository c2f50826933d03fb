title: Crates
help: Push every crate onto a green goal. You can only push, and only one at a time.
status: "Moves: {moves} | Placed: {count.placed} of {count.crate}"
won: "Done! Moves: {moves}"
delivery: First delivery
corner: Round the corner
swap: Changing places
pillars: Pillars
stocktake: Stocktake
