# What the hammer is for. The drawbridge falls when three bells ring at once, so clear a short way between them first.
title: $moor
help: $moor_help
map: |
  ~~~~~~~~######:######~~~~~~~~
  ~~~~~~~~#n#t#y1y#t#n#~~~~~~~~
  ~~~~~~~~~~~~~~D~~~~~~~~~~~~~~
  ~~~~~~~u~~~~~~D~~~~~~u~~~~~~~
  TT"w~~~~~~~~wI:Iw~~~~~~~~w"TT
  T""..o"w..."..:.."...w"o..""T
  T".Q.o..g...S.:.....g..o.Q."T
  T"...X........:........X..."T
  Tp...o"..o....:....o.."o...pT
  T"...oo""o..:::::..o""oo..."T
  T""..."..X..::Q::..X.."...""T
  TT""....oo..:::::..oo....""TT
  TTToooooooooo.:.ooooooooooTTT
  TTTTTTTTTTTToIXIoTTTTTTTTTTTT
  TT$$oTT""f..".:."..~~~~"TTTTT
  T"$+X..".B....:...~~u~~w"TTTT
  TT$$oT"...o...::::.~~~~."TTTT
  TooooTT"...o"....:..c..."pTTT
  TTTTTTTTooooooo".:...c."TTTTT
  TTTTTTTT""f..::::::.""TTTTTTT
  TTTTTTTTTp"..::.""ooTTTTTTTTT
  TTTTTTTTTTT"fP:f"TTTTTTTTTTTT
  TTTTTTTTTTTTo::oTTTTTTTTTTTTT
legend:
  t: wall_torch
  y: banner
  n: window
  w: reeds
  P: [path, hero]
  Q: [path, bell]
  D: [water, drawbridge]
  S: bell_sign
  "1": [path, gateway]
edges:
  top: {level: keep, at: porch}
  bottom: village
counters: {hammer: 1}

hud:
  - {text: $goal_bells, if: count(drawbridge), at: top_left}
  - {text: $goal_keep, if: count(drawbridge) == 0, at: top_left}
  - {text: $bells, plate: false, if: count(ringing) and count(drawbridge)}

templates:
  grass: {Appearance: {image: moor_grass.png}}
  meadow: {Appearance: {image: moor_meadow.png}}
  path: {Appearance: {image: moor_path.png}}
  water: {Appearance: {image: moor_water.png}}
  tree: {Appearance: {image: moor_trees.png}}
  bridge: {Appearance: {cell: 33, edges: {inner: 27}}}
  gateway: {}
  drawbridge:
    rules:
      - when: {signal: peal}
        do: [{set_tile: {at: self, to: bridge}}, {remove: self}]
  bell_sign:
    extends: sign
    rules:
      - {when: {signal: talk}, do: {talk: $bell_sign}}

rules:
  - if: count(ringing) == 3 and count(drawbridge)
    do: [{signal: peal}, {message: $bridge_falls}, {sound: fanfare.wav}, {shake: 0.6}]
