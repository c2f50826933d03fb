# yaml-language-server: $schema=schema/model.json
# A model is a list of solids. x is to the right, y is up and z is its front.

beetle:
  - {shape: sphere, size: [0.8, 0.6, 0.85], at: [0, 0.3, -0.05], gloss: 0.4} # in the template's colour
  - {shape: sphere, size: 0.44, at: [0, 0.28, 0.34], color: "#2a2438"}
  - {shape: sphere, size: 0.15, at: [0.11, 0.4, 0.48], color: white, mirror: true}
  - {shape: sphere, size: [0.18, 0.1, 0.18], at: [0.19, 0.52, 0.04], color: "#2a2438", mirror: true}
  - {shape: sphere, size: [0.16, 0.1, 0.16], at: [0.14, 0.51, -0.24], color: "#2a2438", mirror: true}

lawn:
  - {size: [1, 0.2, 1], at: [0, -0.1, 0], color: "#a5d867", every: even}
  - {size: [1, 0.2, 1], at: [0, -0.1, 0], color: "#97cd5b", every: odd}
