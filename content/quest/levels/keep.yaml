# A key past the sliding walls, a key behind a gate that will not wait, and then the Warden.
title: $keep
help: $keep_help
map: |
  #####################################
  ############p,,,,,,,,,,,p############
  ############,,,,,,*,,,,,,############
  ############,,,,,,W,,,,,,############
  ############,,#,,,,,,,#,,############
  ############,,,,,,,,,,,,,############
  ############,,,,,,,,,,,,,############
  ############,,,,,,,,,,,,,############
  ############p,,,,,,,,,,,p############
  ##################D##################
  ###############p,,,,,p#######p,k,p###
  ###############M,,,,,S#######,,,_,###
  ###############p,,,,,p#########Q#####
  ##################L########,,,,,,,,,#
  ##################,########,~~~~~~,,#
  ##################L########,,,,,~~,u#
  #p,rr,rr,rr,,#p,,,,,,,p#,,~~~~,,~~~~#
  #,,rr,rr,rr,,#,,g,,,g,,#,,,,,,,,,,,$#
  #k,rr,rr,rr,,,,,,,,,,,,,,_,~~,,,,g,$#
  #,,rr,rr,rr,,#,,#,,,#,,#,,,~~,,,,,,$#
  #$$rr,rr,rr,,#,,,,,,,,,##############
  ##############$,,,,,,,$##############
  #################,,,#################
  #################,,,#################
  #################,P,#################
  #####################################
legend:
  r: rail
  Q: timed_gate
  D: arena_gate
  W: warden
  "*": won_lantern
  S: warden_sign
entities:
  - {template: sliding_wall, at: [9.5, 16.5], Path: {speed: 2.5}}
  - {template: sliding_wall, at: [6.5, 19.5], Path: {points: [[0, -3]]}}
  - {template: sliding_wall, at: [3.5, 16.5], Path: {speed: 5, pause: 0.5}}
terrain: floor
scenery:
  sky: ["#1c1020", "#2e1a2c"]
  ambient: "#b0a0a8"
music: deep_music.wav

hud:
  - each: warden
    text: $warden
    bar: [Health.points, Health.max]
    if: warden.sight
  - text: $gate_shuts
    if: timed_gate.Timer.running

templates:
  warden:
    Vars: {sight: 0} # asleep
  arena_gate:
    extends: [barrier, gate_look]
    Door: {open: true}
  won_lantern:
    extends: lantern
    Hidden: {until: {none: warden}}
  warden_sign:
    extends: [person, sign_look]
    rules:
      - when: {signal: talk}
        do: {message: {text: $warden_sign, seconds: 6}}

rules:
  - if: hero.row < 8 and not warden.sight
    do:
      - close: arena_gate
      - set: {warden.sight: 20}
      - message: $warden_wakes
  - when: {died: warden}
    do: [{open: arena_gate}, {remove: ember}]

endings: {win: $lantern_won}
