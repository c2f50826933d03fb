"""The solver's way through dialogues: it reads on, and takes the first choice."""

from typing import Any

from ecs_games.components.dialogue import Dialogue
from ecs_games.components.outcome import Outcome
from ecs_games.ecs import World
from ecs_games.ecs.world import WORLD_ENTITY
from ecs_games.runtime.script import COMMAND, Held, split_steps
from ecs_games.runtime.simulation import Simulation
from ecs_games.solver.answers import join_words
from ecs_games.systems.dialogue import turn_page

_MOST_PAGES = 1000
"""In a turn game, a first choice may open its own dialogue again."""


def hold(simulation: Simulation, held: Held) -> None:
    """One tick of real time, after whatever dialogue is open."""
    read_on(simulation)
    simulation.hold(held)


def has_stopped(simulation: Simulation) -> bool:
    """A plan stays within its level."""
    return simulation.over or simulation.departure is not None


def read_on(simulation: Simulation) -> None:
    for _ in range(_MOST_PAGES):
        if simulation.dialogue is None:
            return
        simulation.answer()


def read_on_between_moves(world: World) -> None:
    """As `read_on`, in a turn game's world."""
    for _ in range(_MOST_PAGES):
        if not world.has(WORLD_ENTITY, Dialogue):
            return
        if turn_page(world) and not world.resource(Outcome).result:
            world.tick()


def replay(simulation: Simulation, plan: str) -> str:
    """Plays a plan. Returns it as a script, which has the steps that the dialogues on its way need."""
    words: list[str] = []
    events: list[dict[str, Any]] = []
    listener, simulation.on_answer = simulation.on_answer, words.append
    steps = split_steps(plan)
    for step, (checked, count) in zip(steps, simulation.check_steps(steps), strict=True):
        for _ in range(count):
            read_on(simulation)
            simulation.run_step(checked, events)
            words.append(step.word)
    read_on(simulation)
    simulation.on_answer = listener
    return join_words(words) if any(word.startswith(COMMAND) for word in words) else plan
