# Get the sword, and learn what it is for.
title: $village
map: |
  TTTTTTTTTTTTTT~~TTTTTTTTTTTTTTTTTTTT
  TT"hhh..hhh"TT~~TT""b.TTTTTTTTf>fTTT
  T""hHh.fhNh""T~~T""j..fTTTTTTT.:.TTT
  T".f:f..f:f..T~~T"T..k.TTTTT--ILI--T
  T"..::::::.M.T~~T...j.fTTTTTT"f:f"TT
  T...f.:.....fT~~TTf..fTTTTTT"B.:."bT
  Tb....:f...""T~~T-IGI--TTTT""..:.""T
  Tbb...:.E.""wo~~oT.:."TTTTT".o.K.o.T
  Tb.P::::::::bb==:::::""TTTTf...:.B.T
  T.....:f...fbb==f...:.""TTTTb..:..fT
  T"hhh.:..C..--~~.S..:.j.fTTTT..:..TT
  T"hOhf:.....fo~~T...:..Tf"TT--ILI--T
  T".::::..bb..T~~TT"":....""b...:..TT
  TT""f..fbbbb"T~~TT""::::::::::::.j"T
  TTT""b.f.bb"TT~~T"j..fT""..j..f""TTT
  TTTTTTTTTTTTTT~~T"bbb..TT"..fTTbbTTT
  TTTTTTTTTTTTTT~~T"b_b.TTTT$$TTT.$+TT
  TTTTTTTTTTTTTT~~T-----TTT----TT----T
legend:
  "-": fence
  w: well
  h: plot
  H: [plot, thatched_cottage]
  N: [plot, blue_cottage]
  O: [plot, red_cottage]
  L: [path, lock]
  G: [path, gate]
  P: [path, hero]
  E: elder
  C: child
  S: wood_sign
  K: [path, boars_key]

templates:
  hero:
    Vars: {sword: 0}
    rules:
      - when: {bumped: bush}
        if: not self.sword
        do: {message: $needs_sword}
  elder:
    extends: [person, elder_look]
    rules:
      - when: {signal: talk}
        if: other.sword
        do:
          - message: {text: $elder_again, seconds: 6}
        else:
          - set: {other.sword: 1}
          - message: {text: $elder, seconds: 8}
          - sound: fanfare.wav
  child:
    extends: [person, child_look]
    rules:
      - when: {signal: talk}
        do: {message: {text: $child, seconds: 6}}
  wood_sign:
    extends: [person, sign_look]
    rules:
      - when: {signal: talk}
        do: {message: {text: $wood_sign, seconds: 6}}
  boars_key:
    extends: key
    Hidden: {until: {none: boar}}
  boar:
    Vars: {sight: 4}
