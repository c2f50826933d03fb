# Water is a danger, a road and a weapon.
title: $mere
help: $mere_help
map: |
  TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
  T~~~~~~~~~~~u~~~~~~~~~~~~~TTT.>.TT
  T~p..b~~~~~~~~~~~~.....~~~TTT.:.TT
  T~.k..~~~~~~~~~~~~..c..~~~TTTTLTTT
  T~....~~~~~~~~~~~~..K..~~~~T..:.pT
  T~b..$~~~~~~~~~~~~...c.~~~~~..:J.T
  T~~~~~~~~u~~~~~~~~.....~~~~~..:..T
  T~~~~~~~~~~~~~~~~~~==~~~~~~~T.:.TT
  TTTT~~~~~~~~~~~~~~~==~~~~~~~TTLTTT
  TT...~~~~~~~~~~~~.....~~~u~~~.:..T
  T...F.~~~~~~~~~~.p....b~~~~~~.:..T
  T......~~~~~~~~~.......~~~~~~::..T
  T.P::::~~~~~~~~~....c..~~~~~~::.bT
  T..::::~~~~~~~~~.......~~~~~~....T
  Tb....~~~~~~~~~~~..S..~~~~~~~~.VTT
  TTb..~~~~~~~~~~~~~~~~~~~~~u~~~~TTT
  TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
legend:
  F: ferryman
  S: seed_sign
  K: shellbacks_key
entities:
  - {template: raft, at: [14.5, 12.5], Path: {points: [[-7, 0]]}}
  - {template: raft, at: [16.5, 3.5], Path: {points: [[-10, 0]], speed: 2.8}}
  - {template: raft, at: [23.5, 11.5], Path: {points: [[4, 0]], speed: 1.6}}

templates:
  ferryman:
    extends: [person, ferryman_look]
    rules:
      - when: {signal: talk}
        do: {message: {text: $ferryman, seconds: 7}}
  seed_sign:
    extends: [person, sign_look]
    rules:
      - when: {signal: talk}
        do: {message: {text: $seed_sign, seconds: 6}}
  shellbacks_key:
    extends: key
    Hidden: {until: {none: shellback}}
