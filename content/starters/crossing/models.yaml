# All are seen from above. Whatever drives or floats points to the model's front, so its Heading turns it.

# The road lies a little lower than the lawn, which so hides the dashes of its first lane.
road:
  - {size: [1, 0.3, 1], at: [0, -0.18, 0], color: "#474b63"}
  - {size: [0.5, 0.02, 0.06], at: [0, -0.025, -0.56], color: "#d9d6c8"}

water:
  - {size: [1, 0.15, 1], at: [0, -0.255, 0], color: "#3d9bf0"}
  - {size: [1, 0.01, 0.2], at: [0, -0.2, -0.6], color: "#2f7fd0"} # it reaches under a hedge, so no sky shows there
  - &ripple {size: [0.36, 0.01, 0.05], at: [-0.15, -0.175, 0.2], color: "#8fd0ff", lot: near, chance: 0.2}
  - {<<: *ripple, size: [0.24, 0.01, 0.05], at: [0.2, -0.175, -0.2], lot: far}

mat:
  - {shape: cylinder, size: [0.92, 0.02, 0.92], at: [0, 0, 0], color: "#f2dcae"}

# The body turns about a point well behind it, which lifts it for a hop.
frog:
  - &body {shape: sphere, size: [0.56, 0.38, 0.66], at: [0, 0.22, 0], gloss: 0.3, pivot: [0, 0, -1], pose: {walk: 20}}
  - {<<: *body, size: [0.52, 0.28, 0.38], at: [0, 0.33, 0.2]}
  - {<<: *body, size: [0.26, 0.1, 0.34], at: [0, 0.375, -0.08], color: "#d8f56a"}
  - {<<: *body, size: 0.22, at: [0.16, 0.49, 0.2], color: white, glow: 0.5, mirror: true}
  - {<<: *body, size: 0.12, at: [0.17, 0.56, 0.23], color: "#14141e", mirror: true}
  - {<<: *body, size: [0.16, 0.12, 0.24], at: [0.26, 0.07, 0.27], shade: 0.8, mirror: true}
  - &leg {shape: sphere, size: [0.22, 0.24, 0.42], at: [0.3, 0.14, -0.14], shade: 0.8, mirror: true, pivot: [0.3, 0.14, -0.5], pose: {walk: 40}}
  - {<<: *leg, size: [0.2, 0.07, 0.3], at: [0.38, 0.04, -0.2], shade: 0.7, pose: {walk: 20}}

pad:
  - &leaf {shape: cylinder, size: [0.94, 0.1, 0.94], at: [0, -0.1, 0], color: "#a5e06a"}
  - &petal {shape: sphere, size: [0.5, 0.12, 0.18], at: [0, 0, 0], color: "#ff9ecb", glow: 0.4}
  - {<<: *petal, turn: [0, 60, 0]}
  - {<<: *petal, turn: [0, 120, 0]}
  - {shape: sphere, size: 0.16, at: [0, 0.05, 0], color: "#ffe27a", glow: 0.6}

taken_pad:
  - *leaf
  - {shape: sphere, size: [0.58, 0.5, 0.56], at: [0, 0.18, 0], gloss: 0.3}
  - {shape: sphere, size: [0.36, 0.28, 0.16], at: [0, 0.14, 0.22], color: "#d8f56a"}
  - {shape: sphere, size: [0.22, 0.22, 0.36], at: [0.3, 0.05, 0.04], shade: 0.8, mirror: true}
  - {shape: sphere, size: 0.22, at: [0.16, 0.44, 0.1], color: white, glow: 0.5, mirror: true, eye: white}
  - {shape: sphere, size: 0.11, at: [0.16, 0.48, 0.18], color: "#14141e", mirror: true, pivot: [0.16, 0.44, 0.1], eye: pupil}

car:
  - {shape: rounded, size: [0.68, 0.28, 1.3], at: [0, 0.24, 0], gloss: 0.2}
  - &glass {shape: rounded, size: [0.6, 0.26, 0.74], at: [0, 0.45, -0.08], color: "#bfe6ff"}
  - {shape: rounded, size: [0.56, 0.08, 0.56], at: [0, 0.59, -0.1]}
  - &wheel {shape: cylinder, size: [0.3, 0.1, 0.3], at: [0.32, 0.12, 0.38], turn: [0, 0, 90], color: "#20202e", mirror: true}
  - {<<: *wheel, at: [0.32, 0.12, -0.38]}
  - &lamp {shape: sphere, size: 0.14, at: [0.2, 0.31, 0.61], color: "#fff3b0", glow: 1, mirror: true}

racer:
  - {shape: rounded, size: [0.44, 0.22, 1.3], at: [0, 0.2, 0], gloss: 0.3}
  - {size: [0.12, 0.02, 1.1], at: [0, 0.315, 0], color: white}
  - {shape: sphere, size: 0.28, at: [0, 0.38, -0.08], color: "#ff4d5e", gloss: 0.4}
  - {shape: rounded, size: [0.76, 0.06, 0.22], at: [0, 0.44, -0.56], shade: 0.8}
  - {<<: *wheel, size: [0.3, 0.16, 0.3], at: [0.3, 0.12, 0.38]}
  - {<<: *wheel, size: [0.36, 0.18, 0.36], at: [0.3, 0.15, -0.32]}

bus:
  - {shape: rounded, size: [0.74, 0.64, 2.9], at: [0, 0.42, 0]}
  - {shape: rounded, size: [0.5, 0.06, 2.3], at: [0, 0.75, -0.05], color: "#fff6e0"}
  - {<<: *glass, size: [0.64, 0.26, 0.3], at: [0, 0.56, 1.31]}
  - &window {size: [0.76, 0.2, 0.38], at: [0, 0.5, 0.8], color: "#4a6a94"}
  - {<<: *window, at: [0, 0.5, 0.25]}
  - {<<: *window, at: [0, 0.5, -0.3]}
  - {<<: *window, at: [0, 0.5, -0.85]}
  - {<<: *wheel, at: [0.34, 0.12, 0.9]}
  - {<<: *wheel, at: [0.34, 0.12, -0.9]}
  - {<<: *lamp, at: [0.22, 0.3, 1.42]}

log:
  - &trunk {shape: cylinder, size: [0.8, 2.9, 0.44], at: [0, -0.2, 0], turn: [90, 0, 0], color: "#9a6238", detail: 12}
  - &core {<<: *trunk, size: [0.64, 3, 0.36], color: "#f2cf94"}
  - &bark {size: [0.05, 0.03, 0.9], at: [0.12, 0, 0.7], color: "#74452a"}
  - {<<: *bark, at: [-0.14, 0, -0.1]}
  - {<<: *bark, size: [0.05, 0.03, 0.6], at: [0.08, 0.005, -0.9]}

long_log:
  - {<<: *trunk, size: [0.8, 4.9, 0.44]}
  - {<<: *core, size: [0.64, 5, 0.36]}
  - {<<: *bark, at: [0.12, 0, 1.6]}
  - {<<: *bark, at: [-0.14, 0, 0.6]}
  - {<<: *bark, at: [0.12, 0, -0.5]}
  - {<<: *bark, at: [-0.1, 0, -1.6]}

turtles:
  - &shell {shape: sphere, size: [0.72, 0.44, 0.8], at: [0, -0.17, -0.06], gloss: 0.2}
  - {<<: *shell, at: [0, -0.17, 0.94]}
  - {<<: *shell, at: [0, -0.17, -1.06]}
  - &plate {shape: cylinder, size: [0.36, 0.04, 0.42], at: [0, 0.035, -0.06], shade: 0.7, detail: 6}
  - {<<: *plate, at: [0, 0.035, 0.94]}
  - {<<: *plate, at: [0, 0.035, -1.06]}
  - &head {shape: sphere, size: 0.24, at: [0, -0.12, 0.4], color: "#9fe08a"}
  - {<<: *head, at: [0, -0.12, 1.4]}
  - {<<: *head, at: [0, -0.12, -0.6]}
  - &fin {<<: *head, size: [0.3, 0.08, 0.16], at: [0.34, -0.16, 0.16], turn: [0, 30, 0], mirror: true}
  - {<<: *fin, at: [0.34, -0.16, 1.16]}
  - {<<: *fin, at: [0.34, -0.16, -0.84]}
