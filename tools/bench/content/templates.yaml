air:
  Tile: {}

ground:
  Tile: {solid: true}

walker:
  Patrol: {}
  Walk: {speed: 3}
  Gravity: {acceleration: 25}
  Hitbox: {size: 0.75}

tall_walker:
  extends: walker
  Hitbox: {size: [0.75, 1.75, 0.75]}

sensing_walker:
  extends: walker
  Sensor: {}

harmful_walker:
  extends: walker
  ContactDamage: {}
  Health: {}

sprite:
  Velocity: {}
  Hitbox: {size: 1}
  Appearance: {image: ball.png}

cube:
  Velocity: {}
  Hitbox: {size: 1}
  Appearance: {shape: box, color: "#ffb52e"}

# It falls, rolls off other rocks, and starts again at the top when it reaches the bottom row.
rock:
  Solid: {}
  Vars: {falls: 0}
  Timer: {seconds: 0.15, repeat: true}
  rules:
    - when: rang
      if: free(beside(self, 0, 1))
      do:
        - move: beside(self, 0, 1)
        - add: {self.falls: 1}
    - when: rang
      if: at(beside(self, 0, 1), rock) and free(beside(self, -1, 0)) and free(beside(self, -1, 1))
      do:
        move: beside(self, -1, 0)
    - when: rang
      if: self.row == 63
      do:
        move: tile(self.column, 0)

pebble: {}

# In each tick it asks about a tile and a count.
asker:
  Vars: {seen: 0}
  rules:
    - when: {every: 0.01}
      if: at(beside(self, 0, 1), pebble) and free(beside(self, 0, 2))
      do: {set: {self.seen: count(pebble)}}
