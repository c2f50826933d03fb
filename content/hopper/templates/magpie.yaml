# The last fight. She sits until she has had her say, flies until she is beaten, and then gives up the bell.

perched_magpie:
  extends: magpie_look
  Heading: {degrees: 180}
  rules:
    - if: hero.Footing.state == 'ground' and hero.y < 12 # in the nest
      do:
        - talk:
            speaker: $magpie
            portrait: magpie_face.png
            pages: [$magpie_boasts, $magpie_dares]
            signal: fight
    - when: {signal: fight}
      do: [{music: fight_music.wav}, {sound: chatter.wav}, {become: magpie}]

magpie:
  extends: flying_magpie_look
  Tags: [soft]
  Hitbox: {size: [1.6, 0.9, 1]}
  Health: {max: 4, grace: 2.5}
  # Across the sky, down to the floor, along it, and up again. Her rests on the floor are the hero's chance.
  Path: {points: [[-19, 0], [-14, 6], [-4, 6]], speed: 6, pause: 0.9}
  Timer: {seconds: 0.8, repeat: true}
  rules:
    - when: rang
      if: self.y < 6
      do: {spawn: {template: falling_burr, at: self}}
    # Each blow makes her quicker, and shakes a burr that stays out of the bell.
    - when: hurt
      if: self.Health.points > 0
      do:
        - add: {self.Path.speed: 1.5}
        - spawn: {template: burr, at: stolen_bell, Gravity: {acceleration: 14}}
    - when: died
      do:
        - add: {score: 2000}
        - remove: enemy
        - music: null
        - spawn: {template: sorry_magpie, at: self}

falling_burr:
  extends: burr
  Patrol: null
  Gravity: {acceleration: 14}
  rules:
    - if: self.Footing.state == 'ground'
      do: {remove: self}

sorry_magpie:
  extends: sorry_magpie_look
  Hitbox: {}
  Gravity: {}
  Timer: {seconds: 1.2}
  rules:
    - when: rang
      do:
        - talk:
            speaker: $magpie
            portrait: sorry_magpie_face.png
            pages: [$magpie_sorry]
            signal: sorry
    - when: {signal: sorry}
      do:
        - talk:
            speaker: $hopper
            portrait: hopper_face.png
            pages: [$hopper_forgives]
            signal: forgiven
    - when: {signal: forgiven}
      do:
        - music: title_music.wav
        - become: {target: stolen_bell, template: bell}

stolen_bell:
  extends: bell_look

bell:
  extends: bell_look
  Goal: {}
  Hitbox: {size: 1.5}
  Gravity: {acceleration: 8}
