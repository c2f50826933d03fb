scenarios:
  - name: a lock holds without a key
    map: ["PL."]
    script: right*40
    expect: {hero.Position: {x: 0.7}, hud: [You need a key]}

  - name: one key opens one lock, and is used up
    map: ["Pk.L.L."]
    script: right*120
    expect: {counters: {keys: 0}, hero.Position: {x: 4.7}, events: {opened: 1}}

  - name: two keys open two
    map: ["PkkL.L."]
    script: right*120
    expect: {hero.Position: {x: 6.7}}

  - name: a gate is shut until its plate is pressed
    map: &gated ["_.PG."]
    script: right*40
    expect: {hero.Position: {x: 2.7}}

  - name: and then it stays open
    map: *gated
    script: left*30 right*20 wait*400 right*60
    expect: {hero.Position: {x: 4.7}}

  - name: a timed gate lets the quick through
    map: *gated
    legend: &timed {G: timed_gate}
    script: left*30 right*20 wait*240 right*60
    expect: {hero.Position: {x: 4.7}}

  - name: and shuts out the slow
    map: *gated
    legend: *timed
    script: left*30 right*20 wait*310 right*60
    expect: {hero.Position: {x: 2.7}, events: [opened, closed]}

  - name: a blow to one crystal turns them all, lowers the amber pegs and raises the violet
    map: &pegs ["xPA.Y.x"]
    script: left+strike wait*20 right*60
    expect: {hero.Position: {x: 3.7}, count: {violet_crystal: 2}}

  - name: a second blow swaps them back
    map: *pegs
    script: left+strike wait*20 strike wait*20 right*60
    expect: {hero.Position: {x: 1.7}, count: {amber_crystal: 2}}

  - name: a batted seed turns a crystal across the water
    map: ["P.~~x", "~~~~U"]
    legend: {U: spout}
    script: wait*172 right+strike wait*40
    expect: {count: {violet_crystal: 1}}

  - name: a seed struck from the side still flies along the hero's own row
    map: ["P~~~x", "~~~~~", "~~~~~", "~~~~~", "~~U~~"]
    legend: {U: spout}
    script: wait*170 right+strike wait*40
    expect: {count: {violet_crystal: 1}}
