"""Passes the turn on."""

from ecs_games.components.input import Input, Seat
from ecs_games.components.messages import Notice
from ecs_games.components.turns import Moved, Turn
from ecs_games.ecs import World
from ecs_games.systems.input import is_player


def seat_to_move(world: World) -> int | None:
    """The entity whose turn it is."""
    number = world.resource(Turn).seat
    for entity, seat in world.query(Seat):
        if seat.number == number:
            return entity
    return None


def pass_the_turn(world: World) -> None:
    """Ticks are no measure of time here, so a message lasts until a player's next move, or with none, anyone's."""
    turn = world.resource(Turn)
    for moved in world.events(Moved):
        if len(seats := world.query(Seat)) != 1 or seats[0][1].number != turn.seat:
            numbers = [seat.number for _, seat in seats]
            turn.seat = min((number for number in numbers if number > turn.seat), default=min(numbers, default=1))
        turn.moves_made += 1
        if world.resource(Notice).text and (is_player(world, moved.entity) or not world.resource(Input).players):
            world.resource(Notice).text = None
