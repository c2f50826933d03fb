# The sword is here.
title: $elders_house
map: |
  ##n##s##n##
  #Z.KK.C.F.#
  #.........#
  #...;;;.t.#
  #...;;;...#
  #p...P...p#
  #####.#####
legend:
  "#": house_wall
  n: house_window
  s: shelf
  ".": boards
  Z: bed
  K: bookcase
  F: hearth
  t: table
  C: sword_chest
terrain: boards
edges:
  bottom: {level: village, at: elders_step}
set: {hero.Heading.degrees: 270} # she comes in facing north
scenery:
  sky: ["#4a2a35"]
music: title_music.wav

hud:
  - {text: $goal_chest, if: met_elder and not sword, at: top_left}

templates:
  sword_chest:
    extends: chest
    rules:
      - when: {signal: talk}
        if: met_elder
        do:
          - set: {sword: 1}
          - talk: [$got_sword]
          - become: open_chest
          - sound: fanfare.wav
        else: {talk: $not_yours}
