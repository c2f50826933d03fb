wall:
  Tile: {solid: true}
  Appearance: {shape: box, color: "#5b6ee1"}

floor:
  Tile: {}
  Appearance: {shape: slab, color: "#2b2f52"}
