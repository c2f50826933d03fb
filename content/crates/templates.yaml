porter:
  Seat: {}
  Pusher: {}
  Heading: {degrees: 90}
  Appearance: {model: porter, color: "#2f7dff", shadow: 1}
  Sounds: {moved: step.wav}

crate:
  Pushable: {placed_tag: placed}
  Appearance: {shape: box, image: crate.png, size: [0.8, 0.7, 0.8], shadow: 1.5}
  Sounds: {pushed: push.wav, placed: placed.wav}
  Particles:
    placed: {count: 16, color: "#b6ff9e", speed: 2.5}

wall:
  Tile: {solid: true}
  Appearance: {model: wall}

floor:
  Tile: {}
  Appearance: {model: floor, indoors: true}

goal:
  Tile: {}
  Slot: {}
  Appearance: {model: goal}
