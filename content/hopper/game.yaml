title: $title
help: $help
include: [common, parts]
levels: [meadow, treetops, lagoon, quarry]

controls:
  left: [LEFT, A, pad.left]
  right: [RIGHT, D, pad.right]
  jump: [SPACE, UP, W, pad.a]

legend:
  ".": air
  "#": ground
  "=": branch
  "|": trunk
  "~": water
  P: hero
  C: checkpoint
  G: burrow
  o: coin
  "*": clover
  "?": coin_block
  "!": carrot_block
  B: crate
  "%": loose_rock
  S: spring
  "^": spikes
  b: beetle
  u: burr
  w: wasp
  ">": ferry_right
  "<": ferry_left
  A: lift_up
  V: lift_down
  T: press
terrain: air

camera:
  view: side
  tiles: [25, 14]
scenery:
  sky: ["#3f9df0", "#a5e0ff", "#fdf6d8"]
  clouds: common/cloud.png
  ambient: "#b0b2bc"
music: music.wav

counters: {lives: 5, coins: 0, clovers: 0}

rules:
  - when: {died: hero}
    do: {add: {lives: -1}}
  - if: lives == 0
    do: [lose, {sound: common/lose.wav}]
  - when: {signal: coin}
    do: [{add: {coins: 1}}, {sound: common/pickup.wav}]
  - when: {signal: coin}
    if: coins % 25 == 0
    do: [{add: {lives: 1}}, {message: $extra_life}, {sound: common/power.wav}]
  - when: {ended: win}
    do: {sound: common/win.wav}

hud:
  - {text: $lives, at: top_left}
  - {text: $haul, at: top_right}
endings: {win: $home, loss: $out_of_lives}
