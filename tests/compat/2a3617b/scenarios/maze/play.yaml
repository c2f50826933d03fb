scenarios:
  - name: a key opens the door of its colour, and is kept
    map: ["PrR."]
    script: forward*90
    expect:
      red_door.Door: {open: true}
      player.Inventory: {keys: [red]}
      player.Position: {x: 3.75}

  - name: another colour's door stays shut, and says what it needs
    map: ["PrB."]
    lang: en
    script: forward*90
    expect:
      player.Position: {x: 1.75}
      hud: [You need the blue key]

  - name: the portal is not there while a key is left
    map: &portal ["PrO.b"]
    script: forward*60
    expect:
      exit_portal.Hidden: {} # it has one, whatever its fields
      outcome: null

  - name: the last key opens the portal, and passing through it wins
    map: *portal
    script: forward*90 back*60
    expect:
      outcome: win
      events: [collected, collected, revealed, reached]
      hud: [Ukończono labirynt!]

  - name: an enemy takes one life
    map: &ambush ["P..E.."]
    set: &standing {enemy.Walk.speed: 0}
    script: forward*90
    expect:
      hud: ["Życia: 2 | Klucze: 0"]

  - name: a jump clears an enemy
    map: *ambush
    set: *standing
    script: forward*36 forward+jump forward*53
    expect:
      player.Position: {x: 5.0, z: 0}
      events: {hurt: 0}

  - name: the player slides along a wall
    map: |
      #####
      P....
    script: turn:-60 forward*60
    expect:
      player.Position: {x: 2.0, y: 1.25}
