# How everything looks and sounds. Nothing here changes the play, so this file and models/ can be redrawn alone.

# Terrain.

grass_look: {Appearance: {model: grass, color: "#72b552"}}
path_look: {Appearance: {model: path, color: "#dcc48c"}}
bridge_look: {Appearance: {model: bridge, color: "#c08a50"}}
water_look: {Appearance: {model: water, color: "#3b94dc"}}
tree_look: {Appearance: {model: tree, color: "#2c8a4c"}}
floor_look: {Appearance: {model: parts/stone_floor, color: "#8f8698"}}
rail_look: {Appearance: {model: rail, color: "#6e6478"}}
wall_look: {Appearance: {model: parts/stone_wall, color: "#504a6c", size: [1, 0.8, 1]}}
rock_look: {Appearance: {model: rock, color: "#463e66"}}
cottage: {Appearance: {model: cottage, color: "#b85a40"}}

# The hero.

hero_look:
  Appearance: {model: hero, color: "#f0503c", size: 1.1, shadow: 1}
  Sounds: {hurt: parts/hurt.wav}
  Particles:
    hurt: {count: 12, color: "#ff4d5e", shake: 0.4}
    died: {count: 50, shake: 0.7}

slash_look:
  Appearance: {model: slash, color: "#eaf8ff"}
  Sounds: {spawned: swing.wav}

splash_look:
  Appearance: {model: splash, color: "#dff4ff"}
  Sounds: {spawned: splash.wav}
  Particles:
    spawned: {count: 22, speed: 3.5}

# Foes.

foe_look:
  Sounds: {hurt: parts/hit.wav, died: poof.wav}
  Particles:
    hurt: {count: 8}
    died: {count: 26}

armour_look:
  extends: foe_look
  rules:
    - {when: {signal: parried}, do: {sound: clink.wav}}

charger_look:
  extends: foe_look
  rules:
    - when: {signal: paw}
      do:
        - sound: snort.wav
        - give: {Appearance: {color: "#ff4030", breathe: 0.15}, seconds: 0.7}
    - when: {signal: dazed}
      do:
        - sound: parts/thud.wav
        - give: {Appearance: {color: "#ffe680", halo: 2}, seconds: 2.4}

jelly_look:
  extends: foe_look
  Appearance: {model: parts/slime, color: "#d86bf0", breathe: 0.08, shadow: 1.1}

big_jelly_look:
  Appearance: {color: "#ff6fae", size: 1.55, shadow: 1.6}

shellback_look:
  extends: armour_look
  Appearance: {model: shellback, color: "#5872a8", shadow: 1.2}

guard_look:
  extends: foe_look
  Appearance: {model: parts/skeleton, color: "#f4f0e6", size: 1.15, shadow: 0.9}

bat_look:
  extends: foe_look
  Appearance: {model: parts/bat, color: "#5fd6c8", size: 1.1, bob: 0.15, shadow: 0.7}

boar_look:
  extends: charger_look
  Appearance: {model: boar, color: "#8f5a3a", shadow: 1.3}

warden_look:
  extends: [charger_look, armour_look]
  Appearance: {model: warden, color: "#59648c", shadow: 2.4}
  Sounds: {died: parts/blast.wav}
  Particles:
    died: {count: 120, speed: 6, seconds: 1.2}

spitter_look:
  extends: foe_look
  Appearance: {model: spitter, color: "#ff5d8a", breathe: 0.06, shadow: 0.9}

spout_look:
  Appearance: {model: spout, color: "#9aa3b8", shadow: 1.2}

seed_look:
  Appearance: {model: seed, color: "#ffb02e", halo: 0.8, shadow: 0.5}
  Sounds: {spawned: spit.wav}

ember_look:
  Appearance: {color: "#ff5a24", halo: 1.3}

batted_seed_look:
  Appearance: {model: seed, color: white, halo: 1.2, shadow: 0.5}
  Sounds: {spawned: clink.wav}

# Things.

bush_look:
  Appearance: {model: bush, color: "#b4d93c", shadow: 1.2}
  Sounds: {died: parts/dig.wav}
  Particles:
    died: {count: 18, size: 0.2}

pot_look:
  Appearance: {model: pot, color: "#d98a52", shadow: 1}
  Sounds: {died: shatter.wav}
  Particles:
    died: {count: 14, size: 0.2}

coin_look:
  Appearance: {model: common/coin, color: "#ffc928", spin: 160, bob: 0.08, shadow: 0.5}
  rules:
    - {when: {touched: hero}, do: {sound: common/pickup.wav}}

heart_look:
  Appearance: {model: heart, color: "#ff3b57", size: 0.8, bob: 0.1, shadow: 0.6}
  rules:
    - {when: {touched: hero}, do: {sound: parts/drink.wav}}

heart_vessel_look:
  Appearance: {model: heart, color: "#ff3b57", size: 1.35, bob: 0.12, halo: 1.8, shadow: 0.9}
  rules:
    - {when: {touched: hero}, do: {sound: fanfare.wav}}

key_look:
  Appearance: {model: key, color: "#ffd21f", bob: 0.12, halo: 1.3, shadow: 0.6}
  Sounds: {revealed: fanfare.wav}
  Particles:
    revealed: {count: 30, weight: -2, seconds: 0.9}
  rules:
    - {when: {touched: hero}, do: {sound: parts/gem.wav}}

exit_look:
  Appearance: {model: parts/stairs, color: "#f0e2b8", halo: 1.4}

lantern_look:
  Appearance: {model: lantern, color: "#ffd970", bob: 0.15, halo: 3, shadow: 0.8}
  Sounds: {revealed: fanfare.wav}
  Particles:
    revealed: {count: 50, weight: -2, seconds: 1.2}
    reached: {count: 90, speed: 6, seconds: 1.4}

lock_look:
  Appearance: {model: lock, color: "#9a6238"}
  Sounds: {opened: common/gate.wav}
  rules:
    - {when: {signal: rattle}, do: {sound: parts/click.wav}}

gate_look:
  Appearance: {model: gate, color: "#35c46a"}
  Sounds: {opened: common/gate.wav, closed: parts/thud.wav}

crystal_look:
  Appearance: {model: crystal, halo: 2, shadow: 1}
  rules:
    - {when: {touched: blow}, do: {sound: chime.wav}}

amber_crystal_look: {extends: crystal_look, Appearance: {color: "#ffa928"}}
violet_crystal_look: {extends: crystal_look, Appearance: {color: "#b06bff"}}
amber_peg_look: {Appearance: {model: amber_peg, color: "#ffa928"}}
violet_peg_look: {Appearance: {model: violet_peg, color: "#b06bff"}}
raft_look: {Appearance: {model: raft, color: "#c8935a"}}
sliding_wall_look: {Appearance: {model: sliding_wall, color: "#c25a50"}}

# People.

person_look:
  Appearance: {model: villager, breathe: 0.02, shadow: 1}
  rules:
    - {when: {signal: talk}, do: {sound: talk.wav}}

elder_look: {extends: person_look, Appearance: {model: elder, color: "#7a62d0"}}
child_look: {extends: person_look, Appearance: {color: "#ffc23a", size: 0.8}}
ferryman_look: {extends: person_look, Appearance: {color: "#3d7bd8"}}
miner_look: {extends: person_look, Appearance: {model: parts/miner, color: "#3d8bff"}}
pedlar_look: {extends: person_look, Appearance: {color: "#25b0a0"}}
sign_look: {extends: person_look, Appearance: {model: sign, color: "#d2a066", breathe: 0}}
