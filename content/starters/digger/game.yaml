title: Digger
include: [common, parts]
help: Take all the gold, then find the door. You cannot jump, but you can dig a hole on either side, to trap a guard or to drop through.
levels: [antechamber, rope-hall, treasury]

controls:
  up: [UP, W, pad.up]
  down: [DOWN, S, pad.down]
  left: [LEFT, A, pad.left]
  right: [RIGHT, D, pad.right]
  dig_left: [Z, J, pad.x]
  dig_right: [X, K, pad.b]

legend: {".": parts/cave, "#": brick, "=": stone, H: ladder, "-": rope, $: gold, D: door, "@": digger, G: [coffin, guard]}
terrain: parts/cave
camera: {view: side}
scenery: {sky: ["#171226", "#33263f"]}
music: parts/shady_music.wav

hud:
  - text: "Gold left: {count(gold)}"

rules:
  - if: count(gold) == 0
    do: [{reveal: door}, {message: A door has opened!}, {sound: common/power.wav}]
  - when: {died: digger}
    do: lose

difficulties:
  easy: {guard.Walk.speed: 2, guard.Climb.speed: 1.5}
  normal: {}
  hard: {guard.Walk.speed: 3.75, guard.Climb.speed: 3}
