title: $title
language: pl
include: [common]
help: $help
window: [540, 960]
levels: [classic, small, ponds, ring]

controls:
  tap: mouse.left
  undo: [U, BACKSPACE]

turns:
  sides: [red_side, blue_side]
  quiet_limit: 100
  quiet_result: draw

legend:
  ".": tile
  "-": hole
  R: red_blob
  B: blue_blob
terrain: tile

camera:
  view: isometric
  pitch: 50
  tiles: [1024, 1024] # always the whole board
scenery:
  sky: ["#2f6bff", "#2fb4ff", "#7df9ff"]
  clouds: common/cloud.png
  ambient: "#a8a8b4"
  sun: "#6e6a5c"
music: music.wav

rules:
  - when: {ended: [win, draw]}
    do: {sound: win.wav}
  - when: {ended: loss}
    if: person_won() # two people play
    do: {sound: win.wav}
    else: {sound: lose.wav}

hud:
  - {text: $red_score, size: 1.25, color: "#f5284f"}
  - {text: $blue_score, size: 1.25, color: "#1226b0"}
  - {text: $red_to_move, if: {turn: p1}, size: 0.9}
  - {text: $blue_to_move, if: {turn: p2}, size: 0.9}
  - {button: undo, at: bottom}
  - {button: restart, at: bottom, color: "#ffc53d"}
  - {button: menu, at: bottom}
endings:
  win: $red_wins
  loss: $blue_wins

difficulties:
  easy:
    side.SearchBot: {nodes: 300, depth: 1, slips: 0.6}
  normal: {}
  hard:
    side.SearchBot: {nodes: 40000, depth: 32, slips: 0}
