title: Bombs
include: [common, parts]
help: Drop a bomb, and get round a corner. Blast every slime. Some crates hide more bombs, or a longer blast.
levels: [yard, warehouse, duel]

controls: # with one player, both sets of keys work
  up: [W, pad.up]
  down: [S, pad.down]
  left: [A, pad.left]
  right: [D, pad.right]
  drop: [SPACE, pad.a]
  p2.up: UP
  p2.down: DOWN
  p2.left: LEFT
  p2.right: RIGHT
  p2.drop: ENTER

legend: {"#": wall, ".": parts/lawn, "@": bomber, x: crate, s: slime, S: hunter, b: extra_bomb, r: extra_reach}
terrain: parts/lawn
camera: {view: top, pitch: 60}
music: parts/sunny_music.wav

timers: {clock: 180}
hud:
  - {text: "Bombs: {self.bombs}   Reach: {self.reach}", each: bomber, at: top_left}
  - {text: "Slimes: {count(enemy)}   {clock:m:ss}", at: top_right}

rules:
  - if: count(bomber) == 1 and count(enemy) == 0
    do: [win, {sound: common/win.wav}]
  - when: {died: bomber}
    if: count(bomber) == 1
    do: lose
    else: {most_wins: Health.points} # in a duel, the one left standing
  - when: {timer_ended: clock}
    if: count(bomber) == 1
    do: lose
    else: draw
