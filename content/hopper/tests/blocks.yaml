scenarios:
  - name: a block gives one coin, however often it is knocked
    map: |
      ...
      .?.
      ...
      ...
      .P.
      ###
    script: jump*40 wait jump*40
    expect: {counters: {coins: 1}, count: {coin_block: 0, empty_block: 1, flying_coin: 0}}

  - name: a block gives nothing from above or from the side
    map: |
      P..
      ?.?
      ###
    script: wait*5 right*40
    expect: {counters: {coins: 0}, count: {coin_block: 2}}

  - name: a knock fells the enemy on the block
    map: |
      .u.
      .B.
      ...
      ...
      .P.
      ###
    script: jump*30
    expect: {count: {burr: 0, crate: 1}}

  - name: a carrot comes out on top of its block
    map: |
      ...
      .!.
      ...
      ...
      .P.
      ###
    script: jump*30
    expect: {carrot.Position: {x: 1.5, y: 0.5}}

  - name: a carrot makes the hero big, with both feet on the ground
    map: |
      ....
      Pc..
      ####
    legend: &carrot {c: carrot}
    script: right*10 wait*10
    expect: {count: {big: 1, carrot: 0}, hero.Position: {y: 1.275}, events: {landed: 1}} # that one is at the start

  - name: a big hero smashes a crate
    map: |
      .B.
      ...
      ...
      Pc.
      ###
    legend: *carrot
    script: right*8 wait*10 jump*30
    expect: {count: {crate: 0}}

  - name: a big hero does not fit through a gap of one tile
    map: |
      ...#.
      Pc...
      #####
    legend: *carrot
    script: right*60
    expect: {hero.Position: {x: 2.68}}

  - name: the third clover is a life
    map: ["Po***", "#####"]
    script: right*50
    expect: {hud: ["life_icon ×6", "coin_icon ×1", "clover_icon 3/3", "1510"]}
