scenarios:
  - name: the ship goes while a key is held, and stops
    map: ["........c", ".........", "@........"]
    script: right*15 wait*15
    expect:
      ship.Position: {x: 2.5}

  - name: the whole fleet steps down at the edge, and turns back
    map: ["c.s.", "....", "....", "....", "@..."]
    set: {invader.Vars.zeal: 0}
    script: wait*72
    expect:
      counters: {way: -1}
      crab.Position: {x: 0.5, y: 1.5}
      squid.Position: {x: 2.5, y: 1.5}

  - name: a fleet of eight makes 4 steps in two seconds
    map: ["cccccccs............", "....................", "@..................."]
    set: {invader.Vars.zeal: 0}
    script: wait*120
    expect:
      squid.Position: {x: 11.5}

  - name: the last alien makes 8
    map: [".......s............", "....................", "@..................."]
    set: {invader.Vars.zeal: 0}
    script: wait*120
    expect:
      squid.Position: {x: 15.5}

  - name: only the lowest of each column shoots
    map: ["uu..", "s...", "....", "c...", "....", "....", "...@"]
    set: {invader.Vars.zeal: 1}
    script: wait*31
    expect:
      count: {alien_shot: 2}

  - name: the shots are a matter of chance, so that only some of the lowest fire
    map: ["cccccccc.", ".........", ".........", "........@"]
    set: {invader.Vars.zeal: 0.5}
    script: wait*31
    expect:
      count: {alien_shot: 3}

  - name: an alien's shot takes a life
    map: ["c..", "...", "...", "@.."]
    set: {invader.Vars.zeal: 1}
    script: wait*55
    expect:
      hud: ["Lives: 2"]

  - name: the last life loses
    map: ["c..", "...", "...", "@.."]
    set: {invader.Vars.zeal: 1, ship.Health.max: 1}
    script: wait*55
    expect: {outcome: loss}

  - name: shots from both sides wear a shield
    map: ["c..", "...", "#..", "@.."]
    set: {invader.Vars.zeal: 1}
    script: fire wait*50
    expect:
      shield.Health: {points: 2}
      shield.Appearance: {size: 0.7}
      count: {shot: 0, crab: 1}

  - name: four shots wear it away
    map: ["..c.", "....", "#...", "@..."]
    script: fire wait*5 fire wait*5 fire wait*5 fire wait*5
    expect:
      count: {shield: 0}

  - name: an alien crushes a shield
    map: ["c#.", "...", "@.."]
    script: wait*50
    expect:
      count: {shield: 0}

  - name: two bolts fly at most
    map: ["..c.", "....", "....", "@..."]
    script: fire wait fire wait fire
    expect:
      count: {bolt: 2}

  - name: a miss is gone at the top
    map: ["..c.", "....", "....", "@..."]
    script: fire wait*20
    expect:
      count: {bolt: 0}

  - name: the last alien scores, and wins
    map: ["u..", "...", "@.."]
    script: fire wait*20
    expect:
      outcome: win
      counters: {score: 30}

  - name: a landing loses
    map: ["..c", "@.."]
    script: wait*50
    expect: {outcome: loss}
