title: Muncher
include: [common, parts]
help: Eat every dot, and keep away from the ghosts. After a big pill, you can eat them too.
levels: [pantry, cellar, great-hall]

controls:
  up: [UP, W, pad.up]
  down: [DOWN, S, pad.down]
  left: [LEFT, A, pad.left]
  right: [RIGHT, D, pad.right]

legend: {"#": wall, "-": floor, "=": gate, ".": dot, o: pill, "@": muncher, H: hunter, A: ambusher, F: flanker, S: shy}
terrain: floor
camera: {view: top, pitch: 62}
scenery: {sky: ["#0d0b24", "#241a4d"]}
music: parts/shady_music.wav

counters: {score: 0, lives: 3, bounty: 0}
timers: {power: 0}
hud:
  - text: "Score: {score}   Lives: {lives}"

rules:
  - if: count(dot) + count(pill) == 0
    do: [win, {sound: common/win.wav}]
  - if: lives == 0
    do: [lose, {sound: common/lose.wav}]

difficulties:
  easy: {ghost.Step.rate: 4}
  normal: {}
  hard: {ghost.Step.rate: 6}
