title: The crypt
generate:
  rooms:
    size: [4, 3]
    start: hero
    goal: stairs
    scatter: {slime: 5, bat: 5, skeleton: 4, potion: 6, gold: 10}
