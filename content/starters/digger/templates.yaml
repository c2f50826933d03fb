# What the digger and the guards share.
climber:
  Hitbox: {size: [0.6, 1, 0.6]}
  Gravity: {}
  Climb: {anywhere: true}

digger:
  extends: [parts/miner, climber]
  Appearance: {model: digger, color: "#ff5a4d"}
  Seat: {}
  Health: {max: 1}
  Walk: {speed: 5}
  Climb: {speed: 4}
  rules:
    # Only a brick can be dug, and only one with room above it.
    - when: {pressed: dig_left}
      if: at(beside(self, -1, 1), brick) and passable(beside(self, -1, 0)) and self.Footing.state != 'air'
      do: {spawn: {template: hole, at: "beside(self, -1, 1)"}}
    - when: {pressed: dig_right}
      if: at(beside(self, 1, 1), brick) and passable(beside(self, 1, 0)) and self.Footing.state != 'air'
      do: {spawn: {template: hole, at: "beside(self, 1, 1)"}}
    - when: {touched: gold}
      do: [{remove: other}, {sound: parts/gem.wav}]
    - when: {touched: guard}
      do: damage

guard:
  extends: climber
  Appearance: {model: mummy, color: "#e9e4d0"}
  Bot: {fight: digger, roam: 0, rethink: 1}
  Walk: {speed: 2.75}
  Climb: {speed: 2.25}
  Particles: {spawned: {count: 30}}
  rules:
    - if: at(self, hole)
      do: [{move: beside(self)}, {become: trapped_guard}, {sound: parts/thud.wav}]

trapped_guard: # harmless, and a floor to run over, until it climbs out
  Appearance: {model: mummy, color: "#a8a08a", breathe: 0.08}
  Solid: {}
  Timer: {seconds: 3}
  rules:
    - if: self.Timer.elapsed > 120 # in ticks. It shows a second before it is out
      do: {change: {Appearance: {offset: [0, 0.45, 0]}}}
    - when: rang
      do:
        - move: beside(ahead(self), 0, -1)
        - become: guard

hole: # an entity, so that it has a clock
  Appearance: {model: sand, color: "#d9964a"}
  Timer: {seconds: 5}
  Particles: {spawned: {count: 16, size: 0.2}}
  rules:
    - when: spawned
      do: [{set_tile: {at: self, to: pit}}, {sound: parts/dig.wav}]
    - if: self.Timer.elapsed > 240 # the same warning
      do: {change: {Appearance: {size: [1, 4, 1], breathe: 0.06}}}
    # It fills up, and buries whoever is in it. A guard comes back out of the nearest coffin.
    - when: rang
      if: at(self, trapped_guard)
      do:
        - remove: first(self, trapped_guard)
        - spawn: {template: guard, at: "nearest(self, coffin)"}
        - sound: parts/warp.wav
    - when: rang
      do:
        - damage: {target: "first(self, digger)"}
        - set_tile: {at: self, to: brick}
        - remove: self

coffin:
  Appearance: {model: coffin, color: "#2f8f86"}

gold:
  Appearance: {model: parts/gold, color: "#ffc928", size: 1.4, halo: 1.2}
  Hitbox: {size: [0.5, 1, 0.5]}

door:
  extends: parts/exit
  Appearance: {halo: 2}
  Hidden: {}
  Goal: {}

pit: # guards take it for floor
  extends: parts/cave
  Tile: {trap: true}

brick:
  extends: parts/bricks
  Appearance: {color: "#d9964a"}

stone: # too hard to dig
  Tile: {solid: true}
  Appearance: {model: stone, color: "#6f7496"}

ladder:
  Tile: {}
  Ladder: {}
  Appearance: {model: ladder, color: "#5fd0c0"}

rope:
  Tile: {}
  Ladder: {sideways: true}
  Appearance: {model: rope, color: "#f2dcae"}
