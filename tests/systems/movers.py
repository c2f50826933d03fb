"""A small level of a hero and whatever a test adds, played through all the systems."""

from ecs_games.components import Template
from ecs_games.testing import make_play
from tests.helpers import place

LEVEL = """
camera: {{view: {view}}}
map: {rows}
legend: {{"@": hero, o: thing, "*": [hero, thing], "-": shelf, "~": rope, H: ladder}}
counters: {{n: 0}}
templates:
  hero: {{Seat: {{}}, {hero}}}
  thing: {{{thing}}}
  shelf: {{Tile: {{solid: true, one_way: true}}}}
  rope: {{Tile: {{}}, Ladder: {{sideways: true}}}}
  ladder: {{Tile: {{}}, Ladder: {{}}}}
rules: [{rules}]
"""
WALKER = "Walk: {speed: 6, air_control: 1}, Hitbox: {}, Gravity: {}"


def start(rows, hero=WALKER, thing="", rules="", view="side"):
    return make_play(LEVEL.format(rows=rows.split(), hero=hero, thing=thing, rules=rules, view=view))


def the(play, name):
    return next(entity for entity, template in play.world.query(Template) if template.name == name)


def part(play, kind, name="hero"):
    return play.world.get(the(play, name), kind)


def where(play, name="hero"):
    return place(play.world, the(play, name))


def course(play, script, name="hero"):
    """Its place after each tick."""
    places = []
    for step in script.split():
        word, _, count = step.partition("*")
        for _ in range(int(count or 1)):
            play.run(word)
            places.append(where(play, name))
    return places


def kinds(events):
    return [event["type"] for event in events]
