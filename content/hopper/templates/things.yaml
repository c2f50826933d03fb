# Terrain

air:
  Tile: {}

ground:
  extends: ground_look
  Tile: {solid: true}

branch:
  extends: branch_look
  Tile: {solid: true, one_way: true}

twigs:
  extends: twigs_look
  Tile: {solid: true, one_way: true}

cloud:
  extends: cloud_look
  Tile: {solid: true, one_way: true}

ice: # what it does is among the hero's rules, as with the next
  extends: ice_look
  Tile: {solid: true}

updraught:
  extends: updraught_look
  Tile: {}

trunk:
  extends: trunk_look
  Tile: {}

water: # marks a pit; it is the map's bottom edge that takes the life
  extends: water_look
  Tile: {}

# Things to take

coin:
  extends: coin_look
  Hitbox: {size: 0.7}
  rules:
    - when: {touched: hero}
      do: [{signal: coin}, {remove: self}]

clover: # each level has three, off the straight way
  extends: clover_look
  Hitbox: {size: 0.8}
  rules:
    - when: {touched: hero}
      do: [{add: {clovers: 1, score: 500}}, {signal: clover}, {remove: self}]

carrot:
  extends: carrot_look
  Hitbox: {size: [0.7, 1, 1]}
  rules:
    - when: {touched: hero}
      do:
        - set: {other.Health.max: 2}
        - heal: {target: other}
        - remove: self

heart: # each secret room has one
  extends: heart_look
  Hitbox: {size: 0.8}
  rules:
    - when: {touched: hero}
      do:
        - add: {lives: 2, secrets: 1, score: 1000}
        - message: $heart_found
        - remove: self

# Landmarks

door: # its level says where it leads
  extends: door_look
  Hitbox: {size: [0.4, 1, 1]}

checkpoint:
  extends: checkpoint_look
  Checkpoint: {}
  Hitbox: {size: [1, 3.8, 1]} # too high to jump over

burrow:
  extends: burrow_look
  Goal: {}

# Machines

spring:
  extends: [parts/spring, spring_look]
  Vars: {power: 27} # about seven tiles up

spikes:
  extends: [parts/spikes, spikes_look]
  Hitbox: {size: [0.7, 0.35, 1]}

raft: # a tile high, so that its top is level with the ground beside it
  extends: raft_look
  Platform: {one_way: true}
  Hitbox: {size: [3, 1, 1]}

ferry_right:
  extends: raft
  Path: {points: [[7, 0]], speed: 3, pause: 0.6}

ferry_left:
  extends: ferry_right
  Path: {points: [[-7, 0]]}

lift_up:
  extends: [raft, lift_look]
  Path: {points: [[0, -5]], speed: 2.5, pause: 0.6}

lift_down:
  extends: lift_up
  Path: {points: [[0, 5]]}

whirlwind:
  extends: whirlwind_look
  Hitbox: {size: [3.6, 13, 1]}
  Path: {points: [[12, 0]], speed: 3, pause: 1}
  rules:
    - when: {touched: hero}
      do: {give: {to: other, tag: whirled}}
    - when: {touch_ended: hero}
      do: {take: {from: other, tag: whirled}}

press:
  extends: press_look
  Platform: {}
  Hitbox: {size: [2, 1, 1]}
  Path: {points: [[0, 3]], speed: 5, pause: 0.9}
