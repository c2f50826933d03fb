scenarios:
  - name: the hero stops within a quarter of a tile
    map: ["P......."]
    script: right*30 wait*30
    expect: {hero.Position: {x: 3.1}}

  - name: a blow hurts once, and throws the foe back over several ticks
    map: &duel ["Pj......"]
    set: &still {jelly.Walk.speed: 0}
    script: right+strike wait*8
    expect: {jelly.Health.points: 1, jelly.Velocity: {x: 5.5}}

  - name: the knock fades
    map: *duel
    set: *still
    script: right+strike wait*40
    expect: {jelly.Position: {x: 2.78}, jelly.Velocity: {x: 0}, count: {slash: 0}}

  - name: a knocked foe comes back for more
    map: *duel
    script: right+strike wait*120
    expect: {hero.Health.points: 4}

  - name: a blow misses what is behind
    map: ["jP......"]
    set: *still
    script: right+strike wait*20
    expect: {jelly.Health.points: 2}

  - name: a blow does not reach through a wall
    map: ["P#b"]
    script: right*20 strike wait*20
    expect: {count: {bush: 1}}

  - name: a second stroke has to wait for the first
    map: ["P..."]
    script: right+strike wait*4 strike wait
    expect: {count: {slash: 1}}

  - name: the sword cuts a way through bushes
    map: ["Pb."]
    script: right*20 strike right*40
    expect: {hero.Position: {x: 2.7}}

  - name: a big jelly splits in two
    map: ["PJ....."]
    set: {big_jelly.Health.max: 1}
    script: right+strike wait*15
    expect: {count: {big_jelly: 0, jelly: 2}}

  - name: a shellback is pushed, and not hurt
    map: ["Pc....."]
    set: {shellback.Walk.speed: 0}
    script: right+strike wait*40
    expect: {shellback.Health.points: 2, shellback.Position: {x: 3.42}}

  - name: a shellback sinks
    map: ["Pc~~"]
    script: right+strike wait*30
    expect: {count: {shellback: 0}}

  - name: a seed hurts, and is spent
    map: &range ["P.~~u"]
    script: wait*190
    expect: {hero.Health.points: 4, count: {seed: 0}}

  - name: a struck seed flies back, and fells the spitter
    map: *range
    script: wait*170 right+strike wait*40
    expect: {hero.Health.points: 5, count: {spitter: 0}}

  - name: a boar runs down whoever stands still
    map: &field ["#....", "#P..B", "#....", "#...."]
    script: wait*90
    expect: {hero.Health.points: 4}

  - name: a boar misses whoever steps aside, and is dazed by the wall
    map: *field
    script: wait*20 down*25 wait*50
    expect: {hero.Health.points: 5, boar.ContactDamage.damage: 0}

  - name: the Warden's armour turns the sword
    map: &hall ["#.......", "#.......", "#P....W.", "#.......", "#.......", "#......."]
    legend: &warden {W: warden}
    set: {warden.Vars: {sight: 0}}
    script: right*40 strike wait*20
    expect: {warden.Health.points: 24, warden.Position: {x: 6.92}}

  - name: the Warden can be hurt once he has run into a wall
    map: *hall
    legend: *warden
    script: wait*20 down*24 wait*50 up*6 strike wait*10
    expect: {warden.Health.points: 23, hero.Health.points: 5, count: {ember: 0}}

  - name: his armour closes again
    map: *hall
    legend: *warden
    script: wait*20 down*24 wait*190
    expect: {warden.armoured: 1}

  - name: half beaten, he scatters embers
    map: *hall
    legend: *warden
    set: {warden.Health.points: 12}
    script: wait*20 down*24 wait*40
    expect: {count: {ember: 3}}

  - name: a whetstone doubles a blow
    map: *duel
    arrival: {counters: {whetstone: 1}}
    script: right+strike wait*8
    expect: {count: {jelly: 0}}

  - name: a cracked rock turns the sword
    map: ["PX."]
    script: right+strike wait*8
    expect: {count: {cracked_rock: 1}, hud: [A hammer would break it]}

  - name: the hammer breaks it
    map: ["PX."]
    arrival: &hammer {counters: {hammer: 1}}
    script: right+strike wait*8
    expect: {count: {cracked_rock: 0}}

  - name: the hammer hurts a shellback
    map: ["Pc....."]
    arrival: *hammer
    script: wait right+strike wait*8
    expect: {shellback.Health.points: 1}

  - name: a bell rings for nine seconds
    map: &belfry ["PQ"]
    legend: &bell {Q: bell}
    script: right+strike wait*530
    expect: {count: {ringing: 1}}

  - name: and no longer
    map: *belfry
    legend: *bell
    script: right+strike wait*550
    expect: {count: {ringing: 0}}
