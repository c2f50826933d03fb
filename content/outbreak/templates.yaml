# The climber of Ladders, with the lives and the pockets of the maze runner.
medic:
  extends: ladders/player
  Hitbox: {size: [0.8, 1, 1]}
  Health: {max: 3, grace: 2}
  FallDamage: {safe_height: 3, damage: 1}
  Gun: {bullet: serum, rate: 3, while_invulnerable: true}
  Inventory: {}
  Respawn: null
  Score: null
  Bot: {fight: slime, seek: [key, portal], reaction: 0, range: 4, dodge: 0}

serum:
  extends: ladders/bullet
  Bullet: {speed: 9, damage: 1}
  Appearance: {color: "#3fe0ff"}
  Particles: {impact: {color: "#8ff0ff"}}

walker:
  Patrol: {}
  Gravity: {}
  Hitbox: {size: [0.7, 0.7, 1]}
  Appearance: {model: blob-wars/jelly, breathe: 0.08, shadow: 1}

critter:
  extends: walker
  Tags: [patient]
  Walk: {speed: 1.1}
  Appearance: {color: "#ff9ecb", size: [0.75, 0.95, 0.75]}

# Slimes infect only "critter", so a cure lasts, and a pack can be beaten one by one.
cured:
  extends: critter
  Appearance: {color: "#8ff0ff"}

# Two shots of serum cure it.
slime:
  extends: walker
  Walk: {speed: 1.8}
  Patrol: {chase: medic, sight: 4}
  Health: {max: 2}
  Infectious: {by: touch, targets: critter}
  ContactDamage: {targets: medic}
  Appearance: {color: "#58e01c", size: [1.05, 1.25, 1.05], halo: 1.5}
  Sounds: {infected: infect.wav, hurt: blob-wars/clone.wav}
  Particles:
    infected: {count: 24, speed: 3}
    hurt: {count: 8}

deck:
  Tile: {solid: true}
  Appearance: {model: deck}

# The maze's keys, doors and portal, at the size of these corridors.

portal:
  extends: maze/exit_portal
  Appearance: {offset: [0, -0.25, -0.2], halo: 2.6}

red_key:
  extends: maze/red_key
  Appearance: &key {size: 1.6, offset: [0, -0.45, 0], halo: 1.4}
blue_key: {extends: maze/blue_key, Appearance: *key}
green_key: {extends: maze/green_key, Appearance: *key}

red_door:
  extends: maze/red_door
  Appearance: &door {size: [1, 0.68, 1.2]}
blue_door: {extends: maze/blue_door, Appearance: *door}
green_door: {extends: maze/green_door, Appearance: *door}
