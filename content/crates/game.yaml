title: $title
include: [common]
help: $help
window: [1024, 720]
levels: [delivery, corner, swap, pillars, stocktake]

controls:
  up: [UP, W, pad.up]
  down: [DOWN, S, pad.down]
  left: [LEFT, A, pad.left]
  right: [RIGHT, D, pad.right]
  undo: [U, Z, BACKSPACE, pad.b]

turns: {}

# The notation that Sokoban players already have.
legend:
  "#": wall
  " ": floor
  "-": floor
  _: floor
  ".": goal
  "@": porter
  "+": [goal, porter]
  $: crate
  "*": [goal, crate]
terrain: floor

camera: {view: isometric, yaw: 28, pitch: 52, tiles: [30, 24]}
scenery:
  sky: ["#ffb36b", "#ffe3b8"]
  clouds: common/cloud.png
  ambient: "#aaa4ac"
  sun: "#7a6f58"
music: music.wav

counters: {moves: 0}

rules:
  - when: moved
    do: {add: {moves: 1}}
  - when: placed
    do: {change: {Appearance: {color: "#7df07a"}}}
  - when: displaced
    do: {change: {Appearance: {color: white}}}
  - if: {all: {crate: placed}}
    do: [win, {sound: common/win.wav}]

hud:
  - {text: $status, size: 1.1}
  - {button: undo, at: bottom}
  - {button: restart, at: bottom}
  - {button: menu, at: bottom}
endings: {win: $won}
