scenarios:
  - name: the last crate on a goal wins
    map: |
      #######
      #@$ .*#
      #######
    script: right right
    expect:
      outcome: win
      hud: ["Moves: 2 | Placed: 2 of 2"]

  - name: two crates in a row do not move, and the try is not counted
    map: |
      #######
      #@$$..#
      #######
    script: right
    expect:
      porter.Position: {x: 1.5}
      counters: {moves: 0}

  - name: undo gets a crate out of a corner
    map: |
      ######
      #.@$ #
      ######
    script: right undo
    expect:
      outcome: null
      crate.Position: {x: 3.5}
      counters: {moves: 0}
