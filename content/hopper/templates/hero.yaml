# What things do is here and in the files beside this one. How they look and sound is in looks.yaml.

hero:
  extends: hero_look
  Tags: [mover] # for the springs and spikes of "parts"
  Seat: {}
  Hitbox: {size: &small [0.64, 0.85, 1]}
  Walk: &sure_footed {speed: 7.5, acceleration: 50, air_control: 0.8}
  Gravity: &heavy {acceleration: 52}
  Jump: {height: 3.35, cut: 0.4, buffer: 0.12, coyote: 0.1}
  Health: {max: 1, grace: 1.5}
  Respawn: {at: checkpoint, protection: 1.5}
  rules:
    # A carrot is a second point of health, and the hero is big for as long as that lasts.
    - if: self.Health.points == 2
      do:
        - give:
            tag: big
            Hitbox: {size: [0.64, 1.45, 1]}
      else:
        - take: big
        - change:
            Hitbox: {size: *small}
            Health: {max: 1}

    # Any touch on the way down is a stomp, so that a near miss goes the player's way.
    - when: {touched: soft}
      if: event.side == 'bottom' or self.Velocity.y > 0 and self.y < other.y
      do:
        - damage: {target: other}
        - set:
            self.Velocity.y: -19 if held(jump) else -12
      else: damage
    - when: {touched: prickly}
      do: damage

    # Ice is fast and slippery. That lasts through a jump, until the hero stands on something else.
    - if: self.Footing.state == 'ground' and at(beside(self, 0, 1), ice)
      do: {change: {Walk: {speed: 11, acceleration: 18}}}
    - if: self.Footing.state == 'ground' and not around(self, ice)
      do: {change: {Walk: *sure_footed}}

    # Wind breaks a fall at once, and lifts at up to 9 tiles a second. The hero then glides until landing.
    - when: {every: 0.01} # each tick
      if: at(self, updraught) or has(self, whirled)
      do:
        - set:
            self.Velocity.y: clamp(self.Velocity.y - 1, -9, 6)
        - change: {Gravity: {acceleration: 18}}
    - if: self.Footing.state == 'ground'
      do: {change: {Gravity: *heavy}}

    # A pit
    - when: {bumped: edge}
      if: event.side == 'bottom'
      do: kill
    - when: crushed
      do: kill
