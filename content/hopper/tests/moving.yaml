scenarios:
  - name: the hero gathers speed
    map: &field |
      ................
      ................
      ................
      ................
      ................
      .P..............
      ################
    script: wait*5 right*3
    expect: {hero.Velocity: {x: 2.5}}

  - name: top speed takes nine ticks
    map: *field
    script: wait*5 right*9
    expect: {hero.Velocity: {x: 7.5}}

  - name: let go, the hero slides half a tile
    map: *field
    script: wait*5 right*9 wait*20
    expect: {hero.Position: {x: 2.625}, hero.Velocity: {x: 0}}

  - name: a held jump clears a wall of three tiles
    map: &wall |
      ......
      ......
      ..####
      ..####
      .P####
      ######
    script: right+jump*45
    expect: {hero.Position: {y: 1.575}, hero.Footing: {state: ground}}

  - name: a jump that is let go early does not
    map: *wall
    script: right+jump*8 right*37
    expect: {hero.Position: {y: 4.575}, events: {jumped: 1}}

  - name: holding the key makes one jump only
    map: *field
    script: jump*120
    expect: {events: {jumped: 1}}

  - name: a press just before landing counts
    map: *field
    script: wait*5 jump*30 wait*9 jump*10
    expect: {events: {jumped: 2}}

  - name: a press long before landing does not
    map: *field
    script: wait*5 jump*25 wait*5 jump*30
    expect: {events: {jumped: 1}}

  - name: a jump just after the ledge counts
    map: &ledge |
      ......
      ......
      .P....
      ##....
      ##....
      ##....
      ######
    script: right*14 right+jump*3
    expect: {events: {jumped: 1}}

  - name: a later one does not
    map: *ledge
    script: right*20 right+jump*3
    expect: {events: {jumped: 0}}

  - name: a branch lets the hero up through it, and then holds
    map: |
      ...
      ...
      ===
      ...
      .P.
      ###
    script: jump*60
    expect: {hero.Position: {y: 1.575}, hero.Footing: {state: ground}}

  - name: a spring throws the hero up six tiles, with no key held for a jump
    map: |
      ......
      ......
      ...###
      ...###
      ...###
      ...###
      ...###
      P.S###
      ######
    script: right*65
    expect: {hero.Position: {y: 1.575}}
