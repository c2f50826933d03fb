title: $random
generate:
  maze:
    size: [20, 20]
    loops: 0.08
    start: player
    goal: exit_portal
    locks:
      - {key: red_key, door: red_door}
      - {key: blue_key, door: blue_door}
      - {key: green_key, door: green_door}
    scatter: {enemy: 5}
    clearance: 8
