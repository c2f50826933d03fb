title: $title
language: pl
include: [common]
help: $help
levels: [arena, towers, summit, treasure]

controls:
  left: [LEFT, pad.left]
  right: [RIGHT, pad.right]
  up: [UP, pad.up]
  down: [DOWN, pad.down]
  fire: [SPACE, pad.a, pad.rt]
  p2.left: A
  p2.right: D
  p2.up: W
  p2.down: S
  p2.fire: F

legend:
  ".": air
  "#": floor
  H: ladder
  _: ladder_top
  U: ladder_entry
  X: ladder_crossing
terrain: air

entities:
  - {template: player, at: random, count: 4}

camera:
  view: side
  tiles: [34, 20]
scenery:
  backdrop: hills.png
music: music.wav

timers:
  round: 300

rules:
  - when: {timer_ended: round}
    if: {none: common/flag} # a level with a flag is a race to it
    do: {most_wins: Score.frags}
  - when: {ended: win}
    do: {sound: common/win.wav}
  - when: {ended: [loss, draw]}
    if: person_won()
    do: {sound: common/win.wav}
    else: {sound: common/lose.wav}

hud:
  - &standing
    each: player
    text: $standing
    bar: [Health.points, Health.max]
    at: top_left
    size: 0.72
    if: {none: common/flag}
  - {<<: *standing, text: "{seat}", if: {some: common/flag}} # frags decide no race
  - {text: "{round:m:ss}", at: top_right, size: 1.1}
endings:
  win: $wins
  loss: $wins

difficulties:
  easy:
    player.Bot: {reaction: 0.8, range: 5, dodge: 0, roam: 0.45}
  normal: {}
  hard:
    player.Bot: {reaction: 0.05, range: 10, dodge: 0.9, roam: 0.05}
