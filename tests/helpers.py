"""Small maps and worlds for the tests of the simulation. Maps are rows separated by white space."""

import functools
import json
import tempfile
from pathlib import Path

import ecs_games
from ecs_games.algorithms.grid import DOWN, HOLE, LADDER, ONE_WAY, ROPE, SOLID, STOPS_BULLETS, UP, Grid
from ecs_games.components import Actions, Position, TileMap

FLAGS = {
    ".": 0,
    "#": SOLID | STOPS_BULLETS,
    "H": LADDER | UP | DOWN,
    "_": SOLID | LADDER | DOWN,
    "U": SOLID | LADDER | UP | STOPS_BULLETS,
    "X": SOLID | LADDER | UP | DOWN | STOPS_BULLETS,
    "o": HOLE,
    "-": ONE_WAY,
    "~": ROPE,
}

shipped = functools.cache(ecs_games.load)


def grid(rows):
    return Grid([bytes(FLAGS[char] for char in row) for row in rows.split()])


def terrain(rows, side_view=True):
    return TileMap(grid(rows), side_view)


def holding(*actions):
    return Actions(dict.fromkeys(actions, 1.0))


def place(world, entity):
    position = world.get(entity, Position)
    return round(position.x, 6), round(position.y, 6)


def of_type(events, name):
    return [event for event in events if event["type"] == name]


def ladders(rows, *cells, seed=0, overrides=None):
    """Start Ladders on a map, with a person's player on each of the tiles. p1 is entity 2, p2 is 3, and so on."""
    level = {"map": rows.split(), "entities": [{"template": "player", "at": cell} for cell in cells]}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "level.yaml"
        path.write_text(json.dumps(level))
        return shipped("ladders").start(path, seed=seed, players=len(cells), overrides=overrides)
