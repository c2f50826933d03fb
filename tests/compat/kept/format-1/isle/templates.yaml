hero:
  extends: parts/walker
  Seat: {}
  Appearance: {color: gold}
  Health: {max: 3}

gem:
  extends: parts/gem
  Hitbox: {size: 0.6}
  rules:
    - when: {touched: hero}
      do: [{add: {gems: 1}}, {remove: self}]

keeper:
  Hitbox: {}
  Solid: {}
  Appearance: {color: teal}
  rules:
    - when: {touched: hero}
      do:
        - music: parts/shady_music.wav
        - talk:
            speaker: Keeper
            pages: [The boat is mine., "It costs 2 gems, and you have {gems}."]
            choices:
              - {text: Pay, signal: paid, if: gems >= 2}
              - Leave
    - when: {signal: paid}
      do: [{add: {gems: -2}}, win]
