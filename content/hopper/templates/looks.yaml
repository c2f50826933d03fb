# Pictures, sounds and sparks. Nothing here changes how the game plays.

hero_look:
  Appearance: {model: rabbit, color: "#ff5a4d", shadow: 0.9}
  Profile: {degrees: 55}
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
      do:
        - change: {Appearance: {size: [1.35, 1.6, 1.35]}}
        - sound: grow.wav
      else:
        - change: {Appearance: {size: 1}}
    - when: hurt
      if: self.Health.points > 0
      do: {sound: shrink.wav}

# Enemies

beetle_look:
  Appearance: {model: beetle, color: "#7b5cf0", shadow: 1}
  Profile: {degrees: 65}
  Sounds: {died: stomp.wav}
  Particles:
    died: {count: 18, speed: 4}

burr_look:
  Appearance: {model: burr, color: "#d8452f"}

wasp_look:
  extends: beetle_look
  Appearance: {model: wasp, color: "#ffc928", shadow: 0}

# Blocks

block_look:
  rules:
    - when: {signal: knock}
      do:
        - sound: knock.wav
        - give:
            Appearance: {offset: [0, 0.22, 0]}
            seconds: 0.1

coin_block_look:
  extends: block_look
  Appearance: {model: prize_block, color: "#ffb81f"}
  rules:
    - when: {signal: knock}
      do:
        - spawn:
            template: flying_coin
            at: beside(self, 0, -1)

carrot_block_look:
  extends: block_look
  Appearance: {model: carrot_block, color: "#3fb85a"}

empty_block_look:
  extends: block_look
  Appearance: {model: empty_block, color: "#a08a78"}

crate_look:
  extends: block_look
  Appearance: {model: crate, color: "#e0a25c"}
  Sounds: {died: smash.wav}
  Particles:
    died: {count: 16, speed: 6, size: 0.28, seconds: 0.7, weight: 25}

loose_rock_look:
  Appearance: {model: loose_rock, color: "#e6c08a"}
  Sounds: {rang: smash.wav}
  Particles:
    rang: {count: 12, speed: 2, size: 0.3, seconds: 0.7, weight: 25}
  rules:
    - if: self.Timer.running
      do: {change: {Appearance: {color: "#e8865a", breathe: 0.12}}}
      else: {change: {Appearance: {color: "#e6c08a", breathe: 0}}}

# Terrain

ground_look:
  Appearance: {model: turf}

branch_look:
  Appearance: {model: branch}

trunk_look:
  Appearance: {model: trunk}

water_look:
  Appearance: {model: water, color: "#2f9be8"}

# Things

coin_look:
  Appearance: {model: common/coin, color: "#ffc928", size: 1.25, spin: 160}

flying_coin:
  extends: coin_look
  Appearance: {spin: 900}
  Hitbox: {size: 0.7}
  Velocity: {y: -11}
  Gravity: {acceleration: 40}
  Timer: {seconds: 0.4}
  rules:
    - when: rang
      do: {remove: self}

clover_look:
  Appearance: {model: clover, color: "#2fe07a", bob: 0.1, halo: 1.7}
  rules:
    - when: {touched: hero}
      do: {sound: parts/gem.wav}

carrot_look:
  Appearance: {model: carrot, color: "#ff8a1f", bob: 0.08, halo: 1.3}
  Sounds: {spawned: sprout.wav}

checkpoint_look:
  Appearance: {model: common/lamp, color: "#9fb4d8", size: 1.6}
  Sounds: {checkpoint_reached: common/checkpoint.wav}
  rules:
    - when: checkpoint_reached
      do: {change: {Appearance: {color: "#fff07a", halo: 3}}}

burrow_look:
  Appearance: {model: burrow, color: "#ff5a4d"}
  Particles:
    reached: {count: 80, color: gold, speed: 6, seconds: 1.4}

raft_look:
  Appearance: {model: raft, color: "#ff5a4d"}

lift_look:
  Appearance: {color: "#ffc928"}

press_look:
  Appearance: {model: press, color: "#79809c"}
