# A garden, seen from above.

snake_head:
  - {shape: sphere, size: [1.04, 0.78, 1.16], at: [0, 0.38, 0.02], gloss: 0.3}
  - {shape: sphere, size: 0.38, at: [0.24, 0.72, 0.16], color: white, glow: 0.5, mirror: true, eye: white}
  - {shape: sphere, size: 0.2, at: [0.24, 0.8, 0.27], color: "#14141e", mirror: true, pivot: [0.24, 0.72, 0.16], eye: pupil}
  - {shape: sphere, size: 0.07, at: [0.1, 0.55, 0.52], shade: 0.45, mirror: true}
  - {size: [0.08, 0.03, 0.22], at: [0, 0.26, 0.66], color: "#ff4d6a", glow: 0.4}
  - {size: [0.05, 0.03, 0.14], at: [0.045, 0.26, 0.81], turn: [0, 35, 0], color: "#ff4d6a", glow: 0.4, mirror: true}

snake_body:
  - {shape: sphere, size: [1.12, 0.7, 1.12], at: [0, 0.33, 0], gloss: 0.3}
  - {shape: sphere, size: [0.56, 0.2, 0.56], at: [0, 0.59, 0], shade: 1.3}

apple:
  - {shape: sphere, size: [0.58, 0.64, 0.68], at: [0.09, 0.32, 0], gloss: 0.4, glow: 0.2, mirror: true}
  - {shape: cylinder, size: [0.07, 0.24, 0.07], at: [-0.02, 0.7, 0], turn: [0, 0, 12], color: "#6b4226"}
  - {shape: sphere, size: [0.32, 0.07, 0.18], at: [0.16, 0.73, 0], turn: [0, 20, 22], color: "#2c9c45"}

lawn:
  - {size: [1, 0.2, 1], at: [0, -0.1, 0], color: "#9ad45c", every: even}
  - {size: [1, 0.2, 1], at: [0, -0.1, 0], color: "#8dc951", every: odd}
  - &blade {shape: cone, size: [0.08, 0.16, 0.06], at: [0.22, 0.07, 0.2], color: "#6fb844", detail: 4, lot: tuft, chance: 0.14}
  - {<<: *blade, at: [0.3, 0.06, 0.22], turn: [0, 0, -25]}
  - {<<: *blade, at: [0.14, 0.06, 0.22], turn: [0, 0, 25]}

# An arena, seen from above.

bomber:
  - {shape: rounded, size: [0.68, 0.56, 0.6], at: [0, 0.78, 0], gloss: 0.3}
  - {shape: rounded, size: [0.52, 0.36, 0.2], at: [0, 0.8, 0.24], turn: [-12, 0, 0], color: "#ffd9b3", glow: 0.4}
  - {shape: sphere, size: [0.08, 0.17, 0.06], at: [0.11, 0.84, 0.335], color: "#20202e", mirror: true, eye: white}
  - {shape: sphere, size: 0.2, at: [0, 1.14, -0.1], color: "#fff6e0", glow: 0.3}
  - {shape: rounded, size: [0.46, 0.34, 0.36], at: [0, 0.36, 0], color: "#f4f0e6"}
  - {shape: rounded, size: [0.2, 0.2, 0.3], at: [0.14, 0.1, 0.05], shade: 0.65, mirror: true, pivot: [0.14, 0.3, 0], swing: {walk: 45}}
  - {shape: sphere, size: 0.2, at: [0.34, 0.3, 0.04], mirror: true, pivot: [0.3, 0.52, 0], swing: {idle: 5, walk: -50}}

bomb:
  - {shape: sphere, size: 0.76, at: [0, 0.38, 0], gloss: 0.45}
  - {shape: cylinder, size: [0.24, 0.14, 0.24], at: [0.1, 0.75, 0], turn: [0, 0, -16], color: "#aab2c8"}
  - {shape: cylinder, size: [0.06, 0.2, 0.06], at: [0.16, 0.89, 0], turn: [0, 0, -28], color: "#f2dcae"}
  - {shape: sphere, size: 0.17, at: [0.22, 1, 0], color: "#ffc928", glow: 1}

flame:
  - {shape: sphere, size: [1.05, 0.56, 1.05], at: [0, 0.24, 0], glow: 0.9}
  - {shape: sphere, size: [0.7, 0.56, 0.7], at: [0, 0.38, 0.03], color: "#ffc23a", glow: 1}
  - {shape: cone, size: [0.42, 0.55, 0.42], at: [0, 0.84, 0.05], color: "#fff3b0", glow: 1}
  - {shape: cone, size: [0.28, 0.45, 0.28], at: [0.32, 0.6, -0.05], turn: [0, 0, -18], color: "#ffa22e", glow: 1, mirror: true}

crate:
  - {size: [0.8, 0.62, 0.8], at: [0, 0.31, 0], shade: 0.78}
  - {size: [0.13, 0.68, 0.13], at: [0.38, 0.34, 0.38], mirror: true}
  - {size: [0.13, 0.68, 0.13], at: [0.38, 0.34, -0.38], mirror: true}
  - {size: [0.13, 0.1, 0.64], at: [0.38, 0.63, 0], mirror: true}
  - {size: [0.64, 0.1, 0.13], at: [0, 0.63, 0.38]}
  - {size: [0.64, 0.1, 0.13], at: [0, 0.63, -0.38]}
  - {size: [0.64, 0.1, 0.13], at: [0, 0.05, 0.38]}
  - {size: [0.98, 0.06, 0.13], at: [0, 0.63, 0], turn: [0, 45, 0], shade: 0.95}
  - {size: [0.84, 0.11, 0.05], at: [0, 0.34, 0.4], turn: [0, 0, 36], shade: 0.95}

pillar:
  - {size: [1, 0.2, 1], at: [0, 0, 0], shade: 0.62}
  - {shape: rounded, size: [0.98, 0.62, 0.98], at: [0, 0.31, 0], shade: 0.88}
  - {shape: rounded, size: [0.68, 0.12, 0.68], at: [0, 0.63, 0]}

extra_bomb:
  - &badge {shape: cylinder, size: [0.8, 0.1, 0.8], at: [0, 0.07, 0], glow: 0.5}
  - &rim {shape: ring, size: [0.88, 0.88, 0.09], at: [0, 0.12, 0], turn: [90, 0, 0], color: white, glow: 0.7}
  - {shape: sphere, size: 0.42, at: [0, 0.3, 0.08], color: "#2c3050", gloss: 0.45}
  - {shape: cylinder, size: [0.12, 0.1, 0.12], at: [0.07, 0.52, 0.06], turn: [0, 0, -20], color: "#aab2c8"}
  - {shape: sphere, size: 0.11, at: [0.12, 0.62, 0.05], color: "#ffc928", glow: 1}

extra_reach:
  - *badge
  - *rim
  - {shape: sphere, size: 0.4, at: [0, 0.26, 0.12], color: "#ffb52e", glow: 1}
  - {shape: cone, size: [0.36, 0.46, 0.36], at: [0, 0.5, -0.02], turn: [-30, 0, 0], color: "#ffb52e", glow: 1}
  - {shape: sphere, size: 0.22, at: [0, 0.33, 0.25], color: "#fff3b0", glow: 1}

# A mine, seen from the side.

miner:
  - {shape: sphere, size: 0.5, at: [0, 0.66, 0], color: "#ffd2a6", glow: 0.3}
  - {shape: sphere, size: [0.56, 0.36, 0.56], at: [0, 0.83, -0.02], color: "#ffd21f", gloss: 0.4}
  - {shape: cylinder, size: [0.64, 0.04, 0.68], at: [0, 0.77, 0.02], color: "#f0b400"}
  - {shape: disc, size: [0.17, 0.17, 0.1], at: [0, 0.89, 0.25], color: "#fffbe0", glow: 1}
  - {shape: sphere, size: [0.075, 0.12, 0.06], at: [0.1, 0.65, 0.22], color: "#20202e", mirror: true, eye: white}
  - {shape: rounded, size: [0.44, 0.32, 0.32], at: [0, 0.32, 0], glow: 0.2}
  - {shape: rounded, size: [0.17, 0.2, 0.24], at: [0.12, 0.1, 0.03], shade: 0.6, mirror: true, pivot: [0.12, 0.24, 0], swing: {walk: 45}}
  - {shape: rounded, size: [0.12, 0.26, 0.13], at: [0.28, 0.31, 0], color: "#ffd2a6", mirror: true, pivot: [0.28, 0.42, 0], swing: {idle: 5, walk: -50}}

cave:
  - &backing {size: [1, 1, 0.1], at: [0, 0.5, -0.5], color: "#33263f"}
  - {shape: rounded, size: [0.4, 0.22, 0.06], at: [-0.15, 0.65, -0.45], color: "#3d2e4b", lot: high, chance: 0.25}
  - {shape: rounded, size: [0.3, 0.18, 0.06], at: [0.2, 0.3, -0.45], color: "#2b2036", lot: low, chance: 0.25}

dirt:
  - {size: [1, 1, 0.7], at: [0, 0.5, -0.15]}
  - &pebble {shape: sphere, size: [0.17, 0.11, 0.06], at: [-0.24, 0.72, 0.2], shade: 0.78, detail: 8, chance: 0.6}
  - {<<: *pebble, at: [0.22, 0.28, 0.2], size: [0.22, 0.13, 0.06]}
  - {<<: *pebble, at: [0.26, 0.76, 0.2], size: [0.1, 0.08, 0.06], shade: 1.2}
  - {<<: *pebble, at: [-0.18, 0.24, 0.2], size: [0.12, 0.08, 0.06], shade: 1.2}

rock:
  - {shape: sphere, size: [0.98, 0.96, 0.8], at: [0, 0.48, 0], turn: [12, 20, 8], detail: 9}
  - {shape: sphere, size: [0.24, 0.18, 0.1], at: [0.17, 0.36, 0.34], turn: [15, 22, 0], shade: 0.78}
  - {shape: sphere, size: [0.15, 0.12, 0.08], at: [-0.18, 0.6, 0.33], turn: [-12, -22, 0], shade: 0.82}

gem:
  - {shape: cone, size: [0.8, 0.54, 0.8], at: [0, 0.32, 0], turn: [180, 0, 0], detail: 6, glow: 0.35, gloss: 0.4}
  - {shape: cone, size: [0.8, 0.3, 0.8], at: [0, 0.74, 0], detail: 6, glow: 0.6, shade: 1.3, gloss: 0.4}
  - {shape: cone, size: [0.3, 0.5, 0.84], at: [0, 0.335, 0], turn: [180, 0, 0], detail: 4, glow: 0.7, shade: 1.2}

bricks:
  - {size: [1, 1, 0.8], at: [0, 0.5, -0.1], shade: 0.5}
  - {shape: rounded, size: [0.96, 0.45, 0.14], at: [0, 0.75, 0.3]}
  - {shape: rounded, size: [0.46, 0.45, 0.14], at: [0.25, 0.25, 0.3], shade: 0.88, mirror: true}

exit:
  - {size: [0.9, 0.55, 0.2], at: [0, 0.275, -0.3], color: "#d9d2c4"}
  - {shape: disc, size: [0.9, 0.9, 0.2], at: [0, 0.55, -0.3], color: "#d9d2c4"}
  - {size: [0.64, 0.55, 0.24], at: [0, 0.275, -0.29], glow: 0.6}
  - {shape: disc, size: [0.64, 0.64, 0.24], at: [0, 0.55, -0.29], glow: 0.6}
  - {size: [0.025, 0.8, 0.02], at: [0.11, 0.42, -0.165], shade: 0.7, mirror: true}
  - {shape: sphere, size: 0.1, at: [0.21, 0.4, -0.15], color: "#ffd21f", glow: 0.5}

# Space, seen from the side.

ship:
  - {shape: sphere, size: [0.48, 0.86, 0.48], at: [0, 0.47, 0], color: "#f4f6ff", gloss: 0.4, glow: 0.25}
  - {shape: cone, size: [0.32, 0.3, 0.32], at: [0, 0.93, 0], glow: 0.3}
  - {shape: sphere, size: [0.26, 0.28, 0.2], at: [0, 0.55, 0.17], color: "#39c6ff", glow: 0.6, gloss: 0.4}
  - {shape: cone, size: [1.1, 0.55, 0.5], at: [0, 0.4, 0], detail: 4, glow: 0.3}
  - {shape: sphere, size: [0.15, 0.46, 0.15], at: [0.48, 0.29, 0], color: "#f4f6ff", glow: 0.25, mirror: true}
  - {shape: cone, size: [0.24, 0.26, 0.24], at: [0, -0.04, 0], turn: [180, 0, 0], color: "#ffc23a", glow: 1}

squid:
  - {shape: sphere, size: [0.68, 0.66, 0.56], at: [0, 0.55, 0], gloss: 0.4, glow: 0.3}
  - {shape: sphere, size: 0.34, at: [0, 0.58, 0.2], color: white, glow: 0.6, eye: white}
  - {shape: sphere, size: 0.17, at: [0, 0.57, 0.32], color: "#14141e", pivot: [0, 0.58, 0.2], eye: pupil}
  - &arm {shape: sphere, size: [0.14, 0.36, 0.14], at: [0.09, 0.18, 0.06], glow: 0.3, shade: 0.85, mirror: true, pivot: [0.09, 0.35, 0], swing: {idle: 30, walk: 30}}
  - {<<: *arm, at: [0.27, 0.22, 0], turn: [0, 0, 25], swing: {idle: -30, walk: -30}}

crab:
  - {shape: rounded, size: [0.68, 0.46, 0.46], at: [0, 0.44, 0], gloss: 0.3, glow: 0.3}
  - {shape: sphere, size: 0.25, at: [0.15, 0.52, 0.2], color: white, glow: 0.6, mirror: true, eye: white}
  - {shape: sphere, size: 0.125, at: [0.14, 0.5, 0.29], color: "#14141e", mirror: true, pivot: [0.15, 0.52, 0.2], eye: pupil}
  - {shape: cylinder, size: [0.05, 0.2, 0.05], at: [0.2, 0.74, 0], turn: [0, 0, -22], glow: 0.3, mirror: true}
  - {shape: sphere, size: 0.12, at: [0.245, 0.85, 0], color: "#fff3b0", glow: 1, mirror: true}
  - {shape: sphere, size: [0.17, 0.28, 0.17], at: [0.39, 0.4, 0.04], shade: 0.85, glow: 0.3, mirror: true}
  - {<<: *arm, size: [0.15, 0.24, 0.15], at: [0.18, 0.16, 0]}

saucer:
  - {shape: sphere, size: [0.5, 0.52, 0.5], at: [0, 0.54, 0], color: "#bff3ff", gloss: 0.6, glow: 0.4}
  - {shape: sphere, size: [0.07, 0.13, 0.06], at: [0.09, 0.63, 0.225], color: "#14141e", mirror: true, eye: white}
  - {shape: sphere, size: [0.92, 0.3, 0.8], at: [0, 0.38, 0], gloss: 0.4, glow: 0.3}
  - {shape: sphere, size: [0.42, 0.2, 0.42], at: [0, 0.24, 0], shade: 0.6}
  - &lamp {shape: sphere, size: 0.11, at: [0, 0.38, 0.38], color: "#fff3b0", glow: 1}
  - {<<: *lamp, at: [0.26, 0.38, 0.31], mirror: true}

bolt:
  - {shape: sphere, size: [0.16, 0.6, 0.16], at: [0, 0.25, 0], glow: 1}
  - {shape: sphere, size: [0.08, 0.4, 0.1], at: [0, 0.28, 0.06], color: white, glow: 1}

alien_shot:
  - &zig {shape: rounded, size: [0.11, 0.27, 0.11], at: [0, 0.42, 0], turn: [0, 0, -38], glow: 1}
  - {<<: *zig, at: [0, 0.25, 0], turn: [0, 0, 38], shade: 1.2}
  - {<<: *zig, at: [0, 0.08, 0], shade: 1.4}

shield:
  - {shape: rounded, size: [0.98, 0.98, 0.5], at: [0, 0.5, 0], glow: 0.2, shade: 0.8}
  - {shape: rounded, size: [0.7, 0.7, 0.14], at: [0, 0.5, 0.23], glow: 0.5}

# A dungeon, seen from above.

knight:
  - {shape: rounded, size: [0.56, 0.5, 0.52], at: [0, 0.76, 0], color: "#d5dcec", gloss: 0.4}
  - {shape: rounded, size: [0.44, 0.17, 0.12], at: [0, 0.8, 0.23], color: "#20202e"}
  - {shape: sphere, size: [0.07, 0.1, 0.04], at: [0.1, 0.81, 0.29], color: "#bff3ff", glow: 1, mirror: true, eye: white}
  - {shape: sphere, size: [0.16, 0.28, 0.46], at: [0, 1.06, -0.08], color: "#ff4d5e"}
  - {shape: rounded, size: [0.48, 0.38, 0.36], at: [0, 0.36, 0]}
  - {shape: rounded, size: [0.17, 0.2, 0.26], at: [0.13, 0.1, 0.03], color: "#8e98b4", mirror: true, pivot: [0.13, 0.3, 0], swing: {walk: 45}}
  - {shape: disc, size: [0.4, 0.46, 0.08], at: [0.34, 0.42, 0.18], turn: [-15, 25, 0], glow: 0.3}
  - {shape: sphere, size: 0.14, at: [0.36, 0.43, 0.22], color: "#ffd21f", gloss: 0.4}
  - {shape: cone, size: [0.15, 0.7, 0.07], at: [-0.4, 0.78, 0.16], color: "#f4f6ff", glow: 0.5, detail: 4}
  - {shape: rounded, size: [0.26, 0.07, 0.09], at: [-0.4, 0.42, 0.16], color: "#ffd21f"}

slime:
  - {shape: sphere, size: [0.8, 0.62, 0.76], at: [0, 0.27, 0], gloss: 0.6, glow: 0.2}
  - {shape: sphere, size: [0.9, 0.2, 0.84], at: [0, 0.08, 0], gloss: 0.3, shade: 0.85}
  - {shape: sphere, size: 0.24, at: [0.15, 0.45, 0.24], color: white, glow: 0.5, mirror: true, eye: white}
  - {shape: sphere, size: 0.12, at: [0.15, 0.49, 0.32], color: "#14141e", mirror: true, pivot: [0.15, 0.45, 0.24], eye: pupil}

skeleton:
  - {shape: sphere, size: [0.56, 0.5, 0.5], at: [0, 0.8, 0], glow: 0.25}
  - {shape: rounded, size: [0.3, 0.16, 0.26], at: [0, 0.6, 0.12], glow: 0.25}
  - {shape: sphere, size: [0.16, 0.18, 0.1], at: [0.12, 0.85, 0.195], turn: [-15, 20, 0], color: "#20202e", mirror: true}
  - {shape: sphere, size: 0.06, at: [0.12, 0.87, 0.24], color: "#ff4d5e", glow: 1, mirror: true}
  - {shape: rounded, size: [0.42, 0.07, 0.26], at: [0, 0.46, 0]}
  - {shape: rounded, size: [0.34, 0.07, 0.26], at: [0, 0.33, 0.02]}
  - {shape: cylinder, size: [0.09, 0.34, 0.09], at: [0, 0.4, 0], shade: 0.8}
  - {shape: rounded, size: [0.1, 0.28, 0.13], at: [0.11, 0.14, 0.04], mirror: true, pivot: [0.11, 0.28, 0], swing: {walk: 45}}
  - {shape: rounded, size: [0.09, 0.34, 0.09], at: [0.3, 0.35, 0], mirror: true, pivot: [0.3, 0.5, 0], swing: {idle: 10}, pose: {idle: 50, walk: 80}}

bat:
  - {shape: sphere, size: 0.44, at: [0, 0.55, 0], glow: 0.2}
  - {shape: cone, size: [0.14, 0.22, 0.12], at: [0.13, 0.81, -0.02], turn: [0, 0, -15], glow: 0.2, mirror: true}
  - {shape: sphere, size: [0.1, 0.12, 0.07], at: [0.09, 0.63, 0.18], color: "#ffe27a", glow: 1, mirror: true, eye: white}
  - {shape: cone, size: [0.5, 0.44, 0.06], at: [0.3, 0.62, 0], turn: [0, 0, 105], detail: 4, shade: 0.8, glow: 0.3, mirror: true, pose: {idle: 40, walk: 40}, swing: {idle: 15, walk: 30}}

potion:
  - {shape: sphere, size: 0.5, at: [0, 0.25, 0], gloss: 0.6, glow: 0.5}
  - {shape: cylinder, size: [0.18, 0.2, 0.18], at: [0, 0.55, 0], color: "#d8ecff", glow: 0.3}
  - {shape: ring, size: [0.27, 0.27, 0.06], at: [0, 0.64, 0], turn: [90, 0, 0], color: "#f4f6ff"}
  - {shape: cylinder, size: [0.14, 0.12, 0.14], at: [0, 0.7, 0], color: "#b57a45"}

gold:
  - &coin {shape: cylinder, size: [0.34, 0.07, 0.34], at: [-0.17, 0.035, -0.08], shade: 0.8, gloss: 0.4}
  - {<<: *coin, at: [-0.14, 0.11, -0.08], shade: 1}
  - {<<: *coin, at: [-0.18, 0.185, -0.09]}
  - {<<: *coin, at: [-0.15, 0.26, -0.09], shade: 1}
  - {shape: ring, size: [0.24, 0.24, 0.04], at: [-0.15, 0.295, -0.09], turn: [90, 0, 0], shade: 0.8}
  - {<<: *coin, size: [0.42, 0.07, 0.42], at: [0.12, 0.17, 0.12], turn: [40, 0, 0], shade: 1, glow: 0.4}
  - {shape: ring, size: [0.3, 0.3, 0.05], at: [0.12, 0.197, 0.143], turn: [-50, 0, 0], shade: 0.78}

stairs:
  - {size: [0.84, 0.03, 0.84], at: [0, 0.015, 0], color: "#0e0b1a"}
  - {size: [0.74, 0.05, 0.17], at: [0, 0.04, 0.33]}
  - {size: [0.64, 0.04, 0.15], at: [0, 0.035, 0.12], shade: 0.7}
  - {size: [0.54, 0.03, 0.13], at: [0, 0.03, -0.07], shade: 0.45}
  - {size: [0.44, 0.02, 0.11], at: [0, 0.03, -0.23], shade: 0.25}
  - {shape: rounded, size: [0.11, 0.18, 0.96], at: [0.43, 0.08, 0], mirror: true}
  - {shape: rounded, size: [0.96, 0.18, 0.11], at: [0, 0.08, -0.43]}

stone_wall:
  - {size: [1, 0.7, 1], at: [0, 0.15, 0], shade: 0.6}
  - {shape: rounded, size: [0.98, 0.16, 0.98], at: [0, 0.53, 0], every: even}
  - {shape: rounded, size: [0.98, 0.16, 0.98], at: [0, 0.53, 0], every: odd, shade: 0.93}
  - {shape: rounded, size: [0.46, 0.2, 0.06], at: [0.25, 0.34, 0.5], shade: 0.85, mirror: true, side: bottom}
  - {shape: rounded, size: [0.9, 0.2, 0.06], at: [0, 0.11, 0.5], shade: 0.78, side: bottom}
  - {shape: sphere, size: [0.36, 0.06, 0.26], at: [0.18, 0.61, 0.16], color: "#5c9c62", chance: 0.08}

stone_floor:
  - {size: [1, 0.2, 1], at: [0, -0.12, 0], shade: 0.7}
  - {size: [0.94, 0.04, 0.94], at: [0, -0.02, 0], every: even}
  - {size: [0.94, 0.04, 0.94], at: [0, -0.02, 0], every: odd, shade: 0.91}
  - {shape: sphere, size: [0.14, 0.07, 0.11], at: [-0.25, 0.01, 0.24], shade: 1.2, detail: 6, chance: 0.12}

# An upright board, seen from the side.

disc:
  - {shape: disc, size: [0.86, 0.86, 0.06], at: [0, 0.5, 0], glow: 0.5, detail: 32}
  - {shape: ring, size: [0.6, 0.6, 0.06], at: [0, 0.5, 0.03], glow: 0.35, gloss: 0.3, detail: 32}

cell:
  - {shape: quad, at: [0, 0.5, 0.08], image: cell.png, glow: 0.5}
  - {size: [1, 1, 0.04], at: [0, 0.5, -0.08], shade: 0.3}
  - &frame {shape: rounded, size: [0.2, 1.2, 0.4], at: [-0.56, 0.5, -0.08], shade: 0.8, side: left}
  - {<<: *frame, at: [0.56, 0.5, -0.08], side: right}
  - {<<: *frame, size: [1.5, 0.26, 0.7], at: [0, -0.13, -0.08], side: bottom}

# Machines, for any view.

spring:
  - {shape: cylinder, size: [0.74, 0.08, 0.74], at: [0, 0.04, 0], color: "#59617e"}
  - &coil {shape: ring, size: [0.5, 0.5, 0.07], at: [0, 0.13, 0], turn: [90, 0, 8], color: "#d5dcec", gloss: 0.4}
  - {<<: *coil, at: [0, 0.23, 0], turn: [90, 0, -8]}
  - {<<: *coil, at: [0, 0.33, 0]}
  - {shape: cylinder, size: [0.78, 0.1, 0.78], at: [0, 0.44, 0], glow: 0.2}
  - {shape: cylinder, size: [0.36, 0.02, 0.36], at: [0, 0.495, 0], color: "#fff6e0"}

spikes:
  - {shape: rounded, size: [0.96, 0.1, 0.9], at: [0, 0.04, 0], color: "#59617e"}
  - &spike {shape: cone, size: [0.26, 0.44, 0.26], at: [0.3, 0.3, 0.25], gloss: 0.4, mirror: true}
  - {<<: *spike, at: [0.3, 0.3, -0.25]}
  - {<<: *spike, at: [0, 0.3, 0], mirror: false}

teleporter:
  - {shape: cylinder, size: [0.92, 0.1, 0.92], at: [0, 0.05, 0], color: "#59617e"}
  - {shape: cylinder, size: [0.7, 0.04, 0.7], at: [0, 0.11, 0], glow: 1}
  - {shape: ring, size: [0.44, 0.44, 0.05], at: [0, 0.13, 0], turn: [90, 0, 0], color: white, glow: 1}
  - {shape: sphere, size: 0.09, at: [0.3, 0.4, 0.1], glow: 1, shade: 1.3}
  - {shape: sphere, size: 0.07, at: [-0.26, 0.6, -0.1], glow: 1, shade: 1.3}
  - {shape: sphere, size: 0.06, at: [0.05, 0.8, 0.2], glow: 1, shade: 1.3}

# Its arrows point to the model's front, so a Heading turns them.
conveyor:
  - {size: [0.84, 0.08, 1], at: [0, 0.04, 0], color: "#33384f"}
  - {size: [0.08, 0.12, 1], at: [0.46, 0.06, 0], color: "#8e98b4", mirror: true}
  - &arrow {size: [0.38, 0.02, 0.1], at: [0.11, 0.085, 0.24], turn: [0, 40, 0], glow: 0.6, mirror: true}
  - {<<: *arrow, at: [0.11, 0.085, -0.24]}

pressure_plate:
  - {shape: rounded, size: [0.9, 0.08, 0.9], at: [0, 0.03, 0], color: "#59617e"}
  - {shape: rounded, size: [0.68, 0.12, 0.68], at: [0, 0.09, 0], glow: 0.4}
  - {shape: ring, size: [0.36, 0.36, 0.05], at: [0, 0.15, 0], turn: [90, 0, 0], color: white, glow: 0.6}
