# test_belts.py
import belts

from ecs_games.components import Velocity
from ecs_games.testing import collect_scenarios, make_world

LEVEL = """
    templates:
      belt: {Tile: {}, Conveyor: {speed: 3}}
      walker: {Walk: {}, Hitbox: {}}
    legend: {a: [belt, walker], b: walker}
    map: ["a.b"]
"""


def test_a_belt_carries_only_those_on_it():
    world = make_world(LEVEL, plugins=[belts], systems=[belts.carry_walkers])
    world.tick()
    assert [velocity.x for _, velocity in world.query(Velocity)] == [3, 0]


test_scenarios = collect_scenarios("garden", plugins=[belts])
