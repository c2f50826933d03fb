# garden/templates/belts.yaml
belt_right:
  Tile: {}
  Conveyor: {speed: 3}
  Appearance: {model: belt_right}
belt_left:
  extends: belt_right
  Conveyor: {speed: -3}
  Appearance: {model: belt_left}
