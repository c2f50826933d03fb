grass:
  - &turf {size: [1, 0.3, 1], at: [0, -0.15, 0], every: even}
  - {<<: *turf, every: odd, shade: 0.97}
  - &blade {shape: cone, size: [0.08, 0.16, 0.06], at: [0.22, 0.07, 0.2], shade: 0.8, detail: 4, lot: tuft, chance: 0.2}
  - {<<: *blade, at: [0.3, 0.06, 0.22], turn: [0, 0, -25]}
  - {<<: *blade, at: [0.14, 0.06, 0.22], turn: [0, 0, 25]}
  - &bloom {shape: sphere, size: 0.1, at: [-0.2, 0.05, -0.15], color: "#fff6e0", detail: 6, lot: daisy, chance: 0.08}
  - {<<: *bloom, at: [-0.05, 0.05, -0.28]}

path:
  - {size: [1, 0.3, 1], at: [0, -0.15, 0]}
  - &pebble {shape: sphere, size: [0.16, 0.05, 0.12], at: [0.2, 0, 0.15], shade: 0.85, detail: 6, chance: 0.35}
  - {<<: *pebble, at: [-0.25, 0, -0.2]}

water:
  - {size: [1, 0.1, 1], at: [0, -0.25, 0], glow: 0.25}
  - &ripple {size: [0.36, 0.01, 0.04], at: [-0.15, -0.195, -0.2], shade: 1.35, glow: 0.4, lot: near, chance: 0.2}
  - {<<: *ripple, at: [0.2, -0.195, 0.2], lot: far}

bridge:
  - {size: [1, 0.2, 1], at: [0, -0.17, 0], shade: 0.5}
  - {size: [0.3, 0.08, 1], at: [0, -0.04, 0], shade: 0.93}
  - {size: [0.3, 0.08, 1], at: [0.333, -0.04, 0], mirror: true}

tree:
  - {size: [1, 0.3, 1], at: [0, -0.15, 0], color: "#4f9a48"}
  - {shape: cylinder, size: [0.26, 0.4, 0.26], at: [0, 0.2, 0], color: "#74492a", detail: 6}
  - {shape: sphere, size: [1.12, 0.8, 1.08], at: [0, 0.62, 0], detail: 9, every: even}
  - {shape: sphere, size: [0.6, 0.42, 0.6], at: [-0.08, 0.94, 0.04], shade: 1.2, detail: 7, every: even}
  - {shape: cone, size: [1.15, 0.7, 1.15], at: [0, 0.6, 0], shade: 0.82, detail: 8, every: odd}
  - {shape: cone, size: [0.8, 0.6, 0.8], at: [0, 0.98, 0], shade: 0.95, detail: 8, every: odd}

rock:
  - {size: [1, 0.7, 1], at: [0, 0.05, 0], shade: 0.7}
  - {shape: rounded, size: [1.06, 0.5, 1.06], at: [0, 0.4, 0], turn: [3, 8, 0], every: even}
  - {shape: rounded, size: [1.06, 0.44, 1.06], at: [0, 0.36, 0], turn: [0, -7, 4], shade: 0.9, every: odd}
  - &shard {shape: cone, size: [0.18, 0.36, 0.18], at: [0.1, 0.76, 0], color: "#6fe0e0", glow: 0.7, detail: 5, lot: ore, chance: 0.07}
  - {<<: *shard, size: [0.14, 0.24, 0.14], at: [-0.08, 0.7, 0.1], turn: [0, 0, 25]}

rail:
  - {size: [1, 0.2, 1], at: [0, -0.1, 0]}
  - {size: [0.1, 0.02, 1], at: [0, 0.01, 0], color: "#c25a50"}

# Three tiles by two, drawn from the middle of its front row.
cottage:
  - {size: [2.8, 1, 1.7], at: [0, 0.5, -0.5], color: "#f6ead0"}
  - {size: [3.1, 0.12, 1.2], at: [0, 1.27, -0.02], turn: [32, 0, 0]}
  - {size: [3.1, 0.12, 1.2], at: [0, 1.27, -0.98], turn: [-32, 0, 0], shade: 0.85}
  - &batten {size: [3.12, 0.04, 0.06], at: [0, 1.42, -0.13], turn: [32, 0, 0], shade: 0.8}
  - {<<: *batten, at: [0, 1.26, 0.13]}
  - {<<: *batten, at: [0, 1.1, 0.39]}
  - {size: [3.14, 0.12, 0.2], at: [0, 1.6, -0.5], shade: 0.75}
  - {size: [0.32, 0.6, 0.32], at: [0.9, 1.6, -0.25], color: "#a09aa8"}
  - {size: [0.5, 0.72, 0.06], at: [0, 0.36, 0.36], color: "#74492a"}
  - {size: [0.42, 0.32, 0.06], at: [0.85, 0.45, 0.36], color: "#8fd4f4", glow: 0.5, mirror: true}
