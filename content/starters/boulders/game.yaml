title: Boulders
include: [common, parts]
help: Dig for gems until the door opens. You can push a rock, and stand under one, but never let anything fall on you.
levels: [first-dig, rockfall, deep-mine]

controls:
  up: [UP, W, pad.up]
  down: [DOWN, S, pad.down]
  left: [LEFT, A, pad.left]
  right: [RIGHT, D, pad.right]

legend: {"#": parts/bricks, "-": parts/cave, ".": dirt, "@": miner, O: rock, "*": gem, D: shut_door}
terrain: parts/cave
camera: {view: side}
scenery: {sky: ["#171226", "#33263f"]}
music: parts/shady_music.wav

counters: {gems: 0, needed: 6}
timers: {clock: 120}
hud:
  - text: "Gems: {gems} of {needed}   {clock:m:ss}"

rules:
  - if: gems >= needed
    do:
      - become: {target: shut_door, template: open_door}
      - message: The door is open!
      - sound: common/power.wav
  - when: {died: miner}
    do: lose
  - when: {timer_ended: clock}
    do: [lose, {sound: common/lose.wav}]
