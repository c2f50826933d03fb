# The digger takes 12 ticks a tile, and 15 on a ladder.
scenarios:
  - name: the digger climbs a ladder, and steps off its top
    map: ["....", ".H##", "@H.$", "===="]
    script: right*12 up*40 right*24
    expect:
      digger.Position: {x: 3.5, y: 0.5}

  - name: a rope holds him over a gap
    map: &gap ["@---.", "#...#", "#..$#", "====="]
    script: right*24 wait*30
    expect:
      digger.Position: {x: 2.5, y: 0.5}
      digger.Footing: {state: rope}

  - name: he goes along it to the other side
    map: *gap
    script: right*48
    expect:
      digger.Position: {x: 4.5, y: 0.5}
      digger.Footing: {state: ground}

  - name: down lets go of it
    map: *gap
    script: right*24 down wait*40
    expect:
      digger.Position: {x: 2.5, y: 2.5}

  - name: he digs to the left
    map: &floor ["..@..$", "######", "======"]
    script: dig_left wait
    expect:
      tiles: [{at: [1, 1], terrain: pit}, {at: [2, 1], terrain: brick}, {at: [3, 1], terrain: brick}]

  - name: and to the right
    map: *floor
    script: dig_right wait
    expect:
      tiles: [{at: [1, 1], terrain: brick}, {at: [2, 1], terrain: brick}, {at: [3, 1], terrain: pit}]

  - name: he cannot dig stone, nor under a wall
    map: [".@#$", "=###"]
    script: dig_left wait dig_right wait
    expect:
      count: {hole: 0}

  - name: nor while he falls
    map: [".@.$", "#.##", "#.##", "===="]
    script: dig_left wait dig_right wait
    expect:
      count: {hole: 0}

  - name: he drops through a hole to the floor below
    map: ["@..", "###", "..$", "==="]
    script: dig_right right*15 wait*40
    expect:
      digger.Position: {y: 2.5}

  - name: a hole is still open just short of five seconds
    map: *floor
    script: dig_left wait*295
    expect:
      tiles: [{at: [1, 1], terrain: pit}]

  - name: and then it fills up
    map: *floor
    script: dig_left wait*305
    expect:
      tiles: [{at: [1, 1], terrain: brick}]
      count: {hole: 0}
      outcome: null

  - name: it buries a digger who is in it
    map: *floor
    script: dig_left left*305
    expect: {outcome: loss}

  - name: a guard chases him, and its touch ends the game
    map: &near ["@....G$", "#######", "======="]
    script: wait*120
    expect: {outcome: loss}

  - name: a guard follows up a ladder and along a rope
    map: ["@---..", "#...H#", "#...H.", "#$G.H.", "======"]
    script: wait*240
    expect: {outcome: loss}

  - name: a guard falls into a hole, and is trapped
    map: *near
    script: dig_right wait*240
    expect:
      trapped_guard.Position: {x: 1.5, y: 1.5}
      outcome: null

  - name: he can run over its head
    map: *near
    script: dig_right wait*120 right*48
    expect:
      digger.Position: {x: 4.5, y: 0.5}
      outcome: null

  - name: it climbs out after three seconds
    map: *near
    script: dig_right wait*295
    expect: {outcome: loss}

  - name: a guard does not see a hole, though there is a way round it
    map: ["H------H", "H@....GH", "########", "$......."]
    script: dig_right wait*150
    expect:
      trapped_guard.Position: {x: 2.5, y: 2.5}

  - name: one that falls in late is buried, and comes back out of its coffin
    map: ["@..........G$", "#############", "============="]
    script: dig_right wait*301
    expect:
      count: {trapped_guard: 0}
      guard.Position: {x: 11.5, y: 0.5}
      outcome: null

  - name: the door is not there while gold is left
    map: &door ["$.@.D", "====="]
    script: right*30
    expect: {outcome: null}

  - name: with all the gold, it is
    map: *door
    script: left*24 right*48
    expect: {outcome: win}
