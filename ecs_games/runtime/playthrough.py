"""A play from level to level: runs a script through dialogues, departures and wins."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from ecs_games.components.input import Input
from ecs_games.components.outcome import Outcome
from ecs_games.errors import CallError, ContentError, ScriptError, error_at, suggest
from ecs_games.runtime.leaving import origin_after_departure, origin_of_next_level, place_of_departure
from ecs_games.runtime.loaded_game import simulate
from ecs_games.runtime.origin import Origin
from ecs_games.runtime.script import COMMAND, CONTINUE, NEXT_LEVEL, RESTART, Step, split_steps
from ecs_games.runtime.simulation import Moment, Simulation

Simulate = Callable[[Origin], Simulation]
MOST_HOPS = 100
"""How many levels in a row may send the players on before a tick has passed."""
_CHOOSE = re.compile(r"/choose:([1-9][0-9]?)")


class Playthrough:
    def __init__(self, simulation: Simulation, make: Simulate = simulate) -> None:
        """Raises ContentError if the level sends the players on at once, to one that is wrong."""
        self.simulation, self._make = simulation, make
        self.on_arrival: Callable[[Simulation], None] = lambda simulation: None
        self._unbound = simulation.actions
        self._follow_departures()

    def check(self, script: str) -> list[Step]:
        """Raises ScriptError for a step that no level within reach could take."""
        steps, simulation = split_steps(script), self.simulation
        ordinary = [step for step in steps if not step.word.startswith(COMMAND)]
        for step in steps:
            if step.word.startswith(COMMAND):
                _check_command(step)
        if not (simulation.has_exits or any(step.word == NEXT_LEVEL for step in steps)):
            simulation.check_steps(ordinary)
            return steps
        first_of_each = {step.word: step for step in reversed(ordinary)}.values()
        refused = _refusals(simulation, sorted(first_of_each, key=lambda step: step.number))
        origin = simulation.origin
        for level in origin.game.levels:
            if refused:
                other = origin.game.start(replace(origin.choice, level=level, arrival=None, players=0))
                other.world.resource(Input).players = simulation.players
                refused = {step: refused[step] for step in _refusals(other, refused)}
        for error in refused.values():
            raise error
        return steps

    def run(self, script: str) -> list[dict[str, Any]]:
        """The events of those ticks. Raises ScriptError, and ContentError if a level on the way is wrong."""
        if COMMAND not in script and not self.simulation.can_be_interrupted:
            return self.simulation.run(script)
        steps = self.check(script)
        events = self.simulation.take_unreported()
        for step in steps:
            checked: tuple[Simulation, Any] | None = None
            for _ in range(step.count):
                simulation = self.simulation
                if step.word.startswith(COMMAND):
                    self._obey(step, events)
                else:
                    if checked is None or checked[0] is not simulation:
                        checked = simulation, simulation.check_steps([step])[0][0]
                    if not simulation.run_step(checked[1], events):
                        break
                self._follow_departures()
                events += self.simulation.take_unreported()
        return events

    def _obey(self, step: Step, events: list[dict[str, Any]]) -> None:
        """Raises ScriptError if this is not the moment for that command."""
        if step.word == RESTART:
            self._enter(self._make(self.simulation.origin))
        elif step.word == NEXT_LEVEL:
            self._enter(self._make(next_origin(self.simulation, step)))
        elif self.simulation.answer(choice_of(self.simulation, step)):
            events += self.simulation.last_events()

    def restore(self, moment: Moment) -> None:
        if bool(self.simulation.level.settings.turns) != bool(moment.origin.level.settings.turns):
            self.simulation = self._make(moment.origin)
        self.simulation.restore(moment)

    def _follow_departures(self) -> None:
        hops = 0
        while self.simulation.is_leaving:
            if (hops := hops + 1) > MOST_HOPS:
                message = f"the players have been sent on {MOST_HOPS} times, and no tick has passed"
                raise error_at(place_of_departure(self.simulation), message, 'give this an "if" that stops it')
            self._enter(after_departure(self.simulation, self._make))

    def _enter(self, simulation: Simulation) -> None:
        simulation.unreported[:0] = self.simulation.take_unreported()
        simulation.actions += tuple(name for name in self._unbound if name not in simulation.actions)
        self.simulation = simulation
        self.on_arrival(simulation)


def after_departure(simulation: Simulation, make: Simulate = simulate) -> Simulation:
    """The level that the players are leaving for. Raises ContentError."""
    try:
        return make(origin_after_departure(simulation))
    except CallError as error:
        place = place_of_departure(simulation)
        raise ContentError(*(replace(problem, place=place) for problem in error.problems)) from None


def next_origin(simulation: Simulation, step: Step) -> Origin:
    """For `/next_level`. Raises ScriptError."""
    result = simulation.world.resource(Outcome).result
    if simulation.dialogue:
        raise step.error("a dialogue is open", f"close it with {CONTINUE}")
    if not (result == "win" or (result and simulation.seats > 1)):
        raise step.error(f'"{simulation.origin.level_name or "the level"}" has not been won')
    if simulation.origin.next_level is None:
        raise step.error("this is the last level")
    return origin_of_next_level(simulation)


def choice_of(simulation: Simulation, step: Step) -> int:
    """For `/continue` and `/choose:N`, counted from 0. Raises ScriptError."""
    if simulation.dialogue is None:
        remedy = f"the level has ended, and later steps did nothing; after a win, go on with {NEXT_LEVEL}"
        raise step.error(f"no dialogue is open at tick {simulation.play_ticks}", remedy if simulation.over else "")
    count, chosen = len(simulation.dialogue.choices), _CHOOSE.fullmatch(step.word)
    if not count and chosen:
        raise step.error("this page has no choices", f"turn it with {CONTINUE}")
    if count and not (chosen and int(chosen[1]) <= count):
        raise step.error(f"this page has {count} choice{'s' * (count > 1)}", "write /choose:1 for the first")
    return int(chosen[1]) - 1 if chosen else 0


def _check_command(step: Step) -> None:
    if step.word not in (CONTINUE, NEXT_LEVEL, RESTART) and not _CHOOSE.fullmatch(step.word):
        raise step.error("there is no such command", suggest(step.word, [CONTINUE, "/choose:1", NEXT_LEVEL, RESTART]))


def _refusals(simulation: Simulation, steps: Iterable[Step]) -> dict[Step, ScriptError]:
    refused = {}
    for step in steps:
        try:
            simulation.check_steps([step])
        except ScriptError as error:
            refused[step] = error
    return refused
