# garden/tests/chilli.yaml
scenarios:
  - name: a chilli makes the hero fast
    level: race
    script: right*30
    expect:
      hero.Walk: {speed: 9}
      count: {chilli: 0}

  - name: the speed wears off
    map: ["Pc.o"]
    legend: {c: chilli}
    script: right*15 wait*180
    expect:
      hero.Walk: {speed: 5}
