# A hop takes 10 ticks. What drifts goes right in an odd row, and left in an even one.
scenarios:
  - name: a tap is one hop
    script: up wait*30
    expect:
      frog.Position: {x: 8.5, y: 8.5}
      events: {stepped: 1}

  - name: a held key hops on
    script: left*25 wait*30
    expect:
      frog.Position: {x: 5.5, y: 9.5}

  - name: lanes run both ways
    map: ["#*#######", "__c______", "______v__", "....@...."]
    script: wait*60
    expect:
      car.Position: {x: 4.5}
      van.Position: {x: 3.7}

  - name: traffic comes round again
    map: ["#*#######", "_______c_", "....@...."]
    script: wait*90
    expect:
      car.Position: {x: 1.5}

  - name: a car costs a life, and the next frog sets out from the mat
    map: ["#*#######", "__c______", "....@...."]
    script: up wait*60
    expect:
      frog.Position: {x: 4.5, y: 2.5}
      hud: ["Lives: 2"]

  - name: a car that is half over the edge hits on the far side too
    map: ["#*#######", "_______c_", "@........"]
    script: up wait*40
    expect:
      car.Position: {x: 8.87}
      counters: {lives: 2}

  - name: traffic in the next lane goes by
    map: ["#*#######", "__c______", "_________", "....@...."]
    script: up wait*120
    expect:
      counters: {lives: 3}

  - name: a log carries the frog
    map: ["#*#######", "~=o=~~~~~", "..@......"]
    script: up wait*9 wait*60
    expect:
      frog.Position: {x: 3.72, y: 1.5}
      counters: {lives: 3}

  - name: it hops from one log to another, and on to the bank
    map: ["#*#######", ".........", "~~~=o=~~~", "~~=o=~~~~", "...@....."]
    script: up*30 wait*10
    expect:
      frog.Position: {y: 1.5}
      counters: {lives: 3}

  - name: it drowns in open water
    map: ["#*#######", "~=o=~~~~~", "......@.."]
    script: up wait*9
    expect:
      frog.Position: {x: 6.5, y: 2.5}
      counters: {lives: 2}

  - name: but not before it has landed
    map: ["#*#######", "~=o=~~~~~", "......@.."]
    script: up wait*8
    expect:
      counters: {lives: 3}

  - name: it drowns if it hops off the end of its log
    map: ["#*#######", "~~=o=~~~~", "...@....."]
    script: up wait*9 left*20 wait*5
    expect:
      counters: {lives: 2}

  - name: it is lost if a log carries it to the edge
    map: ["#*#######", "~~~~~=o=~", ".......@."]
    script: up wait*80
    expect:
      counters: {lives: 2}

  - name: on land the edge does no harm
    map: ["#*#", "@.."]
    script: left*20
    expect:
      counters: {lives: 3}

  - name: turtles carry it, and turn red before they dive
    map: ["#*#############", "~~~=t=~~~~~~~~~", "....@.........."]
    script: up wait*350
    expect:
      turtles.Appearance: {color: "#ff4d5e"}
      counters: {lives: 3}

  - name: it drowns when they dive
    map: ["#*#############", "~~~=t=~~~~~~~~~", "....@.........."]
    script: up wait*365
    expect:
      counters: {lives: 2}

  - name: the next frog waits a moment, whatever is held
    map: ["#*#", "~~~", ".@."]
    script: up*40
    expect:
      frog.Position: {y: 2.5}
      counters: {lives: 2}

  - name: a pad takes one frog, and the next cannot get on it
    map: ["#*#*#", ".....", ".@..."]
    script: up*20 wait*5 up*60
    expect:
      frog.Position: {x: 1.5, y: 1.5}
      count: {pad: 1, taken_pad: 1}
      counters: {lives: 3}

  - name: the last pad wins
    map: ["#*#", ".@."]
    script: up wait*12
    expect: {outcome: win}

  - name: the last life loses
    map: ["#*#", "~~~", ".@."]
    script: up*120
    expect:
      outcome: loss
      events: {died: 3}
