# A user's game, made of shipped parts and its own. Its names are ones that a later release might want too.
title: $title
include: [common, ladders, maze, crates, parts]
controls: {left: LEFT, right: RIGHT, up: UP, down: DOWN, fire: SPACE, jump: Z, dig: X}
legend:
  ".": ladders/air
  "#": ladders/floor
  H: ladders/ladder
  _: ladders/ladder_top
  U: ladders/ladder_entry
  P: hero
  r: maze/red_key
  R: maze/red_door
  o: common/coin
  F: common/flag
  s: parts/spring
  b: bomb
  w: walker
terrain: ladders/air
music: ladders/music.wav
scenery: {backdrop: ladders/hills.png}
counters: {score: 0, max: 7, hi-score: 3, if: 1, 2nd: 2, event: 4}
timers: {clock: 90, round: 0}
hud:
  - {text: $status}
  - {text: "{max} {hi-score} {if} {2nd} {event} {round} {clock:m:ss} {score:m:ss}"}
  - {text: "{count.common/coin} {count.free} {count.big-one} {p1.Inventory.keys} {p1.Walk.speed} {p2.Health.points}"}
  - {text: "{seat}: {self.Health.points} {self.Position.x} {self.Footing.state}", each: hero}
  - {text: "{maze/red_door.Door.open} {walker.Heading.degrees} {winner}", if: {some: maze/red_door}}
  - {text: $maze/needs_red, if: {at_least: {score: 10}, lacks: {hero: mighty}}}
rules:
  - when: {touched: [hero, common/coin]}
    do: [{remove: other}, {add: {score: 10, hi-score: -1}}, {sound: common/pickup.wav}, {start_timer: {round: 1}}]
  - when: {touched: [hero, parts/spring]}
    do: [{give: {tag: mighty, Walk: {speed: 6}, seconds: 0.5}}, {message: "Boing {score}"}]
  - when: {timer_ended: round}
    do: [{spawn: {template: common/coin, at: [1, 1]}}, {set: {max: 9}}]
  - when: {rang: bomb}
    do: [{move: {target: self, by: 2}}, {change: {target: walker, Walk: {speed: 1}}}]
  - when: {opened: maze/red_door}
    do: [{damage: {target: hero, amount: 30}}, {heal: {target: hero, amount: 5}}, {become: {target: walker, template: bomb}}]
  - if: {exactly: {max: 9}}
    do: {spawn: {template: common/coin, at: bomb}}
