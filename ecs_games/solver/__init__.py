"""Answers whether a level can be won. It knows mechanics, and never games."""

from dataclasses import replace

from ecs_games.components.goal import Goal
from ecs_games.components.outcome import Outcome
from ecs_games.ecs import World
from ecs_games.ecs.registry import Mechanics
from ecs_games.errors import CallError, Problem
from ecs_games.runtime.simulation import Simulation
from ecs_games.runtime.turn_simulation import TurnSimulation
from ecs_games.solver.answers import Answer, Budget, OutOfBudget, impossible, undecided
from ecs_games.solver.exhaustive import try_every_move
from ecs_games.solver.journeys import solve_on_foot
from ecs_games.solver.listening import replay
from ecs_games.solver.pushing import is_plain_pushing, solve_pushing
from ecs_games.systems.outcome import MostWins, Win
from ecs_games.systems.shared.outlook import Outlook

_STAYS = "follows no way out of a level"


def solve(simulation: Simulation, budget: Budget) -> Answer:
    """A winning script comes only after a replay through the real systems. Raises CallError for a contest."""
    if simulation.seats > 1:
        message = f"this level is a contest between {simulation.seats} players, so whether it can be won does not apply"
        raise CallError(Problem(None, message, '"sim --players 0" lets the bots play it'))
    if simulation.players != 1:
        raise CallError(Problem(None, "solving a level takes one player"))
    if simulation.over:
        return Answer("won") if _has_won(simulation) else impossible("it is over before the first move")
    if simulation.departure or (simulation.has_exits and not _may_be_won(simulation.world)):
        return undecided(f"nothing wins this level, and the solver {_STAYS}")
    if simulation.seats == 0:
        return undecided("the level has no seat, so there is nobody to plan for")
    start = simulation.snapshot()
    try:
        if not isinstance(simulation, TurnSimulation):
            answer = solve_on_foot(simulation, budget)
        elif is_plain_pushing(simulation.world):
            answer = solve_pushing(simulation.world, budget)
        else:
            answer = try_every_move(simulation.world, budget)
    except OutOfBudget:
        return undecided(f"its budget of {budget.limit:,} ran out; try a larger --budget")
    finally:
        simulation.restore(start)
    if answer.verdict == "won":
        answer = replace(answer, text=replay(simulation, answer.text))
        if not _has_won(simulation):
            return undecided("the plan that it found did not win when replayed")
    elif answer.verdict == "undecided" and simulation.has_exits:
        return undecided(f"{answer.text}; the solver {_STAYS}")
    return answer


def _may_be_won(world: World) -> bool:
    effects = [effect for rule in Outlook(world).rules for effect in rule.effects]
    by_rules = any(isinstance(effect, Win | MostWins) for effect in effects)
    return by_rules or bool(world.query(Goal)) or not world.resource(Mechanics).registry.is_all_built_in


def _has_won(simulation: Simulation) -> bool:
    return simulation.world.resource(Outcome).result == "win"
