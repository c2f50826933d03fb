scenarios:
  - name: the ball rides on the bat until it is served
    script: wait*10 right*15 wait*30
    expect:
      bat.Position: {x: 20}
      new_ball.Position: {x: 20, y: 22.6}
      count: {ball: 0}

  - name: a serve sends it up at a slant, and a second press does nothing
    script: wait*10 serve wait*5 serve wait*5
    expect:
      ball.Velocity: {x: 4.4, y: -16.42}
      count: {new_ball: 0}

  - name: the frame turns it back
    entities: [{template: ball, at: [2, 15], Velocity: {x: -10, y: -2}}]
    script: wait*15
    expect:
      ball.Velocity: {x: 10, y: -2}

  - name: the middle of the bat sends it straight up, a little faster
    entities: [{template: ball, at: [14, 20], Velocity: {y: 17}}]
    script: wait*15
    expect:
      ball.Velocity: {x: 0, y: -17.3}

  - name: a tile right of the middle sends it to the right
    entities: [{template: ball, at: [15, 20], Velocity: {y: 17}}]
    script: wait*15
    expect:
      ball.angle: 21
      ball.Velocity: {x: 6.2, y: -16.15}

  - name: the left end sends it further, to the left
    entities: [{template: ball, at: [12, 20], Velocity: {y: 17}}]
    script: wait*15
    expect:
      ball.angle: -42
      ball.Velocity: {x: -11.58, y: -12.86}

  - name: it breaks one brick, and does not plough on to the next
    map: ["[r]....", "[y]....", ".......", ".......", ".......", ".......", "....@.."]
    entities: [{template: ball, at: [1, 3], Velocity: {y: -28}}]
    script: wait*6
    expect:
      count: {red: 1, yellow: 0}
      ball.Velocity: {y: 28}
      counters: {score: 10}

  - name: a hit on a seam breaks two bricks at once, and turns the ball back once
    map: ["[r][r][r]", "[y][g]...", ".........", ".........", ".........", ".........", "......@.."]
    entities: [{template: ball, at: [2, 3], Velocity: {x: 4, y: -10}}]
    script: wait*10
    expect:
      count: {red: 3, yellow: 0, green: 0}
      ball.Velocity: {x: 4, y: 10}
      counters: {score: 20}

  - name: the first hit only cracks a stone
    map: ["[S]....", ".......", ".......", ".......", ".......", "....@.."]
    entities: [{template: ball, at: [1, 2], Velocity: {y: -10}}]
    script: wait*12
    expect:
      stone.Health: {points: 1}
      stone.Appearance: {model: cracked_brick}

  - name: a prize drops a star through the bricks below, and catching it gives two more balls
    map: ["...[?].......", "...[r].......", ".............", ".............", "....@........", "............."]
    entities: [{template: ball, at: [7, 0], Velocity: {x: -6}}]
    script: wait*36
    expect:
      count: {star: 0, ball: 3, red: 1}

  - name: a star that is missed is gone
    map: ["[?]..........", "[r]..........", ".............", ".........@...", ".............", "............."]
    entities: [{template: ball, at: [4, 0], Velocity: {x: -6}}]
    script: wait*60
    expect:
      count: {prize: 0, star: 0, ball: 1}

  - name: a miss costs a life, and a new ball waits on the bat
    entities: [{template: ball, at: [3, 20], Velocity: {y: 17}}]
    script: wait*30
    expect:
      hud: ["Lives: 2"]
      count: {ball: 0, new_ball: 1}

  - name: a miss costs nothing while another ball is in play
    entities:
      - {template: ball, at: [3, 20], Velocity: {y: 17}}
      - {template: ball, at: [5, 15], Velocity: {y: 1}}
    script: wait*30
    expect:
      counters: {lives: 3}
      count: {ball: 1, new_ball: 0}

  - name: the last two balls, lost in the same tick, cost one life
    entities:
      - {template: ball, at: [3, 20], Velocity: {y: 17}}
      - {template: ball, at: [5, 20], Velocity: {y: 17}}
    script: wait*30
    expect:
      counters: {lives: 2}

  - name: the last life loses
    entities: [{template: ball, at: [3, 20], Velocity: {y: 17}}]
    set: {counters.lives: 1}
    script: wait*30
    expect: {outcome: loss}

  - name: the last brick wins
    map: ["..[r]..", ".......", ".......", ".......", "...@..."]
    script: wait*10 serve wait*15
    expect: {outcome: win}
