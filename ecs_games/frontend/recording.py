"""Writes play down as scenarios, and shows such scenarios again."""

import contextlib
import json
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from ecs_games.components.counters import Counters
from ecs_games.components.input import Actions, Input, Seat
from ecs_games.components.space import Position
from ecs_games.components.turns import Turn
from ecs_games.errors import ContentError, MachineError, Report
from ecs_games.frontend.keeping import Keeper
from ecs_games.frontend.rounds import Round
from ecs_games.frontend.session import Session, round_for
from ecs_games.frontend.session.levels import Levels
from ecs_games.loading.editor_levels import written_whole
from ecs_games.loading.files import LARGEST_SCENARIO_FILE, check_size, plain_name, text_source
from ecs_games.loading.nodes import to_python
from ecs_games.loading.parsing import FORMAT, parse_document
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.runtime.script import NEXT_LEVEL, RESTART, write_held
from ecs_games.runtime.simulation import Simulation
from ecs_games.runtime.turn_simulation import UNDO, TurnSimulation
from ecs_games.runtime.writing import write_file
from ecs_games.scenarios.cases import Case, read_cases

_SAVE_SECONDS = 1.0
"""So that even a killed process loses no more than this."""


class Take:
    """One round's steps. The bots' are among them, so that a better bot does not spoil the recording."""

    def __init__(self, played: Round, start: dict[str, Any], on_step: Callable[[], None]) -> None:
        self._simulation, self._start, self._on_step = played.simulation, start, on_step
        self._moves_made = 0
        self._unbound: dict[str, None] = {}
        """The actions that bots have used, and that `controls` lacks."""
        self._bots = self._bots_actions()
        self.steps: list[list[Any]] = []
        """Each word, and how often it repeats."""
        self.crashed = False
        self.before: tuple[Take, list[list[Any]]] | None = None
        """The take that this one goes on from, and that one's steps until then."""
        played.simulation.observers.append(self._note)
        played.simulation.on_answer = self._note_answer

    @property
    def first(self) -> "Take":
        take = self
        while take.before:
            take = take.before[0]
        return take

    def go_on_from(self, earlier: "Take", step: str) -> None:
        """Makes the two one scenario, joined by that step, if the earlier one's start can lead here."""
        seats = self._simulation.seats
        if self._simulation.players == earlier._simulation.players == seats == earlier._simulation.seats:
            self.before = earlier, [list(pair) for pair in earlier.steps]
            self._unbound |= earlier._unbound
            self.steps += [[step, 1]] if step else []

    def is_of(self, simulation: Simulation) -> bool:
        return self._simulation is simulation

    def is_begun_again_by(self, simulation: Simulation) -> bool:
        """Whether that is a restart of a level that the players had come to."""
        return simulation.depends_on_arrival and simulation.origin.choice == self._simulation.origin.choice

    def note_crash(self) -> None:
        """Keep the input of the tick that failed, so that the recording shows the failure again."""
        given = self._simulation.world.resource(Input)
        if given.move or (given.held and not isinstance(self._simulation, TurnSimulation)):
            self.crashed = True
            self._add(given.move or self._held())

    def scenario(self, number: int) -> dict[str, Any]:
        take, steps = self, self.steps
        while take.before:
            steps = take.before[1] + steps
            take = take.before[0]
        script = " ".join(word if count == 1 else f"{word}*{count}" for word, count in steps)
        first = take._simulation
        head = {"name": f"recording {number}", **take._start, "seed": first.seed, "players": first.seats}
        head |= {"actions": list(self._unbound)} if self._unbound else {}
        return head | {"script": script, "expect": self._expected()}

    def _expected(self) -> dict[str, Any]:
        simulation = self._simulation
        if self.crashed:
            return {"outcome": None}
        if simulation.is_leaving and simulation.departure:  # as a scenario, it has arrived
            return {"level": simulation.origin.game.catalog.find(simulation.departure.level).name}
        state = simulation.state()
        # A scenario can name only what its first level knows.
        known = self.first._simulation.world.resource(Counters).values
        counters = {name: value for name, value in state["counters"].items() if name in known}
        expect = {"outcome": state["outcome"]} | ({"counters": counters} if counters else {})
        expect |= {"level": state["level"]} if self.before and state["level"] in simulation.origin.game.levels else {}
        for _, seat, at in simulation.world.query(Seat, Position):
            expect[f"p{seat.number}.Position"] = {"x": round(at.x, 3), "y": round(at.y, 3)}
        return expect

    def _note_answer(self, step: str) -> None:
        self._add(step)
        self._on_step()

    def _note(self) -> None:
        simulation = self._simulation
        if isinstance(simulation, TurnSimulation):
            # With every seat a player's, an undo takes back one move and not the replies too.
            before, self._moves_made = self._moves_made, simulation.world.resource(Turn).moves_made
            if simulation.last_step:
                self._add(simulation.last_step, before - self._moves_made if simulation.last_step == UNDO else 1)
        else:
            self._add(self._held())
            self._bots = self._bots_actions()
        self._on_step()

    def _bots_actions(self) -> dict[int, Actions]:
        """Taken before a tick, since a seat may lose or swap this component within it."""
        simulation = self._simulation
        seats = simulation.world.query(Seat, Actions)
        return {
            seat.number: actions for _, seat, actions in seats if simulation.players < seat.number <= simulation.seats
        }

    def _held(self) -> str:
        held = {**self._simulation.last_held, **{number: actions.held for number, actions in self._bots.items()}}
        used = (name for actions in held.values() for name in actions)
        self._unbound |= dict.fromkeys(name for name in used if name.partition(":")[0] not in self._simulation.actions)
        return write_held(held, exact=True)

    def _add(self, word: str, count: int = 1) -> None:
        if self.steps and self.steps[-1][0] == word:
            self.steps[-1][1] += count
        else:
            self.steps.append([word, count])


class Recorder:
    """Keeps a file with a scenario for each round played. `save` raises MachineError; an autosave only warns."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._takes: list[Take] = []
        self._next_save = 0.0
        self._warned = False
        self._full = False

    def follow(self, played: Round) -> None:
        """A round that goes on from another, with what the players brought, goes on in that one's scenario."""
        simulation = played.simulation
        take = Take(played, played.start or _start_of(simulation), self._save_if_due)
        source, step = played.came_from or (None, RESTART)
        if source is None:
            earlier = [item for item in self._takes[-1:] if item.is_begun_again_by(simulation)]
        else:
            is_by_itself = step == NEXT_LEVEL and not simulation.depends_on_arrival
            earlier = [item for item in self._takes if item.is_of(source) and not is_by_itself]
        for item in earlier:
            take.go_on_from(item, step)
        self._takes.append(take)

    def save(self, crashed: bool = False) -> None:
        """Once the recording has outgrown a scenario file, the last one that fitted stays."""
        if self._full:
            return
        for take in self._takes if crashed else ():
            take.note_crash()
        continued = {
            id(take.before[0]) for take in self._takes if take.before and take.before[0].steps == take.before[1]
        }
        whole = [take for take in self._takes if (take.steps or take.before) and id(take) not in continued]
        takes = whole or self._takes[-1:]
        scenarios = [take.scenario(number) for number, take in enumerate(takes, 1)]
        data = _as_yaml(scenarios).encode()
        try:
            check_size(self._path, data, LARGEST_SCENARIO_FILE)
            # A script is one node however long it is, and parsing it would hold up the game.
            outline = _as_yaml([scenario | {"script": ""} for scenario in scenarios])
            parse_document(text_source(outline, str(self._path)), Report())
        except ContentError as error:
            self._full = True
            reason = error.problems[0].message
            _warn(f"the recording {self._path} ends at its last save, and the game goes on: {reason}")
        else:
            write_file(self._path, data)

    def _save_if_due(self) -> None:
        if (began := time.monotonic()) > self._next_save:
            try:
                self.save()
            except MachineError as error:
                self._warn_once(error)
            self._next_save = began + max(_SAVE_SECONDS, (time.monotonic() - began) * 200)

    def _warn_once(self, error: MachineError) -> None:
        if not self._warned:
            self._warned = True
            _warn(f"{error}; the game goes on, and saving will be tried again")


def _start_of(simulation: Simulation) -> dict[str, Any]:
    origin = simulation.origin
    start, arrival = origin.describe(), origin.choice.arrival
    start |= {"arrival": json.dumps(arrival.to_data())} if arrival and simulation.depends_on_arrival else {}
    if not (origin.is_from_elsewhere and origin.level.files and origin.file):
        return start
    which = (origin.level_name or "").removeprefix(plain_name(origin.file.stem))
    return start | {"art_from": f"{origin.file.absolute()}{which}"}


def _as_yaml(scenarios: list[dict[str, Any]]) -> str:
    document, dumper = {"format": FORMAT, "scenarios": scenarios}, getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    return str(yaml.dump(document, Dumper=dumper, sort_keys=False, allow_unicode=True, width=110))


def _warn(message: str) -> None:
    with contextlib.suppress(OSError):  # standard error may go to the same full disk
        print(f"warning: {message}", file=sys.stderr)


def _with_art(case: Case, file: str | None) -> Simulation | None:
    """The same level started from the editor's file, unless that is gone or would play differently."""
    if file is None or "level" not in case.node.entries:
        return None
    named = case.node.holding(case.node.entries | {"level": case.node.entries["art_from"]})
    try:
        simulation = replace(case, node=named).prepare(must_expect=False)[0]
    except ContentError as error:
        _warn(f"the replay goes without the art of {file}: {error.problems[0].message}")
        return None
    if written_whole(simulation.level) != to_python(case.node.entries["level"]):
        _warn(f"the replay goes without the art of {file}: the level has changed since it was recorded")
        return None
    return simulation


class _Scenarios(Levels):
    """Whatever is asked for, it starts the scenario that is due."""

    has_choices = False

    def __init__(self, loaded: LoadedGame, path: Path) -> None:
        super().__init__(loaded)
        self.cases, self.due = read_cases(loaded, path), 0
        for case in self.cases[1:]:
            case.prepare(must_expect=False)

    def note_file(self, level: str | Path | None) -> None:
        """Each scenario brings its level, so the game need have none."""

    def start(self, choice: Choice) -> Round:
        case = self.cases[self.due]
        simulation, spec, _ = case.prepare(must_expect=False)
        made = round_for(choice, _with_art(case, spec.art_from) or simulation)
        made.follow_script(spec.script)
        made.start = to_python(
            case.node.without("name", "script", "expect", "outcome", "count", "counters", "events", "hud")
        )
        return made

    def start_again(self, played: Round, seed: int | None) -> Round:
        return self.start(Choice())


class Replay(Session):
    """Shows a file's scenarios one after another. Raises ContentError if one of them is wrong."""

    def __init__(
        self,
        loaded: LoadedGame,
        path: Path,
        lang: str,
        muted: bool,
        on_round: Callable[[Round], None],
        keeper: Keeper | None = None,
    ) -> None:
        self._scenarios, self._rested = _Scenarios(loaded, path), 0.0
        super().__init__(loaded, Choice(), lang, muted, on_round=on_round, keeper=keeper, levels=self._scenarios)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        done = not self.round.script and not self.paused
        self._rested = self._rested + seconds if done else 0.0
        if self._rested > 2 and self._scenarios.due + 1 < len(self._scenarios.cases):
            self._scenarios.due += 1
            self.command("restart")
