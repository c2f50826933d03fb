title: $title
include: [common, parts]
help: $help
levels: [village, mere, cave, keep]

controls:
  up: [UP, W, pad.up]
  down: [DOWN, S, pad.down]
  left: [LEFT, A, pad.left]
  right: [RIGHT, D, pad.right]
  strike: [SPACE, X, pad.a]
  talk: [E, ENTER, pad.x]

# The levels add their own people.
legend:
  ".": grass
  ":": path
  "=": bridge
  "~": water
  T: tree
  "#": wall
  ",": floor
  P: hero
  ">": exit
  b: bush
  p: pot
  $: coin
  +: heart
  V: heart_vessel
  k: key
  L: lock
  _: plate
  G: gate
  x: amber_crystal
  A: amber_peg
  Y: violet_peg
  j: jelly
  J: big_jelly
  v: bat
  u: spitter
  c: shellback
  B: boar
  g: guard
  M: pedlar
terrain: grass

camera: {view: top, pitch: 56, tiles: [20, 13]}
scenery:
  sky: ["#1d4a38", "#245c40"]
  ambient: "#aab0b4"
music: field_music.wav

counters: {coins: 0}

hud:
  - {each: hero, text: $hearts, bar: [Health.points, Health.max], at: top_left}
  - {text: $purse, at: top_right}
  - text: $talk_hint
    at: bottom_right
    if: distance(hero, nearest(hero, talker)) < 1.5
endings: {win: $won, loss: $lost}

rules:
  - when: {died: hero}
    do: [lose, {sound: common/lose.wav}]
  - when: {ended: win}
    do: {sound: common/win.wav}

difficulties:
  easy:
    hero.Health: {max: 8, grace: 1.5}
  normal: {}
  hard:
    hero.Health: {max: 3}
