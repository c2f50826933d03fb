hero:
  extends: ladders/player
  Bot: null
  Inventory: {}
  Jump: {height: 1.2}
  Walk: {air_control: 1}
  FallDamage: null
bomb:
  Timer: {ticks: 45}
  Vars: {fuse: long}
  Tags: [free]
  Appearance: {model: maze/imp}
walker:
  Patrol: {}
  Gravity: {}
  Hitbox: {size: 1}
  Tags: [big-one]
  Appearance: {image: crates/crate.png}
