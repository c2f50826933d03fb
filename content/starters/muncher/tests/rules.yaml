# The muncher takes 9 ticks a tile, and a ghost 12. A dot out of reach keeps a small map from being won.
scenarios:
  - name: it waits for the first key
    script: wait*30
    expect:
      muncher.Position: {x: 9.5, y: 7.5}

  - name: it keeps going, eats the dots, and stops at a wall
    map: ["#@...#."]
    script: right wait*60
    expect:
      muncher.Position: {x: 4.5}
      count: {dot: 1}
      hud: ["Score: 30"]

  - name: a turn pressed early is taken at the next opening
    map: ["########", "#@-----#", "####-###", "####-#.#", "########"]
    script: right*3 down wait*60
    expect:
      muncher.Position: {x: 4.5, y: 3.5}

  - name: it can turn back
    map: ["#-@----#."]
    script: right*18 left wait*60
    expect:
      muncher.Position: {x: 1.5}

  - name: a tunnel leads to the other side
    map: ["########", "-@#.#---", "########"]
    script: left wait*60
    expect:
      muncher.Position: {x: 5.5, y: 1.5}

  - name: also from top to bottom
    map: ["#-#", "#@#", "###", "#.#", "###", "#-#", "#-#"]
    script: up wait*60
    expect:
      muncher.Position: {x: 1.5, y: 5.5}

  - name: a ghost takes the tunnel where that is shorter
    map: ["##############", "-@----------H-", "##############", "#.############"]
    script: wait*160
    expect:
      counters: {lives: 2}

  - name: the muncher cannot enter the pen
    map: &pen ["#######", "##-@###", "###=###", "#.#H###", "#######"]
    script: left*9 right*9 down*30
    expect:
      muncher.Position: {x: 3.5, y: 1.5}
      hunter.Position: {x: 3.5, y: 3.5}

  - name: a ghost can leave it, and its touch costs a life and sends both back
    map: *pen
    script: left wait*180
    expect:
      counters: {lives: 2}
      muncher.Position: {x: 3.5, y: 1.5}
      hunter.Position: {x: 3.5, y: 3.5}

  - name: the last life ends the game
    map: *pen
    script: wait*480
    expect: {outcome: loss}

  # The muncher faces right. After its nap, each ghost comes up to the fork, and goes two tiles one way.
  - name: the hunter goes for the muncher
    map:
      - "###############"
      - "#-----@-------#"
      - "#-###########-#"
      - "#-------------#"
      - "###.###H#######"
      - "###############"
    script: wait*156
    expect:
      hunter.Position: {x: 5.5, y: 3.5}

  - name: the ambusher goes for a place ahead of it
    map:
      - "###############"
      - "#-----@-------#"
      - "#-###########-#"
      - "#-------------#"
      - "###.###A#######"
      - "###############"
    script: wait*276
    expect:
      ambusher.Position: {x: 9.5, y: 3.5}

  - name: the flanker goes for the side away from the hunter
    map:
      - "###############"
      - "#-------@---H-#"
      - "#-###########-#"
      - "#-------------#"
      - "###.###F#######"
      - "###############"
    set: {hunter.Step.rate: 0}
    script: wait*456
    expect:
      flanker.Position: {x: 5.5, y: 3.5}

  - name: the shy one goes for the muncher from afar
    map:
      - "###############"
      - "#-------------#"
      - "#-###########-#"
      - "#-------------@"
      - "###.###S#######"
      - "###############"
    script: wait*624
    expect:
      shy.Position: {x: 8.5, y: 3.5}

  - name: and from near by, for its corner
    map:
      - "###############"
      - "#-------------#"
      - "#-###########-#"
      - "#----------@--#"
      - "###.###S#######"
      - "###############"
    script: wait*636
    expect:
      shy.Position: {x: 5.5, y: 3.5}

  - name: after a pill, a ghost is slow and flees
    map: ["#o@-H------#", "############", "#.##########"]
    script: wait*120 left wait*60
    expect:
      hunter.Step: {rate: 3}
      hunter.Position: {x: 5.75}
      counters: {lives: 3}

  - name: each ghost that is eaten is worth twice the last, and goes back to its start
    map: ["#########", "#@o-----#", "#####=#=#", "#.###H#H#", "#########"]
    script: wait*140 right wait*120
    expect:
      counters: {score: 600, lives: 3}
      events: {respawned: 2}

  - name: the pill wears off
    map: ["########", "#@o#H--#", "########", "#.######"]
    script: right wait*370
    expect:
      hunter.Appearance: {model: ghost}
      hunter.Step: {rate: 5}
      hunter.Patrol: {flee: []}

  - name: the last dot wins
    map: ["#@..#"]
    script: right wait*30
    expect: {outcome: win}
