scenarios:
  - name: a ferry carries the hero to its far end
    map: |
      .P........
      .>........
      ~~~~~~~~~~
    script: wait*160
    expect: {hero.Position: {x: 8.4, y: 0.575}, ferry_right.Position: {x: 8.5}, events: {died: 0}}

  - name: a lift carries the hero up
    map: &shaft |
      ...
      ...
      ...
      ...
      ...
      .P.
      .A.
      ~~~
    script: wait*140
    expect: {hero.Position: {y: 0.575}}

  - name: and down again, with no fall on the way
    map: *shaft
    script: wait*300
    expect: {hero.Position: {y: 5.575}, events: {landed: 1}} # that one is at the start

  - name: a press crushes
    map: |
      .T.
      ...
      ...
      .P.
      ###
    script: wait*40
    expect: {events: [crushed, died]}

  - name: a loose rock holds for a moment
    map: &rock |
      P..
      #%#
      #.#
      #.#
      ###
    script: right*9 wait*20
    expect: {hero.Position: {y: 0.575}, events: {rang: 0}}

  - name: and then gives way
    map: *rock
    script: right*9 wait*70
    expect: {hero.Position: {y: 3.575}}

  - name: it comes back, and can give way again
    map: |
      ...
      ...
      P..
      #%#
      ###
    script: right*9 wait*60 jump*10 left*10 wait*150 right*10 wait*50
    expect: {events: {rang: 2}}

  - name: a hero who is shut in under one can knock it loose
    map: |
      ...
      ...
      #%#
      #P#
      ###
    script: wait*5 jump wait*40 jump*15 right*20 wait*20
    expect: {hero.Position: {y: 1.575}}
