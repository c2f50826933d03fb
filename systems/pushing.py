"""Steps and pushes, a tile at a time."""

from collections.abc import Iterable
from math import floor

from ecs_games.algorithms.grid import HOLE, SOLID
from ecs_games.algorithms.navigation import STEPS
from ecs_games.components.identity import Tags
from ecs_games.components.input import Input
from ecs_games.components.pushing import Displaced, Placed, Pushable, Pushed, Pusher, Slot
from ecs_games.components.space import Heading, Position
from ecs_games.components.terrain import TileMap
from ecs_games.components.turns import Moved
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import EVERY_PLANNER, PUSHING, SEARCH, WALKING
from ecs_games.systems.shared.carrying import Past
from ecs_games.systems.shared.fields import set_tag
from ecs_games.systems.shared.level import works_in_turns
from ecs_games.systems.shared.seats import seat_to_move
from ecs_games.systems.shared.terrain import cell_of, current_grid

STEP_PATTERN = "|".join(STEPS)
_BARRED = SOLID | HOLE
_HEADINGS = {"right": 0.0, "down": 90.0, "left": 180.0, "up": 270.0}


def list_steps(world: World) -> list[str]:
    return list(_open_steps(world, seat_to_move(world), STEPS))


def step_and_push(world: World) -> None:
    """A blocked step does nothing."""
    word, mover = world.resource(Input).move, seat_to_move(world)
    if word not in STEPS or mover is None or not (moving := _open_steps(world, mover, (word,)).get(word)):
        return
    world.emit(Moved(mover, word))
    world.get(mover, Heading).degrees = _HEADINGS[word]
    for entity in moving:
        position = world.get(entity, Position)
        was_placed = entity != mover and _on_slot(world, position)
        position.x, position.y = position.x + STEPS[word][0], position.y + STEPS[word][1]
        if entity != mover:
            world.emit(Pushed(entity, mover))
            if _on_slot(world, position) != was_placed:
                _mark(world, entity, not was_placed)


def mark_placed_at_start(world: World) -> None:
    for entity, _, position in world.query(Pushable, Position):
        if _on_slot(world, position):
            _mark(world, entity, True)


def _open_steps(world: World, mover: int | None, words: Iterable[str]) -> dict[str, tuple[int, ...]]:
    """For each of those steps that is not blocked, the mover and what it pushes."""
    pushers = {entity: (floor(at.x), floor(at.y)) for entity, _, at in world.query(Pusher, Position)}
    if mover is None or mover not in pushers:
        return {}
    (column, row), grid = pushers[mover], current_grid(world)
    things = {(floor(at.x), floor(at.y)): entity for entity, _, at in world.query(Pushable, Position)}
    found: dict[str, tuple[int, ...]] = {}
    for word in words:
        dx, dy = STEPS[word]
        x, y = end = column + dx, row + dy
        if pushed := things.get(end):
            x, y = end = x + dx, y + dy
        if not (grid.at(x, y) & _BARRED or end in things or end in pushers.values()):
            found[word] = (mover, pushed) if pushed else (mover,)
    return found


def _on_slot(world: World, position: Position) -> bool:
    return world.resource(TileMap).find(*cell_of(position), Slot) is not None


def _mark(world: World, entity: int, placed: bool) -> None:
    if tag := world.get(entity, Pushable).placed_tag:
        set_tag(world, entity, tag, placed)
    world.emit(Placed(entity) if placed else Displaced(entity))


def _has_the_tile_to_itself(world: World, entity: int, past: Past) -> bool:
    cell = cell_of(world.get(entity, Position))
    return all(cell_of(at) != cell for _, _, at in world.query(Pushable, Position))


def register(registry: Registry) -> None:
    registry.mechanic("pushing", solver=(PUSHING, SEARCH))
    registry.component(Pusher)
    registry.component(Pushable, solver=(WALKING, PUSHING, SEARCH))
    registry.component(Slot, solver=EVERY_PLANNER)
    registry.event(Pushed)
    registry.event(Placed)
    registry.event(Displaced)
    registry.moves(STEP_PATTERN, list_steps, needs=Pusher, examples=STEPS, strict=False, every=lambda world: STEPS)
    registry.system(mark_placed_at_start, phase="start", needs=[Pushable], solver=EVERY_PLANNER)
    registry.system(step_and_push, phase="move", needs=[Pusher], adds=[Tags])
    registry.check(works_in_turns(Pusher))
    registry.carry_over(_has_the_tile_to_itself)
