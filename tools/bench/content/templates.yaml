air:
  Tile: {}

ground:
  Tile: {solid: true}

walker:
  Patrol: {}
  Walk: {speed: 3}
  Gravity: {acceleration: 25}
  Hitbox: {size: 0.75}

sprite:
  Velocity: {}
  Hitbox: {size: 1}
  Appearance: {image: ball.png}

cube:
  Velocity: {}
  Hitbox: {size: 1}
  Appearance: {shape: box, color: "#ffb52e"}
