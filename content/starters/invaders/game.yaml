title: Invaders
include: [parts]
help: Shoot the whole fleet before it lands.
window: [912, 768]

controls:
  left: [LEFT, A, pad.left]
  right: [RIGHT, D, pad.right]
  fire: [SPACE, pad.a]

legend: {".": parts/space, "@": ship, c: crab, s: squid, u: saucer, "#": shield}
terrain: parts/space

camera: {view: side, closes_in: false} # a phone shows the whole fleet too
scenery: {backdrop: parts/stars.png}
music: parts/shady_music.wav

counters:
  score: 0
  way: 1 # the fleet goes right at 1, and left at -1
  at_edge: 0
timers: {march: 0.8}

rules:
  # Each beat of the march: look for the edge, step, then turn if need be and set the next beat.
  - when: {timer_ended: march}
    each: alien
    if: not passable(beside(self, way, 0))
    do: {set: {at_edge: 1}}
  - when: {timer_ended: march}
    each: alien
    do:
      - move: beside(self, 0, 1) if at_edge else beside(self, way, 0)
  - when: {timer_ended: march}
    do:
      - set: {way: -way if at_edge else way, at_edge: 0}
      - start_timer: {march: 0.15 + 0.02 * count(alien)} # the fewer, the faster
      - sound: parts/thud.wav
  - if: count(alien) == 0
    do: [win, {sound: common/win.wav}]
  - when: {ended: loss}
    do: {sound: common/lose.wav}

hud:
  - {text: "Score: {score}", at: top_left}
  - {text: "Lives: {ship.Health.points}", at: top_right}
endings: {win: "The sky is clear! Score: {score}"}
