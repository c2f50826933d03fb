scenarios:
  - name: a step of one tile clones
    map: &corners |
      R...
      ....
      ...B
    players: 2 # so that the CPU does not reply
    script: b3
    expect:
      count: {red_blob: 2, blue_blob: 1}
      hud: ["Wynik Czerwonego: 2", Ruch Niebieskiego]

  - name: two taps make a jump, and the blob leaves its tile
    map: *corners
    players: 2
    script: tap:a3 tap:b1
    expect:
      red_blob.Position: {x: 1.5, y: 2.5}
      events: [selected, {type: moved, move: a3b1}, {type: sound, name: jump.wav}]

  - name: a landing infects its neighbours, and they infect nobody
    map: |
      R.BB
      ..B.
    players: 2
    script: b2
    expect:
      count: {red_blob: 4}
      blue_blob.Position: {x: 3.5, y: 0.5}

  - name: undo takes back the move and the reply
    level: small
    script: b5 undo
    expect:
      count: {red_blob: 2, blue_blob: 2}

  - name: a side with no move passes
    map: ["R...--B"]
    lang: en
    script: b1
    expect:
      events: {passed: 1}
      hud: ["Blue has no move, and passes"]

  - name: on a full board the side with more blobs wins
    map: ["R.-BBB"]
    script: b1
    expect:
      outcome: loss
      events: [{type: sound, name: lose.wav}]
