"""A level of a turn game being played: moves, the bots' replies, and undo."""

import re
from collections import deque
from dataclasses import replace
from typing import Any

from ecs_games.algorithms.slices import at_once, finish
from ecs_games.components.input import Input, Seat
from ecs_games.components.turns import Moved, Turn
from ecs_games.ecs import Stream
from ecs_games.ecs.registry import Thought
from ecs_games.ecs.snapshots import Snapshot
from ecs_games.ecs.streams import Randomness
from ecs_games.errors import suggest
from ecs_games.runtime.origin import Origin
from ecs_games.runtime.script import WAIT, Step
from ecs_games.runtime.simulation import Moment, Simulation
from ecs_games.systems.shared.moves import PASS_STEP, TAP, can_pass, is_action_step, legal_moves, move_sources, try_move
from ecs_games.systems.shared.seats import is_player, seat_to_move

UNDO = "undo"
MOST_UNDOS = 1000
_MOST_REPLIES = 1000
"""A mechanic may keep the turn from ever coming back to a player."""


class TurnSimulation(Simulation):
    """A step that does nothing leaves no trace, not even on the clock."""

    def __init__(self, origin: Origin) -> None:
        super().__init__(origin)
        self._history: deque[Snapshot] = deque(maxlen=MOST_UNDOS)
        self._turn_start: Snapshot | None = None
        """The world before the first tap of the turn that is under way."""
        self.last_step = ""

    @property
    def bot_to_move(self) -> bool:
        return not (self.world.resource(Input).has_person(self.world.resource(Turn).seat) or self.halted)

    def moves(self) -> list[str]:
        return [] if self.halted else legal_moves(self.world)

    def forced_move(self) -> str | None:
        """The only move, if it is one that nobody should have to ask for."""
        forced = [word for source in move_sources(self.world) for word in source.forced]
        forced += [PASS_STEP] * can_pass(self.world)
        return moves[0] if forced and len(moves := self.moves()) == 1 and moves[0] in forced else None

    def check_steps(self, steps: list[Step]) -> list[tuple[Any, int]]:
        sources = move_sources(self.world)
        for step in {step.word: step for step in reversed(steps)}.values():
            if step.word in (UNDO, WAIT) or (step.word == PASS_STEP and can_pass(self.world)):
                continue
            of_mechanics = any(re.fullmatch(source.pattern, step.word) for source in sources)
            if not (of_mechanics or is_action_step(self.world, step.word)):
                examples = [example for source in sources for example in source.examples]
                examples += [word for word in (*self.actions, TAP + "a1") if is_action_step(self.world, word)]
                raise step.error("this is no move of this game", suggest(step.word, [*examples, UNDO, WAIT]))
            if not self.players:
                raise step.error("with no players, the bots make every move", f'write "{WAIT}" for each')
        return [(step, step.count) for step in steps]

    def answer(self, choice: int = 0) -> bool:
        """Rules hear a dialogue's signals at once, in a tick that is no move."""
        if not self._turn_page(choice) or self.over or self.departure:
            return False
        self.world.tick()
        self._announce("")
        return True

    def play(self, word: str) -> bool:
        """One move or tap for the seat to move, with no reply. Whether it did anything."""
        world, by_bot = self.world, self.bot_to_move
        before = world.snapshot()
        if not try_move(world, word):
            world.restore(before)
            return False
        self._turn_start = self._turn_start or before
        if world.events(Moved):
            if not (by_bot and self.players):
                self._history.append(self._turn_start)
            self._turn_start = None
        self._announce(word)
        return True

    def undo(self) -> bool:
        """Take back a player's last move and the replies to it. Whether there was one. Nobody changes seats."""
        if not self._history:
            return False
        people, players = self.world.resource(Input).people, self.players
        self.world.restore(self._history.pop())
        self.world.resource(Input).seat_people(people, players)
        self._turn_start = None
        self._announce(UNDO)
        return True

    def bot_thought(self) -> Thought:
        """The work of choosing the bot's move. A seat with no bot of its own moves at random."""
        world = self.world
        random = Stream(Randomness(self.seed), f"move {world.resource(Turn).moves_made}")
        for kind, think in reversed(self.registry.bots.items()):
            if (bot := world.find(seat_to_move(world) or 0, kind)) is not None:
                return think(world, bot, random)
        return at_once(random.choice(self.moves() or [WAIT]))

    def snapshot(self) -> Moment:
        return replace(super().snapshot(), history=tuple(self._history), turn_start=self._turn_start)

    def restore(self, moment: Moment) -> None:
        super().restore(moment)
        self._history, self._turn_start = deque(moment.history, maxlen=MOST_UNDOS), moment.turn_start

    def run_step(self, step: Step, events: list[dict[str, Any]]) -> bool:
        if step.word == UNDO:
            return self.undo()
        if step.word == WAIT or self.halted or self.bot_to_move:
            return self._let_bot_move(events)
        if not self.play(step.word):
            if any(source.strict and re.fullmatch(source.pattern, step.word) for source in move_sources(self.world)):
                raise step.error("this move is illegal now", suggest("", self.moves()))
            return False
        events += self.last_events()
        for _ in range(_MOST_REPLIES):
            if not (self.bot_to_move and self._a_player_is_left() and self._let_bot_move(events)):
                break
        return True

    def _a_player_is_left(self) -> bool:
        return any(is_player(self.world, entity) for entity, _ in self.world.query(Seat))

    def _let_bot_move(self, events: list[dict[str, Any]]) -> bool:
        moved = self.bot_to_move and self.play(finish(self.bot_thought()))
        events += self.last_events() if moved else []
        return moved

    def _announce(self, step: str) -> None:
        self.last_step = step
        for observer in self.observers:
            observer()
