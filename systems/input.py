"""Hands each player's input to their seat."""

from ecs_games.components.health import Dead
from ecs_games.components.input import Actions, Input, Seat
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import EVERY_PLANNER


def read_input(world: World) -> None:
    given = world.resource(Input)
    for entity, seat, actions in world.query(Seat, Actions):
        held = given.held.get(seat.number) if given.has_person(seat.number) else None
        actions.held = dict(held) if held and not world.has(entity, Dead) else {}


def register(registry: Registry) -> None:
    registry.mechanic("input", solver=EVERY_PLANNER)
    registry.component(Seat)
    registry.component(Actions, internal=True)
    registry.resource(Input)
    registry.action("left", "right", "up", "down")
    registry.system(read_input, phase="input", needs=[Seat])
