# Whatever answers the signal "talk". Its rules go from the end of its story to the start, and only one of them fits.

person:
  Tags: [talker]
  Solid: {}
  rules:
    - if: distance(self, hero) < 1.5
      do: {spawn: {template: bubble, at: self}}

bubble:
  extends: bubble_look
  rules:
    - if: not has(maker(self), talker) or distance(self, hero) >= 1.5
      do: {remove: self}

sign:
  extends: [person, sign_look]

chest:
  extends: [person, chest_look]

open_chest:
  extends: open_chest_look
  Solid: {}

elder:
  extends: [person, elder_look]
  rules:
    - when: {signal: talk}
      if: lantern
      do:
        - talk: {speaker: $elder, portrait: elder.png, pages: [$elder_lantern]}
    - when: {signal: talk}
      if: hammer and not lantern
      do:
        - talk: {speaker: $elder, portrait: elder.png, pages: [$elder_hammer, $elder_errands]}
    - when: {signal: talk}
      if: sword and not hammer
      do:
        - talk: {speaker: $elder, portrait: elder.png, pages: [$elder_sword, $elder_errands]}
    - when: {signal: talk}
      if: not sword
      do:
        - set: {met_elder: 1}
        - talk: {speaker: $elder, portrait: elder.png, pages: [$elder_1, $elder_2, $elder_3]}

# An errand: his cat is in the den.
child:
  extends: [person, child_look]
  rules:
    - when: {signal: talk}
      if: cat_errand == 2
      do:
        - talk: {speaker: $child, portrait: child.png, pages: [$child_happy]}
    - when: {signal: talk}
      if: cat_found and cat_errand < 2
      do:
        - set: {cat_errand: 2}
        - talk:
            speaker: $child
            portrait: child.png
            pages: [$child_thanks]
            choices:
              - {text: $take_heart, signal: take_heart}
              - {text: $take_coins, signal: take_coins}
    - when: {signal: talk}
      if: not cat_found and cat_errand == 1
      do:
        - talk: {speaker: $child, portrait: child.png, pages: [$child_where, $child_secret]}
    - when: {signal: talk}
      if: not cat_found and cat_errand == 0
      do:
        - talk:
            speaker: $child
            portrait: child.png
            pages: [$child_asks]
            choices:
              - {text: $find_cat, signal: agreed}
              - {text: $not_now}
    - when: {signal: agreed}
      do:
        - set: {cat_errand: 1}
        - talk: {speaker: $child, portrait: child.png, pages: [$child_where, $child_secret]}
    - when: {signal: take_heart}
      do: {spawn: {template: heart_vessel, at: hero}}
    - when: {signal: take_coins}
      do: [{add: {coins: 25}}, {sound: common/pickup.wav}]

cat:
  extends: [person, cat_look]
  rules:
    - when: {signal: talk}
      do:
        - talk: {speaker: $cat, portrait: cat.png, pages: [$cat_purrs]}

# An errand: a moonflower each in the wood, the mere and the cave. She heals Wren at every visit.
herbalist:
  extends: [person, herbalist_look]
  rules:
    - when: {signal: talk}
      do: {heal: {target: hero, amount: hero.Health.max}}
    - when: {signal: talk}
      if: flower_errand == 2
      do:
        - talk: {speaker: $herbalist, portrait: herbalist.png, pages: [$herbalist_tea]}
    - when: {signal: talk}
      if: moonflowers == 3 and flower_errand < 2
      do:
        - set: {flower_errand: 2}
        - talk: {speaker: $herbalist, portrait: herbalist.png, pages: [$herbalist_thanks], signal: brewed}
    - when: {signal: talk}
      if: moonflowers < 3 and flower_errand == 1
      do:
        - talk: {speaker: $herbalist, portrait: herbalist.png, pages: [$herbalist_tea, $herbalist_where]}
    - when: {signal: talk}
      if: moonflowers < 3 and flower_errand == 0
      do:
        - talk:
            speaker: $herbalist
            portrait: herbalist.png
            pages: [$herbalist_tea, $herbalist_asks]
            choices:
              - {text: $find_flowers, signal: agreed}
              - {text: $not_now}
    - when: {signal: agreed}
      do:
        - set: {flower_errand: 1}
        - talk: {speaker: $herbalist, portrait: herbalist.png, pages: [$herbalist_where]}
    - when: {signal: brewed}
      do: {spawn: {template: heart_vessel, at: hero}}

# The shop. Nothing in it is needed to win.
pedlar:
  extends: [person, pedlar_look]
  Vars: {tonic_price: 10, heart_price: 20, whetstone_price: 30}
  rules:
    - when: {signal: talk}
      do:
        - talk:
            speaker: $pedlar
            portrait: pedlar.png
            pages: [$pedlar_offers]
            choices:
              - {text: $just_looking}
              - {text: $buy_tonic, signal: buy_tonic, if: not tonic}
              - {text: $buy_heart, signal: buy_heart, if: not bought_heart}
              - {text: $buy_whetstone, signal: buy_whetstone, if: not whetstone}
    - when: {signal: buy_tonic}
      if: coins >= self.tonic_price
      do:
        - add: {coins: -self.tonic_price, tonic: 1}
        - talk: {speaker: $pedlar, portrait: pedlar.png, pages: [$sold_tonic]}
      else: &too_dear
        - talk: {speaker: $pedlar, portrait: pedlar.png, pages: [$too_dear]}
    - when: {signal: buy_heart}
      if: coins >= self.heart_price
      do:
        - add: {coins: -self.heart_price, bought_heart: 1}
        - spawn: {template: heart_vessel, at: hero}
      else: *too_dear
    - when: {signal: buy_whetstone}
      if: coins >= self.whetstone_price
      do:
        - add: {coins: -self.whetstone_price, whetstone: 1}
        - talk: {speaker: $pedlar, portrait: pedlar.png, pages: [$sold_whetstone]}
      else: *too_dear

ferryman:
  extends: [person, ferryman_look]
  rules:
    - when: {signal: talk}
      do:
        - talk:
            speaker: $ferryman
            portrait: ferryman.png
            pages: [$ferryman_1, $ferryman_2]
            choices:
              - {text: $ask_shellbacks, signal: shellbacks}
              - {text: $ask_spitters, signal: spitters}
              - {text: $goodbye}
    - when: {signal: shellbacks}
      do:
        - talk: {speaker: $ferryman, portrait: ferryman.png, pages: [$ferryman_shellbacks]}
    - when: {signal: spitters}
      do:
        - talk: {speaker: $ferryman, portrait: ferryman.png, pages: [$ferryman_spitters]}

miner:
  extends: [person, miner_look]
  rules:
    - when: {signal: talk}
      if: hammer
      do:
        - talk: {speaker: $miner, portrait: miner.png, pages: [$miner_after]}
      else:
        - set: {met_miner: 1}
        - talk: {speaker: $miner, portrait: miner.png, pages: [$miner_1, $miner_2]}
