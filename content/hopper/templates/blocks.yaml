# A block that the hero's head hits sends itself "knock", and each kind answers in its own way.

block:
  Solid: {}
  rules:
    - when: {bumped: [hero, block]}
      if: event.side == 'bottom'
      do:
        - signal: {name: knock, to: self}
        - damage:
            target: first(beside(self, 0, -1), enemy)

coin_block:
  extends: [block, coin_block_look]
  rules:
    - when: {signal: knock}
      do: [{signal: coin}, {become: empty_block}]

carrot_block:
  extends: [block, carrot_block_look]
  rules:
    - when: {signal: knock}
      do:
        - spawn:
            template: carrot
            at: beside(self, 0, -1)
        - become: empty_block

empty_block:
  extends: [block, empty_block_look]

crate:
  extends: [block, crate_look]
  Health: {max: 1}
  rules:
    - when: {signal: knock}
      if: has(hero, big)
      do: damage

loose_rock: # gives way soon after a touch, and comes back
  extends: loose_rock_look
  Solid: {}
  Timer: {seconds: 0.5, running: false}
  rules:
    - when: {touched: hero} # from below too, or a hero under a row of them would be shut in
      do: {set: {self.Timer.running: true}}
    - when: rang
      do:
        - give: {Hidden: {}, seconds: 2.5}

switch:
  extends: [block, switch_look]
  rules:
    - when: {signal: knock}
      do: {signal: swap}

ruby: # a door, since one of those never shuts on the hero
  extends: ruby_look
  Door: {}
  rules:
    - when: {signal: swap}
      if: self.Door.open
      do: {close: self}
      else: {open: self}

sapphire:
  extends: [ruby, sapphire_look]
  Door: {open: true}
