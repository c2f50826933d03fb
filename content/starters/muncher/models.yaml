# x is to the right, y is up and z is the front. A part with no colour takes the entity's.

muncher:
  - {shape: sphere, size: [0.92, 0.36, 0.96], at: [0, 0.2, 0.02], shade: 0.85, glow: 0.3}
  - {shape: sphere, size: [0.74, 0.14, 0.8], at: [0, 0.34, 0.04], color: "#e8365f", glow: 0.5}
  # The upper jaw, with all that is on it, snaps about a hinge at the back.
  - &jaw {shape: sphere, size: [0.94, 0.5, 0.92], at: [0, 0.52, 0], gloss: 0.3, glow: 0.3, pivot: [0, 0.35, -0.36], pose: {idle: 14, walk: 26}, swing: {idle: 5, walk: 26}}
  - {<<: *jaw, size: 0.32, at: [0.2, 0.77, 0.02], color: white, glow: 0.6}
  - {<<: *jaw, size: 0.32, at: [-0.2, 0.77, 0.02], color: white, glow: 0.6}
  - {<<: *jaw, size: 0.17, at: [0.2, 0.82, 0.125], color: "#14141e", glow: 0}
  - {<<: *jaw, size: 0.17, at: [-0.2, 0.82, 0.125], color: "#14141e", glow: 0}
  - {shape: cone, size: [0.13, 0.2, 0.13], at: [0.16, 0.42, 0.38], color: white, glow: 0.6, mirror: true}

ghost:
  - &head {shape: sphere, size: 0.82, at: [0, 0.56, 0], gloss: 0.3, glow: 0.4}
  - &sheet {shape: cylinder, size: [0.82, 0.36, 0.82], at: [0, 0.38, 0], glow: 0.4}
  - &hem {shape: sphere, size: 0.34, at: [0.18, 0.18, 0.24], glow: 0.4, shade: 0.85, mirror: true}
  - {<<: *hem, at: [0.18, 0.18, -0.24]}
  - {<<: *hem, at: [0.34, 0.18, 0]}
  - {shape: sphere, size: 0.32, at: [0.17, 0.82, 0.2], color: white, glow: 0.7, mirror: true, eye: white}
  - {shape: sphere, size: 0.17, at: [0.17, 0.88, 0.3], color: "#14141e", mirror: true, pivot: [0.17, 0.82, 0.2], eye: pupil}

scared:
  - {<<: *head, size: [0.82, 0.66, 0.82], at: [0, 0.46, 0], color: &blue "#3d55ff"}
  - {<<: *sheet, size: [0.82, 0.26, 0.82], at: [0, 0.33, 0], color: *blue}
  - {<<: *hem, color: *blue}
  - {<<: *hem, color: *blue, at: [0.18, 0.18, -0.24]}
  - {<<: *hem, color: *blue, at: [0.34, 0.18, 0]}
  - {shape: sphere, size: 0.15, at: [0.15, 0.75, 0.12], color: white, glow: 1, mirror: true}
  - {shape: ring, size: [0.2, 0.2, 0.05], at: [0, 0.65, 0.33], turn: [-45, 0, 0], color: white, glow: 1}

# A low block, with a bright strip along each side that is bare.
wall:
  - {size: [1, 0.3, 1], at: [0, 0.1, 0], shade: 0.3}
  - {side: around, size: [1, 0.06, 0.1], at: [0, 0.24, 0.45], glow: 0.9}

gate:
  - {size: [1, 0.2, 1], at: [0, -0.1, 0], color: "#14112e"}
  - {shape: rounded, size: [1, 0.08, 0.12], at: [0, 0.15, -0.3], glow: 1}
