title: $title
help: $help
include: [common, parts]

title_screen: {image: title.png, text: $tagline, music: title_music.wav}
levels: [meadow, treetops, lagoon, quarry, mine, pass, sky, nest]
unlisted: [hollow, grotto] # the secret rooms
unlock: true
finale: {image: finale.png, pages: [$sunrise, $ringer, $totals], music: title_music.wav}

controls:
  left: [LEFT, A, pad.left]
  right: [RIGHT, D, pad.right]
  jump: [SPACE, UP, W, pad.a]

legend:
  ".": air
  "#": ground
  "=": branch
  "-": cloud
  _: ice
  I: updraught
  "|": trunk
  "~": water
  P: hero
  C: checkpoint
  G: burrow
  D: door
  N: granny
  M: mole
  H: heart
  o: coin
  "*": clover
  "?": coin_block
  "!": carrot_block
  B: crate
  "%": loose_rock
  X: switch
  R: ruby
  Z: sapphire
  S: spring
  "^": spikes
  b: beetle
  u: burr
  w: wasp
  "&": thistle
  l: icicle
  W: whirlwind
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
  z: cluster
  h: bush
  "@": crown
  Y: apple_tree
  K: cherry_tree
  F: fir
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

counters: {lives: 5, coins: 0, score: 0, secrets: 0, clovers: 0}
keep: [lives, coins, score, secrets] # clovers are counted afresh in each level
carry: [Health] # a big hero stays big
best: {score: most, clovers: most, time: least}

rules:
  - when: {died: hero}
    do: {add: {lives: -1}}
  - if: lives == 0
    do: [lose, {sound: common/lose.wav}]
  - when: {signal: coin}
    do: [{add: {coins: 1, score: 10}}, {sound: common/pickup.wav}]
  - when: {died: enemy}
    do: {add: {score: 100}}
  - when: {signal: clover}
    if: clovers == 3
    do: [{add: {lives: 1}}, {message: $extra_life}, {sound: common/power.wav}]
  - when: {ended: win}
    do:
      - sound: common/win.wav
      - set:
          lives: max(lives, 3) # so that no level has to be begun on a last life

hud:
  - {text: "×{lives}", icon: life_icon, plate: false, size: 1.5, at: top_left}
  - {text: "×{coins}", icon: coin_icon, plate: false, size: 1.5, at: top_left}
  - icon: clover_icon
    empty: {image: clover_icon, cell: 3}
    count: clovers
    total: 3
    if: clovers + count(clover) > 0 # a secret room has none
    size: 1.5
    at: top_right
  - {text: "{score}", plate: false, size: 1.5, at: top_right}
  - icon: magpie_face.png
    count: magpie.Health.points
    total: magpie.Health.max
    if: count(magpie) > 0
    size: 1.5
    at: top_right
endings: {win: $rest, loss: $out_of_lives}
