# yaml-language-server: $schema=../schema/level.json
# Each file in levels/ is a level. It may also add to the legend, the templates, the rules and the HUD.
title: The garden
map: |
  #############
  #P.o...#..o.#
  #.##.#...##.#
  #o...#.B..o.#
  #.##...#.##.#
  #..o.#...o.F#
  #############
