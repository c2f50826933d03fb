air: {Tile: {}, Appearance: {model: backing}}
frame: {Tile: {solid: true}, Appearance: {model: frame, color: "#7f86b8"}}

bat:
  Seat: {}
  Walk: {speed: 22, acceleration: 160}
  Hitbox: {size: [5, 1, 1]}
  Platform: {one_way: true} # only its top stops the ball
  Profile: {degrees: 0} # it does not turn to face its way
  Appearance: {model: bat, color: "#39c6ff"}
  rules:
    - if: count(ball) + count(new_ball) == 0 and lives > 0
      do: {spawn: {template: new_ball, at: "beside(self, 0, -1)"}}
    - when: {pressed: serve}
      if: count(new_ball) == 1
      do: [{spawn: {template: ball, at: new_ball}}, {remove: new_ball}]

new_ball: # it rides on the bat until it is served
  Hitbox: {size: 0.8}
  Gravity: {acceleration: 300}
  Appearance: {shape: sphere, color: "#fff6e0", glow: 0.7, halo: 2.2}

ball:
  extends: new_ball
  Gravity: null
  Velocity: {}
  Bounce: {}
  Vars: {speed: 17, angle: 15} # in tiles a second, and in degrees to the right of straight up
  Sounds: {bumped: parts/click.wav}
  rules:
    - when: spawned
      do: {signal: {name: launch, to: self}}
    # The further from the bat's middle, the more it slants. Each return is a little faster.
    - when: {bumped: bat}
      do:
        - set: {self.angle: 21 * (self.x - other.x), self.speed: "min(self.speed + 0.3, 26)"}
        - signal: {name: launch, to: self}
    - when: {signal: launch}
      do:
        - set: {self.Velocity.x: self.speed * sin(self.angle), self.Velocity.y: -self.speed * cos(self.angle)}
    # The frame is open at the bottom. Only the last ball in play costs a life.
    - when: {bumped: edge}
      if: count(ball) + count(new_ball) == 1
      do: [{add: {lives: -1}}, {sound: parts/hurt.wav}]
    - when: {bumped: edge}
      do: {remove: self}

red:
  Tags: [brick]
  Hitbox: {size: [3, 1, 1]}
  Platform: {} # solid over its whole hitbox
  Health: {max: 1}
  Appearance: {model: brick, color: "#ff4d5e"}
  Sounds: {died: parts/hit.wav}
  Particles:
    hurt: {count: 16, size: 0.4, speed: 8, weight: 25}
  rules:
    # Each brick that the ball is flush with gets this, so a hit on a seam breaks two.
    - when: {bumped: [ball, red]}
      do: [damage, {add: {score: 10}}]

yellow: {extends: red, Appearance: {color: "#ffc928"}}
green: {extends: red, Appearance: {color: "#4fd66a"}}
blue: {extends: red, Appearance: {color: "#4a8dff"}}

stone: # it takes two hits
  extends: red
  Health: {max: 2}
  Appearance: {color: "#b9bccb"}
  rules:
    - when: hurt
      do: {change: {Appearance: {model: cracked_brick}}}

prize:
  extends: red
  Appearance: {model: prize_brick, color: "#b56bff"}
  rules:
    - when: died
      do: {spawn: {template: star, at: self}}

star: # catch it for two more balls
  Hitbox: {size: 1.2}
  Path: {points: [[0, 30]], speed: 8} # with no Velocity, it falls through bricks
  Appearance: {model: common/star, color: "#ffe27a", size: 1.8, spin: 200, halo: 2}
  rules:
    - when: {touched: bat}
      do:
        - spawn: {template: ball, at: "beside(other, 0, -1)", Vars: {angle: -30}}
        - spawn: {template: ball, at: "beside(other, 0, -1)", Vars: {angle: 30}}
        - sound: common/power.wav
        - remove: self
    - if: self.row > bat.row + 1
      do: {remove: self}
