# A whole game of each level, which shows that it can be won.
scenarios:
  - name: cellar can be won
    level: cellar
    script: >
      left down*7 left*2 right*8 down*2 right*2 up*6 down*2 right*2 down*2 right*4 up down*6 right down*2
    expect: {outcome: win}

  - name: crypt can be won
    level: crypt
    script: >
      left down*6 right down*3 right up right*7 drink right*5 down right down*6 left*2 right*3 down*3 right*4 up
      right*8
    expect: {outcome: win}
