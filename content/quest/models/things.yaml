bush:
  - {shape: sphere, size: [0.62, 0.5, 0.62], at: [0.18, 0.22, 0.14], shade: 0.85, detail: 8, mirror: true}
  - {shape: sphere, size: [0.7, 0.6, 0.7], at: [0, 0.32, -0.1], detail: 8}
  - &berry {shape: sphere, size: 0.1, at: [0.27, 0.44, 0.22], color: "#ff4d6a"}
  - {<<: *berry, at: [-0.1, 0.6, -0.04]}
  - {<<: *berry, at: [-0.24, 0.36, 0.36]}

pot:
  - {shape: sphere, size: [0.74, 0.62, 0.74], at: [0, 0.3, 0], gloss: 0.3}
  - {shape: ring, size: [0.5, 0.5, 0.12], at: [0, 0.6, 0], turn: [90, 0, 0], shade: 1.15}
  - {shape: cylinder, size: [0.36, 0.04, 0.36], at: [0, 0.61, 0], shade: 0.3}

heart:
  - {shape: sphere, size: [0.36, 0.2, 0.36], at: [0.13, 0.4, -0.12], glow: 0.6, mirror: true}
  - {shape: cone, size: [0.56, 0.42, 0.18], at: [0, 0.4, 0.17], turn: [90, 0, 0], glow: 0.6}

key:
  - {shape: ring, size: [0.38, 0.38, 0.1], at: [-0.22, 0.35, 0], turn: [-56, 0, 0], glow: 0.6}
  - {size: [0.5, 0.09, 0.09], at: [0.18, 0.35, 0], glow: 0.6}
  - &tooth {size: [0.08, 0.09, 0.2], at: [0.39, 0.35, 0.1], glow: 0.6}
  - {<<: *tooth, at: [0.23, 0.35, 0.1]}

lantern:
  - {shape: cylinder, size: [0.5, 0.1, 0.5], at: [0, 0.15, 0], color: "#a8702a", detail: 6}
  - {shape: sphere, size: [0.56, 0.6, 0.56], at: [0, 0.46, 0], glow: 1}
  - {shape: cone, size: [0.44, 0.2, 0.44], at: [0, 0.82, 0], color: "#a8702a", detail: 6}
  - {shape: ring, size: [0.26, 0.26, 0.05], at: [0, 1, 0], color: "#a8702a"}

sign:
  - {size: [0.12, 0.5, 0.1], at: [0, 0.25, 0], shade: 0.6}
  - {shape: rounded, size: [0.8, 0.5, 0.1], at: [0, 0.6, 0.04], turn: [-25, 0, 0]}
  - &writing {size: [0.54, 0.05, 0.02], at: [0, 0.7, 0.06], turn: [-25, 0, 0], shade: 0.4}
  - {<<: *writing, at: [0, 0.56, 0.125]}

splash:
  - {shape: ring, size: [1, 1, 0.08], at: [0, -0.14, 0], turn: [90, 0, 0], glow: 0.8}

# What opens sinks into the floor by 0.8, so these are as high as that, and their tops stay in sight.

lock:
  - {size: [1, 0.8, 0.5], at: [0, 0.4, 0]}
  - {size: [0.1, 0.8, 0.54], at: [0.36, 0.4, 0], color: "#4a4658", mirror: true}
  - {shape: rounded, size: [0.42, 0.46, 0.6], at: [0, 0.44, 0], color: "#ffd21f", glow: 0.4}
  - {shape: disc, size: [0.15, 0.15, 0.62], at: [0, 0.5, 0], color: "#20202e"}
  - {size: [0.07, 0.18, 0.62], at: [0, 0.38, 0], color: "#20202e"}

gate:
  - &bar {shape: cylinder, size: [0.13, 0.76, 0.13], at: [0.13, 0.38, 0], color: "#c4cbe0", mirror: true}
  - {<<: *bar, at: [0.39, 0.38, 0]}
  - {size: [1, 0.14, 0.3], at: [0, 0.735, 0], glow: 0.4}
  - {size: [1, 0.1, 0.18], at: [0, 0.25, 0], glow: 0.4}

amber_peg: # square, and the violet one round, for those who cannot tell the colours apart
  - {size: [0.8, 0.7, 0.8], at: [0, 0.35, 0], shade: 0.7}
  - {size: [0.88, 0.12, 0.88], at: [0, 0.745, 0], glow: 0.3}

violet_peg:
  - {shape: cylinder, size: [0.82, 0.7, 0.82], at: [0, 0.35, 0], shade: 0.7}
  - {shape: cylinder, size: [0.92, 0.12, 0.92], at: [0, 0.745, 0], glow: 0.3}

crystal:
  - {shape: cylinder, size: [0.74, 0.14, 0.74], at: [0, 0.07, 0], color: "#9aa3b8", detail: 6}
  - {shape: cone, size: [0.56, 0.4, 0.56], at: [0, 0.38, 0], turn: [180, 0, 0], glow: 0.5, detail: 6}
  - {shape: cone, size: [0.56, 0.5, 0.56], at: [0, 0.83, 0], glow: 0.6, gloss: 0.4, detail: 6}

raft:
  - &log {shape: cylinder, size: [0.42, 2.05, 0.22], at: [0, -0.09, 0], turn: [90, 0, 0]}
  - {<<: *log, at: [0.41, -0.09, 0], shade: 0.88, mirror: true}
  - {<<: *log, at: [0.82, -0.09, 0], mirror: true}
  - &lashing {size: [2.04, 0.04, 0.09], at: [0, 0.02, 0.7], color: "#f0e2b8"}
  - {<<: *lashing, at: [0, 0.02, -0.7]}

sliding_wall:
  - {shape: rounded, size: [2, 0.8, 2], at: [0, 0.4, 0], shade: 0.8}
  - {shape: rounded, size: [1.6, 0.16, 1.6], at: [0, 0.82, 0]}
  - {shape: ring, size: [0.9, 0.9, 0.1], at: [0, 0.9, 0], turn: [90, 0, 0], color: "#ffd970", glow: 0.5}
