# How the terrain looks. In a sheet with edges, a block is 3 rows of 8 cells, and 9 is the first block's middle.

ground_look:
  Appearance:
    frame: 16
    variants: [0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7, 0, 3, 6, 8, 9, 10, 11]

patch_look:
  Appearance: {frame: 16, cell: 9, edges: {inner: 3}}

# Out of doors.

grass_look: {extends: ground_look, Appearance: {image: grass.png}}
meadow_look: {extends: patch_look, Appearance: {image: meadow.png, edges: {joins: [tree, boulder]}}}
path_look: {extends: patch_look, Appearance: {image: path.png, edges: {joins: [bridge, plot]}}}
bridge_look: {extends: patch_look, Appearance: {image: bridge.png}}

water_look:
  extends: patch_look
  Appearance:
    image: water.png
    edges: {joins: [bridge]}
    variants: [4, 5, 6, 7, 12, 13, 14, 15, 20, 4, 5, 6, 7, 12, 13, 14, 15, 20, 4, 5, 6, 7, 12, 13, 14, 15, 21, 21, 22, 23, 21]
    animations:
      ripple: {cells: [9, 33, 57, 81], fps: 3}

moat_look:
  extends: water_look
  Appearance:
    image: moat.png
    color: "#9098c0"
    edges: null
    variants: [4, 5, 6, 7, 12, 13, 14, 15, 20, 4, 5, 6, 7, 12, 13, 14, 15, 20, 4, 6, 13, 15, 21, 23]

flowers_look:
  Appearance:
    image: flowers.png
    frame: 16
    variants: [0, 0, 1, 2, 3]
    animations:
      sway: {cells: [0, 4], fps: 1.5}

reeds_look:
  Appearance:
    image: reeds.png
    frame: 16
    animations:
      sway: {cells: [0, 1], fps: 1.2}

tree_look:
  Appearance:
    image: trees.png
    frame: [32, 40]
    offset: [0, 0, 0.25]
    variants: [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 4, 5, 4, 5, 6]

boulder_look: {Appearance: {image: boulders.png, frame: [20, 24], variants: [0, 1, 2]}}

heron_look:
  Appearance:
    image: heron.png
    frame: [20, 28]
    animations:
      fish: {cells: [0, 0, 0, 0, 0, 1, 0, 1, 1], fps: 2}

fence_look: {Appearance: {image: fence.png, frame: 16, cell: 1, edges: {only: across, joins: [gatepost]}}}
well_look: {Appearance: {image: well.png}}
gatepost_look: {Appearance: {image: boulders.png, frame: [20, 24], cell: 3}}

red_cottage:
  Appearance:
    image: cottages.png
    frame: [60, 64]
    animations:
      idle: {cells: [0, 1, 2, 3], fps: 4}

blue_cottage:
  extends: red_cottage
  Appearance:
    animations:
      idle: {cells: [6, 7, 4, 5], fps: 4}

thatched_cottage:
  extends: red_cottage
  Appearance:
    animations:
      idle: {cells: [9, 10, 11, 8], fps: 4}

# Indoors. A wall's cell is taller than its tile, for the top that overhangs and the shadow that falls before it.

floor_look: {extends: ground_look, Appearance: {image: flagstones.png}}
rail_look: {Appearance: {image: flagstones.png, frame: 16, cell: 12}}
carpet_look: {extends: patch_look, Appearance: {image: carpet.png}}
moss_look: {extends: patch_look, Appearance: {image: moss.png, edges: {joins: [stonework]}}}
mushrooms_look: {Appearance: {image: mushrooms.png, frame: 16, variants: [0, 1, 2]}}

wall_look:
  extends: patch_look
  Tags: [stonework]
  Appearance:
    image: masonry.png
    frame: [16, 40]
    offset: [0, 0, 0.1875]
    edges: {joins: [stonework]}

rock_look:
  extends: wall_look
  Appearance: {image: rock.png, variants: [9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 4, 5, 6, 12, 15]}

timber_look: {Appearance: {image: timber.png}}
boards_look: {extends: ground_look, Appearance: {image: boards.png}}
bed_look: {Appearance: {image: furniture.png, frame: [20, 32]}}
table_look: {extends: bed_look, Appearance: {cell: 1}}
bookcase_look: {extends: bed_look, Appearance: {cell: 2}}
hearth_look: {extends: bed_look, Appearance: {animations: {burn: {cells: [3, 4], fps: 5}}}}
cauldron_look: {extends: bed_look, Appearance: {animations: {boil: {cells: [5, 6], fps: 3}}}}

torch_look:
  Appearance:
    animations:
      burn: [33, 57, 81]

hanging_look: {Appearance: {cell: 105, edges: {inner: 99}}}
window_look: {Appearance: {cell: 129, edges: {inner: 123}}}

# Bare floor, with the light of what hangs on the wall behind it.
torchlight_look:
  Appearance:
    image: glows.png
    frame: 80
    offset: [0, 0, 1.25]
    layer: front
    animations:
      flicker: {cells: [0, 1, 0, 0, 1], fps: 6}

crystal_light_look:
  extends: torchlight_look
  Appearance:
    animations:
      flicker: {cells: [2, 3], fps: 1}
