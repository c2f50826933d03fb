"""Ends the game for whoever reaches a goal."""

from ecs_games.components.contacts import Contacts
from ecs_games.components.goal import Goal, Reached
from ecs_games.components.input import Seat
from ecs_games.ecs import World
from ecs_games.systems.outcome import end_game


def reach_goals(world: World) -> None:
    for goal, visitor in world.resource(Contacts).both_ways():
        if world.has(goal, Goal) and (seat := world.find(visitor, Seat)):
            world.emit(Reached(goal, visitor))
            end_game(world, "win" if seat.number == 1 else "loss", seat.number)
