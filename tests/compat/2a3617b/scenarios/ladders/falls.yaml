scenarios:
  - name: a drop of one tile is harmless
    map: |
      ..
      #.
      ##
    entities: [{template: player, at: [0, 0]}]
    script: right*60
    expect:
      player.Position: {x: 1.5, y: 1.5}
      events: {landed: 1, died: 0}

  - name: a drop of two kills, and the player comes back protected
    map: &cliff |
      ..
      #.
      #.
      ##
    entities: [{template: player, at: [0, 0]}]
    script: right*15 wait*30
    expect:
      player.Health: {points: 100}
      player.Invulnerable: {} # it has one, whatever its fields
      events: # these come in this order, with any others between them
        - {type: landed, height: 2}
        - died
        - respawned

  - name: with only movement running, the same drop is harmless
    map: *cliff
    entities: [{template: player, at: [0, 0]}]
    systems: [walking, gravity, collision]
    script: right*15 wait*30
    expect:
      player.Position: {x: 1.5, y: 2.5}
      events: {landed: 1, died: 0}

  - name: a ladder catches a long fall
    map: |
      ..
      #.
      ..
      ..
      .H
      #U
    entities: [{template: player, at: [0, 0]}]
    script: right*90
    expect:
      player.Position: {x: 1.5, y: 3.5}
      player.Footing: {state: ladder}
      events: {caught: 1, died: 0}
