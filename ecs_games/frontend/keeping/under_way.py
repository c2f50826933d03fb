"""Games under way. A save names those that it follows, so each play makes a line that no other play can overwrite."""

from collections.abc import Generator
from dataclasses import dataclass, field
from typing import Any

from ecs_games.frontend.keeping.documents import FORMAT, Document, Documents, as_json, check_format, stamp_of
from ecs_games.runtime.saves import SAVE_FORMAT, write_save
from ecs_games.runtime.simulation import Moment

_MOST_PLAYS = 10
_SAFE_PLAYS = 3
"""When there are too many, those played for the shortest time go, but never these latest."""


@dataclass(frozen=True)
class UnderWay:
    """A game that can go on."""

    level: str
    """The level's name."""
    title: str
    """The level's `title` as it is written, which may be a `$text`, or else empty."""
    when: float
    """In seconds since 1970."""
    name: str = field(repr=False)
    document: Document = field(repr=False, compare=False)


class Plays:
    def __init__(self, documents: Documents, series: str) -> None:
        self._documents, self.series = documents, series
        self._read: dict[str, Document] = {}
        self._line: list[str] = []
        """The saves of the play that this copy is on, the oldest first."""
        self._surplus = _surplus(self.all())

    def all(self) -> list[UnderWay]:
        """The latest first."""
        found: list[UnderWay] = []
        seen: set[str] = set()
        # One that is gone before it is read has been followed by another, so look again.
        while unseen := set(self._documents.names(self.series)) - seen:
            for name in sorted(unseen, reverse=True):
                if name not in seen and (document := self._read.get(name) or self._documents.read(name, _is_sound)):
                    found.append(UnderWay(document["level"], document["title"], stamp_of(name) / 1000, name, document))
                    seen.update(self._followed(document))
                seen.add(name)
        followed = {name for play in found for name in self._followed(play.document)}
        self._read = {play.name: play.document for play in found if play.name not in followed}
        return sorted((play for play in found if play.name in self._read), key=lambda play: play.name, reverse=True)

    def before(self, play: UnderWay) -> UnderWay | None:
        """The save that one followed, once that one has been set aside."""
        return next((other for other in self.all() if other.name in self._followed(play.document)), None)

    def take_up(self, play: UnderWay) -> None:
        self._line = self._line_of(play)
        self._surplus = [other for other in self._surplus if other != play]

    def leave(self) -> None:
        self._line = []

    def forget(self, play: UnderWay | None) -> None:
        for name in self._line_of(play) if play else self._line:
            self._documents.delete(name)
        self._line = [name for name in self._line if name in self._documents.names(self.series)]

    def save(self, moment: Moment, ticks: int) -> Generator[None, None, None]:
        """Raises ContentError if a component holds what has no plain form."""
        origin = moment.origin
        play = as_json(write_save(moment))
        yield
        stored = self._documents.names(self.series)
        line = [name for name in self._line if name in stored]
        head = {
            "format": FORMAT,
            "level": origin.level_name or "",
            "title": origin.level.settings.title,
            "ticks": ticks,
            "follows": [name.rpartition("/")[2] for name in line],
        }
        # The last one stays, in case this is ever damaged.
        replaced = line[:-1] + [name for other in self._surplus for name in self._line_of(other) if name in stored]
        self._line = [*line, self._documents.write(self.series, f'{as_json(head)[:-1]},"play":{play}}}', replaced)]

    def _followed(self, document: Document) -> list[str]:
        return [f"{self.series.rpartition('/')[0]}/{name}" for name in document["follows"]]

    def _line_of(self, play: UnderWay) -> list[str]:
        """Only names that are in the store, since a document could name anything."""
        followed = self._followed(play.document)
        return [*(name for name in self._documents.names(self.series) if name in followed), play.name]


def _surplus(plays: list[UnderWay]) -> list[UnderWay]:
    longest_first = sorted(plays[_SAFE_PLAYS:], key=lambda play: -play.document["ticks"])
    return longest_first[_MOST_PLAYS - _SAFE_PLAYS :]


def _is_sound(document: Any) -> bool:
    match document:
        case {"level": str(), "title": str(), "ticks": int(), "follows": list(follows), "play": play}:
            check_format(play, SAVE_FORMAT)
            return all(isinstance(name, str) for name in follows)
    return False
