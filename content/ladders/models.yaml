# x is to the right, y is up and z is the front. A part with no colour takes the entity's.

robot:
  # head, face, eyes and aerial
  - {shape: rounded, size: [0.66, 0.46, 0.56], at: [0, 0.75, 0], gloss: 0.25}
  - {shape: rounded, size: [0.54, 0.3, 0.2], at: [0, 0.74, 0.21], color: "#161c33"}
  - {shape: sphere, size: [0.12, 0.18, 0.06], at: [0.125, 0.75, 0.31], color: "#9dfcff", glow: 1, mirror: true, eye: white}
  - {shape: disc, size: [0.22, 0.22, 0.08], at: [0.35, 0.75, 0], turn: [0, 90, 0], color: "#eef1fa", mirror: true}
  - {shape: box, size: [0.035, 0.14, 0.035], at: [0, 1.03, -0.05], color: "#39405c", pivot: &aerial [0, 0.95, -0.05], swing: &nod {idle: 10, walk: 18}}
  - {shape: sphere, size: 0.12, at: [0, 1.13, -0.05], glow: 1, shade: 1.3, pivot: *aerial, swing: *nod}
  # body and pack
  - {shape: rounded, size: [0.46, 0.34, 0.38], at: [0, 0.38, 0], color: "#eef1fa"}
  - {shape: rounded, size: [0.36, 0.3, 0.18], at: [0, 0.41, -0.24], shade: 0.8}
  # legs
  - &leg
    shape: box
    size: [0.12, 0.2, 0.13]
    at: [0.13, 0.17, 0]
    color: "#39405c"
    mirror: true
    pivot: [0.13, 0.3, 0]
    swing: {walk: 48, climb: 35, air: 30}
    pose: {climb: 35}
  - {<<: *leg, shape: rounded, size: [0.2, 0.12, 0.28], at: [0.13, 0.06, 0.04], color: null, shade: 0.85}
  # arms, each ending in a blaster
  - &arm
    shape: rounded
    size: [0.14, 0.32, 0.15]
    at: [0.3, 0.36, 0]
    mirror: true
    pivot: [0.3, 0.48, 0]
    swing: {idle: 5, walk: -14, climb: -28, air: 25}
    pose: {idle: 80, walk: 84, climb: 135, air: 160}
  - {<<: *arm, shape: cylinder, size: [0.17, 0.18, 0.17], at: [0.3, 0.14, 0], color: "#39405c"}

bolt:
  - {shape: sphere, size: [0.27, 0.25, 0.42], at: [0, 0.125, 0], glow: 1}
  - {shape: sphere, size: [0.2, 0.18, 0.3], at: [0, 0.125, 0.09], color: "#fff6c9", glow: 1}

# Floors

turf:
  - {image: stone.png}
  - {side: top, size: [1, 0.04, 1.04], at: [0, 0.985, 0], color: "#74cf45"}
  - {side: top, shape: quad, size: [1, 0.3, 1], at: [0, 0.85, 0.525], image: grass.png}
  - {side: top, shape: sphere, size: [0.6, 0.5, 0.3], at: [-0.1, 1.05, -0.36], color: "#3fa047", lot: bush, chance: 0.14}
  - {side: top, shape: sphere, size: [0.42, 0.34, 0.3], at: [0.24, 1.03, -0.33], color: "#58bb4c", lot: bush, chance: 0.14}
  - {side: top, size: [0.03, 0.2, 0.03], at: [0.2, 1.1, -0.3], color: "#3fa047", lot: flower, chance: 0.16}
  - {side: top, shape: sphere, size: 0.15, at: [0.2, 1.23, -0.3], color: "#fff3f8", glow: 0.4, lot: flower, chance: 0.16}

battlement:
  - {image: brick.png}
  - {side: top, size: [1, 0.14, 1.08], at: [0, 0.935, 0], color: "#c3bbe6"}
  - {side: top, every: even, size: [0.55, 0.26, 0.16], at: [0, 1.13, -0.44], color: "#8e85bd"}

glacier:
  - {image: ice.png}
  - {side: top, size: [1, 0.04, 1.04], at: [0, 0.985, 0], color: "#f2f8ff"}
  - {side: top, shape: quad, size: [1, 0.3, 1], at: [0, 0.85, 0.525], image: snow.png}
  - {side: top, shape: cone, size: [0.5, 0.55, 0.3], at: [0, 1.3, -0.38], color: "#2c7a6b", lot: fir, chance: 0.13}
  - {side: top, shape: cone, size: [0.34, 0.4, 0.24], at: [0, 1.58, -0.38], color: "#dff1fa", lot: fir, chance: 0.13}
  - {side: bottom, shape: cone, size: [0.16, 0.3, 0.16], at: [0.2, -0.15, 0.35], turn: [180, 0, 0], color: "#cdeaff", chance: 0.3}

# Ladders stand at the back of their tile, so that a climber shows in front.

ladder: &ladder
  - {size: [0.11, 1, 0.11], at: [0.34, 0.5, -0.32], color: "#8a4b22", mirror: true}
  - {size: [0.66, 0.09, 0.09], at: [0, 0.17, -0.3], color: "#e09a4a"}
  - {size: [0.66, 0.09, 0.09], at: [0, 0.5, -0.3], color: "#e09a4a"}
  - {size: [0.66, 0.09, 0.09], at: [0, 0.83, -0.3], color: "#e09a4a"}

# Open below, since bullets pass through it.
ladder_top:
  - *ladder
  - {size: [1, 0.16, 1], at: [0, 0.92, 0], image: planks.png}
  - {size: [0.11, 0.3, 0.11], at: [0.34, 1.15, -0.4], color: "#8a4b22", mirror: true}
  - {shape: sphere, size: 0.19, at: [0.34, 1.33, -0.4], color: "#ffd45e", gloss: 0.3, mirror: true}

# A boarded shaft.
ladder_crossing:
  - *ladder
  - {size: [1, 1, 0.1], at: [0, 0.5, -0.45], image: planks.png, shade: 0.5}
  - {size: [1, 0.14, 1], at: [0, 0.93, 0], color: "#66708f"}
  - {size: [0.1, 0.86, 1], at: [0.45, 0.43, 0], color: "#4d5673", mirror: true}

# A crate that the ladder stands on.
ladder_entry:
  - {image: planks.png}
  - {size: [1, 0.14, 0.06], at: [0, 0.93, 0.51], color: "#66708f"}
  - {size: [0.4, 0.11, 0.04], at: [0.12, 0.45, 0.51], turn: [0, 0, -42], color: "#fff0b8", mirror: true}
