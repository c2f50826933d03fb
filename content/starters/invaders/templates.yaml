ship:
  extends: parts/ship
  Seat: {}
  Hitbox: {size: 0.9}
  Walk: {speed: 8}
  Profile: {degrees: 0} # it does not turn to face its way
  Health: {max: 3, grace: 1.5}
  rules:
    - when: {pressed: fire}
      if: count(bolt) < 2
      do: [{spawn: {template: bolt, at: self}}, {sound: parts/shoot.wav}]
    - when: died
      do: lose

invader:
  Tags: [alien]
  Hitbox: {size: 0.85}
  Health: {max: 1}
  Vars: {worth: 10, zeal: 0.08}
  rules:
    # Only the lowest of a column shoots.
    - when: {every: 0.5}
      if: along(self, 0, 1, alien) == 0 and chance(self.zeal)
      do: {spawn: {template: alien_shot, at: self}}
    - when: {touched: shield}
      do: {remove: other}
    - when: died
      do: {add: {score: self.worth}}
    # It has landed.
    - if: self.row >= ship.row
      do: lose

crab: {extends: [invader, parts/crab]}
squid: {extends: [invader, parts/squid], Vars: {worth: 20}}
saucer: {extends: [invader, parts/saucer], Vars: {worth: 30}}

shield:
  extends: parts/shield
  Hitbox: {size: 1}
  Health: {max: 4}
  rules:
    # Shots from either side wear it down.
    - when: {touched: shot}
      do:
        - remove: other
        - damage: 1
        - set: {self.Appearance.size: 0.4 + 0.15 * self.Health.points}

missile:
  Tags: [shot]
  Hitbox: {size: [0.2, 0.5, 0.2]}
  rules:
    - when: bumped # into the edge of the map
      do: {remove: self}

bolt:
  extends: [missile, parts/bolt]
  Velocity: {y: -16}
  rules:
    - when: {touched: alien}
      do: [{damage: {target: other}}, {remove: self}]

alien_shot:
  extends: [missile, parts/alien_shot]
  Velocity: {y: 7}
  rules:
    - when: {touched: ship}
      do: [{damage: {target: other}}, {remove: self}]
