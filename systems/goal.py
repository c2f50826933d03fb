"""Ends the game for whoever reaches a goal."""

from ecs_games.components.goal import Goal, Reached
from ecs_games.components.input import Seat
from ecs_games.components.turns import Side
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import SEARCH, WALKING
from ecs_games.systems.shared.endings import end_game
from ecs_games.systems.shared.level import Level, warn_if_untouchable, works_by_touch
from ecs_games.systems.shared.meetings import touches_by


def reach_goals(world: World) -> None:
    for goal, visitor in touches_by(world, Goal):
        if seat := world.find(visitor, Seat):
            world.emit(Reached(goal, visitor))
            end_game(world, "win" if seat.number == 1 else "loss", seat.number)


def _seats_can_reach_it(level: Level) -> None:
    if any(entity.find(Goal) for entity in level.entities):
        for name in level.used_templates:
            if Seat in level.templates[name] and Side not in level.templates[name]:
                warn_if_untouchable(level, name, name)


def register(registry: Registry) -> None:
    registry.mechanic("goal", solver=(WALKING, SEARCH))
    registry.component(Goal)
    registry.event(Reached)
    registry.system(reach_goals, phase="contact", needs=[Goal])
    registry.check(works_by_touch(Goal))
    registry.check(_seats_can_reach_it)
