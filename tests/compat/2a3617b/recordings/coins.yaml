format: 1
scenarios:
- name: recording 1
  level: first
  seed: 3
  players: 1
  script: right*71 right+down right:0.29+down right:0.01+down down*44 left+down left+down:0.63 left+down:0.09 left*68
    left+up left:0.74+up left:0.14+up left:0.01+up up*19 down*21 right+down right+down:0.8 right+down:0.17 right*32
    right+up right:0.82+up right:0.19+up up*20 left+up left+up:0.83 left+up:0.19 left*8 right*9 right+down right:0.75+down
    right:0.15+down right:0.01+down down*19 right+down right+down:0.8 right+down:0.17 right*20 left*9 right*21 left*9
    right*9 right+up right:0.82+up right:0.18+up up*20 right+up right+up:0.82 right+up:0.19 right*20 right+down
    right:0.83+down right:0.2+down down*20 right+down right+down:0.83 right+down:0.19 right+down:0.01 right*43 right+up
    right:0.83+up right:0.19+up right:0.01+up up*43 left+up left+up:0.84 left+up:0.19 left+up:0.01 left*38
  expect:
    outcome: win
    counters:
      score: 150
    p1.Position:
      x: 10.046
      y: 1.5
- name: recording 2
  level: first
  seed: 11
  players: 1
  script: down*31 left*21 down*30 up*77 right*71 up*39 right*24 left*9 up*35 left*27 down*25 right*40 down*33 up*8
    left*10 down*50 left*44 down*26 right*25 left*17 right*59 down*10 left*25 down*11 up*90
  expect:
    outcome: null
    counters:
      score: 70
    p1.Position:
      x: 4.65
      y: 1.35
- name: recording 3
  level: cloister
  seed: 4
  players: 1
  script: right*47 right+down right:0.29+down right:0.01+down down*20 right+down right+down:0.63 right+down:0.09
    right*44 right+up right:0.75+up right:0.15+up up*20 left+up left+up:0.79 left+up:0.17 left+up:0.01 left*19 left+up
    left:0.82+up left:0.18+up up*20 right+up right+up:0.82 right+up:0.19 right*20 right+up right:0.83+up right:0.19+up
    up*20 left+up left+up:0.84 left+up:0.19 left+up:0.01 left*19 right*21 right+up right:0.75+up right:0.15+up up*20
    left+up left+up:0.8 left+up:0.17 left*80 left+down left:0.82+down left:0.18+down left:0.01+down down*19 right+down
    right+down:0.83 right+down:0.19 right*8 left*21 left+down left:0.75+down left:0.15+down down*20 right+down right+down:0.8
    right+down:0.17 right*20 left*45 right*21 right+up right:0.82+up right:0.18+up right:0.01+up up*19 left+up left+up:0.82
    left+up:0.19 left*20 right*9 right+up right:0.75+up right:0.15+up up*20 left+up left+up:0.8 left+up:0.17 left+up:0.01
    left*79 left+down left:0.82+down left:0.18+down down*20 right+down right+down:0.83 right+down:0.19 right+down:0.01
    right*19 left*21 left+down left:0.76+down left:0.15+down down*20 right+down right+down:0.8 right+down:0.17 right*20
    right+down right:0.82+down right:0.18+down right:0.01+down down*19 left+down left+down:0.83 left+down:0.19 left+down:0.01
    left*19 left+down left:0.84+down left:0.2+down down*20 right+down right+down:0.84 right+down:0.19 right+down:0.01
    right*79 left*33 left+up left:0.75+up left:0.15+up up*20 right+up right+up:0.8 right+up:0.18 right*56 right+down
    right:0.82+down right:0.19+down down*20 right+down right+down:0.83 right+down:0.19 right+down:0.01 right*2
  expect:
    outcome: win
    counters:
      score: 270
    p1.Position:
      x: 10.955
      y: 9.5
- name: recording 4
  level: cloister
  seed: 12
  players: 1
  script: right*41 left*57 down*27
  expect:
    outcome: loss
    counters:
      score: 10
    p1.Position:
      x: 8.35
      y: 9.567
- name: recording 5
  level: vault
  seed: 5
  players: 1
  script: right*35 right+down right:0.29+down right:0.01+down down*8 right+down right+down:0.63 right+down:0.09
    right*80 right+up right:0.75+up right:0.15+up up*44 down*45 left+down left+down:0.79 left+down:0.17 left*56
    left+up left:0.82+up left:0.18+up up*20 right+up right+up:0.82 right+up:0.19 right*8 left*9 left+up left:0.76+up
    left:0.15+up left:0.01+up up*19 left+up left+up:0.8 left+up:0.18 left*20 left+up left:0.82+up left:0.18+up left:0.01+up
    up*19 right+up right+up:0.83 right+up:0.19 right+up:0.01 right*19 right+up right:0.84+up right:0.19+up right:0.01+up
    up*19 right+up right+up:0.83 right+up:0.19 right+up:0.01 right*31 right+down right:0.83+down right:0.19+down
    right:0.01+down down*19 right+down right+down:0.84 right+down:0.19 right+down:0.01 right*19 right+up right:0.83+up
    right:0.2+up up*44 left+up left+up:0.84 left+up:0.2 left*56 left+down left:0.84+down left:0.2+down down*20 left+down
    left+down:0.84 left+down:0.2 left*20 left+up left:0.84+up left:0.2+up up*20 left+up left+up:0.84 left+up:0.2
    left*68 left+down left:0.84+down left:0.2+down down*20 left+down left+down:0.84 left+down:0.2 left*56 left+down
    left:0.84+down left:0.2+down down*20 left+down left+down:0.84 left+down:0.2 left*20 left+up left:0.84+up left:0.2+up
    up*44 right+up right+up:0.84 right+up:0.2 right*44 left*9 right*21 right+down right:0.84+down right:0.19+down
    right:0.01+down down*7 up*9 down*45 right+down right+down:0.84 right+down:0.19 right+down:0.01 right*19 right+down
    right:0.84+down right:0.19+down right:0.01+down down*19 left+down left+down:0.84 left+down:0.19 left+down:0.01
    left*19 left+down left:0.84+down left:0.2+down down*20 left+down left+down:0.84 left+down:0.19 left+down:0.01
    left*31 left+up left:0.84+up left:0.2+up up*20 left+up left+up:0.84 left+up:0.2 left*20 left+down left:0.84+down
    left:0.2+down down*44 right+down right+down:0.83 right+down:0.2 right*80 right+up right:0.83+up right:0.2+up
    up*68 left+up left+up:0.84 left+up:0.19 left+up:0.01 left*19 left+up left:0.84+up left:0.19+up left:0.01+up
    up*19 right+up right+up:0.83 right+up:0.19 right+up:0.01 right*43 right+down right:0.84+down right:0.19+down
    right:0.01+down down*19 up*21 right+up right+up:0.75 right+up:0.15 right*68 left*9 right*9 right+down right:0.79+down
    right:0.17+down right:0.01+down down*19 left+down left+down:0.82 left+down:0.18 left+down:0.01 left*19 left+down
    left:0.83+down left:0.19+down left:0.01+down down*55 left+down left+down:0.83 left+down:0.19 left*68 left+down
    left:0.83+down left:0.19+down left:0.01+down down*7 left+down left+down:0.84 left+down:0.2 left*80 left+up left:0.84+up
    left:0.19+up left:0.01+up up*43 right+up right+up:0.84 right+up:0.2 right*32 right+up right:0.84+up right:0.2+up
    up*20 left+up left+up:0.84 left+up:0.2 left*8 left+up left:0.83+up left:0.2+up up*20 right+up right+up:0.84
    right+up:0.19 right+up:0.01 right*79 right+down right:0.84+down right:0.19+down right:0.01+down down*19 right+down
    right+down:0.84 right+down:0.2 right*8 right+down right:0.84+down right:0.19+down right:0.01+down down*19 right+down
    right+down:0.84 right+down:0.2 right*8 right+down right:0.84+down right:0.19+down right:0.01+down down*7 left+down
    left+down:0.84 left+down:0.2 left*20 left+up left:0.84+up left:0.2+up up*3
  expect:
    outcome: win
    counters:
      score: 390
    p1.Position:
      x: 10.5
      y: 8.046
- name: recording 6
  level: vault
  seed: 13
  players: 1
  script: left*38 right*47 up*21 right*43 left*42 right*32 down*37 up*39 down*37 up*7 left*28 down*36
  expect:
    outcome: loss
    counters:
      score: 0
    p1.Position:
      x: 11.483
      y: 10.65
