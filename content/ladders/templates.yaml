player:
  Seat: {}
  Hitbox: {size: [1, 1, 1]}
  Walk: {speed: 4.0, air_control: 0}
  Climb: {speed: 3.0, step_off: 0.3}
  Gravity: {acceleration: 25.0}
  FallDamage: {safe_height: 1}
  Health: {max: 100}
  Respawn: {at: random, protection: 3}
  Gun: {bullet: bullet, rate: 2, while_invulnerable: false}
  Score: {}
  Bot: {fight: player, reaction: 0.35, range: 7, dodge: 0.4, roam: 0.2}
  Footsteps: {stride: 0.9}
  Appearance:
    model: robot
    seat_colors: ["#ff4d5e", "#3d9bff", "#ffc21f", "#b96bff"]
    shadow: 1.1
  Sounds:
    stepped: step.wav
    climbed: rung.wav
    caught: rung.wav
    landed: land.wav
    fired: shoot.wav
    hurt: hurt.wav
    died: die.wav
    respawned: respawn.wav
  Particles:
    hurt: {count: 10, speed: 4, shake: 0.25}
    died: {count: 60, speed: 6, size: 0.28, seconds: 1.0, weight: 12, shake: 0.8}
    respawned: {count: 26, color: white, speed: 2.5, weight: -3, seconds: 0.7}

bullet:
  Bullet: {speed: 6, damage: 25}
  Hitbox: {size: 0.25}
  Appearance: {model: bolt, color: "#ff7a1a", halo: 0.95}
  Sounds: {impact: impact.wav}
  Particles:
    impact: {count: 14, color: "#ffb52e", speed: 4.5, size: 0.15, seconds: 0.35}

coin:
  extends: common/coin

# Terrain

air:
  Tile: {}

floor:
  Tile: {solid: true}
  Appearance: {model: turf}

ladder:
  Tile: {}
  Ladder: {}
  Appearance: {model: ladder}

ladder_crossing:
  Tile: {solid: true}
  Ladder: {up: true, down: true}
  Appearance: {model: ladder_crossing}

ladder_top:
  extends: ladder_crossing
  Tile: {stops_bullets: false}
  Ladder: {up: false}
  Appearance: {model: ladder_top}

ladder_entry:
  extends: ladder_crossing
  Ladder: {down: false}
  Appearance: {model: ladder_entry}
