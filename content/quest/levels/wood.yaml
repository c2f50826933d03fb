# What the sword is for. The cracked rock by the road is a reason to come back.
title: $wood
help: $wood_help
map: |
  TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
  TTTTTTTTT""b.TTTTTTTT"f.b""TTTTT
  TToooTTT""j..fTTTTTT"B....."bTTT
  To">"oTT"T..k.TTTTT""..o...."TTT
  To.1.oTT...j.fTTTTT".o.K...B.TTT
  TooXooTTTf..fTTTTTTf...:..o.."TT
  T"f.f"TT-IGI--TTTTTTb..:::::..TT
  T"....."".:."TTTTTTTT..:.T.:.TTT
  :P:::::::::""TTTTTTT--ILITILI-TT
  :::::::::::.""TTTTT"...:.T.:."TT
  T"f..S....:.j.fTTT"..j.:.T.:..fT
  TT""b.....:..Tf"TT.....:"T.:.j"T
  TTT"bb.."":....""b...:::"T.:::::
  TTTT""..""::::::::::::.j"T":::::
  TTTT"j...fT""..j..f"".bbbTp"f""T
  TTTTT"bbb..TT"..fTTbbTb"bTTTTTTT
  TTTTT"b_b.TTTT$$TTT$+T"*"TTTTTTT
  TTTTT-----TTT----TT------TTTTTTT
legend:
  L: [path, lock]
  G: [path, gate]
  P: [path, hero]
  S: wood_sign
  K: [path, boars_key]
  ">": den_stairs
  "1": den_mouth
edges: {left: village, right: mere}

hud:
  - {text: $goal_keys, if: count(lock) > keys, at: top_left}
  - {text: $goal_east, if: count(lock) <= keys and not hammer, at: top_left}
  - {text: $goal_cat, if: hammer and cat_errand and not cat_found, at: top_left}
  - {text: $goal_village, if: hammer and (cat_found or not cat_errand), at: top_left}

templates:
  den_mouth: {}
  den_stairs:
    extends: stairs
    rules:
      - when: {touched: hero}
        do: {go_to: {level: den}}
      - if: not cat_found and distance(self, hero) < 6
        do: [{sound: miaow.wav}, {message: $mewing}]
  wood_sign:
    extends: sign
    rules:
      - {when: {signal: talk}, do: {talk: $wood_sign}}
  boars_key:
    extends: key
    Hidden: {until: {none: boar}}
  boar:
    Vars: {sight: 4}
