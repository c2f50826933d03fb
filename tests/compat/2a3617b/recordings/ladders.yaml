format: 1
scenarios:
- name: recording 1
  level: arena
  difficulty: easy
  seed: 11
  players: 4
  script: up+p2.right+p4.right*13 up+p2.down+p4.right*15 up+p2.down+p4.down*2 up+p2.up+p3.right+p4.down left+p2.up+p3.right+p4.down*16
    left+p2.left+p3.right+p4.down*5 right:0.5+p2.left+p3.right+p4.down*30 left+fire+p2.left+p3.right+p4.down*6 left+fire+p2.left+p3.down+p4.left*13
    left+fire+p2.left+p3.down+p4.right*11 left+fire+p2.left+p3.down+p4.up*5 right+fire+p2.left+p3.down+p4.up*3 right+fire+p2.down+p3.down+p4.up*39
    down+p2.down+p3.down+p4.up*37 up+p2.down+p3.down+p4.up*12 up+p2.down+p3.left+p4.up up+p2.down+p3.left+p4.down*21
    left+fire+p2.down+p3.left+p4.down*10 left+fire+p2.right+p3.left+p4.down*29 up+p2.right+p3.left+p4.down*24 right+p2.right+p3.left+p4.down*9
    right+fire+p2.right+p3.left+p4.down*4 right+fire+p2.right+p3.left+p4.right*20 right+fire+p2.right+p3.down+p4.right*11
    right+p2.right+p3.down+p4.right*6 right+p2.left:0.01+p3.down+p4.fire right+p2.fire+p3.down+p4.fire*20 up+p2.fire+p3.down+p4.fire*22
    up+p2.fire+p3.left+p4.fire*3 down+p2.fire+p3.left+p4.fire*34 down+p2.fire+p3.right:0.01+p4.fire down+p2.fire+p3.fire+p4.fire*5
    right:0.5+p2.fire+p3.fire+p4.fire*33 left+fire+p2.fire+p3.fire+p4.fire*8 left+p2.fire+p3.fire+p4.fire left+p2.right+p3.fire+p4.right
    left+p2.right+p3.fire+p4.left*8 up+p2.right+p3.fire+p4.left*4 up+p2.down+p3.fire+p4.left*46 left+p2.down+p3.fire+p4.left*9
    left+p2.down+p3.left+p4.left*35 right:0.5+p2.down+p3.left+p4.left right:0.5+p2.down+p3.left+p4.down*25 down+p2.down+p3.left+p4.down*4
    down+p2.left+p3.left+p4.down*13 down+p2.right+p3.left+p4.down*8 right+p2.right+p3.left+p4.down*3 right+p2.up+p3.left+p4.down*7
    right+p2.up+p3.left+p4.left*7 down+p2.up+p3.left+p4.left*6 down+p2.up+p3.left+p4.right*11 down+p2.up+p3.left+p4.up*3
    up+p2.up+p3.left+p4.up*18 up+p2.up+p3.up+p4.up*21 right:0.5+p2.up+p3.up+p4.up*4 right:0.5+p2.down+p3.up+p4.up*6
    right+p2.down+p3.up+p4.up*8 right+p2.down+p3.up+p4.right*3 right+p2.left+p3.up+p4.right*14 right:0.5+p2.left+p3.up+p4.right*4
    right:0.5+p2.left+p3.left+p4.right*7 left+fire+p2.left+p3.left+p4.right*30 left+fire+p2.fire+p3.left+p4.right*4
    left+fire+p2.fire+p3.right:0.01+p4.right left+fire+p2.fire+p3.fire+p4.right*10 left+fire+p2.fire+p3.fire+p4.left*5
    left+fire+p2.fire+p3.fire+p4.fire*40
  expect:
    outcome: null
    p1.Position:
      x: 21.5
      y: 4.5
    p2.Position:
      x: 6.833
      y: 10.5
    p3.Position:
      x: 2.767
      y: 10.5
    p4.Position:
      x: 25.033
      y: 4.5
- name: recording 2
  level: towers
  difficulty: normal
  seed: 12
  players: 4
  script: up+p2.left+p3.left+p4.left*28 up+p2.left+p3.left+p4.down*13 right+p2.left+p3.left+p4.down*47 right+p2.left+p3.up+p4.right*10
    right:0.5+p2.left+p3.up+p4.right*33 right:0.5+p2.left+p3.up+p4.left*2 up+p2.left+p3.up+p4.left*18 right+p2.left+p3.up+p4.left*12
    right+p2.up+p3.up+p4.left*9 right+p2.up+p3.up+p4.down*15 left+p2.up+p3.up+p4.down*16 left+p2.left+p3.up+p4.down*5
    left+p2.left+p3.right+p4.down*8 up+p2.left+p3.right+p4.down*16 up+p2.left+p3.right+p4.left*10 up+p2.left+p3.fire+p4.fire*17
    left+p2.left+p3.fire+p4.fire*17 left+p2.down+p3.fire+p4.fire*32 right:0.5+p2.down+p3.fire+p4.fire*8 right:0.5+p2.left+p3.fire+p4.fire*14
    down+p2.left+p3.fire+p4.fire*7 down+p2.left+p3.right+p4.right*35 right+p2.left+p3.right+p4.right*8 right+p2.left+p3.right+p4.down*17
    left+p2.left+p3.right+p4.down*23 left+p2.left+p3.right+p4.right*5 left+p2.left+p3.up+p4.right*9 left+p2.up+p3.up+p4.right*44
    down+p2.up+p3.up+p4.right*16 down+p2.right+p3.up+p4.right*11 down+p2.right+p3.right+p4.right*5 left+p2.right+p3.right+p4.right*27
    left+p2.up+p3.right+p4.right left+p2.up+p3.right+p4.up*10 down+p2.up+p3.right+p4.up*33 right:0.5+p2.up+p3.right+p4.up*16
    right:0.5+p2.left+p3.right+p4.up right:0.5+p2.left+p3.right+p4.left*23 down+p2.left+p3.right+p4.left*4 down+p2.right+p3.right+p4.left*13
    down+p2.right+p3.down+p4.left*3 down+p2.right+p3.down+p4.up*57 down+p3.right+p4.up*3 down+p3.right+p4.right*10
    down+p3.left+p4.right*3 down+p3.left+p4.left down+p2.right+p3.fire+p4.right:0.01 down+p2.right+p3.fire+p4.fire*14
    left+fire+p2.right+p3.fire+p4.fire*6 up+p2.left:0.01+p3.fire+p4.fire up+p2.fire+p3.fire+p4.fire*9 up+p2.fire+p3.fire+p4.left*10
    up+p2.fire+p3.fire+p4.down*11 up+p2.fire+p3.left+p4.down*9 right+p2.fire+p3.left+p4.down*12 right+p2.right:0.01+p3.left+p4.down
    right+p2.fire+p3.left+p4.down*3 left+fire+p2.fire+p3.left+p4.down left+fire+p2.fire+p3.left+p4.up*11 right+fire+p2.fire+p3.left+p4.up*15
    right+fire+p2.fire+p3.down+p4.up*11 right+fire+p2.fire+p3.down+p4.right*6 right+fire+p2.fire+p3.up+p4.right*13
    right+fire+p2.right+p3.up+p4.right*4 right+fire+p2.right+p3.left+p4.right up+p2.right+p3.left+p4.right*10 up+p2.right+p3.left+p4.left:0.01
    up+p2.right+p3.left+p4.fire up+p2.right+p3.right+p4.fire*11 up+p2.right+p3.down+p4.fire*11 up+p2.right+p3.down+p4.right*3
    down+p2.right+p3.down+p4.right*6 down+p2.right+p3.down+p4.up*18 left+fire+p2.right+p3.down+p4.up left+fire+p2.up+p3.down+p4.up*21
    left+fire+p2.up+p3.right+p4.up*20
  expect:
    outcome: null
    p1.Position:
      x: 7.033
      y: 8.5
    p2.Position:
      x: 16.5
      y: 7.45
    p3.Position:
      x: 23.833
      y: 11.5
    p4.Position:
      x: 25.5
      y: 5.5
- name: recording 3
  level: summit
  difficulty: hard
  seed: 13
  players: 4
  script: left+p2.left+p3.right+p4.right*10 right+p2.left+p3.right+p4.right*3 right+p2.left+p3.right+p4.up*25 up+p2.left+p3.right+p4.up*5
    up+p2.left+p3.down+p4.up*42 left+fire+p2.fire+p3.down+p4.up*4 left+fire+p2.fire+p3.down+p4.fire left+fire+p2.left+p3.down+p4.fire*13
    left+fire+p2.left+p3.left+p4.fire*3 down+p2.left+p3.left+p4.fire*2 down+p2.down+p3.left+p4.fire*15 down+p2.down+p3.left+p4.up*4
    down+p2.down+p3.left+p4.right*18 down+p2.up+p3.left+p4.right*4 left+p2.up+p3.left+p4.right*12 left+p2.up+p3.down+p4.right*13
    left+p2.up+p3.down+p4.left:0.01 left+p2.up+p3.down+p4.fire left+p2.down+p3.down+p4.fire*6 left+p2.down+p3.down+p4.right*9
    up+p2.down+p3.down+p4.right*2 up+p2.down+p3.down+p4.left*14 up+p2.up+p3.down+p4.left*29 up+p2.up+p3.down+p4.fire*4
    up+p2.right:0.01+p3.down+p4.fire up+p2.fire+p3.down+p4.fire*19 right+fire+p2.fire+p3.down+p4.fire*10 right+fire+p2.right+p3.down+p4.left*3
    right+fire+p2.right+p3.right:0.01+p4.left right+fire+p2.right+p3.fire+p4.left*9 right+fire+p2.right+p3.fire+p4.down*16
    right:0.5+p2.right+p3.fire+p4.down right:0.5+p2.right+p3.fire+p4.up*13 right:0.5+p2.down+p3.fire+p4.up*4 right:0.5+p2.down+p3.fire+p4.right*19
    left+fire+p2.down+p3.fire+p4.right*7 left+p2.down+p3.fire+p4.right*7 left+p2.up+p3.fire+p4.right*19 left+p2.up+p3.up+p4.right*2
    right:0.5+p2.up+p3.up+p4.right*16 right:0.5+p2.left+p3.up+p4.right*3 right:0.5+p2.left+p3.up+p4.up*6 up+p2.left+p3.up+p4.up*2
    up+p2.left+p3.down+p4.up*37 up+p2.left+p3.right+p4.up*15 up+p2.left+p3.right+p4.right*10 up+p2.up+p3.right+p4.right*28
    down+p2.up+p3.right+p4.right*5 down+p2.up+p3.left+p4.right up+p2.up+p3.left+p4.right*26 up+p2.left+p3.left+p4.right*12
    right+fire+p2.left+p3.left+p4.right*17 right+fire+p2.left+p3.up+p4.right*20 up+p2.left+p3.up+p4.right*24 up+p2.down+p3.up+p4.right*16
    up+p2.down+p3.right+p4.right*31 right+fire+p2.down+p3.right+p4.right*5 right+fire+p2.fire+p3.fire+p4.right right+fire+p2.up+p3.fire+p4.right*4
    right+fire+p2.up+p3.right+p4.right*22 right+fire+p2.up+p3.up+p4.right*3 right+fire+p2.down+p3.up+p4.right*15
    right+fire+p2.fire+p3.fire+p4.right*20 right:0.5+p2.fire+p3.fire+p4.right*15 up+p2.fire+p3.fire+p4.right*23
    up+p2.fire+p3.fire+p4.down*3 up+p2.down+p3.left+p4.down*19 up+p2.up+p3.left+p4.down*5 right:0.5+p2.up+p3.left+p4.down*10
    right:0.5+p2.fire+p3.left+p4.fire right:0.5+p2.left+p3.left+p4.down*20 right:0.5+p2.left+p3.left+p4.up*8 right:0.5+p2.down+p3.left+p4.up*7
    down+p2.down+p3.left+p4.up*36 left+fire+p2.down+p3.left+p4.up*6 left+fire+p2.down+p3.left+p4.right*6 left+fire+p2.down+p3.up+p4.right*5
    left+fire+p2.right+p3.up+p4.right*19 right+fire+p2.right+p3.up+p4.right*13 right+fire+p2.right+p3.down+p4.right*30
    right+fire+p2.right+p3.down+p4.down*4
  expect:
    outcome: null
    p1.Position:
      x: 39.467
      y: 11.5
    p2.Position:
      x: 33.9
      y: 17.5
    p3.Position:
      x: 25.5
      y: 14.35
    p4.Position:
      x: 34.5
      y: 8.7
- name: recording 4
  level: treasure
  difficulty: normal
  seed: 6
  players: 1
  script: right*47 fire right fire right fire*2 right fire right fire*2 right fire right fire*2 right fire right
    fire*2 right fire right fire*2 right fire right fire*2 right fire right fire*2 right fire right fire*2 right
    fire right fire*2 right fire right fire*2 right fire right fire*2 right fire right fire*2 right fire right fire*2
    left*41 up*60 left*28 right*26 up*80 fire*37 left*28 right*101 up*60 right*88 down*37 up*37 left*73 wait*46
    right*71 down*60 fire*17 right fire right fire*2 right fire right fire*2 right fire right fire*2 right fire
    right fire*2 right fire right fire*2 right fire right fire*2 right fire right fire*2 right fire right fire*2
    right fire right fire*2 right fire right fire*2 right fire right fire*2 right fire right fire*2 right fire right
    fire*2 right fire right fire right fire*2 right fire right fire*2 right fire right fire*2 right fire right fire*2
    right*38 up*77 down*77 right*103 left*26 down*80 fire*82 right*28 left*146 down*60 right*148 left*206 up*80
    left*28 right*26 down*80 right*58 up*60 right*118 up*80 left*73 up*80 right*79
  expect:
    outcome: win
    counters:
      coins: 12
    p1.Position:
      x: 24.767
      y: 2.5
- name: recording 5
  level: treasure
  difficulty: easy
  seed: 14
  players: 1
  script: down*42 up*28 right:0.5*45 right*43 left*35 left+fire*40 down*17 right:0.5*69 up*62 right*15 left*46 right:0.5*43
    up*80 right:0.5*13 right+fire*11 left*13 right:0.5*18 left+fire*48 up*45 left+fire*31 up*41 right+fire*39 up*42
    down*26 left*22
  expect:
    outcome: null
    counters:
      coins: 2
    p1.Position:
      x: 3.5
      y: 9.7
