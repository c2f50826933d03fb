"""Who plays, whose turn it is, and what they hold."""

from ecs_games.components.input import Actions, Input, Seat
from ecs_games.components.turns import Turn
from ecs_games.ecs import World


def axis(actions: Actions, less: str, more: str) -> float:
    """Two opposite actions as one number from -1 to 1. Held together, they cancel."""
    return max(-1.0, min(1.0, actions.held.get(more, 0.0) - actions.held.get(less, 0.0)))


def is_player(world: World, entity: int) -> bool:
    """Whether a person plays this entity."""
    seat = world.find(entity, Seat)
    return seat is not None and world.resource(Input).has_person(seat.number)


def seat_to_move(world: World) -> int | None:
    """The entity whose turn it is."""
    number = world.peek(Turn).seat
    for entity, seat in world.query(Seat):
        if seat.number == number:
            return entity
    return None
