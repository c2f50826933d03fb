title: Snake
include: [common, parts]
help: Eat the apples, and grow. Keep clear of the hedges and of your own tail.
levels: [lawn, orchard]

controls:
  up: [UP, W, pad.up]
  down: [DOWN, S, pad.down]
  left: [LEFT, A, pad.left]
  right: [RIGHT, D, pad.right]

legend: {"#": parts/hedge, ".": parts/lawn, "@": head, a: apple}
terrain: parts/lawn
camera: {view: top, pitch: 65, closes_in: false} # a phone shows the whole field too
scenery: {sky: ["#2f7d5b", "#8fd18a"]}
music: parts/sunny_music.wav

counters: {length: 3, goal: 20}
hud:
  - text: "Length: {length} of {goal}"

rules:
  - if: length >= goal
    do: [win, {sound: common/win.wav}]
  - when: {died: head}
    do: lose

difficulties:
  easy: {head.Step.rate: 4}
  normal: {}
  hard: {head.Step.rate: 9}
