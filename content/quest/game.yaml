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
  '"': meadow
  f: flowers
  T: tree
  o: boulder
  I: gatepost
  "#": wall
  ",": floor
  i: torchlight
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

camera: {view: top, flat: true, pixels: 16, tiles: [20, 13]}
scenery:
  sky: ["#14303c"]
font: {file: parts/pixel.ttf, pixels: 10}
music: field_music.wav

counters: {coins: 0}

hud:
  - {icon: heart.png, empty: lost_heart.png, count: hero.Health.points, total: hero.Health.max, at: top_left}
  - {icon: coin.png, text: "{coins}", plate: false, at: top_right}
  - {icon: key.png, text: "{hero.keys}", plate: false, at: top_right}
  - text: $talk_hint
    plate: false
    at: top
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
