side:
  SearchBot: {nodes: 1000, depth: 2, slips: 0.2}

red_side:
  extends: side
  Side: {team: red}
  Messages: {passed: $red_passes}

blue_side:
  extends: side
  Side: {team: blue}
  Messages: {passed: $blue_passes}

blob:
  GridMove: {clone: 1, jump: 2}
  Infectious: {by: landing, range: 1, neighbourhood: square}
  Appearance: {model: jelly, breathe: 0.06, shadow: 1.25}
  Sounds:
    selected: select.wav
    cloned: clone.wav
    jumped: jump.wav
    infected: infect.wav
  Particles:
    infected: {count: 12, speed: 2.2, size: 0.15, seconds: 0.6, weight: 7}

red_blob:
  extends: blob
  Team: {name: red}
  Appearance: {color: "#ff1f4b"}

blue_blob:
  extends: blob
  Team: {name: blue}
  Appearance: {color: "#1f62ff"}

tile:
  Tile: {}
  Appearance: {model: platform}

hole:
  Tile: {hole: true}
