"""Hands each player's input to their seat."""

from ecs_games.components.health import Dead
from ecs_games.components.input import Actions, Input, Seat
from ecs_games.ecs import World


def read_input(world: World) -> None:
    given = world.resource(Input)
    for entity, seat, actions in world.query(Seat, Actions):
        held = given.held.get(seat.number) if seat.number <= given.players else None
        actions.held = dict(held) if held and not world.has(entity, Dead) else {}


def axis(actions: Actions, less: str, more: str) -> float:
    """Two opposite actions as one number from -1 to 1. Held together, they cancel."""
    return max(-1.0, min(1.0, actions.held.get(more, 0.0) - actions.held.get(less, 0.0)))


def is_player(world: World, entity: int) -> bool:
    """Whether a person plays this entity."""
    seat = world.find(entity, Seat)
    return seat is not None and seat.number <= world.resource(Input).players
