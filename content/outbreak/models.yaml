deck:
  - {image: metal.png}
  - {side: top, size: [1, 0.08, 1.04], at: [0, 0.965, 0], color: "#a9c9c6"}
  - {side: top, every: even, size: [1, 0.1, 0.02], at: [0, 0.87, 0.51], color: "#f5c531"}
  - {side: top, every: odd, size: [1, 0.1, 0.02], at: [0, 0.87, 0.51], color: "#2a3238"}
  - {side: bottom, size: [0.5, 0.08, 0.3], at: [0, -0.04, 0.3], color: "#d9fff0", glow: 1, chance: 0.2}
