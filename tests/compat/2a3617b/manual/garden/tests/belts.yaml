# garden/tests/belts.yaml
scenarios:
  - name: a belt carries an idle hero off its end
    level: factory
    script: right*10 wait*120
    expect:
      hero.Position: {x: 6.03}
