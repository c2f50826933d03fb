title: The cellar
# A new map each time. The same --seed gives the same one.
generate:
  rooms:
    size: [3, 2]
    start: hero
    goal: stairs
    scatter: {slime: 4, bat: 2, skeleton: 1, potion: 2, gold: 5}
