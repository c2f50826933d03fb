# Two storeys of masonry, some of it mossy, with a banner or a torch here and there to steer by.
wall:
  - {size: [1, 1.7, 1], at: [0, 0.85, 0], image: wall.png, repeat: [1, 1.7], lot: bare, chance: 0.75}
  - {size: [1, 1.7, 1], at: [0, 0.85, 0], image: wall_moss.png, repeat: [1, 1.7], lot: mossy, chance: 0.25}
  - &banner {side: around, shape: quad, size: [0.56, 0.84, 1], at: [0, 1.02, 0.51], image: banner_sun.png, lot: sun, chance: 0.012}
  - {<<: *banner, image: banner_moon.png, lot: moon}
  - {<<: *banner, image: banner_star.png, lot: star}
  - {<<: *banner, image: banner_eye.png, lot: eye}
  - &torch {side: around, shape: cone, size: [0.11, 0.26, 0.11], at: [0, 1.05, 0.57], turn: [190, 0, 0], color: "#3b2b26", lot: torch, chance: 0.06}
  - {<<: *torch, shape: sphere, size: [0.13, 0.14, 0.13], at: [0, 1.22, 0.59], turn: [0, 0, 0], color: "#ffd95e", glow: 1}
  - {<<: *torch, size: [0.115, 0.2, 0.115], at: [0, 1.35, 0.59], turn: [0, 0, 0], color: "#ff9a2e", glow: 1}

imp:
  - {shape: sphere, size: [0.6, 0.52, 0.56], at: [0, 0.31, 0], gloss: 0.35}
  - {shape: cone, size: [0.11, 0.2, 0.11], at: [0.18, 0.6, 0.02], turn: [0, 0, -24], color: "#fff1cf", mirror: true}
  - {shape: sphere, size: [0.18, 0.17, 0.1], at: [0.115, 0.41, 0.215], color: "#fff36b", glow: 1, mirror: true, eye: white}
  - {shape: sphere, size: [0.07, 0.1, 0.05], at: [0.1, 0.41, 0.26], color: "#1a0b24", mirror: true, eye: white}
  - {size: [0.21, 0.05, 0.07], at: [0.115, 0.49, 0.23], turn: [0, 14, 22], shade: 0.35, mirror: true}
  - {shape: sphere, size: [0.3, 0.14, 0.12], at: [0, 0.23, 0.225], color: "#2a0716"}
  - {shape: cone, size: [0.055, 0.085, 0.04], at: [0.065, 0.245, 0.28], turn: [180, 0, 0], color: white, glow: 0.6, mirror: true}
  - {shape: sphere, size: [0.17, 0.11, 0.25], at: [0.15, 0.055, 0.05], shade: 0.55, mirror: true, pivot: [0.15, 0.3, 0], swing: {walk: 32}}

portal:
  - {shape: ring, size: [0.94, 1.3, 0.11], at: [0, 0.72, 0], glow: 1, detail: 28}
  - {shape: quad, size: [0.9, 1.24, 1], at: [0, 0.72, 0], image: portal.png, color: white, glow: 1}

# A key's bow and its door's plate have the same shape, for those who cannot tell the colours apart.

key_blade: &blade
  - {shape: cylinder, size: [0.055, 0.3, 0.055], at: [0, 0.39, 0], glow: 0.45, gloss: 0.4}
  - {size: [0.11, 0.045, 0.045], at: [0.06, 0.27, 0], glow: 0.45}
  - {size: [0.085, 0.045, 0.045], at: [0.05, 0.35, 0], glow: 0.45}

ring_key:
  - *blade
  - {shape: ring, size: [0.25, 0.25, 0.055], at: [0, 0.65, 0], glow: 0.45, gloss: 0.4, detail: 18}

triangle_key:
  - *blade
  - {size: [0.28, 0.05, 0.05], at: [0, 0.55, 0], glow: 0.45}
  - {size: [0.28, 0.05, 0.05], at: [0.062, 0.655, 0], turn: [0, 0, -60], glow: 0.45, mirror: true}

square_key:
  - *blade
  - {size: [0.23, 0.05, 0.05], at: [0, 0.55, 0], glow: 0.45}
  - {size: [0.23, 0.05, 0.05], at: [0, 0.73, 0], glow: 0.45}
  - {size: [0.05, 0.2, 0.05], at: [0.09, 0.64, 0], glow: 0.45, mirror: true}

triangle_door:
  - &slab {size: [0.99, 1.5, 0.7], at: [0, 0.75, 0], image: door.png, glow: 0.35}
  - &front {shape: quad, size: 0.33, at: [0, 0.75, 0.355], image: triangle.png, color: white, glow: 1}
  - &back {<<: *front, at: [0, 0.75, -0.355], turn: [0, 180, 0]}

ring_door:
  - *slab
  - {<<: *front, image: circle.png}
  - {<<: *back, image: circle.png}

square_door:
  - *slab
  - {<<: *front, image: square.png}
  - {<<: *back, image: square.png}
