scenarios:
  - name: a tap anywhere in a column drops a disc onto its pile
    players: 2
    script: tap:c6 tap:c1
    expect:
      red_disc.Position: {x: 2.5, y: 5.5}
      yellow_disc.Position: {x: 2.5, y: 4.5}

  - name: a full column is no move
    players: 2
    script: tap:a1*7
    expect:
      count: {disc: 6}
      hud: [Red to move]

  - name: four down win
    players: 2
    script: tap:a1 tap:b1 tap:a1 tap:b1 tap:a1 tap:b1 tap:a1
    expect: {outcome: win}

  - name: four across win, with the last disc in the middle
    players: 2
    script: tap:a1 tap:a1 tap:b1 tap:b1 tap:d1 tap:d1 tap:c1
    expect: {outcome: win}

  - name: four on a rising slant win
    players: 2
    map: [......., ......., ......., ..RY..., .RYY..., RYYR...]
    script: tap:d1
    expect: {outcome: win}

  - name: four on a falling slant win for Yellow
    players: 2
    map: [......., ......., ......., RY....., RRY...., YRRY...]
    script: tap:g1 tap:a1
    expect: {outcome: loss}

  - name: a full board with no four is a draw
    map: [.YRYRYR, RYRYRYR, YRYRYRY, YRYRYRY, RYRYRYR, RYRYRYR]
    script: tap:a1
    expect: {outcome: draw}

  - name: the computer takes a win rather than block
    map: [......., ......., ......., ......Y, R.....Y, R.....Y]
    script: tap:a1
    expect: {outcome: loss}

  # In these two, Red's last tap would win if the computer had left that tile open.
  - name: the computer blocks three
    map: [......., ......., ......., ......., R......, R....YY]
    script: tap:a1 tap:a1
    expect:
      outcome: null
      count: {disc: 8}

  - name: the computer looks ahead, and spoils a row that would be open at both ends
    map: [......., ......., ......., ......., ..Y...., ..R....]
    script: tap:d1 tap:e1 tap:b1 tap:f1
    expect: {outcome: null}

  - name: undo takes back your move and the reply
    set: {player.SearchBot.depth: 1}
    script: tap:d1 undo
    expect:
      count: {disc: 0}
