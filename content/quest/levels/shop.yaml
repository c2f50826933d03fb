# The pedlar is in templates/people.yaml, since he turns up in the keep too.
title: $shop
map: |
  ##s#s#s#s##
  #K.......K#
  #.123M.ttp#
  #.........#
  #...;;;...#
  #p..;P;..p#
  #####.#####
legend:
  "#": house_wall
  n: house_window
  s: shelf
  ".": boards
  K: bookcase
  t: table
  P: [carpet, hero]
  "1": [table, tonic_for_sale]
  "2": [table, heart_for_sale]
  "3": [table, whetstone_for_sale]
terrain: boards
edges:
  bottom: {level: village, at: pedlars_step}
set: {hero.Heading.degrees: 270} # she comes in facing north
scenery:
  sky: ["#4a2a35"]
music: title_music.wav

rules:
  - {if: bought_heart, do: {remove: heart_for_sale}}
  - {if: whetstone, do: {remove: whetstone_for_sale}}
