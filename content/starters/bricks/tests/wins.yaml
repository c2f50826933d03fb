# A whole game of each level, which shows that it can be won.
scenarios:
  - name: rainbow can be won
    level: rainbow
    script: >
      wait*10 serve wait right*20 wait*78 left*4 wait*88 left*26 wait*70 left wait*89 left*26 wait*66 left*6 wait*94
      right*51 wait*63 right*4 wait*80 right*9 wait*127 left*14 wait*152 right wait*85 right*12 wait*80 left*40
      wait*52 left*6 wait*76 left*15 wait*73 left*6 wait*114 right*50 wait*52 left*3 wait*87 left*44 wait*42 right*13
      wait*69 right*10 wait*76 right*3 wait*77 right*23 wait*95 left*21 wait*59 left*7 wait*75 left wait*105 left*30
      wait*97
    expect: {outcome: win}

  - name: jellyfish can be won
    level: jellyfish
    script: >
      wait*10 serve wait right*15 wait*67 right*14 wait*74 right*5 wait*73 left*11 wait*83 left*18 wait*66 left*19
      wait*57 right*19 wait*63 right*10 wait*74 left*6 wait*84 left*27 wait*59 left*5 wait*69 right*11 wait*65 right*5
      wait*79 right*40 wait*50 left*3 wait*79 left*35 wait*57 right*11 wait*69 left*12 wait*72 left*4 wait*78 left*26
      wait*50 right*29 wait*53 left*12 wait*68 left*10 wait*68 right*36 wait left*38 wait*3 right*9 wait*94 serve wait
      right*24 wait*96 left*5 wait*109 left*19 wait*95 right*21 wait*97 right*4 wait*104 right*16 wait*92 left*2
      wait*102 left*36 wait*78 right*44 wait*196 left*23 wait*77 right wait*107 right*3 wait*121 right*12 wait*166
    expect: {outcome: win}

  - name: castle can be won
    level: castle
    script: >
      wait*10 serve wait right*16 wait*66 right*4 wait*74 right*19 wait*61 left*37 wait*57 left*5 wait*69 left*13
      wait*61 right wait*71 right*2 wait*70 right*20 wait*54 right*3 wait*73 right*35 wait*47 left*9 wait*61 left*20
      wait*48 right*12 wait*60 left*9 wait*67 left*3 wait*71 left*39 wait*39 left*7 wait*79 right*55 wait*39 left
      wait*65 left*3 wait*67 left*37 wait*45 left*18 wait*46 left*2 wait*106 right*37 wait*377 left*10 wait*66 left*29
      wait*43 right*4 wait*100 right*29 wait*75 right*33 wait*41 left*21 wait*53 right*22 wait*54 right*3 wait*73
      left*53 wait*55 left*2 wait*64 left*5 wait*156
    expect: {outcome: win}
