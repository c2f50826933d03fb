# A secret room, behind the door in the treetops.
title: $hollow
help: $secret_help
music: parts/sunny_music.wav
remember: true # so that what is taken stays taken
map: |
  ##########################
  #........................#
  #........................#
  #........................#
  #......................H.#
  #.ooooo..o......oo...====#
  #.=====....ooo..%%.......#
  #........o.===...........#
  #........................#
  #........o...........???.#
  #........................#
  #..D.P...S....ooooo......#
  ##########################
  ##########################
rules:
  - when: {touched: [hero, door]}
    do: {go_to: {level: treetops, at: door}}
set:
  ground.Appearance.image: forest_ground.png
scenery:
  sky: ["#35806f"]
  backdrops:
    - {image: forest_sky.png, parallax: 0}
    - {image: forest_near.png, parallax: 0.5}
  layers:
    - map: |
        .
        ......v.....v......j
        ......v.....j
        ....'.j.......'
        .
        .
        .
        .
        ...................'
        .......'
        .
        .......m..y..m......m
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
        xxxxxxxxxxxxxxxxxxxxxxxxxx
