# A key past the sliding walls, a key behind a gate that will not wait, and two locks before the hall.
title: $keep
help: $keep_help
map: |
  %%%%%%%%%%%%%%%%%#;#%%%%%%%%%%%%%%%%%
  %%%%%%%%%%%%%%##ty2yt##%%%%%##t#y##%%
  %%%%%%%%%%%%%%#wi;;;ip#%%%%%#pik,p#%%
  %%%%%%%%%%%%%%#,,;;;,S#%%%%%#,,,_,#%%
  %%%%%%%%%%%%%%#M,;;;,p#%%%##n#tQt#n##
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
  %%%%%%%%%%%%%%%%#;P;#%%%%%%%%%%%%%%%%
  %%%%%%%%%%%%%%%%#;1;#%%%%%%%%%%%%%%%%
  %%%%%%%%%%%%%%%%##;##%%%%%%%%%%%%%%%%
legend:
  t: wall_torch
  y: banner
  n: window
  "%": moat
  r: rail
  P: [carpet, hero]
  Q: timed_gate
  "1": [carpet, porch]
  "2": [carpet, landing]
  w: spring
  S: warden_sign
entities:
  - {template: sliding_wall, at: [9.5, 8.5], Path: {speed: 2.5}}
  - {template: sliding_wall, at: [6.5, 11.5], Path: {points: [[0, -3]]}}
  - {template: sliding_wall, at: [3.5, 8.5], Path: {speed: 5, pause: 0.5}}
terrain: floor
edges:
  top: {level: hall, at: threshold}
  bottom: {level: moor, at: gateway}
scenery:
  sky: ["#1a1528"]
music: deep_music.wav
counters: {hammer: 1}

hud:
  - {text: $goal_keys, if: count(lock) > keys, at: top_left}
  - {text: $goal_warden, if: count(lock) <= keys, at: top_left}
  - text: $gate_shuts
    plate: false
    if: timed_gate.Timer.running

templates:
  water: {Appearance: {image: moat.png}}
  porch: {}
  landing: {}
  spring:
    extends: [person, well_look]
    rules:
      - when: {signal: talk}
        do:
          - heal: {target: hero, amount: hero.Health.max}
          - talk: $spring
  warden_sign:
    extends: sign
    rules:
      - {when: {signal: talk}, do: {talk: $warden_sign}}
