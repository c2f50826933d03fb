# A whole game of each level for one player, which shows that it can be won.
scenarios:
  - name: first-dig can be won
    level: first-dig
    script: >
      right*16 down*8 right*48 down*8 right*24 up*8 right*8 up*8 left*40 down*32 right*16 down*8 right*32 down*8
    expect: {outcome: win}

  - name: rockfall can be won
    level: rockfall
    script: >
      right*8 down*40 left*8 right*40 up*32 down*8 right*80 up*16 right*8 left*32 down*8 up*8 right*40 down*64
      left*16 up*24 left*32 right*8 down*16 left*8 down*8 left*16 down*8 left*40 up*8 left*8 down*8 left*24
    expect: {outcome: win}

  - name: deep-mine can be won
    level: deep-mine
    script: >
      right*8 down*16 right*24 up*8 right*16 up*8 right*8 down*16 right*24 up*8 down*24 left*40 up*8 right*24
      down*24 left*8 down*16 right*32 down*8 right*48 down*8 right*8 down*16 right*24 up*16 right*8 up*8 left*32
      up*64 down*8 left*16 up*8 right*8 up*8 right*48 down*16 left*8 down*8 right*8 down*24 left*40 down*16 left*64
      down*8 left*8 down*16 left*8 up*8 left*8 up*8 right*128 down*16
    expect: {outcome: win}
