# x is to the right, y is up and z is the front. A part with no colour takes the entity's.

digger:
  - {shape: sphere, size: 0.42, at: [0, 0.64, 0], color: "#ffd2a6", glow: 0.3}
  - {shape: sphere, size: [0.44, 0.3, 0.44], at: [0, 0.77, -0.01], color: "#f4e3b0", gloss: 0.3, glow: 0.2}
  - {shape: cylinder, size: [0.5, 0.04, 0.6], at: [0, 0.73, 0.03], color: "#f4e3b0", shade: 0.85}
  - {shape: disc, size: [0.13, 0.13, 0.1], at: [0, 0.82, 0.2], color: "#fffbe0", glow: 1}
  - {shape: sphere, size: [0.07, 0.11, 0.06], at: [0.085, 0.62, 0.185], color: "#20202e", mirror: true, eye: white}
  - {shape: rounded, size: [0.38, 0.3, 0.28], at: [0, 0.35, 0], glow: 0.3}
  - {shape: rounded, size: [0.3, 0.26, 0.16], at: [0, 0.38, -0.19], color: "#b57a45"}
  - &leg {shape: rounded, size: [0.15, 0.26, 0.19], at: [0.1, 0.13, 0.02], shade: 0.7, glow: 0.3, mirror: true, pivot: [0.1, 0.26, 0], swing: {walk: 50, climb: 35, air: 25}, pose: {climb: 20}}
  # Raised, the arms reach the rope.
  - &arm {shape: rounded, size: [0.11, 0.36, 0.12], at: [0.26, 0.36, 0], glow: 0.3, mirror: true, pivot: [0.26, 0.54, 0], swing: {idle: 5, walk: -55, climb: -25, air: 20}, pose: {climb: 172, air: 150}}
  - {<<: *arm, shape: sphere, size: 0.15, at: [0.26, 0.16, 0], color: "#ffd2a6"}

mummy:
  - {shape: rounded, size: [0.44, 0.42, 0.42], at: [0, 0.7, 0], glow: 0.3}
  - {shape: rounded, size: [0.38, 0.14, 0.1], at: [0, 0.71, 0.18], color: "#20202e"}
  - {shape: sphere, size: [0.1, 0.1, 0.05], at: [0.09, 0.71, 0.23], color: "#7dff6a", glow: 1, mirror: true, eye: white}
  - {shape: rounded, size: [0.38, 0.32, 0.28], at: [0, 0.37, 0], glow: 0.3}
  - &bandage {shape: rounded, size: [0.47, 0.05, 0.45], at: [0, 0.83, 0], turn: [0, 0, 9], shade: 0.72}
  - {<<: *bandage, at: [0, 0.58, 0], turn: [0, 0, -7]}
  - {<<: *bandage, size: [0.42, 0.05, 0.31], at: [0, 0.36, 0], turn: [0, 0, 16]}
  - {<<: *leg, shade: 0.85}
  - {<<: *arm, size: [0.12, 0.44, 0.12], at: [0.26, 0.32, 0], swing: {idle: 10, walk: 10, climb: -25, air: 20}, pose: {idle: 80, walk: 85, climb: 172, air: 150}}

coffin:
  - {shape: rounded, size: [0.44, 0.5, 0.16], at: [0, 0.25, -0.38]}
  - {shape: sphere, size: [0.66, 0.7, 0.2], at: [0, 0.5, -0.38]}
  - {shape: sphere, size: [0.54, 0.46, 0.2], at: [0, 0.8, -0.38], shade: 0.8}
  - {shape: sphere, size: [0.28, 0.3, 0.1], at: [0, 0.8, -0.29], color: "#b08a3a"}
  - {size: [0.44, 0.06, 0.04], at: [0, 0.47, -0.27], turn: [0, 0, 28], color: "#b08a3a", mirror: true}

sand:
  - {size: [1, 0.1, 0.7], at: [0, 0.05, -0.1], glow: 0.2}
  - {shape: cone, size: [0.6, 0.07, 0.6], at: [0.2, 0.135, -0.08], shade: 1.15, glow: 0.2, mirror: true}

stone:
  - {size: [1, 1, 0.8], at: [0, 0.5, -0.1], shade: 0.5}
  - {shape: rounded, size: [0.96, 0.96, 0.14], at: [0, 0.5, 0.3]}
  - {size: [0.34, 0.34, 0.04], at: [0, 0.5, 0.37], turn: [0, 0, 45], shade: 0.82, every: even}

# These two stand before the same back wall as parts/cave.

ladder:
  - &backing {size: [1, 1, 0.1], at: [0, 0.5, -0.5], color: "#33263f"}
  - {size: [0.09, 1, 0.09], at: [0.32, 0.5, -0.3], shade: 0.75, glow: 0.2, mirror: true}
  - &rung {size: [0.64, 0.08, 0.08], at: [0, 0.29, -0.29], glow: 0.2}
  - {<<: *rung, at: [0, 0.62, -0.29]}
  - {<<: *rung, at: [0, 0.96, -0.29]}

rope:
  - *backing
  - {shape: cylinder, size: [0.07, 1, 0.07], at: [0, 0.94, 0], turn: [0, 0, 90], glow: 0.3}
  - {shape: sphere, size: 0.11, at: [0.25, 0.94, 0], shade: 0.8, glow: 0.2, mirror: true}
