# A secret room, behind the door in the pass.
title: $grotto
help: $secret_help
music: parts/sunny_music.wav
remember: true # so that what is taken stays taken
map: |
  ######################################
  #....................................#
  #....................................#
  #.................o.o................#
  #...............o.....o..............#
  #..........H..............ooo........#
  #.........======.......___________...#
  #....................................#
  #....................................#
  #....................................#
  #....................................#
  #..D.P....o.o.o.o.o.o.o.o.o.o......S.#
  ########__________________________####
  ######################################
rules:
  - when: {touched: [hero, door]}
    do: {go_to: {level: pass, at: door}}
set:
  ground.Appearance.image: pass_ground.png
scenery:
  sky: ["#150f30"]
  backdrops:
    - {image: mine_cavern.png, parallax: [0.25, 0]}
  layers:
    - map: |
        .
        .
        .
        .
        .
        .
        .
        .
        .
        .
        .
        .zz....z..........................z.z
    - front: true
      map: |
        .
        .
        .
        .
        .
        .
        .
        .
        .
        .
        .
        .
        .
        xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
