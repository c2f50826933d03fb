title: Bricks
include: [common, parts]
help: Serve the ball. The ends of the bat send it out at a slant. Break every brick, and catch what falls.
levels: [rainbow, jellyfish, castle]

controls:
  left: [LEFT, A, pad.left]
  right: [RIGHT, D, pad.right]
  serve: [SPACE, UP, W, pad.a]

# A brick is three tiles wide, and is drawn as [r]. The brackets only show where it ends.
legend: {"#": frame, ".": air, "[": air, "]": air, "@": bat, r: red, y: yellow, g: green, b: blue, S: stone, "?": prize}
terrain: air
camera: {view: side, tiles: [40, 30]}
scenery: {backdrop: parts/stars.png}
music: parts/sunny_music.wav

counters: {score: 0, lives: 3}
hud:
  - {text: "Score: {score}", at: top_left}
  - {text: "Lives: {lives}", at: top_right}
endings: {win: "Not a brick left! Score: {score}"}

rules:
  - if: count(brick) == 0
    do: [win, {sound: common/win.wav}]
  - if: lives == 0
    do: [lose, {sound: common/lose.wav}]

difficulties:
  easy: {ball.Vars.speed: 13}
  normal: {}
  hard: {ball.Vars.speed: 22}
