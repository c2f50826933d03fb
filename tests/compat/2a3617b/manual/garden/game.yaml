# yaml-language-server: $schema=schema/game.json
# What all levels share. Play with "ecs-games run . --watch", and each save shows at once.
title: My game
help: Pick up every coin, then run to the flag. Keep away from the beetle.
include: [common] # its parts are named like common/hedge
levels: [garden] # these come first, and any others follow by name

# Each action, and its keys and buttons.
controls:
  up: [UP, W, pad.up]
  down: [DOWN, S, pad.down]
  left: [LEFT, A, pad.left]
  right: [RIGHT, D, pad.right]

camera: {view: top, pitch: 52} # or side, isometric, first_person
scenery:
  sky: ["#4aa8ff", "#c9f0ff"]
  clouds: common/cloud.png

# What each character of a map stands for. The names are from templates.yaml.
legend:
  "#": common/hedge
  ".": lawn
  P: hero
  o: coin
  B: beetle
  F: flag
terrain: lawn # what lies under the hero, the coins and the rest

counters: {score: 0}
hud:
  - {text: "Score: {score}", at: top}

# When an event happens, do some effects. In a touch, "self" is the first name and "other" the second.
rules:
  - when: {touched: [hero, coin]}
    do:
      - remove: other
      - add: {score: 10}
      - sound: common/pickup.wav
  - when: {touched: [hero, beetle]}
    do: [lose, {sound: common/lose.wav}]
  - when: {ended: win}
    do: [{sound: common/win.wav}]
  - when: {touched: [hero, chilli]}
    do:
      - remove: other
      - give: {to: self, Walk: {speed: 9}, seconds: 3}
      - sound: common/power.wav
