scenarios:
  - name: ice is faster than earth
    map: &rink |
      ....................
      ....................
      ....................
      ....................
      P...................
      ______________######
    script: right*45
    expect: {hero.Velocity: {x: 11}}

  - name: the speed lasts through a jump
    map: *rink
    script: right*45 right+jump*20
    expect: {hero.Velocity: {x: 11}, hero.Footing: {state: air}}

  - name: and ends on earth
    map: *rink
    script: right*110
    expect: {hero.Velocity: {x: 7.5}}

  - name: an icicle misses a hero who runs
    map: &tunnel |
      ....l....
      .........
      .........
      P........
      #########
    script: right*80
    expect: {count: {icicle: 0}, counters: {lives: 5}}

  - name: and hits one who stops
    map: *tunnel
    script: right*32 wait*40
    expect: {counters: {lives: 4}}

  - name: an updraught lifts the hero onto a cliff, where the glide ends
    map: |
      ......
      ......
      .II...
      .II...
      .II###
      .II###
      .II###
      PII###
      ######
    script: right*150
    expect: {hero.Position: {y: 3.575}, hero.Gravity: {acceleration: 52}}

  - name: a whirlwind holds the hero up
    map: &whirl ["P........", ".........", ".........", "W........"]
    set: {whirlwind.Path.pause: 0}
    script: wait*20
    expect: {count: {whirled: 1}, counters: {lives: 5}}

  - name: until it has moved on
    map: *whirl
    script: wait*110
    expect: {events: [died]}
