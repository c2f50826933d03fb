"""Who plays, and what they press."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from ecs_games.components.contacts import Sensor
from ecs_games.ecs import Internal, ReadOnly


@dataclass(slots=True)
class Actions:
    """What a player or a bot holds in this tick."""

    held: Internal[dict[str, float]] = field(default_factory=dict)


@dataclass(slots=True)
class Seat:
    """A place for a player. Seats are p1, p2, ... in order of creation."""

    number: ReadOnly[int] = 0
    """1 for p1."""

    brings = (Actions, Sensor)


@dataclass(slots=True)
class Input:
    """What comes from outside the simulation."""

    players: int = 1
    """How many of the first seats take input. Bots play the rest."""
    held: Mapping[int, Mapping[str, float]] = field(default_factory=dict)
    """For each seat's number, its actions and their values."""
    move: str | None = None
    """In a turn game, the move or tap of the seat whose turn it is."""
    ends_the_turn: bool = False
    """Within a tick, whether a rule has made that step a move."""
    moves_again: bool = False
    away: tuple[int, ...] = ()
    """The numbers of those among the first `players` seats that bots hold for now."""

    @property
    def people(self) -> list[int]:
        """The numbers of the seats that people hold."""
        return [number for number in range(1, self.players + 1) if number not in self.away]

    def has_person(self, number: int) -> bool:
        return number <= self.players and number not in self.away

    def seat_people(self, numbers: Collection[int], players: int = 0) -> None:
        """People hold these seats from now on. Any other of the first `players` is that of someone who is away."""
        self.players = max([players, *numbers])
        self.away = tuple(number for number in range(1, self.players + 1) if number not in numbers)


@dataclass(frozen=True)
class Bindings:
    """The game's actions."""

    actions: tuple[str, ...] = ()
