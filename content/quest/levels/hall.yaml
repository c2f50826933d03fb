# The Warden. He has a level to himself, so that a lost fight costs only the fight.
title: $hall
map: |
  ##n#t#y#y#t#n##
  #p,,i,;*;,i,,p#
  #,,,,,;;;,,,,,#
  #,,,,,;W;,,,,,#
  #,,t,,;;;,,t,,#
  #,,i,,;;;,,i,,#
  #,,,,,;;;,,,,,#
  #,,,,,;;;,,,,,#
  #p,,,,;;;,,,,p#
  #####tyDyt#####
  ######,P,######
  #######;#######
legend:
  t: wall_torch
  y: banner
  n: window
  P: [carpet, threshold, hero]
  D: [carpet, hall_gate]
  W: [carpet, warden]
  "*": [carpet, stolen_lantern]
terrain: floor
edges:
  bottom: {level: keep, at: landing}
set: {hero.Heading.degrees: 270} # she comes in facing north
scenery:
  sky: ["#1a1528"]
music: deep_music.wav
counters: {hammer: 1}

hud:
  - {text: $goal_walls, if: warden.sight, at: top_left}
  - {text: $goal_peace, if: count(beaten_warden), at: top_left}
  - icon: {image: warden_hearts.png, frame: 11, cell: 0}
    half: {image: warden_hearts.png, frame: 11, cell: 1}
    empty: lost_heart.png
    count: warden.Health.points / 2
    total: warden.Health.max / 2
    at: bottom
    if: warden.sight

templates:
  threshold: {}
  hall_gate:
    extends: [barrier, gate_look]
    Door: {open: true}
  stolen_lantern:
    extends: lantern_look
  warden:
    Vars: {sight: 0} # until he has had his say
    rules:
      - if: hero.row < 8 and not self.sight
        do:
          - close: hall_gate
          - music: null
          - talk: {speaker: $warden, portrait: warden_face.png, pages: [$warden_1, $warden_2], signal: fight}
      - when: {signal: fight}
        do: [{set: {self.sight: 20}}, {music: boss_music.wav}, {shake: 0.6}]
      - if: self.Health.points <= self.Health.max / 3
        do:
          - message: $warden_calls
          - spawn: {template: guard, at: [2, 1]}
          - spawn: {template: guard, at: [12, 1]}
      - when: died
        do:
          - spawn: {template: beaten_warden, at: self}
          - remove: ember
          - remove: guard
          - open: hall_gate
          - music: null
  beaten_warden:
    extends: [person, beaten_warden_look]
    rules:
      - when: {signal: talk}
        do:
          - music: title_music.wav
          - talk:
              speaker: $warden
              portrait: beaten_face.png
              pages: [$beaten_1, $beaten_2]
              choices:
                - {text: $invite, signal: invited}
                - {text: $leave_candle, signal: left}
      - when: {signal: invited}
        do:
          - set: {warden_invited: 1}
          - talk: {speaker: $warden, portrait: beaten_face.png, pages: [$warden_comes], signal: home}
      - when: {signal: left}
        do:
          - talk: {speaker: $warden, portrait: beaten_face.png, pages: [$warden_stays], signal: home}
      - when: {signal: home}
        do:
          - set: {lantern: 1}
          - remove: stolen_lantern
          - remove: self
          - go_to: {level: village, at: north_road}
