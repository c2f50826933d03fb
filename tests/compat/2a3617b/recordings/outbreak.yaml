format: 1
scenarios:
- name: recording 1
  level: spill
  seed: 3
  players: 1
  script: right*28 up*60 fire*20 up*60 left*28 right*178 fire right fire*2 right fire right fire right fire right
    fire right fire*2 right fire right fire right fire right fire*2 right fire right fire right fire right fire
    right fire*2 right fire right fire right fire right fire*2 right fire right*19 fire right fire right fire right
    fire*2 right fire right fire right fire right fire right fire*2 right fire right fire right fire right fire
    right*7 up*60 right*74 left*281 down*60 right*246
  expect:
    outcome: win
    counters:
      rescued: 3
    p1.Position:
      x: 19.867
      y: 9.5
- name: recording 2
  level: spill
  seed: 11
  players: 1
  script: up*31 left*21 right:0.5*30 left+fire*35 right+fire*42 down*37 up*34 left+fire*39 up*24 right*9 right+fire*35
    right*27 up*25 down*40 right:0.5*33 left+fire*8 left*10 up*50 left*44 right:0.5*26 down*25 right*17 down*20
    up*39 right:0.5*10 right*25 right:0.5*11 left+fire*90
  expect:
    outcome: null
    counters:
      rescued: 0
    p1.Position:
      x: 3.567
      y: 6.5
- name: recording 3
  level: quarantine
  seed: 4
  players: 1
  script: right*43 up*37 wait*14 up*43 fire*23 left*43 right*41 down*80 fire*74 right*269 up*37 down*37 left*253
    wait*13 right*251 up*80 left:0.01 fire*92 left*28 fire left fire left fire left fire left fire left fire*30
    left*85 right*116 down*80 left*268 up*80 right*58 up*37 down*34 wait*84 up*77 left*104 right*27 fire*28 wait*22
    right*85 fire*53 right*222
  expect:
    outcome: win
    counters:
      rescued: 10
    p1.Position:
      x: 23.867
      y: 3.5
- name: recording 4
  level: quarantine
  seed: 12
  players: 1
  script: up*41 right*57 right:0.5*35 up*18 right*36 left*29 up*43 left*49 right:0.5*22 down*42 right*25 left*81
    down*32 left*38 down*33 right:0.5*40 down*58
  expect:
    outcome: loss
    counters:
      rescued: 0
    p1.Position:
      x: 1.733
      y: 11.5
- name: recording 5
  level: ground_zero
  seed: 5
  players: 1
  script: right*168 fire right fire right fire right*2 fire right fire right fire right*2 fire right fire right
    fire right*2 fire right fire right fire right*2 fire right fire right fire right*2 fire right fire right*2 fire
    right fire right fire right*2 fire right fire right fire right*2 fire right fire right fire right*2 fire right
    fire right fire right*2 fire right fire right*53 fire right*157 left*131 up*37 wait*86 up*43 left*8 fire*24
    left*31 fire*24 left*155 up*17 wait*77 up*63 right:0.01 fire*46 left*74 right*41 fire*35 right*121 up*57 down*14
    wait*22 up*14 wait*19 up*23 left:0.01 fire*25 right*22 fire*35 right*89 fire*35 right*128 left*394
  expect:
    outcome: win
    counters:
      rescued: 11
    p1.Position:
      x: 2.133
      y: 3.5
- name: recording 6
  level: ground_zero
  seed: 13
  players: 1
  script: left*10 right*28 up*47 left+fire*21 down*43 left*42 up*69 right+fire*39 right:0.5*37 left+fire*7 left*28
    right:0.5*25 up*92 down*6 up*38 right+fire*37 up*71 right+fire*70 right:0.5*15 up*50 right:0.5*46 down*36 left+fire*36
    right+fire*47
  expect:
    outcome: null
    counters:
      rescued: 1
    p1.Position:
      x: 11.6
      y: 11.5
