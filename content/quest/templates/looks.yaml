# How everything but the terrain looks and sounds. Nothing here changes the play.

# The hero.

hero_look:
  Appearance:
    image: hero.png
    frame: [20, 24]
    animations:
      idle_down: {cells: [0, 1], fps: 1.5}
      walk_down: {cells: [2, 0, 3, 0], fps: 10}
      swing_down: {cells: [4, 5, 5, 5], fps: 20}
      idle_up: {cells: [6, 7], fps: 1.5}
      walk_up: {cells: [8, 6, 9, 6], fps: 10}
      swing_up: {cells: [10, 11, 11, 11], fps: 20}
      idle_right: {cells: [12, 13], fps: 1.5}
      walk_right: {cells: [14, 12, 15, 12], fps: 10}
      swing_right: {cells: [16, 17, 17, 17], fps: 20}
  Sounds: {hurt: parts/hurt.wav}
  Particles:
    hurt: {count: 12, color: "#ff4d5e", shake: 0.4}
    died: {count: 50, color: "#f2654a", shake: 0.7}

slash_look:
  Appearance:
    image: slash.png
    frame: 40
    rotates: true
    layer: front
    offset: [0, 0.125, 0]
    animations:
      idle: {cells: [0, 1, 2], fps: 20, loop: false}
  Sounds: {spawned: swing.wav}
  rules:
    - when: spawned
      do:
        - animate: {name: swing, target: hero}

splash_look:
  Appearance:
    image: splash.png
    frame: 32
    offset: [0, 0, 0.5]
    animations:
      idle: {cells: [0, 1, 2, 3], fps: 11, loop: false}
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
        - animate: {name: paw, seconds: 0.7}
    - when: {signal: dazed}
      do:
        - sound: parts/thud.wav
        - animate: {name: dazed, seconds: 2.4}
        - shake: 0.3

jelly_look:
  extends: foe_look
  Appearance:
    image: foes.png
    frame: 24
    animations:
      idle: {cells: [0, 1, 2, 3], fps: 6}

big_jelly_look:
  Appearance:
    animations:
      idle: {cells: [4, 5, 6, 7], fps: 5}

shellback_look:
  extends: armour_look
  Appearance:
    image: foes.png
    frame: 24
    animations:
      idle: {cells: [12, 13, 14, 15], fps: 6}

guard_look:
  extends: foe_look
  Appearance:
    image: foes.png
    frame: 24
    animations:
      idle: 16
      walk: [16, 17, 18, 19]

bat_look:
  extends: foe_look
  Appearance:
    image: foes.png
    frame: 24
    animations:
      idle: {cells: [8, 9, 10, 11], fps: 12}

boar_look:
  extends: charger_look
  Appearance:
    image: boar.png
    frame: 24
    animations:
      idle_down: {cells: [0, 1], fps: 2}
      walk_down: {cells: [2, 3], fps: 12}
      paw_down: [4, 5]
      dazed_down: {cells: [6, 7], fps: 5}
      idle_up: {cells: [8, 9], fps: 2}
      walk_up: {cells: [10, 11], fps: 12}
      paw_up: [12, 13]
      dazed_up: {cells: [14, 15], fps: 5}
      idle_right: {cells: [16, 17], fps: 2}
      walk_right: {cells: [18, 19], fps: 12}
      paw_right: [20, 21]
      dazed_right: {cells: [22, 23], fps: 5}

warden_look:
  extends: [charger_look, armour_look]
  Appearance:
    image: warden.png
    frame: [36, 40]
    animations:
      idle: {cells: [0, 1], fps: 2}
      walk: [2, 3]
      paw: [4, 5]
      dazed: {cells: [6, 7], fps: 5}
  Sounds: {died: parts/blast.wav}
  Particles:
    died: {count: 120, speed: 6, seconds: 1.2}
  rules:
    - {when: {signal: dazed}, do: {shake: 0.7}}
    - {when: died, do: {shake: 1}}

spitter_look:
  extends: foe_look
  Appearance:
    image: foes.png
    frame: 24
    animations:
      idle: {cells: [20, 21, 22, 23], fps: 3}

spout_look:
  Appearance:
    image: foes.png
    frame: 24
    animations:
      idle: {cells: [24, 25, 26, 27], fps: 3}

seed_look:
  Appearance:
    image: seeds.png
    frame: 10
    animations:
      idle: [0, 1]
  Sounds: {spawned: spit.wav}

ember_look:
  Appearance:
    animations:
      idle: [2, 3]

batted_seed_look:
  Appearance:
    image: seeds.png
    frame: 10
    animations:
      idle: [4, 5]
  Sounds: {spawned: clink.wav}

# Things.

bush_look:
  Appearance: {image: bush.png}
  Sounds: {died: parts/dig.wav}
  Particles:
    died: {count: 18, size: 0.2, color: "#4a9c48"}

pot_look:
  Appearance: {image: things.png, frame: [16, 24], cell: 32}
  Sounds: {died: shatter.wav}
  Particles:
    died: {count: 14, size: 0.2, color: "#a8683f"}

coin_look:
  Appearance:
    image: things.png
    frame: [16, 24]
    animations:
      idle: [0, 1, 2, 3]
  rules:
    - {when: {touched: hero}, do: {sound: common/pickup.wav}}

heart_look:
  Appearance:
    image: things.png
    frame: [16, 24]
    animations:
      idle: {cells: [4, 5, 6, 7], fps: 5}
  rules:
    - {when: {touched: hero}, do: {sound: parts/drink.wav}}

heart_vessel_look:
  Appearance:
    image: things.png
    frame: [16, 24]
    animations:
      idle: {cells: [8, 9, 10, 11], fps: 5}
  rules:
    - {when: {touched: hero}, do: {sound: fanfare.wav}}

key_look:
  Appearance:
    image: things.png
    frame: [16, 24]
    animations:
      idle: {cells: [12, 13, 14, 15], fps: 5}
  Sounds: {revealed: fanfare.wav}
  Particles:
    revealed: {count: 30, color: "#ffc53d", weight: -2, seconds: 0.9}
  rules:
    - {when: {touched: hero}, do: {sound: parts/gem.wav}}

stairs_look:
  Appearance: {image: barriers.png, frame: [16, 24], cell: 1, layer: behind}

lantern_look:
  Appearance:
    image: things.png
    frame: [16, 24]
    animations:
      idle: {cells: [16, 17, 18, 19], fps: 5}

moonflower_look:
  Appearance:
    image: things.png
    frame: [16, 24]
    animations:
      idle: {cells: [28, 29, 30, 31], fps: 4}
  rules:
    - {when: {touched: hero}, do: {sound: chime.wav}}

chest_look: {Appearance: {image: things.png, frame: [16, 24], cell: 33}}
open_chest_look: {extends: chest_look, Appearance: {cell: 34}}

tonic_for_sale: {Appearance: {image: things.png, frame: [16, 24], cell: 35, layer: front}}
whetstone_for_sale: {extends: tonic_for_sale, Appearance: {cell: 36}}
heart_for_sale: {extends: tonic_for_sale, Appearance: {cell: 8, offset: [0, 0.375, 0]}}

cracked_rock_look:
  Appearance: {image: cracked_rock.png}
  Sounds: {died: parts/blast.wav}
  Particles:
    died: {count: 30, size: 0.25, speed: 4, color: "#e8946f"}
  rules:
    - {when: died, do: {shake: 0.3}}

bell_look:
  Appearance:
    image: bell.png
    frame: [24, 28]
    animations:
      ring: {cells: [1, 2, 3, 2], fps: 6}
  rules:
    - when: {touched: blow}
      do:
        - sound: bell.wav
        - animate: {name: ring, seconds: 9}

lamp_post_look:
  Appearance: {image: lamp_post.png, frame: [40, 42]}
  rules:
    - when: {signal: lit}
      do:
        - change: {Appearance: {cell: 1}}
        - sound: fanfare.wav

lock_look:
  Appearance: {image: barriers.png, frame: [16, 24]}
  Sounds: {opened: common/gate.wav}
  rules:
    - {when: {signal: rattle}, do: {sound: parts/click.wav}}

plate_look:
  Appearance: {model: null, color: white, image: barriers.png, frame: [16, 24], cell: 2, layer: behind}
  rules:
    - if: self.down
      do: {change: {Appearance: {cell: 3}}}
      else: {change: {Appearance: {cell: 2}}}

gate_look:
  Appearance:
    image: barriers.png
    frame: [16, 24]
    cell: 4
    layer: behind
    animations:
      open: 5
  Sounds: {opened: common/gate.wav, closed: parts/thud.wav}

crystal_look:
  Appearance: {image: things.png, frame: [16, 24]}
  rules:
    - {when: {touched: blow}, do: {sound: chime.wav}}

amber_crystal_look:
  extends: crystal_look
  Appearance:
    animations:
      idle: {cells: [20, 21, 22, 23], fps: 4}

violet_crystal_look:
  extends: crystal_look
  Appearance:
    animations:
      idle: {cells: [24, 25, 26, 27], fps: 4}

amber_peg_look:
  Appearance:
    image: barriers.png
    frame: [16, 24]
    cell: 6
    layer: behind
    animations:
      open: 7

violet_peg_look:
  Appearance:
    image: barriers.png
    frame: [16, 24]
    cell: 8
    layer: behind
    animations:
      open: 9

raft_look:
  Appearance:
    image: raft.png
    frame: 40
    animations:
      idle: {cells: [0, 1], fps: 2}

sliding_wall_look:
  Appearance: {image: sliding_wall.png}

# People.

person_look:
  Appearance: {image: people.png, frame: [20, 24]}
  rules:
    - {when: {signal: talk}, do: {sound: talk.wav}}

elder_look:
  extends: person_look
  Appearance:
    animations:
      idle: {cells: [0, 1], fps: 1}

child_look:
  extends: person_look
  Appearance:
    animations:
      idle: {cells: [2, 3], fps: 3}

ferryman_look:
  extends: person_look
  Appearance:
    animations:
      idle: {cells: [4, 5], fps: 1.2}

miner_look:
  extends: person_look
  Appearance:
    animations:
      idle: {cells: [6, 7], fps: 1.5}

pedlar_look:
  extends: person_look
  Appearance:
    animations:
      idle: {cells: [8, 9], fps: 2}

herbalist_look:
  extends: person_look
  Appearance:
    animations:
      idle: {cells: [10, 11], fps: 1.3}

cat_look:
  Appearance:
    image: people.png
    frame: [20, 24]
    animations:
      idle: {cells: [12, 13], fps: 2}
  rules:
    - {when: {signal: talk}, do: {sound: miaow.wav}}

beaten_warden_look:
  Appearance:
    image: warden.png
    frame: [36, 40]
    animations:
      idle: {cells: [6, 7], fps: 2}

sign_look:
  extends: person_look
  Appearance: {cell: 14}

bubble_look:
  Appearance:
    image: bubble.png
    frame: [12, 10]
    layer: front
    offset: [0.25, 1.25, 0]
    animations:
      idle: {cells: [0, 1], fps: 3}
