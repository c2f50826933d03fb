# Every crystal swaps all the pegs. The last is out of reach, but for a batted seed.
# Beyond it lie the hammer, a rock to try it on, and the way up to the village well.
title: $cave
help: $cave_help
map: |
  ####y####t###y########y#########t###
  #p,klp#m,iv,"l,##"m"~~~~~~~~####i>##
  #""m,"A,,,,,"x,##p",~~~x~U~~####,,##
  #$,*m$A,,##,,,,##",,~~~~~~~~#####X##
  #######",##,v,,##,,,,~~~~~~~##,C,,"#
  #######"m,,,,,p##,,S,,,"m"",A,,,,,,#
  ##t#######YY#####",,,,,,"",,A,,"m,x#
  #,i,,m####,,y####"",,,,,,,,p########
  #,D,x,###",,l####m""",,,,"##########
  #,,,,,##m"j,,,#####Y################
  #",,,,A,,,,,,,,####L##t#####y#######
  #"P,,,A,,,,x,,,L,,,,,,iv,,A,l$,$####
  #"<,,,##",,,,,"##",,,j,,,"#""V"m####
  #p"m,p###m,,,"###p""m,,,"##$""m$####
  #######y##AA##t#####################
  ######pl",,,,,ip####################
  ######""m~,,~,J,####################
  ######"J,,K,,""m####################
  ####################################
legend:
  "#": rock
  t: rock_torch
  y: vein
  l: crystal_light
  '"': moss
  m: mushrooms
  U: spout
  D: miner
  S: lake_sign
  K: jellies_key
  C: hammer_chest
  "<": mere_stairs
  ">": well_stairs
terrain: floor
scenery:
  sky: ["#15112b"]
music: deep_music.wav

hud:
  - {text: $goal_miner, if: not met_miner and not hammer, at: top_left}
  - {text: $goal_hammer, if: met_miner and not hammer, at: top_left}
  - {text: $goal_way_up, if: hammer, at: top_left}

templates:
  floor: {Appearance: {image: cave_floor.png}}
  water: {Appearance: {image: cave_water.png}}
  mere_stairs:
    extends: stairs
    rules:
      - when: {touched: hero}
        do: {go_to: {level: mere, at: cave_mouth}}
  well_stairs:
    extends: stairs
    rules:
      - when: {touched: hero}
        do: {go_to: {level: village, at: well_side}}
  hammer_chest:
    extends: chest
    rules:
      - when: {signal: talk}
        do:
          - set: {hammer: 1}
          - talk: [$got_hammer, $hammer_use]
          - become: open_chest
          - sound: fanfare.wav
  lake_sign:
    extends: sign
    rules:
      - {when: {signal: talk}, do: {talk: $lake_sign}}
  jellies_key:
    extends: key
    Hidden: {until: {none: big_jelly}}
