scenarios:
  - name: landing on a beetle squashes it, and bounces the hero
    map: &stomp |
      ...
      ...
      .P.
      ...
      .b.
      .#.
    script: wait*28
    expect: {count: {beetle: 0}, hero.Position: {y: 2.73}, events: {died: 1}}

  - name: with jump held, the bounce is far higher
    map: *stomp
    script: jump*36
    expect: {count: {beetle: 0}, hero.Position: {y: 0.7}}

  - name: a wasp can be stomped too
    map: ["P", ".", ".", ".", "w", "#"]
    script: wait*30
    expect: {count: {wasp: 0}, counters: {lives: 5}}

  - name: a burr cannot
    map: ["P", ".", "u", "#"]
    script: wait*30
    expect: {count: {burr: 1}, counters: {lives: 4}}

  - name: walking into a beetle costs a small hero a life
    map: ["P..b", "####"]
    script: right*30
    expect: {count: {beetle: 1}, counters: {lives: 4}}

  - name: a big hero only shrinks
    map: [".....", "Pc..b", "#####"]
    legend: &carrot {c: carrot}
    script: right*40
    expect: {count: {big: 0}, counters: {lives: 5}, hero.Health: {points: 1, max: 1}, events: {hurt: 1}}

  - name: a pit takes a life, and the hero is back at the checkpoint
    map: &pit |
      ........
      ........
      ........
      P..C.c..
      ######..
      ######~~
    legend: *carrot
    script: right*55 wait*60
    expect: {counters: {lives: 4}, hero.Position: {x: 3.5, y: 3.575}, count: {big: 0}, hero.Health: {points: 1}}

  - name: a pit does not spare a hero who has just been hurt
    map: |
      .....
      Pc^..
      ###~~
    legend: *carrot
    script: right*30 wait*20
    expect: {counters: {lives: 4}, events: {hurt: 2}}

  - name: the last life ends the game
    map: *pit
    legend: *carrot
    set: {counters.lives: 1}
    script: right*90
    expect: {outcome: loss}

  - name: the burrow wins it
    map: ["P.G", "###"]
    script: right*30
    expect: {outcome: win}
