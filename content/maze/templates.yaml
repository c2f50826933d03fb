player:
  Seat: {}
  Hitbox: {size: [0.5, 0.5, 0.85]}
  Look: {turn_speed: 150}
  Walk: {speed: 3.0, run: 1.6, air_control: 1}
  Gravity: {acceleration: 11}
  Jump: {height: 0.8}
  Health: {max: 3, grace: 2}
  Inventory: {}
  Explorer: {sight: 8}
  Bot: {seek: [key, exit_portal]}
  Footsteps: {stride: 1.3}
  Appearance: {shape: sphere, color: gold, eyes: true}
  Sounds:
    stepped: step.wav
    jumped: jump.wav
    landed: land.wav
    hurt: hit.wav
  Particles:
    hurt: {count: 1, size: 0.01, shake: 0.7}

enemy:
  Patrol: {}
  Walk: {speed: 1.3}
  Hitbox: {size: [0.5, 0.5, 0.45]}
  ContactDamage: {damage: 1}
  Appearance: {model: imp, color: "#9a3ff0", breathe: 0.07, shadow: 0.95}

exit_portal:
  Goal: {}
  Hidden: {until: {none: key}}
  Hitbox: {size: [0.6, 0.6, 1.7]}
  Appearance: {model: portal, color: "#59e6ff", halo: 2.0, faces_camera: true, breathe: 0.02}
  Icon: {image: portal.png, always: true}
  Sounds: {revealed: portal_open.wav, reached: portal_enter.wav}
  Messages: {revealed: $portal_open}
  Particles:
    revealed: {count: 50, speed: 2, seconds: 1.2, weight: 0}

any_key:
  Tags: [key]
  Hitbox: {size: [0.6, 0.6, 1.2]}
  Appearance: {faces_camera: true, spin: 110, bob: 0.1, halo: 0.9}
  Sounds: {collected: key_pickup.wav}
  Particles:
    collected: {count: 30, speed: 1.6, size: 0.06, seconds: 0.9, weight: 1}

red_key:
  extends: any_key
  KeyItem: {key_color: red}
  Appearance: {model: triangle_key, color: &red "#ff4242"}
  Icon: key_red.png

blue_key:
  extends: any_key
  KeyItem: {key_color: blue}
  Appearance: {model: ring_key, color: &blue "#3f8cff"}
  Icon: key_blue.png

green_key:
  extends: any_key
  KeyItem: {key_color: green}
  Appearance: {model: square_key, color: &green "#3ad65c"}
  Icon: key_green.png

any_door:
  Hitbox: {size: [1, 1, 1.5]}
  Sounds: {opened: door_open.wav, locked: door_locked.wav}

red_door:
  extends: any_door
  Door: {key_color: red}
  Appearance: {model: triangle_door, color: *red}
  Icon: {image: triangle.png, tinted: true}
  Messages: {locked: $needs_red}

blue_door:
  extends: any_door
  Door: {key_color: blue}
  Appearance: {model: ring_door, color: *blue}
  Icon: {image: circle.png, tinted: true}
  Messages: {locked: $needs_blue}

green_door:
  extends: any_door
  Door: {key_color: green}
  Appearance: {model: square_door, color: *green}
  Icon: {image: square.png, tinted: true}
  Messages: {locked: $needs_green}

wall:
  Tile: {solid: true}
  Appearance: {model: wall}

floor:
  Tile: {}
  Appearance: {shape: slab, image: floor.png}
