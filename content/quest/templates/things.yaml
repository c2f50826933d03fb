# Terrain. The hero is never put back on what is "unsafe".

grass: {extends: grass_look, Tile: {}}
path: {extends: path_look, Tile: {}}
bridge: {extends: bridge_look, Tile: {}}
floor: {extends: floor_look, Tile: {}}
rail: {extends: rail_look, Tile: {}, Tags: [unsafe]}
water: {extends: water_look, Tile: {hole: true}, Tags: [unsafe]} # foes plan no way over a hole
tree: {extends: tree_look, Tile: {solid: true}}
wall: {extends: wall_look, Tile: {solid: true}}
rock: {extends: rock_look, Tile: {solid: true}}
plot: {extends: grass_look, Tile: {solid: true}} # under a cottage

# The same again, in other looks.

meadow: {extends: meadow_look, Tile: {}}
flowers: {extends: flowers_look, Tile: {}}
reeds: {extends: reeds_look, Tile: {}}
moss: {extends: moss_look, Tile: {}}
mushrooms: {extends: mushrooms_look, Tile: {}}
carpet: {extends: carpet_look, Tile: {}}
torchlight: {extends: torchlight_look, Tile: {}}
crystal_light: {extends: crystal_light_look, Tile: {}}
boulder: {extends: boulder_look, Tile: {solid: true}}
heron: {extends: heron_look, Tile: {solid: true}}
fence: {extends: fence_look, Tile: {solid: true}}
moat: {extends: moat_look, Tile: {solid: true}} # beyond the walls
gatepost: {extends: gatepost_look, Tile: {solid: true}}
rock_torch: {extends: [rock, torch_look]}
vein: {extends: [rock, hanging_look]}
wall_torch: {extends: [wall, torch_look]}
banner: {extends: [wall, hanging_look]}
window: {extends: [wall, window_look]}

# In the cottages.

boards: {extends: boards_look, Tile: {}}
house_wall: {extends: [wall, timber_look]}
house_window: {extends: [window, timber_look]}
shelf: {extends: [banner, timber_look]}
bed: {extends: bed_look, Tile: {solid: true}}
table: {extends: table_look, Tile: {solid: true}}
bookcase: {extends: bookcase_look, Tile: {solid: true}}
hearth: {extends: hearth_look, Tile: {solid: true}}
cauldron: {extends: cauldron_look, Tile: {solid: true}}

# Things to cut.

breakable:
  Solid: {}
  Health: {max: 1}
  rules:
    - {when: {touched: blow}, do: damage}

bush:
  extends: [breakable, bush_look]
  rules:
    - when: died
      if: chance(0.5)
      do: {spawn: {template: coin, at: self}}

pot:
  extends: [breakable, pot_look]
  rules:
    - when: died
      if: hero.Health.points < hero.Health.max
      do: {spawn: {template: heart, at: self}}
      else: {spawn: {template: coin, at: self}}

cracked_rock:
  extends: cracked_rock_look
  Solid: {}
  Health: {max: 1}
  rules:
    - when: {touched: slash}
      if: hammer
      do: damage
      else: [{message: $needs_hammer}, {sound: clink.wav}]
    - when: {bumped: [hero, cracked_rock]}
      if: hammer
      do: {message: $strike_rock}
      else: {message: $needs_hammer}

# Things to pick up.

coin:
  extends: coin_look
  Hitbox: {size: 0.7}
  rules:
    - when: {touched: hero}
      do: [{add: {coins: 1}}, {remove: self}]

heart:
  extends: heart_look
  Hitbox: {size: 0.7}
  rules:
    - when: {touched: hero}
      do: [{heal: {target: other}}, {remove: self}]

heart_vessel:
  extends: heart_vessel_look
  Hitbox: {size: 0.7}
  rules:
    - when: {touched: hero}
      do:
        - add: {other.Health.max: 1}
        - heal: {target: other, amount: other.Health.max}
        - message: $one_more_heart
        - remove: self

key:
  extends: key_look
  Hitbox: {size: 0.7}
  rules:
    - when: {touched: hero}
      do: [{add: {keys: 1}}, {remove: self}]

moonflower:
  extends: moonflower_look
  Hitbox: {size: 0.7}
  rules:
    - when: {touched: hero}
      do: [{add: {moonflowers: 1}}, {message: $got_moonflower}, {remove: self}]

# Doors and their switches.

stairs: # a level says where they lead
  extends: stairs_look
  Hitbox: {size: 0.4}

barrier:
  Tags: [unsafe]
  Door: {}
  Hitbox: {size: [1, 1, 0.8]}

# Any key fits, once. Every lock lies across the one way on, so no key can be wasted.
lock:
  extends: [barrier, lock_look]
  rules:
    - when: {bumped: [hero, lock]}
      if: keys > 0
      do: [{add: {keys: -1}}, {open: self}]
      else: [{message: $needs_key}, {signal: {name: rattle, to: self}}]

plate:
  extends: [parts/pressure_plate, plate_look]

gate:
  extends: [barrier, gate_look]
  Vars: {channel: 0}
  rules:
    - when: {signal: plate_down}
      if: other.channel == self.channel
      do: {open: self}

timed_gate:
  extends: gate
  Timer: {seconds: 5, running: false}
  rules:
    - when: {signal: plate_up}
      if: other.channel == self.channel
      do: {set: {self.Timer.running: true, self.Timer.elapsed: 0}}
    - when: {signal: plate_down}
      if: other.channel == self.channel
      do: {set: {self.Timer.running: false}}
    - {when: rang, do: {close: self}}

# All crystals show one colour, and the pegs of that colour are up. A blow to any of them swaps it.
amber_crystal:
  extends: amber_crystal_look
  Hitbox: {size: 0.8}
  rules:
    - {when: {touched: blow}, do: {signal: violet}}
    - {when: {signal: violet}, do: {become: violet_crystal}}

violet_crystal:
  extends: violet_crystal_look
  Hitbox: {size: 0.8}
  rules:
    - {when: {touched: blow}, do: {signal: amber}}
    - {when: {signal: amber}, do: {become: amber_crystal}}

amber_peg:
  extends: [barrier, amber_peg_look]
  rules:
    - {when: {signal: amber}, do: {close: self}}
    - {when: {signal: violet}, do: {open: self}}

violet_peg:
  extends: [barrier, violet_peg_look]
  Door: {open: true}
  rules:
    - {when: {signal: violet}, do: {close: self}}
    - {when: {signal: amber}, do: {open: self}}

bell:
  extends: bell_look
  Solid: {}
  rules:
    - when: {touched: blow}
      do: {give: {tag: ringing, seconds: 9}}

# Things that move. A level gives each its Path.

raft:
  extends: raft_look
  Platform: {}
  Hitbox: {size: [2.3, 2.3, 0.1]} # a little over the shore, so that no crack opens between them
  Path: {points: [[4, 0]], speed: 2.4, pause: 1.2}

sliding_wall:
  extends: sliding_wall_look
  Platform: {}
  Solid: {}
  Hitbox: {size: [2, 2, 1]}
  Path: {points: [[0, 3]], speed: 3.5, pause: 0.7}
