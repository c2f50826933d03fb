# A whole game of each level, which shows that it can be won.
scenarios:
  - name: village can be won
    level: village
    script: >
      right*60 wait*4 talk down*8 left+down*4 right*36 right+strike wait*3 right*16 right+strike wait*3 right*76
      down*40 down+strike wait*7 down*4 wait*6 down+strike wait*3 down*20 down+strike wait*3 down*16 down+strike
      wait*3 down*16 right*12 wait*4 up*56 right+strike wait*3 up*64 up+strike wait*9 up*12 up+strike wait*3 up*24
      right+up*4 right*20 wait*4 down*24 left*24 left+down*4 down*76 left+down+strike wait*3 right*84 right+strike
      wait*3 right*48 right+strike wait*5 right*16 right+strike wait*3 up*28 wait*4 up*20 right*12 right+down+strike
      wait*13 down*8 right+down+strike wait*9 down*8 right+down+strike wait*3 up*48 left*16 left+strike wait*11 left*8
      left+strike wait*5 left*16 left+strike wait*3 right*20 down*12 right*4 right+down+strike wait*7 right*12 wait*4
      up*8 left+up*4 up*57
    expect: {outcome: win}

  - name: mere can be won
    level: mere
    script: >
      right*48 wait*128 right*4 right+down*4 right*6 right+down*4 wait*228 right*6 right+up*6 right*6 right+up*2
      wait*12 right+down+strike wait*5 down*12 right*12 down*4 down+strike wait*3 up*28 up+strike wait*3 up*28
      right*24 up*20 up+strike wait*3 up*28 up+strike wait*5 up*24 up+strike wait*7 down*8 right*12 wait*4 up*12
      left*28 wait*124 left+strike wait*131 left+strike wait*91 left+down*6 left*4 left+down*4 left*4 wait*12
      left+up+strike wait*99 up+strike wait*131 right+down+strike wait*23 left*8 left+up*6 left*4 wait*4 left*24
      wait*4 right*28 wait*496 right*6 right+down*6 right*4 wait*76 right+up+strike wait*95 up+strike wait*99 right*10
      right+up*6 right*4 wait*4 down*32 right+down*4 right*8 down*56 right+down*4 right*32 wait*16 right+up+strike
      wait*31 down+strike wait*127 right+down+strike wait*31 right+down*2 right*4 right+down*6 right*6 wait*204
      right*8 right+up*4 right*4 right+up*2 wait*4 up*24 right*12 up*44 up+strike wait*17 up+strike wait*17 up+strike
      wait*3 up*52
    expect: {outcome: win}

  - name: cave can be won
    level: cave
    script: >
      up*20 right+up*4 right*20 wait*4 up+strike wait*19 down*20 right+down*4 right*32 right+up+strike wait*5 right*12
      down*12 right*12 down*12 right*12 down*24 wait*4 down*20 right+down*4 right*8 right+strike wait*11 right*4
      wait*2 right+strike wait*5 right*16 right+strike wait*7 left*48 left+strike wait*11 left*4 wait*2 left+strike
      wait*5 left*12 left+strike wait*11 left+strike wait*17 left+strike wait*3 right*36 wait*4 up*80 right*12 wait*4
      down+strike wait*19 up*64 up+strike wait*3 up*16 up+strike wait*3 up*20 right*12 wait*4 right+strike wait*19
      left*80 up+strike wait*3 up*16 left*28 wait*4 down*12 right*108 wait*4 right+strike wait*19 down*32 left*12
      down*72 right*92 right+up*4 up*56 right*12 up*12 right*36 wait*32 up+strike wait*13 right*92 up*24 right*8
    expect: {outcome: win}

  - name: keep can be won
    level: keep
    script: >
      up*60 right+up+strike wait*5 up*12 wait*4 up*8 right+strike wait*5 right*16 right+strike wait*3 down*12 left*24
      left+strike wait*9 left*8 left+strike wait*3 left*20 left+strike wait*3 left*52 wait*4 left*54 left+down*4
      left*4 left+down*2 wait*4 left*36 left+down*2 wait*4 left*46 wait*4 right*48 wait*4 right*20 right+up*12 up*20
      wait*4 right*48 wait*4 right*148 wait*4 up*8 right+up*4 right*76 right+strike wait*5 right*4 wait*8 up+strike
      wait*3 right*12 wait*2 right+strike wait*7 right*12 right+strike wait*3 left*96 down*12 left*12 wait*4 up*12
      right*24 right+down+strike wait*9 right*36 up*24 left*36 up*24 right*44 right+up*4 up*20 wait*4 up*12 wait*4
      down*12 right*12 wait*4 left*12 down*24 left*44 left+down*4 down*20 right*36 down*20 left*48 down*12 left+down*4
      left*40 left+up*4 up*8 up+strike wait*3 up*16 left*48 up*108 wait*4 right*26 wait*48 down*12 left*12 left+strike
      wait*17 left+strike wait*11 left*4 wait*2 left+strike wait*7 left*8 wait*2 left+strike wait*17 left+strike
      wait*3 left*12 wait*2 left+strike wait*17 left*4 left+strike wait*9 up*26 wait*20 down*24 left+strike wait*3
      left*12 wait*2 left+strike wait*17 left*4 left+strike wait*13 left*4 left+strike wait*11 left*4 wait*2
      left+strike wait*17 left+strike wait*17 left+strike wait*9 up*26 wait*20 down*16 left+down+strike wait*17
      left+strike wait*17 left+down+strike wait*17 left+strike wait*17 left+down+strike wait*17 left+strike wait*17
      left+down+strike wait*21 up*26 wait*76 right*52 right+strike wait*17 right+strike wait*17 right+strike wait*17
      right+strike wait*17 right+strike wait*21 up*26 wait*80 down*8 right+down*8 down*24 left*72 left+strike wait*3
      up*16 right*12 right+up*4 up*32 right*31
    expect: {outcome: win}
