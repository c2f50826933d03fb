"""Counts each side's pieces, and ends a game between sides."""

from ecs_games.components.turns import Side, Turn, Turns
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import BOARD
from ecs_games.systems.grid_moves import options
from ecs_games.systems.shared.endings import end_by_scores, end_game
from ecs_games.systems.shared.pieces import count_pieces


def end_when_decided(world: World) -> None:
    counts, turns = count_pieces(world), world.peek(Turns)
    if not counts:
        return
    wiped_out = len(counts) > 1 and sum(map(bool, counts.values())) < 2
    if wiped_out or not any(next(options(world, side.team), None) for _, side in world.query(Side)):
        end_by_scores(world, counts)
    elif turns.quiet_limit and world.resource(Turn).quiet >= turns.quiet_limit:
        if turns.quiet_result == "count":
            end_by_scores(world, counts)
        else:
            end_game(world, "draw")


def register(registry: Registry) -> None:
    registry.mechanic("territory", solver=BOARD)
    registry.component(Side)
    registry.system(end_when_decided, phase="start", needs=[Side])
    registry.system(end_when_decided, phase="rules", needs=[Side])
