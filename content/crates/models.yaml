porter:
  - {shape: sphere, size: 0.5, at: [0, 0.78, 0], color: "#ffd2a6", glow: 0.3}
  - {shape: sphere, size: [0.53, 0.34, 0.5], at: [0, 0.95, -0.06], color: "#ffd21f", gloss: 0.4}
  - {shape: sphere, size: [0.075, 0.11, 0.06], at: [0.1, 0.85, 0.215], color: "#20202e", mirror: true, eye: white}
  - {shape: rounded, size: [0.48, 0.4, 0.34], at: [0, 0.4, 0]}
  - {shape: rounded, size: [0.17, 0.26, 0.22], at: [0.13, 0.13, 0.02], shade: 0.55, mirror: true, pivot: [0.13, 0.3, 0], swing: {walk: 45}}
  - {shape: rounded, size: [0.13, 0.34, 0.14], at: [0.3, 0.38, 0], color: "#ffd2a6", mirror: true, pivot: [0.3, 0.52, 0], swing: {idle: 5}, pose: {idle: 20, walk: 80}}

wall:
  - {size: [1, 0.75, 1], at: [0, 0.025, 0], color: "#b5563f"}
  - {shape: rounded, size: [0.98, 0.16, 0.98], at: [0, 0.44, 0], color: "#dd7a58"}

floor: &floor
  - {every: even, size: [1, 0.35, 1], at: [0, -0.175, 0], color: "#b9c4d6"}
  - {every: odd, size: [1, 0.35, 1], at: [0, -0.175, 0], color: "#a9b5ca"}

goal:
  - *floor
  - {size: [0.94, 0.02, 0.94], at: [0, 0.005, 0], color: "#2fb457", glow: 0.5}
  - {shape: ring, size: [0.6, 0.6, 0.1], at: [0, 0, 0], turn: [90, 0, 0], color: "#e6ffd9", glow: 0.8}
