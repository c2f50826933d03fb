coin:
  - {shape: disc, size: [0.5, 0.5, 0.09], at: [0, 0.27, 0], glow: 0.35, gloss: 0.4}
  - {shape: disc, size: [0.32, 0.32, 0.12], at: [0, 0.27, 0], glow: 0.6, shade: 1.25}

lamp:
  - {shape: cylinder, size: [0.1, 0.9, 0.1], at: [0, 0.45, -0.3], color: "#39405c"}
  - {shape: cone, size: [0.4, 0.2, 0.4], at: [0, 0.1, -0.3], color: "#39405c"}
  - {shape: sphere, size: 0.38, at: [0, 1.02, -0.3], glow: 1}

flag:
  - {shape: cylinder, size: [0.07, 1.5, 0.07], at: [-0.25, 0.75, -0.2], color: "#f4f0e6"}
  - {shape: sphere, size: 0.16, at: [-0.25, 1.54, -0.2], color: gold, gloss: 0.4}
  - {shape: cone, size: [0.6, 0.8, 0.06], at: [0.17, 1.15, -0.2], turn: [0, 0, -90], glow: 0.5, detail: 4}

star:
  - {shape: sphere, size: 0.3, at: [0, 0.4, 0], glow: 0.8}
  - &ray {shape: cone, size: [0.27, 0.34, 0.16], at: [0, 0.64, 0], glow: 0.8, detail: 4}
  - {<<: *ray, at: [0.228, 0.474, 0], turn: [0, 0, -72], mirror: true}
  - {<<: *ray, at: [0.141, 0.206, 0], turn: [0, 0, -144], mirror: true}

# For a view from above.

hedge:
  - {size: [1, 0.3, 1], at: [0, 0.15, 0], color: "#17603f"}
  - {shape: rounded, size: [1.04, 0.34, 1.04], at: [0, 0.36, 0], color: "#2f9c55", every: even}
  - {shape: rounded, size: [1.04, 0.34, 1.04], at: [0, 0.35, 0], color: "#2a9150", every: odd}
  - {shape: sphere, size: 0.17, at: [0.2, 0.54, -0.1], color: "#ff9ecb", lot: pink, chance: 0.13}
  - {shape: sphere, size: 0.15, at: [-0.22, 0.54, 0.15], color: "#fff6e0", lot: white, chance: 0.13}

paving:
  - {size: [1, 0.2, 1], at: [0, -0.1, 0], color: "#4a4677", every: even}
  - {size: [1, 0.2, 1], at: [0, -0.1, 0], color: "#423e6c", every: odd}
