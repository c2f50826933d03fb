title: $title
language: pl
include: [common]
help: $help
levels: [random, tutorial]

controls:
  forward: [W, UP, pad.up]
  back: [S, DOWN, pad.down]
  left: [A, pad.left]
  right: [D, pad.right]
  turn: mouse.x
  look: mouse.y
  turn_left: [LEFT, pad.look_left]
  turn_right: [RIGHT, pad.look_right]
  look_up: pad.look_up
  look_down: pad.look_down
  jump: [SPACE, pad.a]
  run: [LSHIFT, RSHIFT, pad.rt]

legend:
  "#": wall
  ".": floor
  P: player
  E: enemy
  O: exit_portal
  r: red_key
  b: blue_key
  g: green_key
  R: red_door
  B: blue_door
  G: green_door
terrain: floor

camera:
  view: first_person
  field_of_view: 70
  eye_height: 0.72
  sensitivity: 0.12
  invert: false
scenery:
  sky: ["#1b1f52", "#4a3a86", "#b0688f", "#3a3059"]
  clouds: common/cloud.png
  fog: 11
  ambient: "#c2b8cc"
  sun: "#8a7040"
music: music.wav

rules:
  - when: {died: player}
    do: lose
  - when: {ended: loss}
    do: {sound: common/lose.wav}

hud:
  - {text: $status, at: top_left}
  - {inventory: p1, at: top_left, size: 1.1}
  - {minimap: p1, at: top_right}
endings:
  win: $won
  loss: $lost

difficulties:
  easy:
    enemy.Walk.speed: 0.9
  normal: {}
  hard:
    enemy.Walk.speed: 2.2
    enemy.Patrol: {chase: player, sight: 4}
