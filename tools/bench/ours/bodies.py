"""Ticks of walkers on platforms."""

import tracemalloc
from collections import Counter, deque
from collections.abc import Callable
from itertools import combinations
from math import comb

from ecs_games.algorithms.grid import EPSILON
from ecs_games.components.contacts import Contacts, Sensor
from ecs_games.components.gravity import Gravity
from ecs_games.components.space import Heading, Hitbox, Position
from ecs_games.components.walking import Walk
from ecs_games.runtime.simulation import Simulation
from ecs_games.systems.shared.spawning import spawn_template
from tools.bench import course
from tools.bench.ours.levels import compile_level, placement
from tools.bench.workload import Workload, require

_RAISED = {"tall_walker": 0.5}
"""How much higher it starts, to have the same drop."""


def _compile(count: int, template: str = "walker") -> tuple[list[course.Walker], Callable[[], Simulation]]:
    """The walkers in the order of their entities, and what starts their level."""
    alike = Counter(course.walkers(count))
    level = {
        "map": _map(),
        "templates": {"leftward": {"extends": template, "Heading": {"degrees": 180}}},
        "entities": [
            placement(template if way > 0 else "leftward", x, y - _RAISED.get(template, 0)) | {"count": copies}
            for (x, y, way, _), copies in alike.items()
        ],
    }
    return list(alike.elements()), compile_level(level)


def _map() -> list[str]:
    solid = course.solid_tiles()
    return ["".join(".#"[(x, y) in solid] for x in range(course.WIDTH)) for y in range(course.HEIGHT)]


def _check(simulation: Simulation, planned: list[course.Walker]) -> None:
    found = simulation.world.query(Position, Hitbox, Walk, Gravity)
    _, _, hitbox, legs, gravity = found[0]
    shared = (course.SIZE, course.SPEED, course.GRAVITY)
    require((hitbox.size[0], legs.speed, gravity.acceleration) == shared, "our walker differs from the peers'")
    taller = hitbox.ry - course.SIZE / 2
    course.check_walkers(planned, [(at.x, at.y + taller) for _, at, *_ in found[: len(planned)]])


def _check_contacts(simulation: Simulation) -> None:
    """Against a test of every pair. The walkers are of one size, and each stands on its platform."""
    sensors = simulation.world.query(Position, Sensor)
    pairs = [
        (a, b)
        for (a, first, _), (b, second, _) in combinations(sensors, 2)
        if first.y == second.y and abs(first.x - second.x) < course.SIZE - 2 * EPSILON
    ]
    require(simulation.world.resource(Contacts).pairs == tuple(pairs), "the contacts are not those that overlap")


def patrol(count: int, template: str = "walker") -> Workload:
    planned, start = _compile(count, template)
    simulation = start()

    def check(steps: int) -> None:
        _check(simulation, planned)
        _check_contacts(simulation)

    return Workload(lambda: simulation.hold({}), check, warm_up=10)


def pile(count: int) -> Workload:
    """Harmful walkers that set off from one tile. The ticks in which they land and begin to touch are not timed."""
    walker = next(walker for walker in course.walkers(count) if walker.way > 0)
    entities = [placement("harmful_walker", walker.x, walker.y) | {"count": count}]
    simulation = compile_level({"map": _map(), "entities": entities})()

    def check(steps: int) -> None:
        bodies = simulation.world.query(Position, Walk)
        require(len(bodies) == count and all(legs.dx for *_, legs in bodies), "the bodies do not walk")
        require(len(simulation.world.resource(Contacts).pairs) == comb(count, 2), "they do not all touch")

    return Workload(lambda: simulation.hold({}), check, warm_up=10)


def churn(count: int) -> Workload:
    """Each tick the oldest walker goes, and a new one starts where it did."""
    planned, start = _compile(count)
    simulation = start()
    world = simulation.world
    living = deque(zip((entity for entity, _ in world.query(Walk)), planned, strict=True))

    def tick() -> None:
        entity, walker = living.popleft()
        world.despawn(entity)
        heading = Heading(0.0 if walker.way > 0 else 180.0)
        living.append((spawn_template(world, "walker", (walker.x, walker.y), heading), walker))
        simulation.hold({})

    def check(steps: int) -> None:
        require(len(world.query(Walk)) == count, "the number of bodies changed")
        _check(simulation, planned[steps:])

    return Workload(tick, check, warm_up=10, most=count // 2)


def memory(count: int) -> Workload:
    """The bytes that a running world holds. The process's resident memory would be mostly Python and its modules."""
    planned, start = _compile(count)
    tracemalloc.start()
    simulation = start()
    simulation.hold({})
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return Workload(
        lambda: simulation.hold({}), lambda steps: _check(simulation, planned), most=10, figures={"bytes": held}
    )
