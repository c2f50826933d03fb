# A step takes 8 ticks, and a rock falls a tile in 12.
scenarios:
  - name: the miner digs through dirt
    map: ["@..."]
    script: right*16
    expect:
      dirt.Position: {x: 3.5}

  - name: dirt holds a rock up
    map: &ledge ["-O-", "@.-", "#-#"]
    script: wait*60
    expect:
      rock.Position: {y: 0.5}

  - name: a rock at rest does not hurt the miner under it
    map: *ledge
    script: right*8 wait*60
    expect:
      rock.Position: {y: 0.5}
      outcome: null

  - name: it falls once he has gone
    map: *ledge
    script: right*16 wait*60
    expect:
      rock.Position: {x: 1.5, y: 2.5}
      rock.Vars: {falling: 0}
      outcome: null

  - name: a falling rock kills
    map: ["O", "-", "@"]
    script: wait*30
    expect: {outcome: loss}

  - name: so does a falling gem
    map: ["*", "-", "@"]
    script: wait*30
    expect: {outcome: loss}

  - name: a rock rolls off a gem, to the left if it can
    map: ["-O-@", "-*-#"]
    script: wait*30
    expect:
      rock.Position: {x: 0.5, y: 1.5}

  - name: a gem rolls off a rock, to the right if it must
    map: ["-*-@", ".O-#"]
    script: wait*30
    expect:
      gem.Position: {x: 2.5, y: 1.5}

  - name: nothing rolls off dirt
    map: ["-O-@", "-.-#"]
    script: wait*30
    expect:
      rock.Position: {x: 1.5, y: 0.5}

  - name: a rock is pushed as far as there is room
    map: ["@O--."]
    script: right*60
    expect:
      rock.Position: {x: 3.5}
      miner.Position: {x: 2.5}

  - name: and to the left too
    map: ["-O@"]
    script: left*30
    expect:
      rock.Position: {x: 0.5}

  - name: but not upward
    map: ["-", "O", "@"]
    script: up*30
    expect:
      rock.Position: {y: 1.5}

  - name: the door is shut while gems are missing
    map: &way ["@**D"]
    script: right*40
    expect:
      miner.Position: {x: 2.5}
      hud: ["Gems: 2 of 6"]
      outcome: null

  - name: with enough it opens, and going through wins
    map: *way
    set: {counters.needed: 2}
    script: right*40
    expect: {outcome: win}

  - name: running out of time loses
    map: *way
    set: {timers.clock: 1}
    script: wait*61
    expect: {outcome: loss}
