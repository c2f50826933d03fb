scenarios:
  - name: a foe's touch costs one heart, and throws the hero back
    map: ["...Pj"]
    set: {jelly.Walk.speed: 0}
    script: right*7 wait*40
    expect: {hero.Position: {x: 2.72}, hud: [heart 4/5]}

  - name: the last heart loses the game
    map: ["Pj"]
    set: {hero.Health.points: 1}
    script: right*20
    expect: {outcome: loss, hud: [Out of hearts]}

  - name: a heart heals one
    map: ["P+."]
    set: {hero.Health.points: 2}
    script: right*20
    expect: {hero.Health.points: 3, count: {heart: 0}}

  - name: a vessel adds a heart, and fills them all
    map: ["PV."]
    set: {hero.Health.points: 2}
    script: right*20
    expect: {hero.Health: {max: 6, points: 6}}

  - name: a pot holds a heart for the hurt
    map: ["Pp"]
    set: {hero.Health.points: 2}
    script: right+strike wait*5
    expect: {count: {heart: 1, coin: 0}}

  - name: water costs a heart, and puts the hero back on the shore
    map: ["P.~~."]
    script: right*30 wait*30
    expect: {hero.Health.points: 4, hero.Position: {x: 1.5}}

  - name: a raft carries her over
    map: ["P~~~~~~.", ".~~~~~~."]
    entities: [{template: raft, at: [1.5, 0.5]}]
    script: wait*280 right*15 wait*160 right*30
    expect: {hero.Position: {x: 7.7}, hero.Health.points: 5}

  - name: a sliding wall costs a heart, and puts her back beside its rails
    map: [",rr", ",rr", ",rr", ",rr", "Prr"]
    legend: {r: rail}
    entities: [{template: sliding_wall, at: [1.5, 0.5]}]
    script: right*15 wait*100
    expect: {hero.Health.points: 4, hero.Position: {x: 0.5, y: 4.5}}

  - name: a tonic is drunk at the last heart
    map: ["Pj"]
    set: {hero.Health.points: 2, counters.tonic: 1}
    script: right*20
    expect: {hero.Health.points: 5, counters: {tonic: 0}}
