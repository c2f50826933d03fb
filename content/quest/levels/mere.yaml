# Water is a danger, a road and a weapon.
title: $mere
help: $mere_help
map: |
  TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
  T~~~~~~~~~~~u~~~~~~~~~~~~~TTTf>fTT
  T~p""b~~~~~~~~~~~~w"""w~~~TTT.1.TT
  T~wk".~~~~~~~~~~~~..c""~~~TTTILITT
  T~f...~~~~~~~~~~~~..K.f~~~~T".:.pT
  T~bwf$~~~~~~~~~~~~"..c.~~~~~w.:J"T
  T~~~~~~~~u~~~~~~~~w...w~~~~~w.:""T
  T~~~~~~~~~~~~~~~~~~==~~~~~~~H.:.TT
  TTTH~~~~~~~~~~~~~~~==~~~~~~~oILITT
  TT""w~~~~~~~~~~~~wf..w~~~u~~~w:""T
  T"".F.~~~~~~~~~~wp..""b~~~~~~.:."T
  T"f...w~~~~~~~~~....f".~~~~~~::.fT
  :P:::::~~~~~~~~~....c..~~~~~~::.bT
  :::::::~~~~~~~~~""....w~~~~~~w.""T
  Tb""fw~~~~~~~~~~~w"S.w~~~~~~~~w*oT
  TTb"w~~~~~~~~~~~~~~~~~~~~~u~~~~oTT
  TTTTTTTToHoTTTTTToooTTTTToooTTTTTT
legend:
  w: reeds
  H: heron
  L: [path, lock]
  F: ferryman
  S: seed_sign
  K: shellbacks_key
  P: [path, hero]
  ">": cave_stairs
  "1": [path, cave_mouth]
edges: {left: wood}
entities:
  - {template: raft, at: [14.5, 12.5], Path: {points: [[-7, 0]]}}
  - {template: raft, at: [16.5, 3.5], Path: {points: [[-10, 0]], speed: 2.8}}
  - {template: raft, at: [23.5, 11.5], Path: {points: [[4, 0]], speed: 1.6}}

hud:
  - {text: $goal_keys, if: count(lock) > keys, at: top_left}
  - {text: $goal_cave, if: count(lock) <= keys, at: top_left}

templates:
  # The mere is in autumn.
  grass: {Appearance: {image: marsh_grass.png}}
  meadow: {Appearance: {image: marsh_meadow.png}}
  path: {Appearance: {image: marsh_path.png}}
  water: {Appearance: {image: marsh_water.png}}
  tree: {Appearance: {image: marsh_trees.png}}
  bridge: {Appearance: {cell: 33, edges: {inner: 27}}}
  cave_mouth: {}
  cave_stairs:
    extends: stairs
    rules:
      - when: {touched: hero}
        do: {go_to: {level: cave}}
  seed_sign:
    extends: sign
    rules:
      - {when: {signal: talk}, do: {talk: $seed_sign}}
  shellbacks_key:
    extends: key
    Hidden: {until: {none: shellback}}
