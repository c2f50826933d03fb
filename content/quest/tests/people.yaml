scenarios:
  - name: the hero starts with no sword
    level: village
    script: strike wait
    expect: {count: {slash: 0}}

  - name: nobody answers from afar
    level: village
    script: talk wait
    expect: {hero.sword: 0}

  - name: the elder gives the sword
    level: village
    script: right*57 talk strike wait
    expect: {count: {slash: 1}, hud: [Take my sword, "E: talk"]}

  - name: she has more to say, and says it in Polish too
    level: village
    lang: pl
    script: right*57 talk wait talk wait
    expect: {hud: [Klucz działa tylko raz]}

  - name: the pedlar names his price
    map: ["P$M"]
    script: right*20 talk wait*5
    expect: {hero.Health.max: 5, counters: {coins: 1}, hud: [One more heart for 8 coins]}

  - name: and sells a heart for it
    map: ["P$$$$$$$$$M"]
    script: right*120 talk wait*5
    expect: {hero.Health.max: 6, counters: {coins: 1}}
