title: Four in a Row
include: [parts]
help: Choose a column to drop a disc. Four of yours in a row win, across, down or on a slant.
window: [640, 768]

controls:
  tap: mouse.left
  undo: [U, BACKSPACE]

# The two seats. The computer plays Yellow, unless you start with --players 2.
turns:
  sides: [red, yellow]

legend:
  ".": parts/cell
  R: red_disc
  Y: yellow_disc
terrain: parts/cell

camera: {view: side}
scenery:
  sky: ["#1b1f5e", "#7a5cd6"]
music: parts/sunny_music.wav

rules:
  - when: moved
    if: count(disc) == 7 * 6
    do: draw
  - when: {ended: [win, draw]}
    do: {sound: common/win.wav}
  - when: {ended: loss}
    if: person_won() # two people play
    do: {sound: common/win.wav}
    else: {sound: common/lose.wav}

hud:
  - {text: Red to move, if: {turn: red}, color: "#e0283c"}
  - {text: Yellow to move, if: {turn: yellow}, color: "#b88a00"}
  - {button: undo, at: bottom}
  - {button: restart, at: bottom}
  - {button: menu, at: bottom}
endings: {win: Red wins!, loss: Yellow wins!}

difficulties:
  easy:
    player.SearchBot: {depth: 2, slips: 0.25}
  normal: {}
