include: [parts]
camera: {view: top}
controls: {left: LEFT, right: RIGHT, up: UP, down: DOWN}
legend: {".": parts/stone_floor, "#": parts/stone_wall, P: hero, g: gem, K: keeper}
terrain: parts/stone_floor
levels: [shore, hill]
unlisted: [cave]
counters: {gems: 0}
keep: [gems]
carry: [Health]
remember: true
hud:
  - text: "{gems} gems"
best: {gems: most, time: least}
difficulties:
  easy: {hero.Health.max: 5}
  normal: {}
