"""Answers whether a level can be won. It knows mechanics, and never games."""

from ecs_games.components.outcome import Outcome
from ecs_games.errors import CallError, Problem
from ecs_games.runtime.simulation import Simulation
from ecs_games.runtime.turn_simulation import TurnSimulation
from ecs_games.solver.answers import Answer, Budget, OutOfBudget, impossible, undecided
from ecs_games.solver.exhaustive import try_every_move
from ecs_games.solver.journeys import solve_on_foot
from ecs_games.solver.pushing import is_plain_pushing, solve_pushing


def solve(simulation: Simulation, budget: Budget) -> Answer:
    """A winning script comes only after a replay through the real systems. Raises CallError for a contest."""
    if simulation.seats > 1:
        message = f"this level is a contest between {simulation.seats} players, so whether it can be won does not apply"
        raise CallError(Problem(None, message, '"sim --players 0" lets the bots play it'))
    if simulation.players != 1:
        raise CallError(Problem(None, "solving a level takes one player"))
    if simulation.over:
        return Answer("won") if _has_won(simulation) else impossible("it is over before the first move")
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
        simulation.run(answer.text)
        if not _has_won(simulation):
            return undecided("the plan that it found did not win when replayed")
    return answer


def _has_won(simulation: Simulation) -> bool:
    return simulation.world.resource(Outcome).result == "win"
