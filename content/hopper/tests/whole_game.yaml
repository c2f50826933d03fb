# From Granny's news to the bell, through both secret rooms and the mole's shop. A paragraph is one stay in a level.
# To watch it: ecs-games run hopper --replay whole_game.yaml
scenarios:
  - name: Hopper brings back the bell
    script: |
      right*27 /continue /continue right /continue right*20 right+jump*16 right*24 right+jump*16 right*16 right+jump*8
      right*8 wait*8 right*8 right+jump*16 right*24 right+jump*16 right*72 right+jump*8 right*8 wait*8 right*40
      right+jump*8 right*24 right+jump*16 right*8 wait*16 right+jump*16 right*24 right+jump*24 right*32 right+jump*16
      right*24 right+jump*8 right*72 jump*8 right*8 wait*8 right*8 jump*8 left+jump*8 left*8 right*40 right+jump*8
      right*24 right+jump*8 right*24 wait*8 right+jump*16 right*8 wait*8 right+jump*8 right*62

      /next_level right*8 right+jump*16 right*40 jump*8 left+jump*8 right*8 right+jump*8 jump*8 left*8 left+jump*24
      left*24 left+jump*8 right*88 right+jump*8 right*96 wait*8 left*8 wait*8 jump*8 right+jump*8 right*8 wait*8
      right*80 right+jump*8 right*48 right+jump*8 right*16 right+jump*8 right*56 right+jump*8 right*24 jump*8 right*8
      wait*8 right*16 wait*8 left*8 wait*16 left*16 left+jump*16 left*32 left+jump*24 left*16 left+jump*8 left*16
      right*32 right+jump*8 right*104 wait*16 right*8 wait*8 right*48 wait*16 left*8 right*48 right+jump*8 right*56
      right+jump*8 right*44

      right*40 right+jump*8 wait*8 left*8 right*32 wait*8 left*8 right*24 right+jump*8 right*8 wait*16 right*16
      right+jump*8 right*24 wait*8 left*104 left+jump*8 left*46

      left*88 left+jump*8 left*32 left+jump*16 left*8 right+jump*8 left*8 right*8 left*8 right*24 wait*8 left*8
      right*24 right+jump*8 right*40 jump*8 right*8 wait*8 left*8 right*16 right+jump*8 right*16 wait*8 right*16
      right+jump*8 right*29

      /next_level right*50 right+jump*24 right*18 wait*2 right*18 right+jump*12 jump*6 right+jump*6 wait*6 right*12
      wait*2 right*12 right+jump*6 jump*12 left+jump*6 left*18 right*2 right+jump*18 jump*6 wait*6 right*34 wait*105
      right+jump*24 right*68 wait*2 right+jump*6 left+jump*18 left*6 wait*14 right*6 wait*6 right*6 right+jump*24
      right*6 wait*14 right+jump*6 jump*6 left+jump*12 right*6 wait*6 left*6 right*2 right+jump*6 left+jump*12 jump*6
      right*6 wait*59 right*6 wait*21 right*6 wait*6 right*6 right+jump*12 jump*6 left+jump*6 left*6 wait*14
      right+jump*24 right*18 wait*2 right+jump*6 jump*12 left+jump*6 wait*12 right*14 right+jump*6 jump*18 wait*20
      right*6 right+jump*12 jump*6 right+jump*6 right*32 right+jump*24 right*5 right+jump*24 right*12 right+jump*6
      jump*18 wait*22 right+jump*24 right*18 right+jump*24 wait*6 right*6 wait*6 right*8 wait*6 left*6 left+jump*6
      jump*12 right+jump*6 wait*48 right*6 right+jump*18 jump*6 right*6 wait*6 right*40 right+jump*6 left+jump*18
      left*6 wait*12 right*2 right+jump*12 jump*6 right+jump*6 wait*6 left*11 right+jump*24 wait*12 right*6 wait*5
      right*6 right+jump*24 right*18 wait*6 right*32

      /next_level right*189 right+jump*18 wait*6 right*10 jump*6 right+jump*6 wait*6 right*24 right+jump*18 right*6
      wait*2 right+jump*6 right*12 wait*5 right*18 right+jump*18 jump*6 right*6 wait*6 left*8 right+jump*24 right*12
      wait*6 left*2 right+jump*24 right*6 wait*6 left*4 right+jump*24 right*6 wait*6 left*4 right*51 right+jump*24
      right*16 right+jump*6 right*16 right+jump*12 right*10 right+jump*6 right*42 wait right*30 right+jump*6 wait*6
      left*12 wait*4 right*12 right+jump*12 jump*12 left*6 wait*14 right*6 right+jump*24 right*18 wait*2 right+jump*24
      right*6 wait*6 right*87 wait*6 left*5 right+jump*18 right*12 wait*6 right*15

      /next_level right*34 /continue /choose:1 right*54 right+jump*8 right*8 right+jump*8 right*24 right+jump*8
      right*16 right+jump*16 right*88 wait*8 left*8 right*8 jump*8 right*48 wait*8 left*40 left+jump*8 left*8 wait*24
      left*16 right*8 wait*8 left*16 right+jump*8 right*160 jump*8 left*16 right+jump*8 left*8 wait*8 jump*8 left*8
      right*8 right+jump*16 right*32 right+jump*8 right*40 wait*16 right*8 wait*40 right*8 wait*16 right*8 wait*40
      right*8 wait*8 left*80 wait*8 left*16 right*8 right+jump*8 right*8 right+jump*8 right*88 jump*8 right+jump*8
      wait*8 right*16 right+jump*8 right*88 right+jump*8 right*16 wait*8 right+jump*16 right*96 right+jump*8 right*16
      wait*8 right+jump*16 right*8 wait*8 right+jump*8 jump*8 wait*8 right+jump*8 right*8 wait*16 right*8 wait*8
      right*8 right+jump*16 right*24 right+jump*8 right*16 wait*8 right+jump*16 right*97

      /next_level right*8 right+jump*8 right*24 right+jump*8 right*24 right+jump*8 right*24 right+jump*8 right*16
      right+jump*24 right*40 right+jump*24 right*16 right+jump*8 right*40 right+jump*8 right*88 right+jump*8 right*56
      right+jump*8 right*48 wait*8 right+jump*8 right*24 right+jump*16 right*8 right+jump*16 right*31

      right*176 right+jump*24 right*16 left+jump*16 right+jump*8 right*8 wait*8 right*8 wait*8 left*40 right*8 left*16
      right*8 left*24 right+jump*8 left+jump*8 right*8 left*8 right*8 left*93

      left*40 right*160 right+jump*8 right*64 wait*16 right+jump*8 right*232

      /next_level right+jump*8 right*16 right+jump*8 right*16 right+jump*8 right*16 right+jump*8 wait*8 right*56
      wait*16 right*8 wait*8 left*8 right*48 right+jump*8 right*24 wait*8 right*8 wait*8 right*8 wait*8 left*8 right*8
      wait*24 left*8 right*32 wait*8 left*8 left+jump*8 left*24 right*16 wait*24 right*48 wait*32 right*56 wait*8
      right*112 wait*8 right*32 wait*16 right*8 wait*8 left*8 right*64 wait*16 right*72 wait*8 left*48 right*8 wait*16
      right*16 right+jump*8 right*168 wait*32 right*16 wait*8 left*8 right*104 wait*288 right*8 right+jump*8 right*72
      jump*8 left*8 wait*8 right*32 wait*32 left*40 right*40 wait*8 left*8 right*16 wait*16 right*16 wait*8 left*8
      wait*8 right*16 wait*8 left*16 right*8 wait*8 right*8 wait*16 right*8 wait*8 left*8 right*32 right+jump*8
      right*113

      /next_level right+jump*24 right*8 wait*8 left*56 right*56 wait*8 right*56 wait*40 right*8 left*8 right*16
      right+jump*8 right*16 wait*8 right+jump*8 right*24 right+jump*8 right*16 wait*8 left*8 left+jump*8 left*40
      left+jump*8 left*24 left+jump*8 left*24 left+jump*24 left*16 right*48 wait*40 right*24 right+jump*8 wait*16
      right*16 right+jump*8 right*8 wait*8 right*24 right+jump*8 wait*8 left*8 right*8 right+jump*16 jump*8 wait*8
      left*16 right*8 wait*8 right*8 wait*8 left*32 left+jump*8 left*8 right+jump*8 jump*8 left+jump*8 left*8
      right+jump*24 right*16 right+jump*8 right*24 right+jump*8 right*8 wait*8 left*56 left+jump*16 left*8 left+jump*8
      left*8 right*8 left*8 right+jump*8 left+jump*8 left*16 left+jump*8 left*24 left+jump*8 left*16 left+jump*8
      right+jump*16 left*8 right*8 wait*40 right*6 /continue /continue right*128 right+jump*12 jump*6 wait*36 jump*18
      wait*24 jump*18 wait*24 jump*18 wait*24 jump*18 wait*96 left*12 left+jump*18 wait*12 right*12 right+jump*12
      jump*6 wait*44 right*24 wait*108 jump*18 wait*48 jump*18 wait*24 jump*18 wait*24 jump*18 wait*24 jump*18 wait*24
      jump*18 wait*24 jump*18 wait*24 jump*18 wait*12 left*30 wait*59 right*42 right+jump*12 jump*6 wait*24 jump*18
      wait*330 jump*18 left*24 left+jump*18 left*12 wait*12 right*48 right+jump*6 jump*12 wait*24 jump*18 wait*24
      jump*18 wait*252 left*18 left+jump*18 left*18 wait*74 /continue wait /continue wait left*36 wait*43
    expect:
      level: nest
      outcome: win
      counters: {lives: 18, coins: 124, score: 16640, secrets: 2}
      events: {respawned: 0}
