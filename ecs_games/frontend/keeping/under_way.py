"""Games under way. A save names those that it follows, so each play makes a line that no other play can overwrite."""

from collections.abc import Generator
from dataclasses import dataclass, field

from ecs_games.frontend.keeping.documents import FORMAT, Document, Documents, check_format, stamp_of
from ecs_games.frontend.keeping.resuming import checksum, describe
from ecs_games.frontend.keeping.save_text import SaveText, join_object
from ecs_games.runtime.saves import SAVE_FORMAT
from ecs_games.runtime.simulation import Moment

_KEYS = {
    "level": str,
    "title": str,
    "ticks": int,
    "fingerprint": str,
    "file": str,
    "plugins": list,
    "checksum": int,
    "follows": list,
}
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
        self._written: tuple[Document, str] | None = None
        """What the last of those holds, if this copy wrote it."""
        self._text: SaveText | None = None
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
        self._line, self._written = self._line_of(play), None
        self._surplus = [other for other in self._surplus if other != play]

    def leave(self) -> None:
        self._line, self._written = [], None

    def forget(self, play: UnderWay | None = None) -> None:
        """By default, the play that this copy is on."""
        for name in self._line_of(play) if play else self._line:
            self._documents.delete(name)
        if play is None or play.name in self._line:
            self.leave()

    def save(self, moment: Moment, ticks: int) -> Generator[None, None, None]:
        """Raises ContentError if a component holds what has no plain form."""
        origin = moment.origin
        yield
        if not (self._text and self._text.origin is origin):
            self._text = SaveText(origin)
            yield
        head = {"level": origin.level_name or "", "title": origin.level.settings.title, "ticks": ticks}
        head |= describe(origin)
        yield
        play = yield from self._text.write(moment)
        yield
        head["checksum"] = checksum(play)
        yield
        self._write(head, play)

    def make_sure(self) -> None:
        """Writes this copy's last save again if that failed, or if another copy has taken it up and gone on.

        It keeps its time, so that it does not come before a game that was played later.
        """
        if self._written and self._line[-1] not in [play.name for play in self.all()]:
            self._write(*self._written, stamp_of(self._line[-1]))

    def _write(self, head: Document, play: str, stamp: int | None = None) -> None:
        stored = self._documents.names(self.series)
        line = [name for name in self._line if name in stored]
        follows = [name.rpartition("/")[2] for name in line]
        text = join_object({"format": FORMAT, **head, "follows": follows}, play=play)
        # The last one stays, in case this is ever damaged.
        replaced = line[:-1] + [name for other in self._surplus for name in self._line_of(other) if name in stored]
        self._line = [*line, self._documents.write(self.series, text, replaced, stamp)]
        self._written = head, play

    def _followed(self, document: Document) -> list[str]:
        return [f"{self.series.rpartition('/')[0]}/{name}" for name in document["follows"]]

    def _line_of(self, play: UnderWay) -> list[str]:
        """Only names that are in the store, since a document could name anything."""
        followed = self._followed(play.document)
        return [*(name for name in self._documents.names(self.series) if name in followed), play.name]


def _surplus(plays: list[UnderWay]) -> list[UnderWay]:
    longest_first = sorted(plays[_SAFE_PLAYS:], key=lambda play: -play.document["ticks"])
    return longest_first[_MOST_PLAYS - _SAFE_PLAYS :]


def _is_sound(document: Document) -> bool:
    check_format(document.get("play"), SAVE_FORMAT)
    whole = {"file": "", "plugins": []} | document
    if not all(type(whole.get(key)) is kind for key, kind in _KEYS.items()):
        return False
    return all(isinstance(name, str) for name in whole["follows"])
