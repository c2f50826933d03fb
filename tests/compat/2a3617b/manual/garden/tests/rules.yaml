# yaml-language-server: $schema=../schema/scenario.json
# "ecs-games test ." plays each script and compares the end with "expect". A second is 60 ticks.
scenarios:
  - name: a coin scores ten
    level: garden
    script: right*30 # hold "right" for 30 ticks
    expect:
      counters: {score: 10}

  - name: the last coin raises the flag
    map: |
      #####
      #PoF#
      #####
    script: right*60
    expect:
      events: [revealed, reached]
      outcome: win

  - name: the beetle ends the game
    map: |
      #####
      #PBo#
      #####
    script: right*60
    expect:
      outcome: loss
