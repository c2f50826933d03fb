scenarios:
  - name: keys and coins go along, and a cut bush stays cut
    level: village
    arrival: {counters: {sword: 1, keys: 1, coins: 7}, at: [20, 8]}
    script: right+strike wait*20 right*10 strike wait*20 right*90 left*60
    expect:
      level: village
      events: {arrived: 3}
      count: {bush: 13} # of 17
      counters: {keys: 1, coins: 8} # one was in a bush

  - name: a cottage's door leads in, and out again to its step
    level: village
    arrival: {at: pedlars_step}
    script: up*8 down*20 wait*30
    expect: {level: village, events: {arrived: 3}, hero.Position: {x: 20.5}}

  - name: with one heart left, Wren comes into the next level with three, and has them again after a restart
    level: shop
    set: {hero.Health.points: 1}
    script: down*20 /restart wait
    expect: {level: village, hero.Health.points: 3}

  - name: the well is no short cut without the hammer
    level: village
    arrival: {at: well_side}
    script: talk /continue wait*5
    expect: {level: village}

  - name: with it, the well leads to the far end of the cave
    level: village
    arrival: {counters: {hammer: 1}, at: well_side}
    script: talk /choose:1 wait*5
    expect: {level: cave, hero.Position: {x: 33.5, y: 1.5}}

  - name: the lamp post wins nothing without the lantern
    level: village
    arrival: {at: [13, 6]}
    script: talk /continue wait*5
    expect: {outcome: null}

  - name: the Warden has his say, and shuts the gate
    level: hall
    script: up*60 /continue*2 wait*2
    expect: {warden.sight: 20, hall_gate.Door.open: false}

  - name: left with a candle, he stays at home
    level: hall
    entities: [{template: beaten_warden, at: [6, 10]}]
    script: talk /continue /choose:2 wait /continue wait*5
    expect: {level: village, counters: {lantern: 1, warden_invited: 0}}
