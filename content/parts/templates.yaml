# Looks, with no behaviour: extend one, and add what it does. Seen from the side, a model stands on the bottom of its
# hitbox, and these are drawn for one of about a tile unless they say otherwise.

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
