# `python -m tools.walkthrough.quest` writes this file. Each paragraph of the script is one visit to a level.
scenarios:
  - name: the whole game can be won, with both errands done
    script: >
      right*36 talk /continue*3 wait up*44 left*72 up*8

      up*32 right+up*4 right*8 talk /continue wait down*32 left+down*4 left*8 down*16

      down*92 left*24 up*7

      up*24 talk /continue /choose:1 wait /continue wait down*41

      down*20 right+down*4 right*8 right+strike wait*3 right*72 right+strike wait*3 right*16 right+strike wait*3
      right*28 up*8 right+down*4 right*4 left+down*4 right+down*4 right+up*4 up*4 up+strike wait*3 up*32 right*24 talk
      /choose:1 wait /continue*2 wait up*32 right*44 right+strike wait*3 right*16 right+strike wait*3 right*77

      down*8 left+down*4 down*12 right*12 down*12 right*8 right+down*4 down*8 right+strike wait*3 right*4 wait*9
      right+down+strike wait*6 right*12 down*8 right+down+strike wait*3 down*20 right*12 down*20 right+down+strike
      wait*3 right*24 right+down*4 up+strike wait*3 up*108 right*36 up*12 up+strike wait*9 up*12 up+strike wait*3 up*20
      right+up+strike wait*3 up*4 right+up*8 right*28 down*8 left+down*4 left*8 down*12 left*24 down*92 right*8
      right+up+strike wait*3 down*8 right+down*4 down*8 right*24 down*12 right*12 right+down+strike wait*9 down*4 wait*3
      right+down+strike wait*3 down*12 right+down*4 right*4 left+up*4 up*8 right+up*4 up*12 right*48 down+strike wait*3
      down*16 right*8 left+down*4 down*4 right+down*4 left+down*4 left*8 right+up*4 up*20 right+up*4 right*16
      right+strike wait*3 right*16 down*24 right*12 up*12 up+strike wait*3 up*76 left+strike wait*3 up*60 left*12 up*16
      left+up+strike wait*18 left+down+strike wait*18 left+down+strike wait*3 down*20 right*44 right+strike wait*9
      right*8 right+strike wait*18 right+strike wait*3 left*48 down*24 right*36 down*8 right+down*4 right*8 down*20
      down+strike wait*3 down*20 down+strike wait*3 down*28 right+down*4 right*44

      up*8 left+up*4 right*40 talk /continue /choose:1 wait /continue wait down*8 left+down*4 right*28 wait*80 right*8
      right+down*6 right*4 wait*232 right*8 right+up*4 right*4 right+up*4 wait*4 right+down+strike wait*6 down*12
      right+down*4 right*8 down*4 down+strike wait*3 up*28 up+strike wait*3 up*28 right*20 right+up*4 up*20 up+strike
      wait*6 up*24 up+strike wait*6 up*20 up+strike wait*6 down*8 right*16 up*8 left+up*4 left*24 wait*140 left+strike
      wait*131 left+strike wait*87 left*10 left+down*6 left*2 wait*16 left+up+strike wait*99 up+strike wait*19
      left+down+strike wait*131 left*8 left+up*6 left*6 wait*4 left*24 down*24 right*28 up*8 left+up*4 up*12 wait*452
      right*8 right+down*6 right*6 wait*72 right+up+strike wait*95 up+strike wait*99 right*10 right+up*6 right*2 wait*4
      down*36 right*12 down*56 right*36 wait*16 right+up+strike wait*31 down+strike wait*127 right+down+strike wait*27
      right*6 right+down*6 right*6 wait*204 right*10 right+up*4 right*4 wait*4 down*20 right*12 down*12 right*12 up*56
      left*12 up*98

      up*20 right+up*4 right*8 talk /continue*2 wait right*12 up+strike wait*19 down*20 right+down*4 right*32
      right+up+strike wait*6 right*8 down*12 right*12 right+down*4 down*8 right*12 down*44 right+down*4 right*12
      right+strike wait*12 right*4 right+strike wait*6 right*12 right+strike wait*6 up*20 right+up*4 left+up*4 left*44
      left+strike wait*6 left*12 left+strike wait*18 left+strike wait*18 left+strike wait*3 left*12 down*4 left+down*4
      down*16 right+down*4 right*20 right+strike wait*3 right*28 up*8 left+up*4 up*72 down*16 right*84 right+strike
      wait*3 right*108 down*12 right*24 up*12 right*24 down*24 left+down*4 left*44 left+up*4 up*20 right*28 left*40
      left+strike wait*6 left*16 left+strike wait*3 left*128 left+up*4 up*8 left*28 left+strike wait*3 left*12 wait*19
      down+strike wait*19 up*52 up+strike wait*3 up*36 right+strike wait*3 up*12 right*12 right+strike wait*19 left*80
      up+strike wait*3 up*12 left+up*4 left*24 down*8 right+down*4 down*12 left*20 right*44 up*8 right+up*4 right*8
      right+up*4 right*72 right+strike wait*19 down*32 left*12 left+down*4 down*64 right+down*4 right*88 up*60 right*8
      right+up*4 up*8 right*36 wait*58 up+strike wait*13 right*92 talk /continue*2 wait right*8 right+up*4 up*4
      right+up*4 right*8 up+strike wait*3 up*38

      right*107

      up*8 left+up*4 up*12 right*20 right+up+strike wait*3 up*28 right+up*4 up*7

      up*12 right*44 right+strike wait*3 right*44 right+down+strike wait*3 right*16 up*8 left+up*4 up+strike wait*3
      down*16 right*36 right+strike wait*3 right*48 up*36 right+up+strike wait*6 up*12 right+up+strike wait*3 left*24
      left+strike wait*9 left*8 left+strike wait*12 left*4 left+strike wait*18 left+strike wait*3 left*12 up*4
      left+strike wait*3 left*28 left+down*4 down*20 left*16 down*8 right+down*4 down*24 right*32 up*8 right+up*4
      left+up*4 left*8 left+up*4 up*16 left+up*4 left*8 up*24 left*36 left+strike wait*3 left*72 talk /continue wait
      right*84 down*48 left*36 down*8 left+down*4 left*44 down*11

      down*44 left*39

      down*8 right+down*4 left+down*4 left*68 down*12 left*44 left+down*4 down*8 talk /choose:1 wait down*8 left*24
      left+strike wait*3 left*132 up*5

      up*24 talk /continue wait down*42

      right*20 right+up*4 up*88 right*164 up*12

      up*24 talk /choose:4 wait /continue wait down*41

      left*56 up*12 left*12 up+strike wait*3 up*24 left+up*4 left*12 up*16

      up*20 right*24 right+up*4 up*52 left*12 up+strike wait*3 up*40 left*12 up*44 left*60 up+strike wait*3 left*24
      left+strike wait*3 left*32 right*112 up*12 right*8 left+up*4 up*8 right*44 right+strike wait*9 right*12
      right+strike wait*3 down*4 wait*9 up+strike wait*3 down*8 right+down*4 down*16 right*36 right+strike wait*3
      right*28 left*236 up*16 left+strike wait*3 down*16 right+down*4 right*64 right+down*4 down*20 right*48 down+strike
      wait*3 up*28 right*116 up*12 right+strike wait*3 down*16 left*24 up*24 left*92 up*61

      up*60 right+up+strike wait*6 up*12 left*28 left+strike wait*9 left*8 left+strike wait*3 left*48 left+down*4
      left*34 wait*4 left*40 left+up*6 wait*4 left*60 left+down*4 left*4 left+down*2 wait*4 right*50 right+up*2 wait*4
      right*48 right+up*4 right*2 wait*4 right*26 right+up*32 up*4 wait*4 right*48 right+strike wait*3 right*108 up*8
      left+up*4 right*64 right+strike wait*9 right*12 right+strike wait*3 left*68 down*12 left*12 up*12 right*60 up*24
      left*36 up*20 right+up*4 right*44 up*36 down*16 right*12 left*16 down*24 left*48 down*20 right*36 down*24 left*48
      down*12 left*44 up*12 up+strike wait*3 up*16 left*48 up*72 left+up*4 left*20 talk /continue wait right*28 up*27

      up*32 /continue*2 wait*5 right*26 wait*48 down*8 left*8 left+strike wait*15 left*4 left+strike wait*12 left*4
      left+strike wait*12 left*4 left+strike wait*12 left*4 left+strike wait*9 left*4 wait*3 left+strike wait*6 left*8
      wait*3 left+strike wait*12 left*4 left+strike wait*7 up*26 wait*20 down*24 left*4 left+strike wait*6 left*8 wait*3
      left+strike wait*12 left*4 left+strike wait*12 left*4 left+strike wait*9 left*4 wait*3 left+strike wait*18
      left+strike wait*18 left+strike wait*10 up*26 wait*20 down*16 left+down+strike wait*18 left+strike wait*18
      left+strike wait*18 left+strike wait*18 left+strike wait*18 left+strike wait*18 left+strike wait*16 up*26 wait*32
      up+strike wait*43 right*56 right+strike wait*18 right+strike wait*3 right*12 wait*3 right+strike wait*15 right*4
      right+strike wait*12 right*4 right+strike wait*12 up*26 wait*20 up+strike wait*9 right*8 right+strike wait*3 talk
      /continue /choose:1 wait /continue wait

      down*36 talk /continue wait
    expect:
      outcome: win
      level: village
      counters: {lantern: 1, cat_errand: 2, flower_errand: 2, whetstone: 1, warden_invited: 1, keys: 0}
