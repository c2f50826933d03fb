"""What many entities need to know is found once for them all."""

import pytest

from ecs_games.algorithms.grid import LADDER, SOLID, Grid
from ecs_games.components.hidden import Hidden
from ecs_games.components.identity import Template
from ecs_games.components.rules import Condition
from ecs_games.components.space import Hitbox, Position
from ecs_games.components.terrain import Solid, TileMap
from ecs_games.ecs import World
from ecs_games.systems.hidden import reveal_when_due
from ecs_games.systems.shared import conditions
from ecs_games.systems.shared.selectors import select
from ecs_games.systems.shared.spots import FillingSpots, random_spot
from ecs_games.systems.shared.whereabouts import Whereabouts


def test_hidden_entities_share_an_answer_within_a_tick_only(monkeypatch):
    asked = []
    monkeypatch.setattr(conditions, "select", lambda world, name: asked.append(name) or select(world, name))
    world = World([reveal_when_due])
    key = world.spawn(Template("key"))
    for _ in range(20):
        world.spawn(Hidden(Condition(none=("key",))))
    world.tick()
    assert (asked, len(world.query(Hidden))) == (["key"], 20)
    world.despawn(key)
    world.tick()
    assert not world.query(Hidden)


def test_a_question_about_self_is_answered_for_each():
    world = World([reveal_when_due])
    until = Condition(has={"self": "gem"})
    rock, _ = (world.spawn(Template(name), Hidden(until)) for name in ("rock", "gem"))
    world.tick()
    assert [entity for entity, _ in world.query(Hidden)] == [rock]


def test_of_a_large_crowd_only_those_nearby_are_looked_at():
    world = World()
    row = [world.spawn(Template("ant"), Position(column, 0), Hitbox()) for column in range(50)]
    world.add(row[20], Hidden())
    near = Whereabouts(world).of(("ant",), without=(Hidden,)).near(Position(20, 0), 1, 1)
    assert [entity for entity, _ in near] == [row[19], row[21]]


@pytest.mark.parametrize("side_view", [False, True])
def test_spots_that_are_told_of_each_solid_choose_as_a_fresh_look_does(side_view):
    grid = Grid([bytes(6), bytes([0, 0, LADDER, 0, 0, 0]), bytes(6), bytes([SOLID] * 6)])
    world, twin = World(resources=[TileMap(grid, side_view)]), World()
    spots = FillingSpots(world, ())
    while spot := spots.choose(twin.random("spot"), Hitbox()):
        assert spot == random_spot(world, world.random("spot"))
        world.spawn(Solid(), Position(*spot))
        spots.wall_up((int(spot[0]), int(spot[1])))
    assert len(world.query(Solid)) == (16 if side_view else 18)
