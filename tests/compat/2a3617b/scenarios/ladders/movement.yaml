# Run these with: ecs-games test ladders
# A script holds each action for *N ticks, and there are 60 ticks a second.
scenarios:
  - name: a second of walking covers four tiles
    map: |
      ......
      ######
    entities: [{template: player, at: [0, 0]}]
    script: right*60
    expect:
      player.Position: {x: 4.5, y: 0.5} # the centre of tile [4, 0]

  - name: a faster player walks farther
    map: |
      ........
      ########
    entities: [{template: player, at: [0, 0]}]
    set:
      player.Walk.speed: 6
    script: right*60
    expect:
      player.Position: {x: 6.5}

  - name: up stops at the top of the ladder
    map: &ladder | # named, so that the next scenarios can use it too
      .....
      .#_#.
      ..H..
      ##U##
    entities: [{template: player, at: [2, 2]}]
    script: up*200
    expect:
      player.Position: {x: 2.5, y: 0.5}
      player.Footing: {state: ground}

  - name: a climber cannot step sideways in mid-ladder
    map: *ladder
    entities: [{template: player, at: [2, 2]}]
    script: up*10 right*30
    expect:
      player.Position: {x: 2.5, y: 2.0}
      player.Footing: {state: ladder}

  - name: walking past a ladder does not grab it
    map: *ladder
    entities: [{template: player, at: [0, 2]}]
    script: right*60
    expect:
      player.Position: {x: 4.5, y: 2.5}
      events: {climbed: 0} # how many of each
