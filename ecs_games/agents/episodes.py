"""A game as agents play it, whichever library's interface they use."""

import contextlib
import operator
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ecs_games.agents.actions import NTH_MOVE, every_action, every_choice
from ecs_games.agents.options import Options, check_seats
from ecs_games.agents.planes import Planes
from ecs_games.agents.restarting import Restarter, within_reach
from ecs_games.components.expressions import Skipped
from ecs_games.components.input import Input, Seat
from ecs_games.components.rewards import RewardSettings
from ecs_games.components.turns import Turn
from ecs_games.ecs import TICKS_PER_SECOND
from ecs_games.errors import CallError, Problem, ScriptError
from ecs_games.runtime.game import Play
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.runtime.playthrough import Playthrough
from ecs_games.runtime.script import WAIT, Step, read_held
from ecs_games.runtime.simulation import Simulation
from ecs_games.runtime.turn_simulation import TurnSimulation
from ecs_games.systems.rewards import standing, verdict

if TYPE_CHECKING:
    from ecs_games.agents.pictures import Camera

_MOST_UNPLAYED = 1000
"""Of pages and bots' moves in a row."""
_TURNS_A_SECOND = 4
_OUTCOMES = {1.0: "win", -1.0: "loss", 0.0: "draw"}


class Episodes:
    """`seats` are those that agents play, by default all. Raises ContentError, and CallError for a wrong option."""

    def __init__(self, game: str | Path, seats: Sequence[int] | None, options: Options) -> None:
        if seats is not None:
            check_seats(seats)
        plugins = [options.plugins] if isinstance(options.plugins, str | Path) else options.plugins
        self.options, loaded = options, LoadedGame(game, plugins)
        overrides = dict(options.overrides) | ({} if options.reward is None else {"reward": options.reward})
        first = loaded.start(Choice(options.level, 0, max(seats or [1]), options.difficulty, overrides))
        self.seats = list(seats or range(1, first.seats + 1))
        if not first.seats:
            raise CallError(Problem(None, "this level has no seat for an agent"))
        if first.players != max(self.seats):
            first = loaded.start(Choice(options.level, 0, max(self.seats), options.difficulty, overrides))
        levels = list(within_reach(first))
        self.name = loaded.name
        self.actions = (*(options.actions or every_action(levels)), *every_choice(levels))
        for word in options.actions or ():
            Playthrough(first).check(word)
        self.planes = Planes(levels, options.radius)
        self.frames_a_second = _TURNS_A_SECOND if first.level.settings.turns else TICKS_PER_SECOND / options.frame_skip
        self._numbers = {word: number for number, word in enumerate(self.actions)}
        self._restarter, self.simulation = Restarter(first), _arrived(first)
        self._camera: Camera | None = None
        self._holds: dict[str, Mapping[str, float] | None] = {}
        self._real_time_mask: NDArray[np.int8] | None = None
        self._standings: dict[int, float] = {}
        self._steps = 0
        try:
            standing(first.world, self.seats[0])
        except Skipped as reason:
            warnings.warn(f"the reward pays nothing while it cannot be read, as at the start: {reason}", stacklevel=2)

    @property
    def play(self) -> Play:
        return Play(self.simulation)

    @property
    def is_over(self) -> bool:
        return self.simulation.over

    @property
    def is_cut_short(self) -> bool:
        return self._steps == self.options.max_steps

    @property
    def seat_to_act(self) -> int | None:
        """None where all act at once."""
        simulation = self.simulation
        if dialogue := simulation.dialogue:
            speech = dialogue.speeches[0]
            about = [simulation.world.find(entity or 0, Seat) for entity in (speech.entity, speech.other)]
            return next((seat.number for seat in about if seat and seat.number in self.seats), self.seats[0])
        return simulation.world.resource(Turn).seat if isinstance(simulation, TurnSimulation) else None

    def observation_space(self) -> spaces.Space[Any]:
        if self.options.observation == "picture":
            return spaces.Box(0, 255, (*reversed(self.options.size), 3), np.uint8)
        return spaces.Box(0, 1, self.planes.shape, np.uint8)

    def reset(self, seed: int) -> None:
        self.simulation, self._steps, self._standings = _arrived(self._restarter.start(seed)), 0, {}
        self._go_on()
        self._take_rewards()

    def step(self, actions: Mapping[int, Any]) -> dict[int, float]:
        """Takes an action's number for each seat, and gives each its reward. One that is not legal does nothing."""
        words = {seat: self._word(action) for seat, action in actions.items()}
        simulation = self.simulation
        if simulation.over:
            # If the bots ended it before an agent's first turn, that is still to be paid.
            unpaid, self._steps = not self._steps, self._steps or 1
            return self._take_rewards() if unpaid else dict.fromkeys(self.seats, 0.0)
        self._steps += 1
        if (seat := self.seat_to_act) is None:
            held = {number: holds for number, word in words.items() if (holds := self._held_by(word))}
            for _ in range(self.options.frame_skip):
                if not simulation.halted:
                    simulation.hold(held)
        elif choices := _choices_in(simulation):
            if words.get(seat) in choices:
                simulation.answer(choices.index(words[seat]))
        elif (word := self._move(words.get(seat, WAIT))) != WAIT:
            assert isinstance(simulation, TurnSimulation)
            simulation.play(word)
        self._go_on()
        return self._take_rewards()

    def observe(self, seat: int) -> NDArray[np.uint8]:
        if self.options.observation == "picture":
            return self._picture(seat, self.options.size, hud=False)
        return self.planes.observe(self.simulation.world, seat)

    def info(self, seat: int) -> dict[str, Any]:
        outcome = _OUTCOMES[verdict(self.simulation.world, seat)] if self.is_over else ""
        return {"action_mask": self.mask(seat), "outcome": outcome} if self.options.mask else {"outcome": outcome}

    def mask(self, seat: int) -> NDArray[np.int8]:
        """A seat with nothing else to do has the first action."""
        simulation, to_act = self.simulation, self.seat_to_act
        if to_act is None and not self.is_over:
            if self._real_time_mask is None:
                self._real_time_mask = np.array([self._held_by(word) is not None for word in self.actions], np.int8)
            return self._real_time_mask.copy()
        mask = bytearray(len(self.actions))
        for place, word in enumerate(_choices_in(simulation) or simulation.moves() if seat == to_act else (), 1):
            if (number := self._numbers.get(word if word in self._numbers else f"{NTH_MOVE}{place}")) is not None:
                mask[number] = 1
        mask[0] |= 1 not in mask
        return np.frombuffer(mask, np.int8)

    def render(self, seat: int | None) -> NDArray[np.uint8] | str | None:
        if self.options.render_mode == "rgb_array":
            return self._picture(seat, self.simulation.level.settings.window, hud=True)
        return self.simulation.text() if self.options.render_mode else None

    def close(self) -> None:
        if self._camera:
            self._camera.close()
        self._camera = None

    def _word(self, action: Any) -> str:
        try:
            number = operator.index(action)
        except TypeError:
            remedy = f"write env.actions.index({action!r})" if isinstance(action, str) else "give one whole number"
            raise CallError(
                Problem(None, f"an action is a number in env.action_space, not {action!r}", remedy)
            ) from None
        if not 0 <= number < len(self.actions):
            raise CallError(Problem(None, f"there is no action {number}: they run from 0 to {len(self.actions) - 1}"))
        return self.actions[number]

    def _move(self, word: str) -> str:
        if not word.startswith(NTH_MOVE):
            return WAIT if word.startswith("/") else word
        place = int(word.removeprefix(NTH_MOVE))
        return next(iter(self.simulation.moves()[place - 1 : place]), WAIT)

    def _held_by(self, word: str) -> Mapping[str, float] | None:
        """None for a step that is none of real time."""
        if word not in self._holds:
            try:
                self._holds[word] = read_held(Step(word, 1, 1), self.simulation.actions, 1).get(1, {})
            except ScriptError:
                self._holds[word] = None
        return self._holds[word]

    def _go_on(self) -> None:
        """Through pages that ask nothing, doors, and the bots' moves, until an agent is to act."""
        for _ in range(_MOST_UNPLAYED):
            simulation = self.simulation
            if (given := simulation.world.resource(Input)).players > len(self.seats) and not given.away:
                given.seat_people(self.seats, given.players)
            if simulation.dialogue and not simulation.dialogue.choices:
                simulation.answer()
            elif simulation.is_leaving:
                self.simulation = _arrived(simulation)
            elif not (isinstance(simulation, TurnSimulation) and simulation.bot_to_move) or not simulation.run_step(
                Step(WAIT, 1, 1), []
            ):
                return

    def _take_rewards(self) -> dict[int, float]:
        world = self.simulation.world
        rewards = {seat: verdict(world, seat) for seat in self.seats}
        for seat in self.seats if world.resource(RewardSettings).reward else ():
            with contextlib.suppress(Skipped):
                now = standing(world, seat)
                rewards[seat] += now - self._standings.get(seat, now)
                self._standings[seat] = now
        return rewards

    def _picture(self, seat: int | None, size: tuple[int, int], hud: bool) -> NDArray[np.uint8]:
        from ecs_games.agents.pictures import Camera  # Planes need no OpenGL.

        self._camera = self._camera or Camera()
        return self._camera.picture(self.simulation, seat, size, hud)


def _arrived(simulation: Simulation) -> Simulation:
    """The level that it sends the players to, or else itself."""
    return Playthrough(simulation).simulation


def _choices_in(simulation: Simulation) -> list[str]:
    dialogue = simulation.dialogue
    return [f"/choose:{number + 1}" for number in range(len(dialogue.choices))] if dialogue else []
