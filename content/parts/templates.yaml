# Bodies, for any view. Extend one, and give it an Appearance. If it has Tags of its own, list "mover" among them.

walker: # for a player
  Tags: [mover]
  Seat: {}
  Walk: {speed: 5, air_control: 1}
  Gravity: {}
  Hitbox: {size: 0.8}
  Health: {max: 3, grace: 1}

patroller: # to and fro on a platform, or along corridors
  Tags: [mover]
  Patrol: {}
  Walk: {speed: 2}
  Gravity: {}
  Hitbox: {size: 0.8}
  Health: {max: 1}

# Machines, for any view. They act on whatever has the tag "mover": the two bodies above, and any template that you
# give "Tags: [mover]". Tune one in an heir, or where you place it: {template: parts/spring, Vars: {power: 20}}.

spring: # throws up what has Gravity, in real time
  Vars: {power: 14} # tiles a second
  Hitbox: {size: [0.7, 0.5, 0.5]}
  Gravity: {} # sets it down on the floor; null leaves it in mid-air
  Appearance: {model: spring, color: "#ff4d5e"}
  rules:
    - when: {touched: mover}
      if: other.Gravity.acceleration > 0
      do:
        # Up is -y from the side, and +z from above. A walking body ignores the other one.
        - set: {other.Velocity.y: -self.power, other.Velocity.z: self.power}
        - sound: spring.wav

spikes: # hurt what has Health, once a touch
  Vars: {damage: 1}
  Hitbox: {size: [0.8, 0.5, 0.5]}
  Gravity: {}
  Appearance: {model: spikes, color: "#d5dcec"}
  rules:
    - when: {touched: mover}
      do:
        - damage: {target: other, amount: self.damage}

teleporter: # sends a mover to the other one of its channel
  Vars: {channel: 0, resting: 0}
  Appearance: {model: teleporter, color: "#b56bff", halo: 1.2}
  rules:
    - if: at(self, mover) and not self.resting
      do: {signal: teleport}
    # Every teleporter hears the signal, and "other" is the one that sent it.
    - when: {signal: teleport}
      if: self != other and self.channel == other.channel and at(other, mover)
      do:
        - set: {self.resting: 1} # or it would send the traveller straight back
        - move:
            target: first(other, mover)
            to: self
        - sound: warp.wav
    - if: self.resting and not at(self, mover)
      do: {set: {self.resting: 0}}

conveyor: # passes a mover on to the next tile, in real time
  Heading: {degrees: 0} # 0 is right, 90 down, 180 left and 270 up
  Profile: {} # seen from the side, it points straight along the floor
  Vars: {speed: 6} # tiles a second
  Timer: {repeat: true, running: false}
  Appearance: {model: conveyor, color: "#ffc928"}
  rules:
    # Each counts from its rider's arrival. On one common beat, a row of them would pass it all the way at once.
    - if: at(self, mover) and self.speed > 0
      do:
        - set: {self.Timer.running: true, self.Timer.elapsed: 0, self.Timer.seconds: 1 / self.speed}
      else:
        - set: {self.Timer.running: false}
    - when: rang
      if: not at(ahead(self), mover)
      do:
        - move:
            target: first(self, mover)
            to: ahead(self)

pressure_plate: # wait for its signals, in which it is "other", or read its variable "down"
  Vars: {channel: 0, down: 0}
  Appearance: {model: pressure_plate, color: "#35c46a"}
  rules:
    - if: at(self, mover)
      do: [{set: {self.down: 1}}, {signal: plate_down}, {sound: click.wav}]
      else: [{set: {self.down: 0}}, {signal: plate_up}]

# The rest are looks, with no behaviour: extend one, and add what it does. Seen from the side, a model stands on the
# bottom of its hitbox, and these are drawn for one of about a tile unless they say otherwise.

# A garden, seen from above.

lawn:
  Tile: {}
  Appearance: {model: lawn}

hedge:
  extends: common/hedge

snake_head:
  Appearance: {model: snake_head, color: "#4a7dff", shadow: 1.3}
  Sounds: {died: hurt.wav}
  Particles:
    died: {count: 30, shake: 0.5}

snake_body:
  Appearance: {model: snake_body, color: "#5b8cff", shadow: 1.3}

apple:
  Appearance: {model: apple, color: "#ff3b47", bob: 0.1, shadow: 0.9}

# An arena, seen from above.

pillar:
  Tile: {solid: true}
  Appearance: {model: pillar, color: "#a9b3cc", size: [1, 0.75, 1]}

crate:
  Appearance: {model: crate, color: "#e8ab62", shadow: 1.4}
  Particles:
    died: {count: 14, size: 0.22}

bomber:
  Appearance: {model: bomber, color: "#ff4d5e", seat_colors: ["#ff4d5e", "#3d8bff", "#ffc928", "#b56bff"], shadow: 1}
  Sounds: {died: hurt.wav}
  Particles:
    died: {count: 40, speed: 4, shake: 0.6}

bomb:
  Appearance: {model: bomb, color: "#363b5e", breathe: 0.1, shadow: 1.1}

flame:
  Appearance: {model: flame, color: "#ff6a24", breathe: 0.15, halo: 1.8}

extra_bomb:
  Appearance: {model: extra_bomb, color: "#39c6ff", bob: 0.1, shadow: 1}

extra_reach:
  Appearance: {model: extra_reach, color: "#e8364f", bob: 0.1, shadow: 1}

# A mine, seen from the side.

cave:
  Tile: {}
  Appearance: {model: cave}

dirt:
  Tile: {solid: true}
  Appearance: {model: dirt, color: "#b0733f"}

bricks:
  Tile: {solid: true}
  Appearance: {model: bricks, color: "#7f86b8"}

miner:
  Appearance: {model: miner, color: "#3d8bff"}
  Sounds: {died: hurt.wav}
  Particles:
    died: {count: 40, speed: 4, shake: 0.6}

rock:
  Appearance: {model: rock, color: "#b9bccb"}

gem:
  Appearance: {model: gem, color: "#35dcf0", halo: 1.2}

exit:
  Appearance: {model: exit, color: "#35c46a"}

# Space, seen from the side, with "scenery: {backdrop: parts/stars.png}".

space:
  Tile: {}

ship:
  Appearance: {model: ship, color: "#ff4d5e"}
  Sounds: {hurt: hurt.wav, died: blast.wav}
  Particles:
    hurt: {count: 20, weight: 0, shake: 0.4}
    died: {count: 60, speed: 5, weight: 0, seconds: 0.9, shake: 0.8}

squid:
  Appearance: {model: squid, color: "#d879ff", breathe: 0.05}
  Sounds: {died: hit.wav}
  Particles:
    died: {count: 18, weight: 0}

crab:
  extends: squid
  Appearance: {model: crab, color: "#62e06a"}

saucer:
  extends: squid
  Appearance: {model: saucer, color: "#ffa23a"}

bolt: # for a hitbox half a tile high
  Appearance: {model: bolt, color: "#6ff0ff", halo: 0.8}

alien_shot: # likewise
  Appearance: {model: alien_shot, color: "#ff6a8a", halo: 0.8}

shield:
  Appearance: {model: shield, color: "#3ad6b0"}
  Particles:
    hurt: {count: 6, weight: 2}
    died: {count: 16, weight: 2}

# A dungeon, seen from above. Faces show best with a camera's pitch of about 55.

stone_floor:
  Tile: {}
  Appearance: {model: stone_floor, color: "#514a6b"}

stone_wall:
  Tile: {solid: true}
  Appearance: {model: stone_wall, color: "#938cb0", size: [1, 0.7, 1]}

knight:
  Appearance: {model: knight, color: "#3d8bff", size: 1.1, shadow: 1}
  Sounds: {hurt: hurt.wav}
  Particles:
    hurt: {count: 10, color: "#ff4d5e", shake: 0.3}
    died: {count: 40, shake: 0.6}

slime:
  Appearance: {model: slime, color: "#62e06a", breathe: 0.07, shadow: 1.1}
  Sounds: {hurt: hit.wav}
  Particles:
    hurt: {count: 8}
    died: {count: 24}

skeleton:
  extends: slime
  Appearance: {model: skeleton, color: "#f4f0e6", size: 1.15, breathe: 0.02, shadow: 0.9}

bat:
  extends: slime
  Appearance: {model: bat, color: "#b56bff", size: 1.1, breathe: 0, bob: 0.15, shadow: 0.7}

potion:
  Appearance: {model: potion, color: "#ff4d7e", size: 1.2, bob: 0.06, shadow: 0.7}

gold:
  Appearance: {model: gold, color: "#ffc928", size: 1.15, shadow: 0.9}

stairs:
  Appearance: {model: stairs, color: "#e6d5a8"}

# An upright board, seen from the side.

cell:
  Tile: {}
  Appearance: {model: cell, color: "#2f6bff"}

disc:
  Appearance: {model: disc, color: "#ff4d5e"}

yellow_disc:
  extends: disc
  Appearance: {color: "#ffd21f"}
