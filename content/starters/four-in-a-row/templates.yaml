player:
  Seat: {}
  Vars: {centre: 0} # how near the middle its discs lie, where most rows of four pass
  # The computer tries moves through these same rules. Where it sees no win or loss, it goes by "value".
  SearchBot: {nodes: 5500, value: self.centre - other.centre}
  rules:
    - when: tapped
      do: {add: {self.centre: 3 - abs(event.place.column - 3)}}

# A tap anywhere in a column drops a disc onto its pile. Row 0 is the top, and row 5 the bottom.
# A tap on a full column never reaches end_turn, so it is taken back.
red:
  extends: player
  rules:
    - when: tapped
      if: free(tile(event.place.column, 0))
      do:
        - spawn:
            template: red_disc
            at: tile(event.place.column, 5 - line(tile(event.place.column, 6), 0, -1, disc))
        - end_turn

yellow:
  extends: player
  rules:
    - when: tapped
      if: free(tile(event.place.column, 0))
      do:
        - spawn:
            template: yellow_disc
            at: tile(event.place.column, 5 - line(tile(event.place.column, 6), 0, -1, disc))
        - end_turn

# A new disc wins if three more of its colour join it, counting both ways along a line.
# The last "self" in line() means those of its own template.
piece:
  Tags: [disc]
  Sounds: {spawned: parts/drop.wav}
  rules:
    - when: spawned
      if: >
        line(self, 0, 1, self) >= 3
        or line(self, 1, 0, self) + line(self, -1, 0, self) >= 3
        or line(self, 1, 1, self) + line(self, -1, -1, self) >= 3
        or line(self, 1, -1, self) + line(self, -1, 1, self) >= 3
      do:
        - win: maker(self) # the seat that dropped it

red_disc: {extends: [piece, parts/disc]}
yellow_disc: {extends: [piece, parts/yellow_disc]}
