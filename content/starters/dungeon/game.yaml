title: Dungeon
include: [parts]
help: Find the stairs. Step into a monster to strike it. Rest to let it come to you, and drink a potion to heal.
window: [1100, 760]
levels: [cellar, crypt]

controls:
  up: [UP, W, pad.up]
  down: [DOWN, S, pad.down]
  left: [LEFT, A, pad.left]
  right: [RIGHT, D, pad.right]
  rest: [SPACE, pad.a]
  drink: [Q, pad.x]

# Nothing happens until you move.
turns: {}

legend:
  "#": parts/stone_wall
  ".": parts/stone_floor
  "@": hero
  s: slime
  b: bat
  k: skeleton
  "!": potion
  $: gold
  ">": stairs
terrain: parts/stone_floor

camera: {view: top, pitch: 55, tiles: [22, 15]}
scenery:
  sky: ["#120f24", "#2b2348"]
music: parts/shady_music.wav

counters: {coins: 0}

rules:
  # After each of your moves, a monster next to you strikes, and one that hears you comes closer.
  - when: moved
    each: monster
    if: self.Health.points > 0 and distance(self, hero) == 1
    do: {damage: {target: hero, amount: self.strength}}
  - when: moved
    each: monster
    if: self.Health.points > 0 and 1 < distance(self, hero) <= self.hearing
    do:
      - move: toward(self, hero)

hud:
  - {each: hero, text: "Health: {self.Health.points}", bar: [Health.points, Health.max], at: top_left}
  - {text: "Potions: {hero.potions} | Gold: {coins}", at: top_right}
endings: {win: "You found the stairs! Gold: {coins}"}
