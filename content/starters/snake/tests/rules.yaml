# A step takes 10 ticks.
scenarios:
  - name: it waits for the first key
    script: wait*60
    expect:
      head.Position: {x: 4.5, y: 6.5}

  - name: it keeps going, and keeps its length
    script: right wait*59
    expect:
      head.Position: {x: 10.5, y: 6.5}
      count: {body: 3}

  - name: an apple makes it longer, and another grows
    script: right wait*79
    expect:
      count: {body: 4, apple: 1}
      hud: ["Length: 4 of 20"]

  - name: it can be of any length
    map: ["@......................................................................"]
    set: {counters.length: 60, counters.goal: 100, head.Step.rate: 60}
    script: right wait*67
    expect:
      count: {body: 60}
      outcome: null

  - name: it cannot reverse
    script: right*20 left*20
    expect:
      head.Position: {x: 8.5, y: 6.5}
      outcome: null

  - name: two quick turns within one step make a U-turn
    script: right*22 up*2 left*2 wait*24
    expect:
      head.Position: {x: 6.5, y: 5.5}
      outcome: null

  - name: a new apple grows only on a free tile
    map: ["########", "#@...a.#", "########"]
    entities: [{template: body, at: [1, 1]}]
    set: {counters.length: 5}
    script: right wait*39
    expect:
      apple.Position: {x: 6.5, y: 1.5}

  - name: with no free tile, no apple grows
    map: ["@.a"]
    entities: [{template: body, at: [0, 0]}]
    script: right wait*19
    expect:
      count: {apple: 0, body: 3}

  - name: a hedge ends the game
    map: ["@..#"]
    script: right wait*30
    expect: {outcome: loss}

  - name: so does biting itself
    set: {counters.length: 5}
    script: right*30 up*10 left*10 down*10
    expect: {outcome: loss}

  - name: it may follow right behind its tail
    set: {counters.length: 4}
    script: right*30 up*10 left*10 down*10 right*10 up*10
    expect:
      head.Position: {x: 7.5, y: 5.5}
      outcome: null

  - name: reaching the goal wins
    set: {counters.goal: 4}
    script: right wait*79
    expect: {outcome: win}
