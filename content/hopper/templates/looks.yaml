# Pictures, sounds and sparks. Nothing here changes how the game plays.

hero_look:
  Appearance:
    image: hero.png
    frame: [32, 36]
    animations:
      idle: {cells: [0, 0, 1, 1, 0, 0, 1, 1, 0, 2, 1, 1, 0, 3, 3, 1], fps: 5}
      run: {cells: [4, 5, 6, 7, 8, 9], fps: 14}
      jump: 10
      fall: [11, 12]
      landed: {cells: [13], fps: 14}
  Sounds:
    jumped: jump.wav
    landed: land.wav
    died: fall.wav
  Particles:
    landed: {count: 5, color: "#fff6e0", speed: 1.6, seconds: 0.25, weight: 0}
    hurt: {count: 14, color: white, shake: 0.3}
    died: {count: 40, color: white, speed: 6, seconds: 0.8, shake: 0.6}
    respawned: {count: 24, color: white, speed: 2.5, weight: -3}
  rules:
    - if: has(self, big)
      do: {change: {Appearance: {image: hero_big.png}}}
      else: {change: {Appearance: {image: hero.png}}}
    - when: hurt
      if: self.Health.points > 0
      do: {sound: shrink.wav}

# Folk

granny_look:
  Heading: {degrees: 180}
  Appearance:
    image: folk.png
    frame: [32, 36]
    layer: behind
    animations:
      idle: {cells: [0, 0, 0, 0, 0, 0, 0, 0, 0, 1], fps: 5}

mole_look:
  extends: granny_look
  Appearance:
    animations:
      idle: {cells: [2, 2, 2, 2, 2, 2, 3, 2, 3], fps: 5}

magpie_look:
  Appearance: {image: magpie.png, frame: [48, 36], cell: 4}

flying_magpie_look:
  extends: magpie_look
  Appearance:
    animations:
      idle: {cells: [0, 1, 2, 3], fps: 12}
  Sounds: {hurt: chatter.wav}
  Particles:
    hurt: {count: 30, color: white, speed: 5, seconds: 1, weight: 2}
  rules:
    - when: hurt
      do: {shake: 0.5}

sorry_magpie_look:
  extends: magpie_look
  Appearance: {cell: 5}

# Enemies

beetle_look:
  Appearance:
    image: foes.png
    frame: [20, 16]
    animations: {idle: [0, 1, 2, 3]}
  Sounds: {died: stomp.wav}
  Particles:
    died: {count: 18, color: "#ac8cfa", speed: 4}
  rules:
    - when: died
      do: {shake: 0.2}

burr_look:
  Appearance:
    animations:
      idle: {cells: [4, 5, 6, 7], fps: 10}
  Particles:
    died: {color: "#e23c48"}

wasp_look:
  extends: beetle_look
  Appearance:
    animations:
      idle: {cells: [8, 9, 10, 11], fps: 20}
  Particles:
    died: {color: "#ffd94a"}

thistle_look:
  Appearance:
    image: foes.png
    frame: [20, 16]
    bob: 0.08
    animations: {idle: [4, 5, 6, 7]}

icicle_look:
  Appearance: {image: props.png, frame: 16, cell: 5}
  Particles:
    landed: {count: 10, color: "#b3eefc", speed: 4}
  rules:
    - when: landed
      do: {sound: smash.wav}

# Blocks

block_look:
  Appearance: {image: blocks.png, frame: 16}
  rules:
    - when: {signal: knock}
      do:
        - sound: knock.wav
        - give:
            Appearance: {offset: [0, 0.22, 0]}
            seconds: 0.1

coin_block_look:
  extends: block_look
  Appearance:
    animations:
      idle: {cells: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3], fps: 10}
  rules:
    - when: {signal: knock}
      do:
        - spawn:
            template: flying_coin
            at: beside(self, 0, -1)

carrot_block_look:
  extends: block_look
  Appearance:
    animations:
      idle: {cells: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 6, 7], fps: 10}

empty_block_look:
  extends: block_look
  Appearance: {cell: 8}

crate_look:
  extends: block_look
  Appearance: {cell: 9}
  Sounds: {died: smash.wav}
  Particles:
    died: {count: 16, color: "#b06d42", speed: 6, size: 0.28, seconds: 0.7, weight: 25}
  rules:
    - when: died
      do: {shake: 0.35}

loose_rock_look:
  Appearance: {image: blocks.png, frame: 16, cell: 10}
  Sounds: {rang: smash.wav}
  Particles:
    rang: {count: 12, color: "#c4745f", speed: 2, size: 0.3, seconds: 0.7, weight: 25}
  rules:
    - if: self.Timer.running
      do: {change: {Appearance: {cell: 11}}}
      else: {change: {Appearance: {cell: 10}}}

switch_look:
  extends: block_look
  Appearance: {image: props.png, cell: 4}
  rules:
    - when: {signal: knock}
      do: {sound: flip.wav}

ruby_look:
  Appearance:
    image: props.png
    frame: 16
    layer: behind
    animations: {open: 1}

sapphire_look:
  Appearance:
    cell: 2
    animations: {open: 3}

# Terrain

ground_look: # a level may set another image, of the same layout
  Appearance:
    image: meadow_ground.png
    frame: 16
    cell: 6
    edges: {inner: 3, joins: [ice]}
    variants: [6, 6, 6, 4, 6, 6, 8, 6, 6, 6, 9, 6, 6, 6, 8, 6, 6, 6, 13, 6, 6, 6, 6]

branch_look:
  Appearance: {image: timber.png, frame: 16, cell: 1, edges: {only: across}}

twigs_look:
  Appearance: {image: props.png, frame: 16, variants: [21, 22, 23]}

cloud_look:
  Appearance: {image: props.png, frame: 16, cell: 17, edges: {only: across}}

ice_look:
  Appearance: {image: ice.png, frame: 16, cell: 6, edges: {inner: 3, joins: [ground]}}

updraught_look:
  Appearance:
    image: props.png
    frame: 16
    animations:
      blow: {cells: [8, 9, 10, 11, 12, 13, 14, 15], fps: 30}

trunk_look:
  Appearance: {image: timber.png, frame: 16, cell: 4, variants: [4, 5, 4, 6, 5, 4, 7]}

water_look:
  Appearance:
    image: water.png
    frame: 16
    layer: front
    animations: {flow: [0, 1, 2, 3, 4, 5, 6, 7]}

# Things

coin_look:
  Appearance:
    image: pickups.png
    frame: 16
    animations:
      idle: {cells: [0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5], fps: 12}

flying_coin:
  extends: coin_look
  Appearance:
    animations:
      idle: {cells: [0, 1, 2, 3, 4, 5], fps: 30}
  Hitbox: {size: 0.7}
  Velocity: {y: -11}
  Gravity: {acceleration: 40}
  Timer: {seconds: 0.4}
  rules:
    - when: rang
      do: {remove: self}

clover_look:
  Appearance:
    image: pickups.png
    frame: 16
    bob: 0.1
    animations: {idle: [8, 8, 8, 9, 10, 11, 10, 9]}
  rules:
    - when: {touched: hero}
      do: {sound: parts/gem.wav}

carrot_look:
  Appearance:
    image: pickups.png
    frame: 16
    bob: 0.08
    animations: {idle: [12, 12, 12, 13, 14, 15, 14, 13]}
  Sounds: {spawned: sprout.wav}
  rules:
    - when: {touched: hero}
      do: {sound: grow.wav}

heart_look:
  Appearance: {image: props.png, frame: 16, cell: 6, bob: 0.1}
  rules:
    - when: {touched: hero}
      do: {sound: common/power.wav}

door_look:
  Appearance: {image: door.png, layer: behind}

bell_look:
  Appearance: {image: bell.png, bob: 0.05}
  Sounds: {reached: toll.wav}
  Particles:
    reached: {count: 120, color: gold, speed: 8, seconds: 1.6}

checkpoint_look:
  Appearance:
    image: flags.png
    frame: [40, 48]
    offset: [0, -0.4, 0] # down to the foot of its taller hitbox
    layer: behind
    animations: {idle: [0, 1, 2, 3]}
  Particles:
    checkpoint_reached: {count: 24, color: gold, speed: 4}
  Sounds: {checkpoint_reached: common/checkpoint.wav}
  rules:
    - when: checkpoint_reached
      do:
        - change:
            Appearance:
              animations: {idle: [4, 5, 6, 7]}

burrow_look:
  Appearance:
    image: burrow.png
    frame: [80, 64]
    layer: behind
    animations:
      idle: {cells: [0, 1, 2, 3], fps: 5}
  Particles:
    reached: {count: 80, color: gold, speed: 6, seconds: 1.4}

# Machines

spring_look:
  Appearance:
    model: null
    color: white
    image: blocks.png
    frame: 16
    cell: 12
    layer: behind
    animations:
      throw: {cells: [13, 14, 14, 12, 13], fps: 16}
  rules:
    - when: {touched: hero}
      do: [{animate: throw}, {shake: 0.2}]

spikes_look:
  Appearance: {model: null, color: white, image: blocks.png, frame: 16, cell: 15}

raft_look:
  Appearance:
    image: rafts.png
    frame: [48, 24]
    offset: [0, -0.5, 0] # its rotors hang below the hitbox
    animations:
      idle: {cells: [0, 1, 2, 3], fps: 20}

lift_look:
  Appearance:
    animations:
      idle: {cells: [4, 5, 6, 7], fps: 20}

whirlwind_look:
  Appearance:
    image: whirlwind.png
    frame: [64, 208]
    layer: behind
    animations:
      idle: {cells: [0, 1, 2, 3, 4, 5], fps: 14}

press_look:
  Appearance: {image: press.png}

# The HUD

life_icon:
  Appearance: {image: icons.png, frame: 16}

coin_icon:
  extends: life_icon
  Appearance: {cell: 1}

clover_icon:
  extends: life_icon
  Appearance: {cell: 2}
