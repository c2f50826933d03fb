# A whole game of each level for one player, which shows that it can be won.
scenarios:
  - name: pantry can be won
    level: pantry
    script: >
      left*9 down*18 left*63 up*36 right*27 up*18 left*27 up*18 right*27 down*9 up*9 right*36 down*18 right*18 up*18
      right*63 down*72 left*63 up*18 right*18 up*36 left*9 right*27 up*9 down*27 right*18 left*18 down*18 left*9
      right*9 down*9 up*9 right*27 up*36 left*72 right*9 left*36 down*36 right*9 left*27 up*9 down*18 up*9 left*27
      up*9 down*9 up*36 right*36
    expect: {outcome: win}

  - name: cellar can be won
    level: cellar
    script: >
      left*45 down*9 left*36 up*18 right*18 up*18 left*18 up*18 right*36 up*18 right*9 up*18 left*18 up*18 left*27
      down*18 right*18 down*27 up*9 left*63 down*18 right*18 down*18 left*18 down*18 right*18 down*18 left*36 up*9
      left*36 up*18 right*36 up*18 left*36 down*9 up*9 left*54 down*18 right*36 up*9 down*18 up*9 left*36 down*18
      right*36 up*36 right*54 up*9 right*9 left*9 up*18 left*9 up*36 left*72 down*18 right*18 left*18 up*18 right*36
      down*18 left*9 right*63 up*18 right*27 down*18 left*18 down*36 left*18 down*36
    expect: {outcome: win}

  - name: great-hall can be won
    level: great-hall
    script: >
      down*18 left*90 up*18 right*9 up*18 left*9 up*18 right*54 up*27 left*18 down*9 left*18 down*9 up*27 left*18
      up*27 right*72 down*9 right*36 up*9 right*72 down*27 left*18 up*9 left*36 down*9 left*72 up*9 left*36 down*27
      left*63 down*18 right*18 down*18 left*9 down*18 right*9 down*18 left*45 up*18 left*9 up*18 right*27 up*18
      left*27 down*9 left*72 down*27 left*9 down*9 up*9 right*27 down*9 up*18 right*36 down*27 left*9 right*27 left*18
      up*18 right*18 up*63 down*18 up*18 right*18 down*9 right*18 up*9 down*27 left*9 down*36 right*27 down*18 left*36
      down*36 up*9 left*36 down*18 up*9 left*36 down*18 left*18 up*9 left*36 right*18 up*9 down*9 left*18 down*45
      right*9 down*18 right*18 left*18 down*18 left*18 up*18 left*9 up*18 right*54 down*9 right*36 down*9
    expect: {outcome: win}
