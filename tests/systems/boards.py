"""Boards with no content. `R` and `B` are pieces, and the sides are entities 2 (red) and 3 (blue)."""

import re

from ecs_games import World
from ecs_games.components import GridMove, Input, Position, Seat, Side, Team, TileMap
from tests.helpers import terrain

RED, BLUE = 2, 3
TEAMS = {"R": "red", "B": "blue"}


def board(systems, rows, *parts, resources=()):
    """Every piece has `parts` too."""
    world = World(systems, resources=[terrain(re.sub("[RB]", ".", rows), side_view=False), *resources])
    world.spawn(Side("red"), Seat(1))
    world.spawn(Side("blue"), Seat(2))
    for y, row in enumerate(rows.split()):
        for x, char in enumerate(row):
            if char in TEAMS:
                world.spawn(GridMove(), Team(TEAMS[char]), Position(x + 0.5, y + 0.5), *parts)
    return world


def give(world, *words):
    for word in words:
        world.resource(Input).move = word
        world.tick()


def pieces(world):
    grid = world.resource(TileMap).grid
    marks = {(int(at.x), int(at.y)): team.name[0].upper() for _, team, at in world.query(Team, Position)}
    return " ".join("".join(marks.get((x, y), ".") for x in range(grid.width)) for y in range(grid.height))
