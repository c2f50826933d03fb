title: Coin hunt
include: [common]
help: Take every coin before the clock runs out. A star lets you eat ghosts, and the plate opens the gates.
camera: {view: top, pitch: 52}
controls:
  up: [UP, W, pad.up]
  down: [DOWN, S, pad.down]
  left: [LEFT, A, pad.left]
  right: [RIGHT, D, pad.right]
levels: [first, cloister, vault]
terrain: common/paving # under every drawn entity
legend: {"#": common/hedge, ".": common/paving, P: hero, o: coin, "*": star, G: ghost, _: plate, "=": gate}
music: music.wav
counters: {score: 0}
timers: {clock: 60}
hud:
  - {text: "Score: {score}   Time: {clock}", at: top}
rules:
  - when: {touched: [hero, coin]}
    do: [{remove: other}, {add: {score: 10}}, {sound: common/pickup.wav}]
  - when: {touched: [hero, star]}
    do:
      - remove: other
      - give: {to: self, tag: mighty, Appearance: {color: white, halo: 2.2}, seconds: 5}
      - sound: common/power.wav
  - when: {touched: [mighty, ghost]}
    do: [{remove: other}, {add: {score: 50}}, {sound: common/zap.wav}]
  - when: {touched: [hero, ghost]} # not reached if the rule above removed the ghost
    do: [lose]
  - when: {touched: [hero, plate]}
    do: [{open: gate}]
  - when: {timer_ended: clock}
    do: [lose]
  - if: {none: coin}
    do: [win, {sound: common/win.wav}]
  - when: {ended: loss}
    do: [{sound: common/lose.wav}]
