format: 1
scenarios:
- name: recording 1
  level:
    map:
      rows:
      - '########'
      - '#......#'
      - '########'
      terrain:
        .: parts/stone_floor
        '#': parts/stone_wall
      entities:
      - template: hero
        at:
        - '1.0'
        - '1.0'
      - template: gem
        at:
        - '3.0'
        - '1.0'
      - template: gem
        at:
        - '6.0'
        - '1.0'
  difficulty: normal
  art_from: drawn/reef.tmx
  seed: 1
  players: 1
  script: right*90
  expect:
    outcome: null
    counters:
      gems: 2
    p1.Position:
      x: 6.6
      y: 1.5
