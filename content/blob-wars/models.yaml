jelly:
  - {shape: sphere, size: [0.92, 0.66, 0.92], at: [0, 0.29, 0], gloss: 1, detail: 17}
  - &eye
    shape: sphere
    size: 0.32
    at: [0.17, 0.44, 0.29]
    color: white
    glow: 0.7
    detail: 10
    mirror: true
    pivot: [0.17, 0.44, 0.29]
    eye: white
  - {<<: *eye, size: 0.19, at: [0.165, 0.51, 0.355], color: "#10101c", glow: 0, detail: 8, eye: pupil}
  - {<<: *eye, size: 0.065, at: [0.145, 0.592, 0.385], glow: 1, detail: 4, eye: pupil}
  # a smile
  - {size: [0.1, 0.05, 0.05], at: [0, 0.235, 0.452], shade: 0.2}
  - {size: [0.1, 0.045, 0.05], at: [0.08, 0.262, 0.444], turn: [0, 12, 36], shade: 0.2, mirror: true}

# A slab of turf on a floating wedge of cake.
platform:
  - {every: even, shape: rounded, size: [0.93, 0.3, 0.93], at: [0, -0.15, 0], color: "#9bf04a"}
  - {every: odd, shape: rounded, size: [0.93, 0.3, 0.93], at: [0, -0.15, 0], color: "#2fc24f"}
  - {size: [0.86, 0.2, 0.86], at: [0, -0.37, 0], color: "#fff0c4", glow: 0.3}
  - {size: [0.86, 0.26, 0.86], at: [0, -0.6, 0], color: "#ff8fb8", glow: 0.3}
  - {shape: cone, size: [1.2, 1.3, 1.2], at: [0, -1.38, 0], turn: [180, 45, 0], color: "#d9854f", glow: 0.4, detail: 4}
