# x is to the right, y is up and z is the front. A part with no colour takes the entity's.

rabbit:
  # head
  - {shape: sphere, size: [0.56, 0.48, 0.52], at: [0, 0.62, 0.02], color: &fur "#fffaf0", glow: 0.3}
  - {shape: sphere, size: [0.09, 0.15, 0.08], at: [0.12, 0.66, 0.24], color: &ink "#20202e", mirror: true, eye: white}
  - {shape: sphere, size: [0.1, 0.07, 0.08], at: [0, 0.57, 0.29], color: &pink "#ff8fa8"}
  - &ear
    shape: sphere
    size: [0.17, 0.5, 0.12]
    at: [0.13, 1, -0.02]
    turn: [0, 0, -8]
    color: *fur
    glow: 0.3
    mirror: true
    pivot: [0.12, 0.78, 0]
    swing: {idle: 4, walk: 10}
    pose: {walk: 25, air: 45}
  - {<<: *ear, size: [0.09, 0.36, 0.08], at: [0.13, 1, 0.02], color: *pink}
  # jumper, tail, paws and feet
  - {shape: sphere, size: [0.5, 0.42, 0.44], at: [0, 0.28, 0], glow: 0.2}
  - {shape: sphere, size: 0.2, at: [0, 0.2, -0.27], color: *fur, glow: 0.3}
  - {shape: sphere, size: 0.15, at: [0.27, 0.26, 0.03], color: *fur, mirror: true, pivot: [0.22, 0.42, 0], swing: {walk: -55}, pose: {air: 120}}
  - {shape: sphere, size: [0.19, 0.14, 0.34], at: [0.13, 0.07, 0.06], color: *fur, mirror: true, pivot: [0.13, 0.28, 0], swing: {walk: 55}, pose: {air: -35}}

# Enemies

beetle:
  - {shape: sphere, size: [0.72, 0.54, 0.8], at: [0, 0.35, -0.06], gloss: 0.45}
  - {shape: sphere, size: 0.4, at: [0, 0.27, 0.32], color: "#33294f"}
  - &eye {shape: sphere, size: 0.2, at: [0.12, 0.36, 0.42], color: white, glow: 0.6, mirror: true, eye: white}
  - &pupil {shape: sphere, size: 0.1, at: [0.135, 0.36, 0.485], color: *ink, mirror: true}
  - &foot {shape: sphere, size: [0.16, 0.16, 0.2], at: [0.25, 0.07, 0.15], color: "#33294f", mirror: true, pivot: [0.25, 0.3, 0.15], swing: {walk: 30}}
  - {<<: *foot, at: [0.25, 0.07, -0.22], pivot: [0.25, 0.3, -0.22], swing: {walk: -30}}

burr:
  - {shape: sphere, size: 0.62, at: [0, 0.36, 0]}
  - &prickle {shape: cone, size: [0.2, 0.34, 0.2], at: [0, 0.78, 0], color: "#fff0d0", glow: 0.4, detail: 6}
  - {<<: *prickle, at: [0, 0.66, -0.3], turn: [-45, 0, 0]}
  - {<<: *prickle, at: [0, 0.68, 0.27], turn: [40, 0, 0]}
  - {<<: *prickle, at: [0, 0.36, -0.42], turn: [-90, 0, 0]}
  - {<<: *prickle, at: [0.3, 0.62, -0.08], turn: [0, 0, -50], mirror: true}
  - {<<: *eye, at: [0.14, 0.4, 0.23]}
  - {<<: *pupil, at: [0.15, 0.4, 0.31]}
  - {<<: *foot, at: [0.17, 0.07, 0.05]}

wasp:
  - {shape: sphere, size: [0.76, 0.58, 0.56], at: [0, 0.3, 0], gloss: 0.3, glow: 0.25}
  - {shape: disc, size: [0.55, 0.57, 0.1], at: [0.14, 0.3, 0], turn: [0, 90, 0], color: *ink}
  - {shape: cone, size: [0.14, 0.22, 0.14], at: [0.45, 0.28, 0], turn: [0, 0, -90], color: *ink}
  - {shape: sphere, size: 0.22, at: [-0.2, 0.37, 0.2], color: white, glow: 0.6, eye: white}
  - {shape: sphere, size: 0.11, at: [-0.23, 0.36, 0.29], color: *ink}
  - {shape: sphere, size: [0.22, 0.4, 0.06], at: [0.12, 0.72, 0], turn: [0, 0, -25], color: "#e2f6ff", glow: 0.6, mirror: true, pivot: [0, 0.55, 0], swing: {idle: 45, walk: 45}}

# Blocks

empty_block: &block
  - {shape: rounded, size: [1, 1, 0.9], glow: 0.15}
  - {shape: sphere, size: 0.11, at: [0.33, 0.83, 0.42], shade: 0.6, mirror: true}
  - {shape: sphere, size: 0.11, at: [0.33, 0.17, 0.42], shade: 0.6, mirror: true}

prize_block:
  - *block
  - {shape: ring, size: [0.52, 0.52, 0.1], at: [0, 0.5, 0.46], color: "#fffbe0", glow: 0.8}
  - {size: [0.09, 0.24, 0.06], at: [0, 0.5, 0.46], color: "#fffbe0", glow: 0.8}

carrot_block:
  - *block
  - {shape: cone, size: [0.32, 0.5, 0.14], at: [0, 0.4, 0.47], turn: [180, 0, 0], color: "#ff8a1f", glow: 0.7}
  - {shape: sphere, size: [0.1, 0.24, 0.08], at: [0.06, 0.74, 0.47], turn: [0, 0, -25], color: "#e0ffc0", glow: 0.7, mirror: true}

crate:
  - {size: [0.94, 0.94, 0.8], shade: 0.72}
  - {size: [0.15, 1, 0.88], at: [0.42, 0.5, 0], mirror: true}
  - {size: [0.7, 0.15, 0.88], at: [0, 0.925, 0]}
  - {size: [0.7, 0.15, 0.88], at: [0, 0.075, 0]}
  - {size: [1.05, 0.14, 0.06], at: [0, 0.5, 0.4], turn: [0, 0, 45], shade: 0.92}

loose_rock:
  - {shape: rounded, size: [0.56, 0.52, 0.9], at: [-0.22, 0.74, 0]}
  - {shape: rounded, size: [0.42, 0.58, 0.9], at: [0.29, 0.71, 0], shade: 0.9}
  - {shape: rounded, size: [0.4, 0.44, 0.8], at: [-0.26, 0.25, 0], turn: [0, 0, 8], shade: 0.8}
  - {shape: rounded, size: [0.48, 0.38, 0.8], at: [0.2, 0.22, 0], turn: [0, 0, -7], shade: 0.86}

# Terrain

turf:
  - {color: "#b9793f"}
  - &pebble {shape: sphere, size: [0.22, 0.14, 0.06], at: [-0.2, 0.45, 0.5], color: "#9a5f30", detail: 8, chance: 0.4}
  - {<<: *pebble, size: [0.14, 0.1, 0.06], at: [0.25, 0.2, 0.5], color: "#d6995c"}
  - &cover {side: top, size: [1, 0.2, 1.06], at: [0, 0.905, 0], color: "#62c843"}
  - &fringe {side: top, shape: disc, size: [0.5, 0.26, 0.06], at: [0.25, 0.81, 0.5], color: "#62c843", detail: 12, mirror: true}
  - {side: top, shape: sphere, size: [0.9, 0.8, 0.3], at: [-0.05, 1.08, -0.42], color: "#3fa047", lot: bush, chance: 0.12}
  - {side: top, size: [0.03, 0.24, 0.03], at: [0.2, 1.12, -0.35], color: "#3fa047", lot: flower, chance: 0.2}
  - {side: top, shape: sphere, size: 0.17, at: [0.2, 1.27, -0.35], color: "#ffb3d9", glow: 0.4, lot: flower, chance: 0.2}

sand:
  - {color: "#d9a866"}
  - {<<: *pebble, color: "#bd8a4e"}
  - {<<: *cover, color: "#ffe9b0"}
  - {<<: *fringe, color: "#ffe9b0"}
  - &reed {side: top, shape: cone, size: [0.1, 0.7, 0.06], at: [0, 1.33, -0.4], color: "#3f9d6a", detail: 4, lot: reed, chance: 0.22}
  - {<<: *reed, at: [0.16, 1.24, -0.4], turn: [0, 0, -20], mirror: true}

stone:
  - {color: "#565273"}
  - {shape: rounded, size: [0.96, 0.46, 0.1], at: [0, 0.75, 0.48], color: "#6f6a90"}
  - {shape: rounded, size: [0.46, 0.46, 0.1], at: [0.25, 0.25, 0.48], color: "#666186", mirror: true}
  - {<<: *cover, size: [1, 0.14, 1.12], at: [0, 0.935, 0], color: "#b9b2d6"}
  - {side: top, shape: cone, size: [0.2, 0.45, 0.2], at: [0.1, 1.2, -0.4], turn: [0, 0, -12], color: "#7ae6ff", glow: 0.8, detail: 5, chance: 0.1}

branch:
  - {size: [1, 0.24, 0.7], at: [0, 0.86, 0], color: "#8f5a2e"}
  - {size: [1, 0.08, 0.76], at: [0, 0.965, 0], color: "#7fd957"}
  - {shape: sphere, size: [0.4, 0.2, 0.1], at: [0.1, 0.7, 0.33], turn: [0, 0, -30], color: "#3fa047", chance: 0.55}
  - {shape: sphere, size: [1.5, 0.8, 0.2], at: [0, 0.72, -0.3], color: "#2f8a4c", every: even}
  - {shape: sphere, size: [1.3, 0.6, 0.2], at: [0, 0.75, -0.28], color: "#3a9a50", every: odd}

trunk: # it reaches behind the branches above and below
  - {shape: cylinder, size: [0.6, 2.7, 0.4], at: [0, 0.5, -0.6], color: "#7d6a4c"}
  - {shape: sphere, size: [0.16, 0.3, 0.06], at: [0.08, 0.5, -0.41], color: "#66543c", chance: 0.3}

water:
  - {size: [1, 1, 1], at: [0, 0.4, 0], glow: 0.3}
  - {shape: sphere, size: [0.5, 0.14, 0.1], at: [0.25, 0.88, 0.5], color: "#d9f4ff", glow: 0.6, detail: 10, mirror: true}

# Things

carrot:
  - {shape: cone, size: [0.42, 0.62, 0.42], at: [0, 0.36, 0], turn: [180, 0, 0], glow: 0.4}
  - {shape: sphere, size: [0.42, 0.2, 0.42], at: [0, 0.67, 0], glow: 0.4}
  - {shape: sphere, size: [0.13, 0.36, 0.1], at: [0.09, 0.9, 0], turn: [0, 0, -25], color: "#3fc04f", glow: 0.3, mirror: true}

clover:
  - &leaf {shape: sphere, size: [0.42, 0.42, 0.12], at: [0.19, 0.66, 0], glow: 0.5, gloss: 0.3, mirror: true}
  - {<<: *leaf, at: [0.19, 0.3, 0], shade: 0.85}
  - {shape: sphere, size: 0.15, at: [0, 0.48, 0.05], color: "#fffbe0", glow: 1}
  - {size: [0.06, 0.4, 0.06], at: [0.03, 0.12, -0.04], turn: [0, 0, 12], shade: 0.6}

burrow:
  - {shape: sphere, size: [3, 3.4, 0.5], at: [0, 0.1, -0.5], color: "#55b843"}
  - {shape: disc, size: [1.4, 1.5, 0.1], at: [0, 0.6, -0.25], color: "#8f5a2e"}
  - {shape: disc, size: [1.1, 1.2, 0.1], at: [0, 0.58, -0.22], color: "#ffd86b", glow: 0.9}
  - {shape: cylinder, size: [0.07, 1.2, 0.07], at: [0, 2.3, -0.5], color: "#fffaf0"}
  - {shape: cone, size: [0.5, 0.8, 0.06], at: [0.42, 2.6, -0.5], turn: [0, 0, -90], glow: 0.5, detail: 4}

raft:
  - {shape: rounded, size: [3, 0.24, 0.9], at: [0, 0.88, 0], color: "#f0c184"}
  - {shape: rounded, size: [2.6, 0.24, 0.7], at: [0, 0.68, 0], glow: 0.2}
  - {shape: sphere, size: 0.42, at: [1, 0.6, 0.3], color: "#fffaf0", gloss: 0.4, mirror: true}

press:
  - {shape: rounded, size: [2, 0.8, 0.95], at: [0, 0.6, 0]}
  - {size: [2, 0.22, 1], at: [0, 0.11, 0], color: "#ffc928", glow: 0.3}
  - &stripe {size: [0.25, 0.22, 1.02], at: [0.25, 0.112, 0], color: *ink, mirror: true}
  - {<<: *stripe, at: [0.75, 0.112, 0]}
  - {shape: cylinder, size: [0.3, 3.2, 0.3], at: [0, 2.6, -0.2], color: "#c5cade", gloss: 0.4}
