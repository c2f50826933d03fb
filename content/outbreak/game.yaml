title: $title
include: [common, ladders, blob-wars, maze]
help: $help
levels: [spill, quarantine, ground_zero]

controls:
  left: [LEFT, A, pad.left]
  right: [RIGHT, D, pad.right]
  up: [UP, W, pad.up]
  down: [DOWN, S, pad.down]
  fire: [SPACE, pad.a]

legend:
  ".": ladders/air
  "#": deck
  H: ladders/ladder
  _: ladders/ladder_top
  U: ladders/ladder_entry
  X: ladders/ladder_crossing
  P: medic
  S: slime
  c: critter
  O: portal
  r: red_key
  b: blue_key
  g: green_key
  R: red_door
  B: blue_door
  G: green_door
terrain: ladders/air

camera: {view: side, tiles: [30, 17]}
scenery: {backdrop: lab.png, ambient: "#a4b4b4"}
music: music.wav

counters: {rescued: 0}

rules:
  - when: {died: slime}
    do: [{become: cured}, {sound: blob-wars/infect.wav}]
  - when: {touched: [medic, patient]}
    do: [{remove: other}, {add: {rescued: 1}}, {sound: common/pickup.wav}]
  - when: {died: medic}
    do: [lose, {sound: common/lose.wav}]

hud:
  - {text: $status, at: top}
  - {inventory: p1, at: top}
endings: {win: $won, loss: $lost}
