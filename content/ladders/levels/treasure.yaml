# For one player: collect the coins to raise the flag. All that is new is in this file.
title: $treasure
help: $treasure_help
map: |
  ............................
  ............................
  ...................o.....F..
  .........o..o.....#_########
  .......#_#####_#...H........
  ........H.....H....H........
  .o....D.H.....H..C.H..D...o.
  ###_####U##..#U####U####_###
  ...H....................H...
  ...H......o.............H...
  .o.H.....###_#..o..D....H.o.
  ###X####....H..#_#######U###
  ...H........H...H...........
  .P.H..o..D..H...H....o....o.
  ###U########U###U###########
legend:
  P: player
  o: coin
  C: common/checkpoint
  F: common/flag
  D: drone
templates:
  player:
    Respawn: {at: checkpoint}
    Health: {grace: 1}
  common/flag:
    Hidden: {until: {none: coin}}
  drone:
    Patrol: {}
    Walk: {speed: 1.6}
    Gravity: {}
    Hitbox: {size: [0.7, 0.8, 1]}
    Health: {max: 50}
    ContactDamage: {damage: 50}
    Appearance: {model: robot, color: "#4a4f66", size: 0.8, shadow: 1}
    Sounds: {hurt: hurt.wav, died: die.wav}
    Particles: {died: {count: 40, speed: 5, seconds: 0.8}}
counters: {coins: 0}
timers: {round: 180}
own_hud: true
hud:
  - {text: $coins, at: top_left}
  - {each: player, bar: [Health.points, Health.max], text: "{seat}", at: top_left, size: 0.72}
  - {text: "{round:m:ss}", at: top_right, size: 1.1}
endings: {win: $you_win, loss: $out_of_time}
rules:
  - when: {touched: [player, coin]}
    do: [{remove: other}, {add: {coins: 1}}, {sound: common/pickup.wav}]
  - when: {timer_ended: round}
    do: lose
