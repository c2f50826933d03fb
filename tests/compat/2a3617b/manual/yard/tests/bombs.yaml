# yard/tests/bombs.yaml
scenarios:
  - name: the storm sets a bomb off early
    script: drop wait*130
    expect: {events: [blew_up], outcome: win}
