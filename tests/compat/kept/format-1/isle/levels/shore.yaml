legend: {D: cave_mouth}
map:
  - "#######"
  - "#P.g.D#"
  - "#......"
  - "#######"
edges: {right: hill}
templates:
  cave_mouth:
    Hitbox: {}
    Appearance: {color: black}
    rules:
      - when: {touched: hero}
        do: {go_to: {level: cave, at: way_out}}
