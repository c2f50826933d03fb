scenarios:
  - name: the last coin wins, and a star is not a coin
    map: |
      Po.o#*
    script: right*60
    expect:
      outcome: win
      counters: {score: 20}
      count: {star: 1}

  - name: a ghost chases the hero and ends the game
    map: |
      P...G#o
    script: wait*120
    expect: {outcome: loss}

  - name: with a star, the hero eats the ghost
    map: |
      P*..G#o
    script: right*90
    expect:
      outcome: null
      counters: {score: 50}
      count: {ghost: 0}

  - name: a star wears off after five seconds
    map: &gated |
      _P*=G#o
    script: right*15 wait*300 left*30 wait*180
    expect: {outcome: loss}

  - name: a gate is a wall until the plate is touched
    map: *gated
    script: right*60
    expect:
      hero.Position: {x: 2.65}
      events: {opened: 0}

  - name: the hero is eased round a corner
    map: |
      P..
      #.#
      #o#
    script: right*8 down*40
    expect: {outcome: win}
