# A whole game of each level for one player, which shows that it can be won.
scenarios:
  - name: lawn can be won
    level: lawn
    script: >
      right*80 down*10 left*70 down*40 right*20 up*10 left*10 up*80 right*80 down*60 left*110 up*10 right*120 up*10
      left*140 down*20 right*100 up*50 left*90 down*10 right*20 down*20 right*20 down*40 right*40 up*60 left*60
      down*50 left*10 up*60 right*20 up*20 right*30 down*40 right*10 down*50
    expect: {outcome: win}

  - name: orchard can be won
    level: orchard
    script: >
      right*10 down*50 right*30 down*10 right*10 up*110 right*100 down*60 left*50 up*40 left*70 down*10 left*20
      down*10 right*20 down*10 left*20 down*20 left*20 down*10 right*20 down*20 right*80 up*40 right*10 up*20
      left*10 up*20 left*20 down*20 left*20 up*40 left*10 up*10 right*70 down*60 left*10 down*10 left*10 down*10
      left*10 down*20 left*30 down*10 left*40 up*60 right*60 up*10 right*40 down*30 right*10 up*40 left*10 up*20
      right*30 up*10 right*30 down*70 left*40 down*10 left*20 down*40
    expect: {outcome: win}
