# Only the head moves. It leaves a piece of body on each tile, and the oldest piece goes.

head:
  extends: parts/snake_head
  Seat: {}
  Step: {rate: 6, keep_going: true, turns_back: false}
  Health: {max: 1}
  rules:
    # These four run in order, each time that it arrives on a tile.
    - when: stepped
      if: at(self, apple)
      do:
        - remove: first(self, apple)
        - add: {length: 1}
        - spawn: {template: apple, at: random_free()}
        - sound: parts/eat.wav

    # The tail leaves before the bite is judged, so the head may follow right behind it.
    - when: stepped
      each: body
      if: self.age < length
      do: {add: {self.age: 1}}
      else: {remove: self}

    - when: stepped
      if: at(self, body)
      do: damage

    - when: stepped
      do: {spawn: {template: body, at: self}}

    # A hedge, or the edge of the map.
    - when: bumped
      do: damage

body:
  extends: parts/snake_body
  Vars: {age: 1} # its place in the snake, where the head's tile is 1

apple:
  extends: parts/apple
