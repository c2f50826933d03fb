title: Crossing
include: [common, parts]
help: Hop over the road, and ride the logs over the river. Bring a frog to every lily pad. This frog cannot swim.
levels: [lane, turtle-creek, rush-hour]
window: [960, 760]

controls:
  up: [UP, W, pad.up]
  down: [DOWN, S, pad.down]
  left: [LEFT, A, pad.left]
  right: [RIGHT, D, pad.right]

legend:
  "#": parts/hedge
  ".": parts/lawn
  "_": road
  "~": water
  "@": [mat, frog]
  "*": [water, pad]
  c: [road, car]
  v: [road, van]
  r: [road, racer]
  B: [road, bus]
  o: [water, log]
  O: [water, long_log]
  t: [water, turtles]
  "=": water # it only shows how long a log is: =o=
terrain: parts/lawn
camera: {view: top, pitch: 60}
scenery: {sky: ["#2f7d5b", "#8fd18a"]}
music: parts/sunny_music.wav

counters: {lives: 3}
hud:
  - {text: "Pads to go: {count(pad)}", at: top_left}
  - {text: "Lives: {lives}", at: top_right}

rules:
  - if: count(pad) == 0
    do: [win, {sound: common/win.wav}]
  - if: lives == 0
    do: [lose, {sound: common/lose.wav}]
