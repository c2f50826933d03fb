foe:
  Tags: [foe]
  Hitbox: {size: 0.7}
  Health: {max: 2, grace: 0.2}
  ContactDamage: {targets: hero}
  Vars: {armoured: 0}
  rules:
    - when: {touched: blow}
      if: self.armoured
      do: {signal: {name: parried, to: self}}
      else: {damage: 1 + whetstone}
    - when: died
      if: chance(0.3)
      do: {spawn: {template: heart, at: self}}
      else: {spawn: {template: coin, at: self}}

# A blow throws it back, armoured or not, and it cannot swim.
foot_foe:
  extends: foe
  Walk: {acceleration: 30}
  Vars: {recoil: 9} # tiles a second
  rules:
    - when: {touched: blow}
      do:
        - set:
            self.Velocity.x: self.recoil * cos(other.Heading.degrees)
            self.Velocity.y: self.recoil * sin(other.Heading.degrees)
    - if: at(self, water)
      do:
        - spawn: {template: splash, at: self}
        - remove: self

jelly:
  extends: [foot_foe, jelly_look]
  Patrol: {chase: hero, sight: 5}
  Walk: {speed: 1.7}

big_jelly:
  extends: [jelly, big_jelly_look]
  Hitbox: {size: 0.95}
  Health: {max: 3}
  Walk: {speed: 1.2}
  Vars: {recoil: 7}
  rules:
    - when: died
      do:
        - spawn: {template: jelly, at: self, Velocity: {x: 7}}
        - spawn: {template: jelly, at: self, Velocity: {x: -7}}

shellback: # only water gets rid of it, until Wren has the hammer
  extends: [foot_foe, shellback_look]
  Patrol: {chase: hero, sight: 4}
  Walk: {speed: 1.5}
  Vars: {armoured: 1, recoil: 11}
  rules:
    - if: hammer
      do: {set: {self.armoured: 0}}

guard:
  extends: [foot_foe, guard_look]
  Patrol: {chase: hero, sight: 7}
  Walk: {speed: 2.7}
  Health: {max: 3}

bat:
  extends: [foe, bat_look]
  Hitbox: {size: 0.55}
  Health: {max: 1}
  Velocity: {x: 2.6, y: 2}
  Bounce: {}

# Paws the ground, rushes in a straight line, and is dazed if it meets a wall.
charger:
  extends: foot_foe
  Heading: {degrees: 90}
  Timer: {running: false}
  Vars: {sight: 5, rush: 9, pawing: 0, rushing: 0}
  rules:
    - when: {every: 0.1}
      if: not self.Timer.running and distance(self, hero) < self.sight
      do:
        - set:
            self.Heading.degrees: bearing(self, hero)
        - signal: {name: paw, to: self}
        - set: {self.pawing: 1, self.Timer.seconds: 0.7, self.Timer.running: true}
    - when: rang
      if: self.pawing
      do:
        - set:
            self.Velocity.x: self.rush * cos(self.Heading.degrees)
            self.Velocity.y: self.rush * sin(self.Heading.degrees)
            self.pawing: 0
            self.rushing: 1
            self.Timer.seconds: 1.5
            self.Timer.running: true
      else:
        - set: {self.rushing: 0}
    - when: bumped
      if: self.rushing
      do:
        - set: {self.Velocity.x: 0, self.Velocity.y: 0, self.rushing: 0, self.Timer.seconds: 2.4, self.Timer.elapsed: 0}
        - give: {ContactDamage: {damage: 0}, seconds: 2.4}
        - signal: {name: dazed, to: self}

boar:
  extends: [charger, boar_look]
  Walk: {acceleration: 9}
  Health: {max: 3}
  Vars: {recoil: 5}
  rules:
    - when: {touched: blow}
      do: {set: {self.rushing: 0}}

# His armour opens only while he is dazed. Once he is half beaten, each crash scatters embers.
warden:
  extends: [charger, warden_look]
  Hitbox: {size: 1.4}
  Walk: {acceleration: 4}
  Health: {max: 24, grace: 0.7}
  Vars: {armoured: 1, recoil: 2, rush: 10.5, sight: 8}
  rules:
    - when: {signal: dazed}
      do: {set: {self.armoured: 0}}
    - when: rang
      do: {set: {self.armoured: 1}}
    - when: {signal: dazed}
      if: self.Health.points <= self.Health.max / 2
      do:
        - spawn: {template: ember, at: self, Heading: {degrees: self.Heading.degrees + 120}}
        - spawn: {template: ember, at: self, Heading: {degrees: self.Heading.degrees + 180}}
        - spawn: {template: ember, at: self, Heading: {degrees: self.Heading.degrees + 240}}

shooter:
  Heading: {degrees: 90}
  Timer: {seconds: 2.2, repeat: true}
  rules:
    - when: rang
      if: distance(self, hero) < 6.5
      do:
        - set:
            self.Heading.degrees: bearing(self, hero)
        - spawn: {template: seed, at: self, Heading: {degrees: self.Heading.degrees}}

spitter:
  extends: [foe, shooter, spitter_look]
  Health: {max: 1}

spout: # no foe, so a puzzle that needs its seeds never runs out of them
  extends: [shooter, spout_look]

# Flies along its heading as far as a wall.
missile:
  extends: fleeting
  Heading: {}
  Velocity: {}
  Hitbox: {size: 0.35}
  Timer: {seconds: 2}
  Vars: {speed: 4.5}
  rules:
    - when: spawned
      do:
        - set:
            self.Velocity.x: self.speed * cos(self.Heading.degrees)
            self.Velocity.y: self.speed * sin(self.Heading.degrees)
    - {when: bumped, do: {remove: self}}

seed:
  extends: [missile, seed_look]
  ContactDamage: {targets: hero}
  rules:
    - when: {hurt: [hero, seed]}
      do: {remove: self}
    - when: {touched: slash}
      do:
        - spawn: {template: batted_seed, at: other, Heading: {degrees: other.Heading.degrees}}
        - remove: self

ember:
  extends: [seed, ember_look]

batted_seed: # the sword's only reach across water
  extends: [missile, batted_seed_look]
  Tags: [blow]
  Hitbox: {size: 0.5}
  Vars: {speed: 9}
