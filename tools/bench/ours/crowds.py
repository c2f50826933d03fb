"""Crowds of each kind that look at one another or at the whole map. The map grows with the crowd."""

import math
import random
from collections.abc import Callable
from typing import Any

from ecs_games.components.bullets import Bullet
from ecs_games.components.hidden import Hidden
from ecs_games.components.identity import Template
from ecs_games.components.space import Position
from ecs_games.ecs import World
from ecs_games.runtime.simulation import Simulation
from ecs_games.systems import cell_of, select
from tools.bench.ours.levels import compile_level
from tools.bench.workload import RATE, Workload, require

_TILES_EACH = 16
_TEMPLATES: dict[str, dict[str, Any]] = {
    "fighter": {
        "Bot": {"fight": "fighter", "reaction": 0.1},
        "Walk": {"speed": 3},
        "Hitbox": {"size": 0.75},
        "Gun": {"bullet": "shot"},
        "Health": {"max": 1000},
    },
    "shot": {"Bullet": {"speed": 6, "damage": 1}, "Hitbox": {"size": 0.25}},
    "prize": {"Hidden": {"until": {"none": "pebble"}}},
    "door": {"Door": {}, "Solid": {}, "Hitbox": {"size": 1}},
    "solid": {"Solid": {}},
    "seat": {"Seat": {}, "Hitbox": {"size": 0.75}},
    "hunter": {"Patrol": {"chase": "prey"}, "Walk": {"speed": 3}, "Hitbox": {"size": 0.75}},
    "prey": {"Patrol": {"flee": "hunter"}, "Walk": {"speed": 3}, "Hitbox": {"size": 0.75}},
}


def bots(count: int) -> Workload:
    """They hunt, shoot at and dodge one another, among as many solid entities."""
    simulation = compile_level(_hall(count, {"fighter": count, "solid": count}))()
    world, before = simulation.world, _places(simulation.world, "fighter")

    def check(steps: int) -> None:
        require(_share_moved(before, _places(world, "fighter")) > 0.5, "the bots did not move")
        require(len(world.query(Bullet)) > count / 50, "the bots did not shoot")

    return _ticks(simulation, check)


def hidden(count: int) -> Workload:
    """They wait for as many pebbles to be gone."""
    simulation = compile_level(_hall(count, {"prize": count, "pebble": count}))()
    world = simulation.world

    def check(steps: int) -> None:
        require(len(world.query(Hidden)) == count, "they appeared too soon")
        for pebble in select(world, "pebble"):
            world.despawn(pebble)
        simulation.hold({})
        require(not world.query(Hidden), "they did not appear")

    return _ticks(simulation, check)


def chasers(view: str, count: int) -> Workload:
    """Half of them chase the others, who flee: through a hall, or, seen from the side, along its floors."""
    level = _hall(count, {"hunter": count // 2, "prey": count // 2})
    if view == "side":
        level["map"] = [
            "#" * len(row) if number % 4 == 3 else "." * len(row) for number, row in enumerate(level["map"])
        ]
        level["camera"] = {"view": view}
        level["templates"] = {name: _TEMPLATES[name] | {"Gravity": {}} for name in ("hunter", "prey")}
    simulation = compile_level(level)()
    world, before = simulation.world, _places(simulation.world, "hunter")

    def check(steps: int) -> None:
        require(_share_moved(before, _places(world, "hunter")) > 0.5, "the patrols did not move")

    return _ticks(simulation, check)


def placing(template: str, count: int) -> Workload:
    """A step starts the level."""
    start = compile_level(_hall(count, {template: count}))

    def check(steps: int) -> None:
        tiles = {cell_of(at) for _, _, at in start().world.query(Template, Position)}
        require(len(tiles) == count, "they do not each have a tile")

    return Workload(start, check, warm_up=1, least=3)


def _hall(size: int, counts: dict[str, int]) -> dict[str, Any]:
    """A square level seen from above, with a wall on one tile in ten, and with its entities placed at random."""
    side, chance = math.isqrt(size * _TILES_EACH), random.Random(0)
    return {
        "map": ["".join(".#"[chance.random() < 0.1] for _ in range(side)) for _ in range(side)],
        "camera": {"view": "top"},
        "templates": _TEMPLATES,
        "entities": [{"template": name, "at": "random", "count": count} for name, count in counts.items()],
    }


def _ticks(simulation: Simulation, check: Callable[[int], None]) -> Workload:
    """Always the same second of game time, since a crowd behaves differently as it goes on."""
    return Workload(lambda: simulation.hold({}), check, least=RATE, most=RATE)


def _places(world: World, template: str) -> list[tuple[float, float]]:
    return [(at.x, at.y) for _, made, at in world.query(Template, Position) if made.name == template]


def _share_moved(before: list[tuple[float, float]], after: list[tuple[float, float]]) -> float:
    return sum(old != new for old, new in zip(before, after, strict=True)) / len(before)
