# Those who have something to say. The words are in text/.

granny:
  extends: granny_look
  Vars: {met: 0}
  rules:
    - if: hero.x > self.x - 1.3 and not self.met # even a hero who tries to jump over her
      do:
        - set: {self.met: 1}
        - talk:
            speaker: $granny
            portrait: granny_face.png
            pages: [$granny_news, $granny_errand]
            signal: errand_given
    - when: {signal: errand_given}
      do:
        - talk: {speaker: $hopper, portrait: hopper_face.png, pages: [$hopper_agrees]}

mole: # keeps a shop
  extends: mole_look
  Hitbox: {size: [2, 1, 1]}
  rules:
    - when: {touched: hero}
      do:
        - talk:
            speaker: $mole
            portrait: mole_face.png
            pages: [$mole_news, $mole_offer]
            choices:
              - {text: $buy_lives, signal: lives_bought, if: coins >= 30}
              - {text: $buy_carrot, signal: carrot_bought, if: "coins >= 10 and not has(hero, big)"}
              - {text: $buy_nothing}
    - when: {signal: lives_bought}
      do:
        - add: {coins: -30, lives: 3}
        - sound: common/power.wav
    - when: {signal: carrot_bought}
      do:
        - add: {coins: -10}
        - spawn: {template: carrot, at: hero}
