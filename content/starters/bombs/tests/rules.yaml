# A step takes 12 ticks, and a fuse 120. A slime behind a wall keeps the game from being won.
scenarios:
  - name: a bomb waits for its fuse
    map: &lane ["@.....#s"]
    script: drop right*48 wait*65
    expect:
      count: {bomb: 1, flame: 0}
      bomber.Vars: {bombs: 0}

  - name: then it goes off, the fire dies down, and the bomber has it back
    map: *lane
    script: drop right*48 wait*110
    expect:
      count: {bomb: 0, flame: 0}
      bomber.Vars: {bombs: 1}
      outcome: null

  - name: the blast reaches two tiles
    map: *lane
    script: drop right*24 wait*110
    expect: {outcome: loss}

  - name: and not three
    map: *lane
    script: drop right*36 wait*110
    expect: {outcome: null}

  - name: a bomb blocks the way back
    map: *lane
    script: drop right*24 left*40
    expect:
      bomber.Position: {x: 1.5}

  - name: a wall stops the blast
    map: ["s#@...."]
    script: drop right*48 wait*110
    expect:
      count: {slime: 1, bomb: 0}

  - name: a crate breaks, and shields what is behind it
    map: ["s#xx@...."]
    script: drop right*48 wait*110
    expect:
      crate.Position: {x: 2.5}

  - name: one blast sets off the next bomb, long before its own fuse ends
    map: ["@.......#s"]
    set: {bomber.Vars.bombs: 2}
    script: drop right*24 wait*40 drop right*48 wait*15
    expect:
      count: {bomb: 0}
      bomber.Vars: {bombs: 2}
      outcome: null

  - name: a bomber has one bomb at first
    map: *lane
    script: drop right*24 drop
    expect:
      count: {bomb: 1}

  - name: a power-up gives one more
    map: ["@b....#s"]
    script: drop right*24 drop
    expect:
      count: {bomb: 2, extra_bomb: 0}

  - name: another makes the blast longer
    map: ["@r....#s"]
    script: right*12 drop right*36 wait*100
    expect:
      bomber.Vars: {reach: 3}
      outcome: loss

  - name: a hunter comes for the bomber
    map: [".....", "@...S", "....."]
    script: wait*100
    expect: {outcome: loss}

  - name: blasting the last slime wins
    map: ["s@...."]
    script: drop right*48 wait*80
    expect: {outcome: win}

  - name: two players have their own bombs
    level: duel
    players: 2
    script: p2.drop p2.left*24 p2.up*12
    expect:
      p1.Vars: {bombs: 1}
      p2.Vars: {bombs: 0}

  - name: and each gets their own back
    level: duel
    players: 2
    script: p2.drop p2.left*24 p2.up*12 wait*100
    expect:
      p1.Vars: {bombs: 1}
      p2.Vars: {bombs: 1}
      outcome: null

  - name: the last one standing wins a duel
    map: &pair ["@@...."]
    players: 2
    script: p2.drop p2.right*48 wait*80
    expect: {outcome: loss}

  - name: a blast that takes both is a draw
    map: *pair
    players: 2
    script: drop wait*130
    expect: {outcome: draw}

  - name: alone, running out of time loses
    map: *lane
    set: {timers.clock: 1}
    script: wait*61
    expect: {outcome: loss}
