# garden/models/belts.yaml
belt_right:
  - &rubber {size: [1, 0.2, 1], at: [0, -0.1, 0], color: "#3c4258"}
  - &arrow {shape: cone, size: [0.05, 0.5, 0.5], at: [0, 0, -0.17], turn: [0, 0, -90], color: gold, detail: 4}
belt_left:
  - *rubber
  - {<<: *arrow, turn: [0, 0, 90]}
