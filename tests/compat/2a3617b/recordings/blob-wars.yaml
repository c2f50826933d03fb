format: 1
scenarios:
- name: recording 1
  level: classic
  difficulty: easy
  seed: 11
  players: 2
  script: h1g3 b1 g3f1 g7 f1d3 h7 a7 g8 d3c5 a2 a7c7 b3 d7 b4 d7f8 h6 c7b5 a4 g8e7 f6 undo*2 c5e5 f7 e5e7 g8e8 a8c8
    d7
  expect:
    outcome: loss
- name: recording 2
  level: small
  difficulty: easy
  seed: 12
  players: 2
  script: a6c5 e6 e2 f6d4 f1d3 c5e3
  expect:
    outcome: loss
- name: recording 3
  level: ponds
  difficulty: easy
  seed: 13
  players: 2
  script: g1e1 f7 a6 e7 a7c7 e6 c6 d6 a7 g6 e1f3 d6f4 a6b4 b5 b6 b4a6 c6e4 g5 e2 f5 undo*2 d4 d5 b7 c6 f3g1 a5 g1e2
    f6 d2 d3 0000 c4 0000 f3 0000 f5 0000 c1 0000 c2 undo*2 0000 c2 0000 g3 0000 b1 0000 d6 0000 b4 0000 e1 0000
    a2 0000 f1 0000 b2 0000 b3 undo*2 0000 b3 0000 f2 0000 g1 0000 a3 0000 g2
  expect:
    outcome: loss
- name: recording 4
  level: ring
  difficulty: easy
  seed: 14
  players: 2
  script: a8c6 b2 g1 g7 h2 c2 c6b8 f7 h1f3 c2e3 h2f4 f7g5 e3c5 f4g2 c5e7 g5e6 b8d6 f7 d7 e3 undo*2 d6f6 f3g5 f8
    g8 e6f4 f5 e7c7 f4d6
  expect:
    outcome: loss
