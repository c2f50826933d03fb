"""A turn game on a screen. A bot thinks a little in each frame, and moves once the picture has caught up."""

import time

from ecs_games.ecs.registry import Thought
from ecs_games.frontend.rounds import LONGEST_FRAME, Round
from ecs_games.runtime.origin import Choice
from ecs_games.runtime.simulation import Simulation
from ecs_games.runtime.turn_simulation import UNDO, TurnSimulation

_BREATH = 0.25
"""The pause before a move that no player made, in seconds."""
_THINKING_SECONDS = 0.012
"""In each frame."""
_FIRST_REPEAT, _REPEAT = 0.28, 0.14


class TurnRound(Round):
    simulation: TurnSimulation

    def __init__(self, choice: Choice, simulation: TurnSimulation, seat: int | None = None) -> None:
        super().__init__(choice, simulation, seat)
        self._thought: Thought | None = None
        self._due: str | None = None
        """The move that plays itself next: a bot's, or a forced one."""
        self._forced = False
        self._repeating: tuple[str, float] | None = None
        """The key that is held, and the seconds until it acts again."""
        self.note_position()
        self._observe(self.note_position)

    def step(self) -> None:
        """Make the next move that is not a player's to choose, if one is ready."""
        if self.script is not None:
            if step := self._next_playable():
                self.simulation.run_step(step, [])
        elif self._due and not self.simulation.halted:
            self.simulation.play(self._due)

    def _press(self, name: str, value: float, pad: int) -> None:
        was_held = self._repeating is not None and self._repeating[0] == name
        if value < 0.5 and was_held:
            self._repeating = None
        elif value >= 0.5 and not was_held and self.controls.actions_of(name):
            self._repeating = (name, _FIRST_REPEAT)
            self._act(name)

    def answer(self, choice: int) -> None:
        super().answer(choice)
        self.note_position()

    def release_all(self) -> None:
        self._repeating = None

    def undo(self) -> None:
        """Goes back past a forced move, which would only be played again."""
        while self.script is None and self.simulation.undo() and self._forced:
            pass

    def update(self, seconds: float) -> None:
        seconds, simulation = min(seconds, LONGEST_FRAME), self.simulation
        self.scene.advance(seconds)
        self.seconds_over = max(0.0, -self.scene.view.busy) if simulation.over and not simulation.dialogue else 0.0
        self._pass_time(seconds)
        if simulation.bot_to_move and self.script is None and self._due is None:
            self._think()
        if self.scene.view.busy < -_BREATH and not self.frozen:
            self.step()
        if self._repeating and not simulation.dialogue:
            name, left = self._repeating
            self._repeating = (name, left - seconds if left > seconds else _REPEAT)
            if left <= seconds:
                self._act(name)

    def _act(self, name: str) -> None:
        for action in self.controls.actions_of(name):
            self.begun = self.introduced = True
            if action == UNDO:
                self.undo()
            elif action != "tap":
                self._play(action)

    def _play(self, word: str) -> None:
        if self.script is None and not (self.simulation.bot_to_move or self.simulation.halted):
            self.simulation.play(word)

    def _think(self) -> None:
        self._thought = self._thought or self.simulation.bot_thought()
        until = time.perf_counter() + _THINKING_SECONDS
        try:
            while time.perf_counter() < until:
                next(self._thought)
        except StopIteration as done:
            self._due = done.value

    def note_position(self) -> None:
        forced = self.simulation.forced_move()
        self._thought, self._forced = None, forced is not None
        self._due = None if self.simulation.bot_to_move else forced


def round_for(choice: Choice, simulation: Simulation) -> Round:
    return TurnRound(choice, simulation) if isinstance(simulation, TurnSimulation) else Round(choice, simulation)
