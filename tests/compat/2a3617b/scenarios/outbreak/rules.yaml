scenarios:
  - name: a slime infects the critter that it touches
    map: |
      P#S..c
      ######
    script: wait*180
    expect:
      count: {slime: 2, critter: 0}

  - name: a slime turns back at a ledge
    map: |
      P#.S..
      #####.
      ######
    script: wait*300
    expect:
      slime.Position: {y: 0.65}

  - name: serum cures a pack for good, and the cured can be rescued
    map: |
      P......SS
      #########
    script: fire*180 right*150
    expect:
      medic.Health: {points: 3}
      count: {slime: 0}
      counters: {rescued: 2}

  - name: three touches of a slime lose the game
    map: |
      P.S
      ###
    script: wait*600
    expect:
      outcome: loss
      events: {hurt: 3}

  - name: the key upstairs opens the door to the portal
    map: |
      r..#.
      #_###
      PH.RO
      #U###
    script: right*15 up*60 left*20 right*14 down*60 right*60
    expect:
      outcome: win
      events: [climbed, collected, opened, reached]
