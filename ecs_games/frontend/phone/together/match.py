"""The one game that all the browsers share. Whatever one of them asks of it is checked here."""

import contextlib
import time
from collections.abc import Callable, Iterator
from dataclasses import replace

from ecs_games.components.input import Input, Seat
from ecs_games.components.turns import Moved, Turn
from ecs_games.errors import ContentError
from ecs_games.frontend.controls import Controls
from ecs_games.frontend.phone import limits
from ecs_games.frontend.phone.together.seating import Member, Seating
from ecs_games.frontend.rounds import Round
from ecs_games.frontend.session.levels import Address, Levels
from ecs_games.frontend.turn_rounds import TurnRound
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.runtime.script import Held


class Match:
    """It stands still unless somebody is playing. Raises ContentError if the first level cannot start."""

    def __init__(
        self,
        game: LoadedGame,
        choice: Choice,
        most_players: int | None = None,
        on_new_seed: Callable[[int], None] = lambda seed: None,
        on_error: Callable[[ContentError], None] = lambda error: None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.game, self.levels, self.seating = game, Levels(game, on_new_seed), Seating(clock)
        self.error: str | None = None
        """Why the content failed. The host can start again."""
        self.reached: dict[Address | None, Choice] = {}
        """How each level was last begun."""
        difficulty = game.default_difficulty if choice.difficulty is None else choice.difficulty
        self._opening = replace(choice, level=self.levels.note_file(choice.level), players=1, difficulty=difficulty)
        self._most_players, self._on_error = most_players, on_error
        self._clock, self._then = clock, clock()
        self._paused_by: Member | None = None
        self._was_joined = False
        self._movers: list[int] = []
        """In a turn game, the seat of each move that a person chose."""
        self.round = self._make_round(self._opening)
        self._adopt(self.round)

    @property
    def paused(self) -> bool:
        """By the host, and only for as long as that is the host."""
        return self._paused_by is not None

    @property
    def running(self) -> bool:
        return not (self.paused or self.error) and any(map(self._is_playing, self.seating.members))

    @property
    def talker(self) -> int | None:
        """The seat that an open dialogue is with, if a person holds it. Otherwise any player may answer."""
        world, dialogue = self.round.simulation.world, self.round.simulation.dialogue
        about = (dialogue.speeches[0].entity, dialogue.speeches[0].other) if dialogue else ()
        seats = [seat.number for entity in about if (seat := world.find(entity or 0, Seat))]
        return next(filter(world.resource(Input).has_person, seats), None)

    def update(self) -> None:
        """Catches up with the clock. Any browser may call it, as often as it likes."""
        now = self._clock()
        seconds, self._then = now - self._then, now
        if self._paused_by is not self.seating.host:
            self._paused_by = None
        self._hand_out_seats()
        if self.running:
            with self._showing_errors():
                self.round.update(seconds)
                if onward := self.round.onward():
                    self._switch(onward)

    def join(self) -> Member:
        """Once all have left, the next to come finds a new match."""
        if self._was_joined and not self.seating.members:
            self.reached.clear()
            with self._showing_errors():
                self._switch(self._make_round(self._opening))
        self._was_joined = True
        return self.seating.join()

    def is_to_move(self, member: Member) -> bool:
        simulation = self.round.simulation
        its_turn = isinstance(self.round, TurnRound) and simulation.world.resource(Turn).seat == member.seat
        return its_turn and self._may_act(member) and not simulation.halted

    def play(self, member: Member, word: str) -> None:
        """A move or a tap in a turn game."""
        self._hand_out_seats()
        if isinstance(self.round, TurnRound) and member.seat and self.is_to_move(member):
            simulation = self.round.simulation
            with self._showing_errors():
                is_chosen = simulation.forced_move() is None
                if simulation.play(word) and simulation.world.events(Moved) and is_chosen:
                    self._movers.append(member.seat)

    def may_undo(self, member: Member) -> bool:
        """Its own last move, with the bots' replies and forced moves, until another person has moved."""
        return self._movers[-1:] == [member.seat] and self._may_act(member) and not self.round.simulation.dialogue

    def undo(self, member: Member) -> None:
        if self.may_undo(member):
            self._movers.pop()
            self.round.undo()

    def answer(self, member: Member, choice: int) -> None:
        self._hand_out_seats()
        if self.round.simulation.dialogue and self._may_act(member) and self.talker in (None, member.seat):
            with self._showing_errors():
                self.round.answer(choice)

    def pause(self, member: Member, paused: bool) -> None:
        if member is self.seating.host:
            self._paused_by = member if paused else None

    def start(self, member: Member, choice: Choice) -> None:
        """With no seed, it has the one that the match was given, or else a fresh one."""
        if member is self.seating.host:
            with self._showing_errors():
                self._switch(self._make_round(choice))

    def go_on(self, member: Member) -> None:
        """To the next level, with what is kept."""
        simulation = self.round.simulation
        if member is self.seating.host and simulation.over and simulation.origin.next_level:
            with self._showing_errors():
                self._switch(self.round.next_round())

    def _is_playing(self, member: Member) -> bool:
        """A turn game waits for someone in a menu. In real time, a bot steps in."""
        is_busy = member.in_menu and not isinstance(self.round, TurnRound)
        return self.seating.seat_of(member) is not None and self.seating.is_here(member) and not is_busy

    def _may_act(self, member: Member) -> bool:
        return self._is_playing(member) and self.running

    def _hand_out_seats(self) -> None:
        """While nobody plays, the seats stay as they were: there is nobody for the bots to play with."""
        seating, given = self.seating, self.round.simulation.world.resource(Input)
        grace = limits.GRACE_SECONDS if isinstance(self.round, TurnRound) else 0.0
        holders = {seat: member for member in seating.members if (seat := seating.seat_of(member))}
        people = sorted(
            seat for seat, member in holders.items() if self._is_playing(member) or seating.absence(member) < grace
        )
        if people and (people, max(holders)) != (given.people, given.players):
            given.seat_people(people, max(holders))
            if isinstance(self.round, TurnRound):
                self.round.note_position()

    def _make_round(self, choice: Choice) -> Round:
        return self.levels.start_to_fit(replace(choice, seed=self._opening.seed) if choice.seed is None else choice)

    def _switch(self, new: Round) -> None:
        self.round.close()
        self.round, self.error, self._paused_by, self._movers = new, None, None, []
        self._adopt(new)

    def _adopt(self, new: Round) -> None:
        seats = max(1, new.simulation.seats)
        self.seating.seats = min(seats, self._most_players or seats)
        self.reached[new.choice.level] = new.choice
        new.controls = _AllHands(self.seating, lambda: new.simulation.world.resource(Input).people)
        self._hand_out_seats()

    @contextlib.contextmanager
    def _showing_errors(self) -> Iterator[None]:
        try:
            yield
        except ContentError as error:
            self.error = str(error)
            self._on_error(error)


class _AllHands(Controls):
    """What each browser holds goes to its own seat, and to no other."""

    def __init__(self, seating: Seating, people: Callable[[], list[int]]) -> None:
        super().__init__({}, 0)
        self._seating, self._people = seating, people

    def take(self) -> Held:
        taken = {member.seat: member.controls.take() for member in self._seating.members if member.controls}
        return {seat: taken[seat][1] for seat in self._people() if taken.get(seat)}
