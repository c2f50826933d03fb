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
  # Dressing
  ",": grass
  f: flower
  m: mushroom
  y: fern
  s: shell
  r: reeds
  v: vine
  j: vine_tip
  "+": fence
  i: sign
  n: boulder
  h: bush
  "@": crown
  Y: apple_tree
  K: cherry_tree
  p: palm
  q: bent_palm
  e: butterfly
  "'": firefly
  g: gull
  ":": cliff
  x: gloom
terrain: air

camera:
  view: side
  flat: true
  pixels: 16
  tiles: [24, 12]
font: {file: parts/pixel.ttf, pixels: 10}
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
  - {text: "×{lives}", icon: life_icon, plate: false, size: 1.5, at: top_left}
  - {text: "×{coins}", icon: coin_icon, plate: false, size: 1.5, at: top_left}
  - icon: clover_icon
    empty: {image: clover_icon, cell: 3}
    count: clovers
    total: 3
    size: 1.5
    at: top_right
endings: {win: $home, loss: $out_of_lives}
