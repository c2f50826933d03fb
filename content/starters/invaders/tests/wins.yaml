# A whole game of each level, which shows that it can be won.
scenarios:
  - name: first-wave can be won
    level: first-wave
    script: >
      wait*8 fire wait*24 fire wait*24 fire wait*24 fire wait*24 fire wait*24 fire wait*24 fire wait*24 fire wait*24
      fire wait*24 fire wait*24 fire wait*24 fire wait*24 fire wait*24 fire wait*24 fire wait*32 fire wait*24 fire
      wait*24 fire wait*24 fire wait*24 left*30 fire wait*24 fire wait*32 fire wait*24 fire wait*24 fire wait*24 fire
      wait*24 fire wait*24 fire wait*24 fire wait*24 fire wait*24 fire wait*24 fire wait*24 fire wait*24 left*8 fire
      wait*24 fire wait*24 fire wait*24 fire wait*24 right*8 fire wait*24 fire wait*24 fire wait*24 fire wait*24
      right*30 fire wait*24 fire wait*24 fire wait*24 right*15 fire wait*24 fire wait*24 left*15 fire wait*24 fire
      wait*24 left*15 fire wait*24 fire wait*24 fire wait*24 fire wait*24 fire wait*24 fire wait*24 right*15 fire
      wait*24 fire wait*24 left*8 fire wait*24 fire wait*24 fire wait*24 right*15 fire wait*24 fire wait*24 fire
      wait*24 fire wait*24 fire wait*24 fire wait*24 fire wait*24 left*30 fire wait*24 fire wait*24 fire wait*24
      right*8 fire wait*24 fire wait*32 fire wait*24 fire wait*24 fire wait*24 fire wait*24 fire wait*24 fire wait*24
      fire wait*24 fire wait*24 fire wait*24 fire wait*24 fire wait*24 fire wait*24 fire wait*24 right*15 fire wait*24
      fire wait*24
    expect: {outcome: win}
