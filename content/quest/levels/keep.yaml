# A key past the sliding walls, a key behind a gate that will not wait, and then the Warden.
title: $keep
help: $keep_help
map: |
  %%%%%%%%%%%##n#t#y#y#t#n##%%%%%%%%%%%
  %%%%%%%%%%%#p,,i,;;;,i,,p#%%%%%%%%%%%
  %%%%%%%%%%%#,,,,,;*;,,,,,#%%%%%%%%%%%
  %%%%%%%%%%%#,,,,,;W;,,,,,#%%%%%%%%%%%
  %%%%%%%%%%%#,,t,,;;;,,t,,#%%%%%%%%%%%
  %%%%%%%%%%%#,,i,,;;;,,i,,#%%%%%%%%%%%
  %%%%%%%%%%%#,,,,,;;;,,,,,#%%%%%%%%%%%
  %%%%%%%%%%%#,,,,,;;;,,,,,#%%%%%%%%%%%
  %%%%%%%%%%%#p,,,,;;;,,,,p#%%%%%%%%%%%
  %%%%%%%%%%%#####tyDyt#####%%##t#y##%%
  %%%%%%%%%%%%%%#pi;;;ip#%%%%%#pik,p#%%
  %%%%%%%%%%%%%%#M,;;;,S#%%%%%#,,,_,#%%
  %%%%%%%%%%%%%%#p,;;;,p#%%%##n#tQt#n##
  %%%%%%%%%%%%%%####L####%%%#,,,i,i,,,#
  %%%%%%%%%%%%%%%%%#,#%%%%%%#,~~~~~~,,#
  ##t##n##t##n###t#yLy#t##t##,,,,,~~,u#
  #pirr,rrirr,,#pi,;;;,ip#i,~~~~,,~~~~#
  #,,rr,rr,rr,,#,,g;;;g,,#,,,,,,,,,,,$#
  #k,rr,rr,rr,,,,,,;;;,,,,,_,~~,,,,g,$#
  #,,rr,rr,rr,,#,,y;;;y,,#,,,~~,,,,,,$#
  #$$rr,rr,rr,,#,,,;;;,,,##############
  ##############$,,;;;,,$#%%%%%%%%%%%%%
  %%%%%%%%%%%%%####;;;####%%%%%%%%%%%%%
  %%%%%%%%%%%%%%%%#;;;#%%%%%%%%%%%%%%%%
  %%%%%%%%%%%%%%%%#;P;#%%%%%%%%%%%%%%%%
  %%%%%%%%%%%%%%%%#####%%%%%%%%%%%%%%%%
legend:
  t: wall_torch
  y: banner
  n: window
  ";": carpet
  "%": moat
  r: rail
  P: [carpet, hero]
  Q: timed_gate
  D: arena_gate
  W: [carpet, warden]
  "*": [carpet, won_lantern]
  S: warden_sign
entities:
  - {template: sliding_wall, at: [9.5, 16.5], Path: {speed: 2.5}}
  - {template: sliding_wall, at: [6.5, 19.5], Path: {points: [[0, -3]]}}
  - {template: sliding_wall, at: [3.5, 16.5], Path: {speed: 5, pause: 0.5}}
terrain: floor
scenery:
  sky: ["#1a1528"]
music: deep_music.wav

hud:
  - {text: $warden, plate: false, if: warden.sight}
  - icon: {image: warden_hearts.png, frame: 11, cell: 0}
    half: {image: warden_hearts.png, frame: 11, cell: 1}
    empty: lost_heart.png
    count: warden.Health.points / 2
    total: warden.Health.max / 2
    if: warden.sight
  - text: $gate_shuts
    plate: false
    if: timed_gate.Timer.running

templates:
  water: {Appearance: {image: moat.png}}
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
      - shake: 0.6
  - when: {died: warden}
    do: [{open: arena_gate}, {remove: ember}]

endings: {win: $lantern_won}
