# All are seen from the side.

backing:
  - {size: [1, 1, 0.1], at: [0, 0.5, -0.6], color: "#1b1d42", every: even}
  - {size: [1, 1, 0.1], at: [0, 0.5, -0.6], color: "#1e2049", every: odd}

frame:
  - {size: [1, 1, 1.1], at: [0, 0.5, -0.1], shade: 0.6}
  - {shape: rounded, size: [0.9, 0.9, 0.2], at: [0, 0.5, 0.45]}

bat:
  - {shape: rounded, size: [3.7, 0.8, 0.8], at: [0, 0.6, 0], color: "#eef1ff", gloss: 0.3, glow: 0.3}
  - {shape: rounded, size: [1, 0.9, 0.9], at: [2, 0.55, 0], glow: 0.5, gloss: 0.3, mirror: true}
  - {shape: rounded, size: [1.6, 0.22, 0.1], at: [0, 0.6, 0.4], glow: 1}

brick:
  - &block {shape: rounded, size: [2.92, 0.92, 0.8], at: [0, 0.5, 0], glow: 0.3, shade: 0.85}
  - &face {shape: rounded, size: [2.6, 0.62, 0.14], at: [0, 0.52, 0.38], glow: 0.55}

cracked_brick:
  - *block
  - {<<: *face, shade: 0.8}
  - &crack {size: [0.1, 0.5, 0.04], at: [-0.1, 0.72, 0.46], turn: [0, 0, 35], shade: 0.25}
  - {<<: *crack, at: [-0.12, 0.33, 0.46], turn: [0, 0, -40]}
  - {<<: *crack, size: [0.08, 0.7, 0.04], at: [0.36, 0.46, 0.46], turn: [0, 0, 75]}
  - {<<: *crack, size: [0.07, 0.6, 0.04], at: [-0.5, 0.66, 0.46], turn: [0, 0, -65]}

prize_brick:
  - *block
  - *face
  - &ray {shape: cone, size: [0.27, 0.36, 0.1], at: [0, 0.7, 0.48], color: "#ffe27a", glow: 1, detail: 4}
  - {<<: *ray, at: [0.19, 0.562, 0.48], turn: [0, 0, -72], mirror: true}
  - {<<: *ray, at: [0.118, 0.338, 0.48], turn: [0, 0, -144], mirror: true}
  - {shape: sphere, size: [0.24, 0.24, 0.1], at: [0, 0.5, 0.48], color: "#ffe27a", glow: 1}
