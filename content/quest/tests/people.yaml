scenarios:
  - name: the elder sends Wren for the sword
    level: village
    script: right*40 talk /continue*3 wait
    expect: {counters: {met_elder: 1, sword: 0}, hud: [thatched cottage]}

  - name: she starts with none
    level: village
    script: strike wait
    expect: {count: {slash: 0}}

  - name: nobody answers from afar
    level: village
    script: talk wait
    expect: {counters: {met_elder: 0}, count: {bubble: 0}}

  - name: a bubble shows who would answer
    level: village
    script: right*40
    expect: {count: {bubble: 1}}

  - name: the chest stays shut until the elder has offered it
    level: elders_house
    arrival: {counters: {sword: 0}, at: [6, 2]}
    script: talk /continue wait
    expect: {counters: {sword: 0}, count: {open_chest: 0}}

  - name: then it gives the sword, and has no more to say
    level: elders_house
    arrival: {counters: {sword: 0, met_elder: 1}, at: [6, 2]}
    script: wait talk /continue wait strike wait
    expect: {count: {slash: 1, open_chest: 1, bubble: 0}}

  - name: the pedlar gives no credit
    map: &stall ["PM"]
    arrival: {counters: {coins: 19}}
    script: talk /choose:3 wait /continue wait*5
    expect: {hero.Health.max: 5, counters: {coins: 19}}

  - name: he sells one heart, and then the whetstone is third on his list
    map: *stall
    arrival: {counters: {coins: 51}}
    script: talk /choose:3 wait*5 talk /choose:3 wait /continue
    expect: {hero.Health.max: 6, counters: {coins: 1, whetstone: 1}}

  - name: Pip pays for his cat once, even if he never asked for it
    map: ["PC"]
    legend: {C: child}
    arrival: {counters: {cat_found: 1}}
    script: talk /choose:2 wait*2 talk /continue wait
    expect: {hero.Health.max: 5, counters: {coins: 25, cat_errand: 2}}

  - name: the herbalist heals Wren, whether or not she takes the errand
    map: &hut ["PH"]
    legend: &herbalist {H: herbalist}
    set: {hero.Health.points: 1}
    script: talk /continue /choose:2 wait
    expect: {hero.Health.points: 5, counters: {flower_errand: 0}}

  - name: three moonflowers make one heart
    map: *hut
    legend: *herbalist
    arrival: {counters: {moonflowers: 3}}
    script: talk /continue wait*5 talk /continue wait*5
    expect: {hero.Health.max: 6}

  - name: the cat will not leave while there are monsters
    level: den
    arrival: {at: [3, 2]}
    script: talk /continue wait
    expect: {counters: {cat_found: 0}}
