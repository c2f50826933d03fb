scenarios:
  - name: a coin counts, and the flag stays hidden while any is left
    level: treasure
    script: right*65
    expect:
      counters: {coins: 1}
      common/flag.Hidden: {}

  - name: the clock loses the hunt
    level: treasure
    systems: [counters, rules]
    script: wait*10800
    expect: {outcome: loss}
