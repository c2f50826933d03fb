spring:
  Hitbox: {size: 0.5}
  Appearance: {shape: cone}
