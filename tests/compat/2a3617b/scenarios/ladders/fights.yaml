scenarios:
  - name: a hit takes a quarter of the health
    map: &corridor |
      .....
      #####
    entities: &rivals
      - {template: player, at: [0, 0]}
      - {template: player, at: [4, 0]}
    players: 2 # otherwise a bot plays p2
    script: fire wait*60
    expect:
      p1.Health: {points: 100}
      p2.Health: {points: 75}
      count: {bullet: 0}

  - name: four hits are a frag for the second player
    map: *corridor
    entities: *rivals
    players: 2
    lang: en
    script: p2.left p2.fire*100 wait*40
    expect:
      p2.Score: {frags: 1}
      hud: "frags: 1"

  - name: a wall stops bullets
    map: |
      ..#..
      #####
    entities: *rivals
    players: 2
    script: fire wait*60
    expect:
      p2.Health: {points: 100}
      events: {impact: 1}

  - name: the most frags win when the time is up
    map: *corridor
    entities:
      - {template: player, at: [0, 0], Score: {frags: 1}}
      - {template: player, at: [4, 0]}
    players: 2
    timers: {round: 1}
    script: wait*60
    expect:
      outcome: win

  - name: the arena starts with four players
    level: arena
    seed: 7
    expect:
      count: {player: 4}
      p4.Footing: {state: ground}
      outcome: null
