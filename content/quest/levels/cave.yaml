# Every crystal swaps all the pegs. The last is out of reach, but for a batted seed.
title: $cave
help: $cave_help
map: |
  ##################################
  #p,k,p#,,,v,,,,##,,,~~~~~~~~######
  #,,,,,A,,,,,,x,##p,,~~~x~U~~######
  #$,,,$A,,##,,,,##,,,~~~~~~~~###,>#
  #######,,##,v,,##,,,,~~~~~~~###,,#
  #######,,,,,,,p##,,S,,,,,,,,A,,,,#
  ##########YY#####,,,,,,,,,,,A,,,,#
  #,,,,,####,,#####,,,,,,,,,,p######
  #,D,x,###,,,,####,,,,,,,,,########
  #,,,,,##,,j,,,#####Y##############
  #,,,,,A,,,,,,,,####L##############
  #,P,,,A,,,,x,,,L,,,,,,,v,,A,,$,$##
  #,,,,,##,,,,,,,##,,,,j,,,,#,,V,,##
  #p,,,p###,,,,,###p,,,,,,,##$,,,$##
  ##########AA######################
  ######p,,,,,,,,p##################
  ######,,,~,,~,J,##################
  ######,J,,K,,,,,##################
  ##################################
legend:
  "#": rock
  U: spout
  D: miner
  S: lake_sign
  K: jellies_key
terrain: floor
scenery:
  sky: ["#120f24", "#1c1733"]
  ambient: "#a0a0c0"
music: deep_music.wav

templates:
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
