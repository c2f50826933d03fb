# Get the sword, and learn what it is for.
title: $village
map: |
  TTTTTTTTTTTTTT~~TTTTTTTTTTTTTTTTTTTT
  TT.hhh..hhh.TT~~TT..b.TTTTTTTT.>.TTT
  T..hHh..hHh..T~~T..j...TTTTTTT.:.TTT
  T...:....:...T~~T.T..k.TTTTTTTTLTTTT
  T...::::::.M.T~~T...j..TTTTTT..:..TT
  T.....:......T~~TT....TTTTTT.B.:..bT
  Tb....:......T~~TTTGTTTTTTT....:...T
  Tbb...:.E...TT~~TT.:..TTTTT..T.K.T.T
  Tb.P::::::::bb==:::::..TTTT....:.B.T
  T.....:.....bb==....:...TTTTb..:...T
  T.hhh.:..C..TT~~.S..:.j..TTTT..:..TT
  T.hHh.:......T~~T...:..T..TTTTTLTTTT
  T..::::..bb..T~~TT..:......b...:..TT
  TT......bbbb.T~~TT..::::::::::::.j.T
  TTT..b...bb.TT~~T.j...T....j.....TTT
  TTTTTTTTTTTTTT~~T.bbb..TT....TTbbTTT
  TTTTTTTTTTTTTT~~T.b_b.TTTT$$TTT.$+TT
  TTTTTTTTTTTTTT~~TTTTTTTTTTTTTTTTTTTT
legend:
  h: plot
  H: [plot, cottage]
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
