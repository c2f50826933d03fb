# Home. Bushes bar the way east until Wren has a sword, and cracked rocks the way north until she has a hammer.
title: $village
map: |
  TTTTTTTTTTTTo::oTTTTTTT~~TTT
  TTTTTTTTTTTTI::ITTTTTTT~~TTT
  TTT"hhh.f"oooXXooo"hhhT~~TTT
  TT""hHh.f...f4:.S.fhNhT~~TTT
  T"".f1f......::....f2fT~~TTT
  T"...::::::::::::::::.T~~TTT
  Tb...f:..f.:::::...f."o~~oTT
  Tbb...:...:::!:::.w..--~~--T
  Tb...:::P:::E:::::5::bb==:::
  T....f:...:::::::...fbb==:::
  T"hhh.:....:::::.....--~~--T
  T"hOh.:..f...f...C.."fo~~oTT
  T"f3:::......bb......"T~~TTT
  TT""f...f"..b$$b..f""TT~~TTT
  TTT""b.f.""bb$$bb""TTTT~~TTT
  TTTTTTTTTTTTTTTTTTTTTTT~~TTT
legend:
  h: plot
  H: [plot, elders_cottage]
  N: [plot, pedlars_cottage]
  O: [plot, herbalists_cottage]
  "1": [path, elders_step]
  "2": [path, pedlars_step]
  "3": [path, herbalists_step]
  "4": [path, north_road]
  "5": [path, well_side]
  "!": [path, lamp_post]
  P: [path, hero]
  E: [path, elder]
  C: child
  w: village_well
  S: north_sign
edges: {right: wood, top: moor}
counters: {sword: 0}
music: title_music.wav

hud:
  - {text: $goal_elder, if: not met_elder, at: top_left}
  - {text: $goal_sword, if: met_elder and not sword, at: top_left}
  - {text: $goal_east, if: sword and not hammer, at: top_left}
  - {text: $goal_north, if: hammer and not lantern, at: top_left}
  - {text: $goal_home, if: lantern, at: top_left}

templates:
  # Where Wren comes out.
  elders_step: {}
  pedlars_step: {}
  herbalists_step: {}
  north_road: {}
  well_side: {}

  elders_cottage:
    extends: thatched_cottage
    Solid: {}
    rules:
      - when: {bumped: [hero, elders_cottage]}
        do: {go_to: {level: elders_house}}
  pedlars_cottage:
    extends: blue_cottage
    Solid: {}
    rules:
      - when: {bumped: [hero, pedlars_cottage]}
        do: {go_to: {level: shop}}
  herbalists_cottage:
    extends: red_cottage
    Solid: {}
    rules:
      - when: {bumped: [hero, herbalists_cottage]}
        do: {go_to: {level: herbalists_house}}

  north_sign:
    extends: sign
    rules:
      - {when: {signal: talk}, do: {talk: $north_sign}}

  village_well: # a short cut, once it has been opened from below
    extends: [person, well_look]
    rules:
      - when: {signal: talk}
        if: hammer
        do:
          - talk:
              pages: [$well_open]
              choices:
                - {text: $climb_down, signal: climb}
                - {text: $not_now}
        else: {talk: $well_shut}
      - when: {signal: climb}
        do: {go_to: {level: cave, at: well_stairs}}

  lamp_post:
    extends: [person, lamp_post_look]
    rules:
      - when: {signal: talk}
        if: lantern
        do:
          - signal: {name: lit, to: self}
          - remove: bubble
          - talk: {speaker: $elder, portrait: elder.png, pages: [$elder_lit], signal: the_end}
        else: {talk: $bare_post}
      - {when: {signal: the_end}, do: win}

  guest:
    extends: [person, beaten_warden_look]
    rules:
      - when: {signal: talk}
        do:
          - talk: {speaker: $warden, portrait: beaten_face.png, pages: [$warden_guest]}

# The village changes with what Wren has done elsewhere.
rules:
  - if: cat_found
    do: {spawn: {template: cat, at: [18, 11]}}
  - if: warden_invited
    do: {spawn: {template: guest, at: [16, 6]}}
