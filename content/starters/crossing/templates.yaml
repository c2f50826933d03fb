road: {Tile: {}, Appearance: {model: road}}
water: {Tile: {}, Appearance: {model: water}}
mat: {Appearance: {model: mat}} # where each frog sets out

frog:
  Seat: {}
  Step: {rate: 6}
  Heading: {degrees: 270}
  Hitbox: {size: 0.5}
  Health: {max: 1}
  Respawn: {at: start, protection: 0}
  Appearance: {model: frog, color: "#2fc24f", shadow: 0.9}
  Sounds: {stepped: parts/place.wav, died: parts/hurt.wav}
  Particles:
    died: {count: 40, speed: 4, shake: 0.5}
  rules:
    - when: {touched: traffic}
      do: damage
    # It drowns once it has landed in the middle of a row, and not while it is in the air.
    - if: at(self, water) and not carrier(self) and self.y == self.row + 0.5
      do: [damage, {sound: parts/drink.wav}]
    - when: {bumped: edge} # a log has carried it to the end of the river
      if: at(self, water)
      do: damage
    - when: stepped
      if: at(self, pad)
      do:
        - become: {target: "first(self, pad)", template: taken_pad}
        - move: mat
        - sound: common/checkpoint.wav
    - when: died
      do:
        - add: {lives: -1}
        - give: {Step: {rate: 0}, seconds: 0.6} # or the next frog would rush straight into the road

pad: {Platform: {}, Appearance: {model: pad}}
taken_pad: {Solid: {}, Appearance: {model: taken_pad, color: "#2fc24f", breathe: 0.04}}

drifter: # it goes right in an odd row and left in an even one, and comes round again
  Velocity: {}
  Heading: {}
  Wrap: {}
  Hitbox: {size: [3, 1, 1]}
  Vars: {speed: 1.2}
  rules:
    - when: start
      if: self.row % 2 == 1
      do: {set: {self.Velocity.x: self.speed}}
      else: {set: {self.Velocity.x: -self.speed, self.Heading.degrees: 180}}

car:
  extends: drifter
  Tags: [traffic]
  Hitbox: {size: [1.2, 0.6, 1]}
  Vars: {speed: 2}
  Appearance: {model: car, color: "#ff4d5e"}
van: {extends: car, Vars: {speed: 2.8}, Appearance: {color: "#b56bff"}}
racer: {extends: car, Vars: {speed: 5}, Appearance: {model: racer, color: "#39c6ff"}}
bus: {extends: car, Vars: {speed: 1.4}, Hitbox: {size: [2.8, 0.6, 1]}, Appearance: {model: bus, color: "#ffc928"}}

log: {extends: drifter, Platform: {}, Appearance: {model: log}} # from above, a Platform is a raft
long_log: {extends: log, Vars: {speed: 1.8}, Hitbox: {size: [5, 1, 1]}, Appearance: {model: long_log}}

turtles: # they turn red, and then they dive
  extends: log
  Timer: {seconds: 6, repeat: true}
  Appearance: {model: turtles, color: "#1f8a70"}
  Particles:
    rang: {count: 24, color: "#cfeaff"}
  rules:
    - when: start # so that they do not all dive together
      do: {set: {self.Timer.elapsed: 60 * (self.column % 4)}}
    - if: self.Timer.elapsed > 270 # in ticks
      do: {give: {Appearance: {color: "#ff4d5e"}, seconds: 2}}
    - when: rang
      do: {give: {Hidden: {}, seconds: 1.2}}
