# One world, which begins and ends in the village:
#
#    hall
#    keep
#    moor                 den
#   village ----------- wood --- mere
#      \___ (the well) _________ cave
title: $title
include: [common, parts]
help: $help

title_screen: {image: title.png, text: $tagline, music: title_music.wav}
finale: {image: finale.png, pages: [$the_end, $ever_after, $thanks], music: title_music.wav}
levels: [village]
unlisted: [elders_house, shop, herbalists_house, wood, den, mere, cave, moor, keep, hall]
best: {time: least}

counters:
  coins: 0
  keys: 0
  # What Wren owns. The village begins with no sword; this one is for trying any other level by itself.
  sword: 1
  hammer: 0
  lantern: 0
  tonic: 0
  whetstone: 0
  moonflowers: 0
  # What has happened.
  met_elder: 0
  met_miner: 0
  bought_heart: 0
  cat_found: 0
  cat_errand: 0 # 1 once it is taken on, and 2 once it is paid for
  flower_errand: 0 # likewise
  warden_invited: 0
keep:
  [coins, keys, sword, hammer, lantern, tonic, whetstone, moonflowers,
   met_elder, met_miner, bought_heart, cat_found, cat_errand, flower_errand, warden_invited]
carry: [Health]
remember: true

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
  "-": fence
  f: flowers
  T: tree
  o: boulder
  I: gatepost
  "#": wall
  ",": floor
  ";": carpet
  i: torchlight
  P: hero
  b: bush
  p: pot
  X: cracked_rock
  $: coin
  +: heart
  V: heart_vessel
  "*": moonflower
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

# Each level adds a line that says what to try next.
hud:
  - {icon: heart.png, empty: lost_heart.png, count: hero.Health.points, total: hero.Health.max, at: top_left}
  - {icon: coin.png, text: "{coins}", plate: false, at: top_right}
  - {icon: key.png, text: "{keys}", plate: false, at: top_right, if: keys}
  - icon: {image: gear.png, frame: 11, cell: 3}
    text: "{moonflowers}/3"
    plate: false
    at: top_right
    if: (moonflowers or flower_errand) and flower_errand < 2
  - {icon: {image: gear.png, frame: 11, cell: 0}, at: top_right, if: whetstone}
  - {icon: {image: gear.png, frame: 11, cell: 1}, at: top_right, if: hammer}
  - {icon: {image: gear.png, frame: 11, cell: 2}, at: top_right, if: tonic}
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
