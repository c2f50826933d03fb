hero:
  - {shape: sphere, size: 0.5, at: [0, 0.7, 0.03], color: "#ffd2a6", glow: 0.3}
  - {shape: sphere, size: [0.58, 0.54, 0.52], at: [0, 0.75, -0.08]}
  - {shape: cone, size: [0.3, 0.36, 0.3], at: [0, 0.9, -0.34], turn: [-60, 0, 0]}
  - &eye {shape: sphere, size: [0.075, 0.12, 0.06], at: [0.1, 0.73, 0.255], color: "#20202e", mirror: true, eye: white}
  - {shape: rounded, size: [0.42, 0.34, 0.32], at: [0, 0.34, 0], color: "#f6ead0"}
  - {shape: cone, size: [0.62, 0.5, 0.3], at: [0, 0.38, -0.15], shade: 0.85}
  - {shape: rounded, size: [0.16, 0.2, 0.24], at: [0.12, 0.1, 0.03], color: "#74492a", mirror: true, pivot: [0.12, 0.26, 0], swing: {walk: 50}}
  - {shape: sphere, size: 0.16, at: [0.28, 0.3, 0.02], color: "#ffd2a6", mirror: true, pivot: [0.26, 0.48, 0], swing: {idle: 5, walk: -50}}

slash:
  - {shape: cone, size: [0.2, 0.85, 0.08], at: [0, 0.4, 0.2], turn: [90, 0, 0], glow: 0.8, detail: 4}
  - {shape: rounded, size: [0.34, 0.08, 0.09], at: [0, 0.4, -0.24], color: "#ffd21f"}
  - &arc {shape: sphere, size: [0.7, 0.03, 0.22], at: [0, 0.38, 0.52], color: "#bfeaff", glow: 1}
  - {<<: *arc, size: [0.62, 0.03, 0.16], at: [0.38, 0.38, 0.38], turn: [0, 36, 0], mirror: true}
  - {<<: *arc, size: [0.5, 0.03, 0.09], at: [0.62, 0.38, 0.08], turn: [0, 66, 0], mirror: true}

villager:
  - &head {shape: sphere, size: 0.5, at: [0, 0.74, 0.03], color: "#f0bf94", glow: 0.3}
  - &eyes {<<: *eye, at: [0.1, 0.76, 0.255]}
  - &robe {shape: sphere, size: [0.6, 0.66, 0.5], at: [0, 0.28, 0]}
  - &hands {shape: sphere, size: 0.16, at: [0.32, 0.34, 0.1], color: "#f0bf94", mirror: true}
  - {shape: cone, size: [0.66, 0.26, 0.6], at: [0, 1.04, -0.08], turn: [-22, 0, 0], color: "#e8cf7a"}

elder:
  - *head
  - *eyes
  - *robe
  - *hands
  - {shape: sphere, size: [0.54, 0.44, 0.46], at: [0, 0.84, -0.07], color: "#f4f4fa"}
  - {shape: sphere, size: 0.24, at: [0, 1.08, -0.14], color: "#f4f4fa"}
  - {shape: cylinder, size: [0.06, 1.05, 0.06], at: [0.38, 0.52, 0.16], color: "#74492a"}
  - {shape: sphere, size: 0.15, at: [0.38, 1.08, 0.16], color: "#ffd970", glow: 1}

shellback:
  - {shape: sphere, size: [0.84, 0.62, 0.84], at: [0, 0.26, -0.04], gloss: 0.45}
  - {shape: cylinder, size: [0.92, 0.08, 0.92], at: [0, 0.16, -0.04], shade: 0.7}
  - &stud {shape: cone, size: [0.17, 0.24, 0.17], at: [0.2, 0.56, -0.12], turn: [0, 0, -25], color: "#e4e9f6", mirror: true}
  - {<<: *stud, at: [0, 0.62, 0.1], turn: [20, 0, 0], mirror: false}
  - {shape: sphere, size: [0.36, 0.3, 0.32], at: [0, 0.22, 0.44], color: "#f08a4a"}
  - {<<: *eye, at: [0.09, 0.32, 0.53]}
  - {shape: sphere, size: [0.22, 0.14, 0.26], at: [0.36, 0.08, 0.28], color: "#f08a4a", mirror: true, pivot: [0.36, 0.2, 0.2], swing: {walk: 40}}

boar:
  - {shape: sphere, size: [0.72, 0.64, 0.98], at: [0, 0.44, -0.04]}
  - {shape: sphere, size: [0.16, 0.26, 0.7], at: [0, 0.72, -0.08], shade: 0.55}
  - {shape: disc, size: [0.3, 0.24, 0.2], at: [0, 0.4, 0.48], color: "#f0a090"}
  - {shape: cone, size: [0.1, 0.3, 0.1], at: [0.22, 0.44, 0.46], turn: [30, 0, -20], color: "#fff6e0", mirror: true}
  - {shape: cone, size: [0.18, 0.22, 0.1], at: [0.24, 0.76, 0.16], turn: [0, 0, -25], shade: 0.7, mirror: true}
  - {<<: *eye, at: [0.15, 0.61, 0.33]}
  - &trotter {shape: rounded, size: [0.15, 0.24, 0.15], at: [0.2, 0.12, 0.2], shade: 0.5, mirror: true, pivot: [0.2, 0.3, 0.2], swing: {walk: 45}}
  - {<<: *trotter, at: [0.2, 0.12, -0.28], pivot: [0.2, 0.3, -0.28], swing: {walk: -45}}

warden:
  - {shape: rounded, size: [1.2, 0.9, 0.9], at: [0, 0.8, 0], gloss: 0.4}
  - {shape: rounded, size: [0.76, 0.62, 0.72], at: [0, 1.5, 0.08], shade: 1.25, gloss: 0.4}
  - {shape: rounded, size: [0.6, 0.18, 0.12], at: [0, 1.54, 0.41], color: "#14141e"}
  - {shape: sphere, size: [0.14, 0.11, 0.06], at: [0.14, 1.55, 0.47], color: "#ff6a24", glow: 1, mirror: true}
  - {shape: cone, size: [0.22, 0.6, 0.22], at: [0.48, 1.9, 0.08], turn: [0, 0, -32], color: "#f6ead0", mirror: true}
  - {shape: sphere, size: [0.56, 0.44, 0.6], at: [0.66, 1.18, 0], shade: 0.8, gloss: 0.4, mirror: true}
  - {shape: disc, size: [0.36, 0.36, 0.08], at: [0, 0.86, 0.46], color: "#ffd970", glow: 1}
  - {shape: sphere, size: 0.42, at: [0.76, 0.62, 0.16], shade: 0.65, mirror: true, pivot: [0.7, 1.1, 0], swing: {idle: 6, walk: -45}}
  - {shape: rounded, size: [0.42, 0.42, 0.54], at: [0.32, 0.2, 0.04], shade: 0.65, mirror: true, pivot: [0.32, 0.5, 0], swing: {walk: 40}}

spitter:
  - {shape: sphere, size: [0.56, 0.1, 0.3], at: [0.22, 0.08, 0], turn: [0, 25, 15], color: "#2c8a4c", mirror: true}
  - {shape: cylinder, size: [0.12, 0.4, 0.12], at: [0, 0.2, 0], color: "#2c8a4c"}
  - {shape: sphere, size: 0.58, at: [0, 0.56, 0], gloss: 0.3}
  - &lips {shape: ring, size: [0.34, 0.34, 0.14], at: [0, 0.52, 0.3], color: "#ffe27a"}
  - &throat {shape: disc, size: [0.24, 0.24, 0.06], at: [0, 0.52, 0.29], color: "#30142a"}
  - {<<: *eye, at: [0.13, 0.76, 0.17]}

spout:
  - {shape: rounded, size: [0.7, 0.9, 0.6], at: [0, 0.45, 0]}
  - {shape: cone, size: [0.18, 0.3, 0.18], at: [0.24, 1, 0], shade: 0.8, mirror: true}
  - {shape: sphere, size: 0.12, at: [0.16, 0.78, 0.28], color: "#ffb02e", glow: 1, mirror: true}
  - *lips
  - *throat

seed:
  - {shape: sphere, size: [0.3, 0.3, 0.38], at: [0, 0.42, 0], glow: 0.8}
