# Every crystal swaps all the pegs. The last is out of reach, but for a batted seed.
title: $cave
help: $cave_help
map: |
  ####y####t###y########y###########
  #p,klp#m,iv,"l,##"m"~~~~~~~~######
  #""m,"A,,,,,"x,##p",~~~x~U~~###t##
  #$,,m$A,,##,,,,##",,~~~~~~~~###i>#
  #######",##,v,,##,,,,~~~~~~~###,,#
  #######"m,,,,,p##,,S,,,"m"",A,,,,#
  ##t#######YY#####",,,,,,"",,A,,"m#
  #,i,,m####,,y####"",,,,,,,,p######
  #,D,x,###",,l####m""",,,,"########
  #,,,,,##m"j,,,#####Y##############
  #",,,,A,,,,,,,,####L##t#####y#####
  #"P,,,A,,,,x,,,L,,,,,,iv,,A,l$,$##
  #"",,,##",,,,,"##",,,j,,,"#""V"m##
  #p"m,p###m,,,"###p""m,,,"##$""m$##
  #######y##AA##t###################
  ######pl",,,,,ip##################
  ######""m~,,~,J,##################
  ######"J,,K,,""m##################
  ##################################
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
terrain: floor
scenery:
  sky: ["#15112b"]
music: deep_music.wav

templates:
  floor: {Appearance: {image: cave_floor.png}}
  water: {Appearance: {image: cave_water.png}}
  miner:
    extends: [person, miner_look]
    rules:
      - when: {signal: talk}
        do: {message: {text: $miner, seconds: 7}}
  lake_sign:
    extends: [person, sign_look]
    rules:
      - when: {signal: talk}
        do: {message: {text: $lake_sign, seconds: 6}}
  jellies_key:
    extends: key
    Hidden: {until: {none: big_jelly}}
