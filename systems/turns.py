"""Passes the turn on."""

from ecs_games.components.input import Input, Seat
from ecs_games.components.messages import Notice
from ecs_games.components.turns import Moved, Passed, Turn, Turns
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import EVERY_PLANNER
from ecs_games.ecs.world import WORLD_ENTITY
from ecs_games.systems.shared.seats import is_player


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


def register(registry: Registry) -> None:
    registry.mechanic("turns", solver=EVERY_PLANNER)
    registry.resource(Turn, lambda world: Turn() if world.has(WORLD_ENTITY, Turns) else None)
    registry.event(Moved)
    registry.event(Passed)
    registry.action("tap", "undo")
    registry.system(pass_the_turn, phase="rules", needs=[Turn])
