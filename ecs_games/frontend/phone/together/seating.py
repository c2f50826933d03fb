"""Who is at a shared match, which seat is whose, and who is its host."""

from collections.abc import Callable
from dataclasses import dataclass

from ecs_games.frontend.controls import Controls
from ecs_games.frontend.phone import limits


@dataclass(eq=False)
class Member:
    """One browser, also while it is away."""

    last_seen: float
    connected: bool = True
    seat: int | None = None
    """It is kept through a level that has fewer seats."""
    in_menu: bool = False
    controls: Controls | None = None
    """What it holds, as if it were the first seat."""


class Seating:
    """`clock` gives the time in seconds."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.seats = 0
        """How many of the level's seats browsers may have."""
        self.members: list[Member] = []
        """In order of arrival."""

    @property
    def host(self) -> Member | None:
        """The first to have come, of those who have not been away for long."""
        return next((member for member in self.members if not self._has_gone(member)), None)

    def join(self) -> Member:
        """A newcomer gets the first seat that is nobody's, and otherwise watches."""
        taken = {member.seat for member in self.members}
        seat = next((number for number in range(1, self.seats + 1) if number not in taken), None)
        self.members.append(Member(self._clock(), seat=seat))
        return self.members[-1]

    def leave(self, member: Member) -> None:
        self.members = [other for other in self.members if other is not member]

    def see(self, member: Member) -> None:
        """It is connected, and is keeping up."""
        member.connected, member.last_seen = True, self._clock()

    def lose(self, member: Member) -> None:
        member.connected, member.last_seen = False, self._clock() - self.absence(member)

    def is_here(self, member: Member) -> bool:
        return member.connected and self._clock() - member.last_seen < limits.STALL_SECONDS

    def absence(self, member: Member) -> float:
        return 0.0 if self.is_here(member) else self._clock() - member.last_seen

    def seat_of(self, member: Member) -> int | None:
        """In this level."""
        return member.seat if member.seat and member.seat <= self.seats else None

    def free_seat(self) -> int | None:
        """One that is nobody's, or else one whose holder has been away for long."""
        holders = {member.seat: member for member in self.members}
        numbers = range(1, self.seats + 1)
        empty = [number for number in numbers if number not in holders]
        abandoned = [number for number in numbers if number in holders and self._has_gone(holders[number])]
        return next(iter(empty + abandoned), None)

    def take_free_seat(self, member: Member) -> None:
        if self.seat_of(member) is None and (seat := self.free_seat()):
            for other in self.members:
                if other.seat == seat:
                    other.seat = None
            member.seat = seat

    def _has_gone(self, member: Member) -> bool:
        return self.absence(member) >= limits.KEPT_SECONDS
