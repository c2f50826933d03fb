# yaml-language-server: $schema=schema/template.json
# A template is a named set of components. Lengths are in tiles, and times in seconds.
# "ecs-games explain . hero" shows one in full, and "ecs-games explain . Walk" says what a component takes.

hero:
  Seat: {} # a player controls it
  Walk: {speed: 5}
  Hitbox: {size: 0.7}
  Appearance: {shape: sphere, size: 0.85, color: "#ff9a2e", eyes: true, shadow: 1.1}

beetle:
  Patrol: {} # wanders; try {chase: hero}
  Walk: {speed: 2}
  Hitbox: {size: 0.6}
  Appearance: {model: beetle, color: "#e8283c", shadow: 1.1} # from models.yaml

coin:
  extends: common/coin # takes all its components, and changes only these fields
  Appearance: {size: 1.1, shadow: 0.6}

flag:
  extends: common/flag # whoever touches it wins
  Hidden: {until: {none: coin}}

lawn:
  Tile: {} # makes it terrain
  Appearance: {model: lawn}
