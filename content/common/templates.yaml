# Terrain, for any camera.

wall:
  Tile: {solid: true}
  Appearance: {shape: box, color: "#6a78f0"}

floor:
  Tile: {}
  Appearance: {shape: slab, color: "#2f3560"}

# Terrain for a view from above.

hedge:
  extends: wall
  Appearance: {model: hedge}

paving:
  extends: floor
  Appearance: {model: paving}

# Things. A game's rules say what a coin is worth.

coin:
  Hitbox: {size: 0.5}
  Appearance: {model: coin, color: "#ffc928", spin: 160, bob: 0.08}

checkpoint:
  Checkpoint: {}
  Hitbox: {size: [0.6, 1, 1]}
  Appearance: {model: lamp, color: "#6ff0ff"}
  Sounds: {checkpoint_reached: checkpoint.wav}
  Particles:
    checkpoint_reached: {count: 30, weight: -2, seconds: 0.9}

flag:
  Goal: {}
  Hitbox: {size: [0.6, 1, 1]}
  Appearance: {model: flag, color: "#ff4d5e"}
  Sounds: {revealed: power.wav}
  Particles:
    revealed: {count: 40, seconds: 1}
    reached: {count: 80, speed: 6, seconds: 1.4}
