# An errand, and a cure for nothing.
title: $herbalists_house
map: |
  ##s##n##s##
  #F.K...K.Z#
  #....HU...#
  #t........#
  #t........#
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
  U: cauldron
  H: herbalist
terrain: boards
edges:
  bottom: {level: village, at: herbalists_step}
set: {hero.Heading.degrees: 270} # she comes in facing north
scenery:
  sky: ["#4a2a35"]
music: title_music.wav
