# For the layers of a level's scenery, which are only seen.

grass:
  Tile: {}
  Appearance: {image: plants.png, frame: 16, variants: [0, 1, 2, 3]}
flower:
  extends: grass
  Appearance: {variants: [4, 5, 6, 7]}
mushroom:
  extends: grass
  Appearance: {variants: [8, 9]}
fern:
  extends: grass
  Appearance: {variants: [10, 11]}
shell:
  extends: grass
  Appearance: {variants: [12, 13, 14]}
reeds:
  extends: grass
  Appearance: {variants: [16, 17], offset: [0, 0.625, 0]}
vine:
  extends: grass
  Appearance: {variants: [18]}
vine_tip:
  extends: grass
  Appearance: {variants: [19]}
fence:
  extends: grass
  Appearance: {variants: [20]}
sign:
  extends: grass
  Appearance: {variants: [21]}
boulder:
  extends: grass
  Appearance: {variants: [22]}
cluster:
  Tile: {}
  Appearance: {image: props.png, frame: 16, variants: [19, 20]}
hoard:
  extends: cluster
  Appearance: {variants: [24, 25, 26]}

bush:
  Tile: {}
  Appearance: {image: bushes.png, frame: [80, 48], variants: [0, 1]}
crown:
  extends: bush
  Appearance: {variants: [2, 3]}

apple_tree:
  Tile: {}
  Appearance: {image: trees.png, frame: [80, 96]}
cherry_tree:
  extends: apple_tree
  Appearance: {cell: 1}
palm:
  extends: apple_tree
  Appearance: {cell: 2}
bent_palm:
  extends: apple_tree
  Appearance: {cell: 3}
fir:
  Tile: {}
  Appearance: {image: fir.png}

butterfly:
  Tile: {}
  Appearance:
    image: critters.png
    frame: 16
    animations: {idle: [0, 1, 2, 3, 4, 5, 6, 7]}
firefly:
  extends: butterfly
  Appearance:
    animations:
      idle: {cells: [8, 9, 10, 11, 12, 13, 14, 15], fps: 4}
gull:
  extends: butterfly
  Appearance:
    animations:
      idle: {cells: [16, 17, 18, 19, 20, 21, 22, 23], fps: 5}

cliff: # the far side of a pit
  extends: ground_look
  Tile: {}
  Appearance: {color: "#90a4d8"}

gloom: # over deep ground
  Tile: {}
  Appearance: {image: gloom.png, frame: 16, cell: 6, edges: {inner: 3}}
