hero:
  extends: parts/knight
  Seat: {}
  Health: {max: 12}
  Vars: {strength: 2, potions: 0}
  rules:
    # A step or a blow takes a turn. Walking into a wall does not.
    - when: {pressed: [up, down, left, right]}
      if: passable(beside(self, event.dx, event.dy)) or at(beside(self, event.dx, event.dy), monster)
      do: end_turn
    # Step if the way is open, and else strike the monster there.
    - when: {pressed: [up, down, left, right]}
      if: passable(beside(self, event.dx, event.dy))
      do:
        - move: beside(self, event.dx, event.dy)
      else:
        - damage:
            target: first(beside(self, event.dx, event.dy), monster)
            amount: self.strength
    - when: {pressed: rest}
      do: end_turn
    - when: {pressed: drink}
      if: self.potions > 0
      do: [{add: {self.potions: -1}}, {heal: 6}, {sound: parts/drink.wav}, end_turn]
    - when: died
      do: [lose, {sound: common/lose.wav}]

# The rules that move monsters are in game.yaml. Being Solid, they block you and each other.
slime:
  extends: parts/slime
  Tags: [monster]
  Solid: {}
  Health: {max: 4}
  Vars: {strength: 1, hearing: 4}

bat:
  extends: parts/bat
  Tags: [monster]
  Solid: {}
  Health: {max: 2}
  Vars: {strength: 1, hearing: 8}

skeleton:
  extends: parts/skeleton
  Tags: [monster]
  Solid: {}
  Health: {max: 6}
  Vars: {strength: 2, hearing: 5}

# A rule with no "when" runs as its "if" becomes true.
potion:
  extends: parts/potion
  rules:
    - if: at(self, hero)
      do: [{add: {hero.potions: 1}}, {sound: common/pickup.wav}, {remove: self}]

gold:
  extends: parts/gold
  rules:
    - if: at(self, hero)
      do: [{add: {coins: 10}}, {sound: parts/gem.wav}, {remove: self}]

stairs:
  extends: parts/stairs
  rules:
    - if: at(self, hero)
      do: [win, {sound: common/win.wav}]
