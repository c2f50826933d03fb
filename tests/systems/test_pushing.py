import re

import pytest

from ecs_games import World
from ecs_games.components import (
    Displaced,
    Heading,
    Moved,
    Placed,
    Position,
    Pushable,
    Pushed,
    Pusher,
    Seat,
    Slot,
    Tags,
    TileMap,
)
from ecs_games.systems import mark_placed_at_start, step_and_push
from ecs_games.systems.pushing import list_steps
from tests.helpers import grid, place
from tests.systems.boards import give

PUSHER, CRATE = 2, 3


def yard(row, systems=(step_and_push,)):
    """`@` is a pusher, `$` a crate, `x` a slot and `*` a crate on one."""
    tiles = {char: {Slot: Slot()} if char in "x*" else {} for char in row}
    world = World(systems, resources=[TileMap(grid(re.sub("[@$x*]", ".", row)), False, (row,), tiles)])
    for x, char in enumerate(row):
        if char in "@$*":
            world.spawn(Position(x + 0.5, 0.5), *((Pusher(), Seat(x + 1)) if char == "@" else (Pushable("home"),)))
    return world


def test_a_step_goes_one_tile_and_faces_that_way():
    world = yard("@.")
    give(world, "right", "left")
    assert (place(world, PUSHER), world.get(PUSHER, Heading).degrees) == ((0.5, 0.5), 180)
    assert world.events() == [Moved(PUSHER, "left")]


def test_a_step_pushes_one_thing_ahead():
    world = yard("@$.")
    assert list_steps(world) == ["right"]
    give(world, "right")
    assert (place(world, PUSHER), place(world, CRATE)) == ((1.5, 0.5), (2.5, 0.5))
    assert world.events(Pushed) == [Pushed(CRATE, PUSHER)]


@pytest.mark.parametrize("row", ["@", "@#", "@o", "@@.", "@$", "@$#", "@$o", "@$$.", "@$@."])
def test_a_blocked_step_is_not_listed_and_does_nothing(row):
    world = yard(row)
    give(world, "right")
    assert (list_steps(world), place(world, PUSHER), world.events()) == ([], (0.5, 0.5), [])


def test_a_crate_has_its_tag_for_as_long_as_it_is_on_slots():
    world, seen = yard("@$xx."), []
    for _ in range(3):
        give(world, "right")
        seen.append((world.events()[2:], world.get(CRATE, Tags).names))
    assert seen == [([Placed(CRATE)], ("home",)), ([], ("home",)), ([Displaced(CRATE)], ())]


def test_a_crate_that_starts_on_a_slot_is_placed():
    world = yard("@*$", [mark_placed_at_start])
    world.tick()
    assert world.events() == [Placed(CRATE)]
