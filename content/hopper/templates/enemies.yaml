# The hero can stomp on what is "soft", and not on what is "prickly".

beetle:
  extends: beetle_look
  Tags: [enemy, soft]
  Patrol: {}
  Walk: {speed: 1.8}
  Gravity: {acceleration: 52}
  Hitbox: {size: [0.8, 0.6, 1]}
  Health: {max: 1}

burr:
  extends: [beetle, burr_look]
  Tags: [enemy, prickly]
  Walk: {speed: 1.4}
  Hitbox: {size: [0.6, 0.6, 1]}

wasp:
  extends: wasp_look
  Tags: [enemy, soft]
  Path: {points: [[0, -3]], speed: 2, pause: 0.3}
  Hitbox: {size: [0.75, 0.6, 1]}
  Health: {max: 1}
