miner:
  extends: parts/miner
  Appearance: {offset: [0, 0, 0.3]} # in front of the dirt
  Seat: {}
  Step: {rate: 7.5}
  Health: {max: 1}
  rules:
    - if: at(self, dirt)
      do:
        - remove: first(self, dirt)
        - sound: parts/dig.wav
    - if: at(self, gem)
      do:
        - remove: first(self, gem)
        - add: {gems: 1}
        - sound: parts/gem.wav

    # A rock is pushed sideways, if there is room behind it.
    - when: {bumped: rock}
      if: other.row == self.row and free(beside(other, other.column - self.column))
      do:
        - move:
            target: other
            to: beside(other, other.column - self.column)
        - sound: parts/place.wav

# An entity, and not terrain: the miner can walk into it, but its tile is not free for a rock.
dirt:
  extends: parts/dirt
  Tile: null

# What rocks and gems share. Each time that the timer rings, these rules run in order.
loose:
  Timer: {seconds: 0.2, repeat: true}
  Vars: {falling: 0}
  rules:
    # It hurts only if it was already falling.
    - when: rang
      if: self.falling and at(beside(self, 0, 1), miner)
      do: {damage: {target: miner}}
    - when: rang
      if: self.falling and not free(beside(self, 0, 1))
      do: [{set: {self.falling: 0}}, {sound: parts/thud.wav}]

    # It rolls off another of its kind, to the left or else to the right.
    - when: rang
      if: at(beside(self, 0, 1), loose) and free(beside(self, -1, 0)) and free(beside(self, -1, 1))
      do:
        - move: beside(self, -1, 0)
    - when: rang
      if: at(beside(self, 0, 1), loose) and free(beside(self, 1, 0)) and free(beside(self, 1, 1))
      do:
        - move: beside(self, 1, 0)

    - when: rang
      if: free(beside(self, 0, 1))
      do:
        - move: beside(self, 0, 1)
        - set: {self.falling: 1}

rock:
  extends: [parts/rock, loose]
  Solid: {}

gem:
  extends: [parts/gem, loose]

shut_door:
  extends: parts/exit
  Appearance: {color: "#6b3a3a"}
  Solid: {}

open_door:
  extends: parts/exit
  Appearance: {halo: 2}
  Goal: {}
  Hitbox: {size: 0.5}
  Sounds: {reached: common/win.wav}
