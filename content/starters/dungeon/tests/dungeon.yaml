scenarios:
  - name: a step into a monster strikes it, and it strikes back
    map: ["@s."]
    script: right
    expect:
      hero.Position: {x: 0.5}
      hero.Health: {points: 11}
      slime.Health: {points: 2}

  - name: a slain monster does not strike back, and leaves the way open
    map: ["@b."]
    script: right right
    expect:
      count: {bat: 0}
      hero.Position: {x: 1.5}
      hero.Health: {points: 12}

  - name: a monster moves after you, and so strikes when you step next to it
    map: ["@.k"]
    script: right
    expect:
      skeleton.Position: {x: 2.5}
      hero.Health: {points: 10}

  - name: waiting lets a monster come, without a blow in the same turn
    map: ["@.k"]
    script: rest
    expect:
      skeleton.Position: {x: 1.5}
      hero.Health: {points: 12}

  - name: a monster finds its way round a wall
    map: ["@#s", "..."]
    script: rest*3
    expect:
      slime.Position: {x: 0.5, y: 1.5}

  - name: monsters queue, and one that is far off stays
    map: ["@sb.....k"]
    script: rest
    expect:
      bat.Position: {x: 2.5}
      skeleton.Position: {x: 8.5}

  - name: walking into a wall or drinking nothing spends no turn
    map: ["#@..s"]
    script: left drink
    expect:
      slime.Position: {x: 4.5}

  - name: potions and gold are picked up
    map: ["@!$"]
    script: right right
    expect:
      count: {potion: 0, gold: 0}
      hud: ["Potions: 1 | Gold: 10"]

  - name: a potion heals once
    map: ["@!"]
    set: {hero.Health.points: 3}
    script: right drink drink
    expect:
      hero.Health: {points: 9}
      hud: ["Potions: 0"]

  - name: the stairs win
    map: ["@>"]
    script: right
    expect: {outcome: win}

  - name: the last point of health loses
    map: ["@k"]
    script: rest*6
    expect: {outcome: loss}

  - name: the cellar is generated with all that it should hold
    level: cellar
    expect:
      count: {hero: 1, stairs: 1, monster: 7, potion: 2, gold: 5}
