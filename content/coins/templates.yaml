hero:
  Seat: {}
  Walk: {speed: 5}
  Hitbox: {size: 0.7}
  Appearance: {shape: sphere, size: 0.85, color: "#ff9a2e", eyes: true, shadow: 1.1}
ghost:
  Patrol: {chase: hero, flee: mighty, sight: 5}
  Walk: {speed: 3}
  Hitbox: {size: 0.6}
  Appearance: {image: ghost.png, size: 1.05, color: "#ffd0f0", bob: 0.12, shadow: 0.9}
coin:
  extends: common/coin
  Appearance: {size: 1.1, shadow: 0.6}
star:
  extends: coin
  Appearance: {model: common/star, color: "#fff9c9", size: 1.2, halo: 1.6}
plate:
  Hitbox: {size: 0.5}
  Appearance: {shape: slab, size: [0.8, 0.1, 0.8], color: "#3ad6b0", glow: 0.6}
gate:
  Door: {} # no key: only a rule opens it
  Hitbox: {size: [1, 1, 0.55]}
  Appearance: {shape: rounded, color: "#3ad6b0"}
  Sounds: {opened: common/gate.wav}
