# garden/templates/chilli.yaml
chilli:
  Hitbox: {size: 0.5}
  Appearance: {shape: cone, color: red, size: [0.4, 0.7, 0.4], bob: 0.1, halo: 1.2}
