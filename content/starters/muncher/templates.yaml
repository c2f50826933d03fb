# What the muncher and the ghosts share. An opening in the map's edge is a tunnel to the other side.
runner:
  Wrap: {}
  Hitbox: {size: 0.6}
  Health: {max: 1}
  Respawn: {at: start, protection: 0}
  Particles: {died: {count: 40, speed: 4, shake: 0.6}}

muncher:
  extends: runner
  Appearance: {model: muncher, color: "#a6e83a", size: 1.1, shadow: 1.2}
  Seat: {}
  Step: {rate: 6.67, keep_going: true}
  rules:
    - when: {touched: dot}
      do: [{remove: other}, {add: {score: 10}}, {sound: parts/click.wav}]
    - when: {touched: pill}
      do:
        - remove: other
        - start_timer: {power: 6}
        - set: {bounty: 200}
        - give: {to: ghost, seconds: 6, Patrol: {flee: muncher}, Step: {rate: 3}, Appearance: {model: scared}}
        - sound: common/power.wav
    - when: {touched: ghost}
      if: power > 0
      do:
        - damage: {target: other}
        - add: {score: bounty, bounty: bounty} # each is worth twice the last
        - sound: parts/eat.wav
      else: damage
    # Everyone goes back to the start, and there is a second to get ready.
    - when: died
      do:
        - add: {lives: -1}
        - damage: {target: ghost}
        - give: {Step: {rate: 0}, seconds: 1}
        - sound: parts/hurt.wav

ghost:
  extends: runner
  Tags: [ghost]
  Appearance: {model: ghost, size: 1.1, bob: 0.1, shadow: 1.1}
  Step: {rate: 5}
  Patrol: {sight: 8}
  Vars: {nap: 2} # seconds in the pen
  rules:
    - when: start
      do: {give: {Step: {rate: 0}, seconds: self.nap}}
    # One that was eaten also sits out the rest of the pill.
    - when: respawned
      do: {give: {Step: {rate: 0}, seconds: self.nap + power}}
    # It flickers as the pill wears off.
    - when: {every: 0.3}
      if: power > 0.2 and power < 2
      do: {give: {Appearance: {model: scared}, seconds: 0.15}}

hunter: # follows you
  extends: ghost
  Appearance: {color: "#ff4d5e"}
  Patrol: {target: muncher}

ambusher: # makes for where you are going
  extends: ghost
  Appearance: {color: "#ffb52e"}
  Patrol: {target: "ahead(muncher, 4)"}
  Vars: {nap: 4}

flanker: # comes from the side that the hunter does not
  extends: ghost
  Appearance: {color: "#d879ff"}
  Patrol: {target: "beside(muncher, muncher.column - hunter.column, muncher.row - hunter.row)"}
  Vars: {nap: 7}

shy: # loses its nerve when it gets near, and makes for a corner
  extends: ghost
  Appearance: {color: "#f4f0e6"}
  Patrol: {target: "muncher if distance(self, muncher) > 6 else tile(1, 1)"}
  Vars: {nap: 10}

dot:
  Hitbox: {size: 0.2}
  Appearance: {shape: sphere, size: 0.24, color: "#ffe9b8", glow: 0.8}

pill:
  extends: dot
  Appearance: {size: 0.6, color: "#ff7ad9", breathe: 0.15, halo: 1.2}

wall:
  Tile: {solid: true}
  Appearance: {model: wall, color: "#2fd6c3"}

floor:
  Tile: {}
  Appearance: {shape: slab, color: "#14112e"}

gate: # lets the ghosts up out of their pen, and nobody down into it
  Tile: {solid: true, one_way: true}
  Appearance: {model: gate, color: "#ff7ad9"}
