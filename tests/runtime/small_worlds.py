"""Games of a few tiny levels, for tests of what crosses them."""

import textwrap

import ecs_games

GAME = """
include: [parts]
camera: {view: top}
controls: {left: LEFT, right: RIGHT, up: UP, down: DOWN, use: E}
legend: {".": floor, "#": wall, P: hero, c: coin, D: door, B: back}
terrain: floor
counters: {score: 0, steps: 0}
"""
TEMPLATES = """
floor: {Tile: {}}
wall: {Tile: {solid: true}}
hero:
  extends: parts/walker
  Seat: {}
  Hitbox: {size: 0.8}
  Walk: {speed: 6}
  Health: {max: 5}
  Vars: {ammo: 3}
coin:
  Hitbox: {size: 0.5}
  rules:
    - when: {touched: hero}
      do: [{add: {score: 1, steps: 1, other.ammo: 1}}, {remove: self}]
door:
  Hitbox: {}
  rules:
    - when: {touched: hero}
      do: {go_to: {level: cave, at: back}}
back:
  Hitbox: {}
  rules:
    - when: {touched: hero}
      do: {go_to: {level: field, at: door}}
"""
FIELD = 'map: ["Pc.D.."]'
CAVE = 'map: ["P..Bc."]'


def write_world(folder, game="", templates="", field=FIELD, cave=CAVE, **others):
    (folder / "levels").mkdir(parents=True, exist_ok=True)
    levels = {"field": field, "cave": cave, **others}
    (folder / "game.yaml").write_text(GAME + f"levels: [{', '.join(levels)}]\n" + textwrap.dedent(game))
    (folder / "templates.yaml").write_text(TEMPLATES + textwrap.dedent(templates))
    for name, text in levels.items():
        (folder / "levels" / f"{name}.yaml").write_text(textwrap.dedent(text))
    return folder


def start(folder, *parts, players=1, **levels):
    return ecs_games.load(write_world(folder, *parts, **levels)).start(seed=1, players=players)


def hero(play):
    return next(entity for entity in play.state()["entities"] if "Seat" in entity)


def count(play, template):
    return sum(entity["template"] == template for entity in play.state()["entities"])


def until_arrival(play, step):
    """Holds it until the level changes."""
    level = play.state()["level"]
    for _ in range(600):
        events = play.run(step)
        if play.state()["level"] != level:
            return events
    raise AssertionError(f"still in {level}")
