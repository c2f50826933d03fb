wall: {extends: parts/pillar}

bomber:
  extends: parts/bomber
  Seat: {}
  Step: {rate: 5}
  Hitbox: {size: 0.5}
  Health: {max: 1}
  Vars: {bombs: 1, reach: 2}
  rules:
    - when: {pressed: drop}
      if: self.bombs > 0 and not at(self, bomb)
      do:
        - spawn: {template: bomb, at: beside(self), Vars: {reach: self.reach}}
        - add: {self.bombs: -1}
        - sound: parts/place.wav
    - when: {touched: extra_bomb}
      do: [{remove: other}, {add: {self.bombs: 1}}, {sound: common/power.wav}]
    - when: {touched: extra_reach}
      do: [{remove: other}, {add: {self.reach: 1}}, {sound: common/power.wav}]

bomb:
  extends: parts/bomb
  Solid: {}
  Timer: {seconds: 2} # the fuse
  Vars: {reach: 2}
  rules:
    - when: rang # whoever dropped it may drop another
      do: {add: {maker(self).bombs: 1}}
    - when: rang
      do: # a flame for each way
        - spawn: {template: flame, at: self, Vars: {dx: 1, reach: self.reach}}
        - spawn: {template: flame, at: self, Vars: {dx: -1, reach: self.reach}}
        - spawn: {template: flame, at: self, Vars: {dy: 1, reach: self.reach}}
        - spawn: {template: flame, at: self, Vars: {dy: -1, reach: self.reach}}
        - sound: parts/blast.wav
        - remove: self
    - when: {touched: flame} # a chain: fire cuts the fuse short
      do: {set: {self.Timer.seconds: 0}}

flame:
  extends: parts/flame
  Hitbox: {size: 0.7}
  ContactDamage: {targets: [bomber, enemy, crate]}
  Timer: {seconds: 0.4}
  Vars: {dx: 0, dy: 0, reach: 0}
  rules:
    - when: spawned # each flame lights the next. It stops before a wall, and on a crate
      if: self.reach > 0 and not at(self, crate) and not at(beside(self, self.dx, self.dy), wall)
      do:
        - spawn:
            template: flame
            at: beside(self, self.dx, self.dy)
            Vars: {dx: self.dx, dy: self.dy, reach: self.reach - 1}
    - when: rang
      do: {remove: self}

crate:
  extends: parts/crate
  Solid: {}
  Health: {max: 1}
  rules:
    - when: died
      if: chance(0.15)
      do: {spawn: {template: extra_bomb, at: self}}
    - when: died
      if: chance(0.15) and not at(self, extra_bomb)
      do: {spawn: {template: extra_reach, at: self}}

extra_bomb: {extends: parts/extra_bomb, Hitbox: {size: 0.5}}
extra_reach: {extends: parts/extra_reach, Hitbox: {size: 0.5}}

slime:
  extends: parts/slime
  Appearance: {color: "#b56bff"}
  Tags: [enemy]
  Patrol: {}
  Step: {rate: 1.5}
  Hitbox: {size: 0.6}
  Health: {max: 1}
  ContactDamage: {targets: bomber}

hunter: # a quicker slime, which comes for you
  extends: slime
  Appearance: {color: "#ff4d7e"}
  Patrol: {chase: bomber, sight: 6}
  Step: {rate: 2.5}
