"""The shared round as one browser has it: with its own picture, sounds and controls, but no tick of its own."""

from collections.abc import Mapping

from ecs_games.frontend.controls import Controls
from ecs_games.frontend.phone.together.match import Match
from ecs_games.frontend.phone.together.seating import Member
from ecs_games.frontend.rounds import LONGEST_FRAME, Round
from ecs_games.frontend.turn_rounds import TurnRound


class SeatRound(Round):
    """A watcher's has no seat, and sees all the players."""

    def __init__(self, match: Match, member: Member) -> None:
        self.shared, self.seat = match.round, match.seating.seat_of(member)
        self._match, self._member = match, member
        super().__init__(self.shared.choice, self.shared.simulation, self.seat)
        bindings = own_bindings(self.simulation.level.settings.controls, self.seat) if self.seat else {}
        self.controls = Controls(bindings, 1 if self.seat else 0)
        self.introduced = self.shared.introduced or self.seat is None
        self._faded = self.shared._faded

    def step(self) -> None:
        """The match ticks."""

    def answer(self, choice: int) -> None:
        self._match.answer(self._member, choice)

    def update(self, seconds: float) -> None:
        seconds, shared = min(seconds, LONGEST_FRAME), self.shared
        shared.begun |= self.begun and self.seat is not None
        if self.simulation.halted or not self._match.running:
            self.scene.rest()
        self.seconds_over += seconds * (self.simulation.over and not self.simulation.dialogue)
        self.scene.advance(seconds, shared.scene.view.blend)
        self._pass_time(seconds)


class SeatTurnRound(SeatRound, TurnRound):
    def update(self, seconds: float) -> None:
        TurnRound.update(self, seconds)

    def undo(self) -> None:
        self._match.undo(self._member)

    def note_position(self) -> None:
        """The match knows which move is due."""

    def _think(self) -> None:
        """The match thinks for the bots."""

    def _play(self, word: str) -> None:
        self._match.play(self._member, word)


def seat_round(match: Match, member: Member) -> SeatRound:
    return (SeatTurnRound if isinstance(match.round, TurnRound) else SeatRound)(match, member)


def own_bindings(controls: Mapping[str, tuple[str, ...]], seat: int) -> dict[str, tuple[str, ...]]:
    """Everyone has the first seat's keys, being alone at a keyboard, and those of actions that only its seat has."""

    def of_seat(prefix: str) -> dict[str, tuple[str, ...]]:
        return {name.rpartition(".")[2]: keys for name, keys in controls.items() if name.rpartition(".")[0] == prefix}

    first = of_seat("") | of_seat("p1")
    return first | {action: keys for action, keys in of_seat(f"p{seat}").items() if action not in first}
