# The hero can stomp on what is "soft", and not on what is "prickly".

beetle:
  extends: beetle_look
  Tags: [enemy, soft]
  Patrol: {}
  Walk: {speed: 1.8}
  Gravity: {acceleration: 52}
  Hitbox: {size: [0.8, 0.6, 1]}
  Health: {max: 1}
  rules:
    - when: {bumped: edge} # a pit
      if: event.side == 'bottom'
      do: kill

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

thistle: # hangs in the wind
  extends: thistle_look
  Tags: [prickly]
  Hitbox: {size: [0.6, 0.6, 1]}

icicle: # lets go as the hero passes under it
  extends: icicle_look
  Tags: [prickly]
  Hitbox: {size: [0.3, 0.7, 1]}
  rules:
    - if: abs(hero.x - self.x) < 1 and hero.y > self.y
      do: {give: {Gravity: {acceleration: 30}}}
    - when: landed
      do: {remove: self}
