# garden/levels/race.yaml
title: The race
map: |
  ###############
  #P.c....o....o#
  #.#####.#####.#
  #F......o....B#
  ###############
legend: {c: chilli}
timers: {clock: 15}
hud:
  - {text: "Time: {clock}", at: top_right}
rules:
  - when: {timer_ended: clock}
    do: [lose]
