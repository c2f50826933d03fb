legend: {D: way_out}
map: ["#DP.g#"]
templates:
  way_out:
    Hitbox: {}
    Appearance: {color: white}
    rules:
      - when: {touched: hero}
        do: {go_to: {level: shore, at: cave_mouth}}
