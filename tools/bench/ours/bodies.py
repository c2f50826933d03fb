"""Ticks of walkers on platforms."""

import tracemalloc
from collections import Counter, deque
from collections.abc import Callable

from ecs_games.components.gravity import Gravity
from ecs_games.components.space import Heading, Hitbox, Position
from ecs_games.components.walking import Walk
from ecs_games.runtime.simulation import Simulation
from ecs_games.systems.shared.spawning import spawn_template
from tools.bench import course
from tools.bench.ours.levels import compile_level, placement
from tools.bench.workload import Workload, require


def _compile(count: int) -> tuple[list[course.Walker], Callable[[], Simulation]]:
    """The walkers in the order of their entities, and what starts their level."""
    solid, alike = course.solid_tiles(), Counter(course.walkers(count))
    level = {
        "map": ["".join(".#"[(x, y) in solid] for x in range(course.WIDTH)) for y in range(course.HEIGHT)],
        "templates": {"left_walker": {"extends": "walker", "Heading": {"degrees": 180}}},
        "entities": [
            placement("walker" if way > 0 else "left_walker", x, y) | {"count": copies}
            for (x, y, way, _), copies in alike.items()
        ],
    }
    return list(alike.elements()), compile_level(level)


def _check(simulation: Simulation, planned: list[course.Walker]) -> None:
    found = simulation.world.query(Position, Hitbox, Walk, Gravity)
    _, _, hitbox, legs, gravity = found[0]
    shared = (course.SIZE, course.SPEED, course.GRAVITY)
    require((hitbox.size[0], legs.speed, gravity.acceleration) == shared, "our walker differs from the peers'")
    course.check_walkers(planned, [(at.x, at.y) for _, at, *_ in found[: len(planned)]])


def patrol(count: int) -> Workload:
    planned, start = _compile(count)
    simulation = start()
    return Workload(lambda: simulation.hold({}), lambda steps: _check(simulation, planned), warm_up=10)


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
