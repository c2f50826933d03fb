hero:
  extends: hero_look
  Tags: [mover] # presses plates
  Seat: {}
  Heading: {degrees: 90}
  Walk: {speed: 5.2, acceleration: 55}
  Hitbox: {size: 0.6}
  Health: {max: 5, grace: 1}
  Timer: {seconds: 0.26, running: false} # between strokes
  Vars: {safe_column: 0, safe_row: 0}
  rules:
    - when: {pressed: strike}
      if: sword and not self.Timer.running
      do:
        - spawn:
            template: slash
            at:
              - self.x - 0.5 + 0.65 * cos(self.Heading.degrees)
              - self.y - 0.5 + 0.65 * sin(self.Heading.degrees)
            Heading: {degrees: self.Heading.degrees}
        - give: {Walk: {speed: 1}, seconds: 0.16}
        - set: {self.Timer.running: true}

    - when: {pressed: talk}
      if: distance(self, nearest(self, talker)) < 1.5
      do:
        - signal:
            name: talk
            to: nearest(self, talker)

    - when: {bumped: bush}
      if: not sword
      do: {message: $needs_sword}

    # A lost level begins again with the hearts that she came with, so she never comes with fewer than three.
    - when: arrived
      if: self.Health.points < 3
      do: {heal: 3 - self.Health.points}

    - if: tonic and self.Health.points == 1
      do:
        - set: {tonic: 0}
        - heal: self.Health.max
        - message: $drank_tonic
        - sound: parts/drink.wav

    # A knock is only a speed, and Walk.acceleration wears it off.
    - when: hurt
      if: other
      do:
        - set:
            self.Velocity.x: 9 * cos(bearing(other, self))
            self.Velocity.y: 9 * sin(bearing(other, self))
        - give: {Walk: {acceleration: 32}, seconds: 0.25}

    # Water and sliding walls cost a heart, and send her back to the last firm ground.
    - when: {every: 0.05}
      if: not at(self, unsafe)
      do:
        - set: {self.safe_column: self.column, self.safe_row: self.row}
    - if: at(self, water) and not carrier(self)
      do:
        - spawn: {template: splash, at: self}
        - signal: {name: rescue, to: self}
    - when: crushed
      do:
        - signal: {name: rescue, to: self}
    - when: {signal: rescue}
      do:
        - move: tile(self.safe_column, self.safe_row)
        - set: {self.Velocity.x: 0, self.Velocity.y: 0}
        - give: {Walk: {speed: 0}, seconds: 0.4}
        - damage

# Whatever the sword can hurt, cut or switch waits for the touch of a "blow", and is knocked along its heading.
slash:
  extends: [slash_look, fleeting]
  Tags: [blow]
  Heading: {}
  Hitbox: {size: 1.25} # any longer, and it would reach through a wall
  Timer: {seconds: 0.15}

splash:
  extends: [splash_look, fleeting]
  Timer: {seconds: 0.35}

fleeting:
  Timer: {}
  rules:
    - {when: rang, do: {remove: self}}
