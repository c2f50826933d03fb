scenarios:
  - name: Granny tells her news only once
    script: right*40 /continue /continue wait /continue left*40 right*90
    expect: {hero.Position: {x: 8.68}} # past her, at the first step

  - name: the mole sells three lives for 30 coins
    level: mine
    arrival: {counters: {coins: 32}}
    script: right*40 /continue /choose:1 wait
    expect: {counters: {coins: 2, lives: 8}}

  - name: with fewer coins, his first offer is a carrot
    level: mine
    arrival: {counters: {coins: 29}}
    script: right*40 /continue /choose:1 wait*5
    expect: {counters: {coins: 19, lives: 5}, count: {big: 1}}

  - name: with none, there is only no thank you
    level: mine
    script: right*40 /continue /choose:1 wait*5
    expect: {counters: {coins: 0, lives: 5}, count: {big: 0}}

  - name: size and score go on to the next level, and clovers do not
    level: meadow
    entities: [{template: carrot, at: [2, 10]}, {template: clover, at: [2, 10]}, {template: burrow, at: [3, 10]}]
    script: right*20 /next_level wait
    expect: {level: treetops, count: {big: 1}, counters: {score: 500, clovers: 0}}

  - name: a rest in a burrow brings a last life up to three
    map: ["P.G", "###"]
    set: {counters.lives: 1}
    script: right*30
    expect: {outcome: win, counters: {lives: 3}}

  - name: a fall after the secret room puts the hero back at its door
    level: hollow
    script: left*30 wait*5 left*90 wait*60
    expect: {level: treetops, counters: {lives: 4}, hero.Position: {x: 80.5}}
