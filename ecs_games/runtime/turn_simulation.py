"""A level of a turn game being played: moves, the bots' replies, and undo."""

import re
from collections import deque
from collections.abc import Iterable
from typing import Any

from ecs_games.components.input import Input
from ecs_games.components.search_bot import SearchBot
from ecs_games.components.selection import PieceSelected
from ecs_games.components.turns import Moved, Turn
from ecs_games.ecs import Stream
from ecs_games.ecs.processors import System
from ecs_games.ecs.streams import Randomness
from ecs_games.ecs.world import Snapshot
from ecs_games.errors import Report, suggest
from ecs_games.loading.levels import CompiledLevel
from ecs_games.loading.starting import StartingState
from ecs_games.runtime.script import WAIT, Step, split_steps
from ecs_games.runtime.search_limits import unmodelled
from ecs_games.runtime.simulation import Simulation
from ecs_games.systems.input import is_player
from ecs_games.systems.search_bot import Thought, prepare_search
from ecs_games.systems.turns import seat_to_move

UNDO = "undo"
MOST_UNDOS = 1000


class TurnSimulation(Simulation):
    """A step that does nothing leaves no trace, not even on the clock."""

    def __init__(
        self, compiled: CompiledLevel, starting: StartingState, systems: Iterable[System], seed: int, players: int
    ) -> None:
        super().__init__(compiled, starting, systems, seed, players)
        world = self.world
        if any(not is_player(world, entity) for entity, _ in world.query(SearchBot)):
            report = Report()
            report.add(*unmodelled(compiled, world))
            report.raise_errors()
        self._sources = [source for source in self.registry.move_sources if world.query(source.needs)]
        self._history: deque[Snapshot] = deque(maxlen=MOST_UNDOS)
        self._turn_start: Snapshot | None = None
        """The world before the first tap of the turn that is under way."""
        self.last_step = ""
        self._known: dict[str, list[tuple[Any, int]]] = {}

    @property
    def bot_to_move(self) -> bool:
        return self.world.resource(Turn).seat > self.players and not self.over

    def moves(self) -> list[str]:
        return (
            [] if self.over else [move for source in self._sources if source.legal for move in source.legal(self.world)]
        )

    def check(self, script: str) -> list[tuple[Any, int]]:
        steps = split_steps(script)
        for step in {step.word: step for step in reversed(steps)}.values():
            if step.word in (UNDO, WAIT):
                continue
            if not any(re.fullmatch(source.pattern, step.word) for source in self._sources):
                examples = [example for source in self._sources for example in source.examples]
                raise step.error("this is no move of this game", suggest(step.word, [*examples, UNDO, WAIT]))
            if not self.players:
                raise step.error("with no players, the bots make every move", f'write "{WAIT}" for each')
        return [(step, step.count) for step in steps]

    def run(self, script: str) -> list[dict[str, Any]]:
        steps = self._checked(script) if len(script) < 16 else self.check(script)
        events: list[dict[str, Any]] = []
        for step, count in steps:
            for _ in range(count):
                if not self._run_step(step, events):
                    break
        events, self.unreported = self.unreported + events, []
        return events

    def play(self, word: str) -> bool:
        """One move or tap for the seat to move, with no reply. Whether it did anything."""
        world, by_bot = self.world, self.bot_to_move
        before = world.snapshot()
        if not self.try_move(word):
            world.restore(before)
            return False
        self._turn_start = self._turn_start or before
        if world.events(Moved):
            if not (by_bot and self.players):
                self._history.append(self._turn_start)
            self._turn_start = None
        self._announce(word)
        return True

    def try_move(self, word: str) -> bool:
        """Tick with a move, keeping no history. If it did nothing, the world must be restored."""
        given = self.world.resource(Input)
        given.move = word
        self.world.tick()
        given.move = None
        return any(type(event) in (Moved, PieceSelected) for event in self.world.events())

    def undo(self) -> bool:
        """Take back a player's last move and the replies to it. Whether there was one."""
        if not self._history:
            return False
        self.world.restore(self._history.pop())
        self._turn_start = None
        self._announce(UNDO)
        return True

    def bot_thought(self) -> Thought:
        """The work of choosing the bot's move. A seat with no bot of its own moves at random."""
        random = Stream(Randomness(self.seed), f"move {self.world.resource(Turn).moves_made}")
        if bot := self.world.find(seat_to_move(self.world) or 0, SearchBot):
            return prepare_search(self.world, bot, random)
        move = random.choice(self.moves() or [WAIT])
        return lambda cancelled: move

    def save(self) -> Any:
        return *super().save(), tuple(self._history), self._turn_start

    def load(self, saved: Any) -> None:
        super().load(saved)
        self._known = {}
        self._history, self._turn_start = deque(saved[2], maxlen=MOST_UNDOS), saved[3]

    def _checked(self, script: str) -> list[tuple[Any, int]]:
        """Programs that play a move at a time send the same few scripts over and over."""
        if script not in self._known:
            self._known = {script: self.check(script)} | (self._known if len(self._known) < 64 else {})
        return self._known[script]

    def _run_step(self, step: Step, events: list[dict[str, Any]]) -> bool:
        """Whether it did anything, and so whether it is worth repeating."""
        if step.word == UNDO:
            return self.undo()
        if step.word == WAIT or self.over:
            return self._let_bot_move(events)
        if not self.play(step.word):
            if any(source.strict and re.fullmatch(source.pattern, step.word) for source in self._sources):
                raise step.error("this move is illegal now", suggest("", self.moves()))
            return False
        events += self.last_events()
        while self._let_bot_move(events):
            pass
        return True

    def _let_bot_move(self, events: list[dict[str, Any]]) -> bool:
        moved = self.bot_to_move and self.play(self.bot_thought()(lambda: False))
        events += self.last_events() if moved else []
        return moved

    def _announce(self, step: str) -> None:
        self.last_step = step
        for observer in self.observers:
            observer()
