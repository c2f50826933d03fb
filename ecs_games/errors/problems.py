"""Mistakes, and the exceptions that carry them."""

import contextlib
import difflib
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from ecs_games.errors.places import Place, Source


def _visible(text: str) -> str:
    """Spells out characters that would look like a space, or like nothing, or that would steer a terminal."""
    return "".join(
        char if char.isprintable() or char == "\n" or unicodedata.category(char) == "Cs" else f"<U+{ord(char):04X}>"
        for char in text
    )


@dataclass(frozen=True)
class Problem:
    """One mistake in content."""

    place: Place | None
    message: str
    remedy: str = ""
    warning: bool = False

    def __str__(self) -> str:
        message = _visible(f"warning: {self.message}" if self.warning else self.message)
        lines = [f"{self.place}: {message}", *self.place.excerpt()] if self.place else [message]
        return "\n".join([*lines, _visible(self.remedy)] if self.remedy else lines)


class Report:
    """Collects problems, so that one pass can show them all. One that is inherited twice is kept once."""

    MOST = 200

    def __init__(self) -> None:
        self._found: dict[tuple[str, str], Problem] = {}
        self._error_count = 0
        self._subject = ""
        self.skipped: set[str] = set()
        """The words in values that a mistake kept from being read. They may define names that now seem unknown."""

    @property
    def problems(self) -> list[Problem]:
        """By file, in the order that files first failed, then by line."""
        found = list(self._found.values())
        places = [problem.place or Place(Source("")) for problem in found]
        files = list(dict.fromkeys(place.source.name for place in places))
        order = [(files.index(place.source.name), place.line, place.column) for place in places]
        return [found[index] for index in sorted(range(len(found)), key=order.__getitem__)]

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if not problem.warning]

    @contextlib.contextmanager
    def about(self, subject: str) -> Iterator[None]:
        """Names what the problems found meanwhile are in, where their places alone would not tell a person."""
        self._subject = subject
        try:
            yield
        finally:
            self._subject = ""

    def add(self, *problems: Problem) -> None:
        for problem in problems:
            if self._subject:
                problem = replace(problem, message=f"{problem.message} ({self._subject})")
            if (key := (str(problem.place), problem.message)) not in self._found:
                self._found[key] = problem
                self._error_count += not problem.warning
        if self._error_count >= self.MOST:
            raise ContentError(*self.errors, Problem(None, f"stopped after {self.MOST} mistakes"))

    def error(self, place: Place | None, message: str, remedy: str = "") -> None:
        self.add(Problem(place, message, remedy))

    def warn(self, place: Place | None, message: str, remedy: str = "") -> None:
        self.add(Problem(place, message, remedy, warning=True))

    def raise_errors(self) -> None:
        """Raises CallError if every mistake is in a value from the call, and else ContentError, if any."""
        if errors := self.errors:
            from_call = all(problem.place and problem.place.source.in_call for problem in errors)
            raise (CallError if from_call else ContentError)(*errors)


class ContentError(Exception):
    """A game, level or scenario is wrong. The message lists every mistake found."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.problems))


class CallError(ContentError):
    """The content is sound, but the call asks for a game, level or option that it does not have."""


class ScriptError(Exception):
    """A script names an unknown action, or makes an illegal move."""

    step = 0
    """Which step, counted from 1; 0 if it is not about one."""


class MachineError(Exception):
    """The machine lacks something: a display, OpenGL, a free port, a writable file."""


def error_at(place: Place | None, message: str, remedy: str = "") -> ContentError:
    return ContentError(Problem(place, message, remedy))


def unknown_in_call(what: str, name: str, known: Iterable[str]) -> CallError:
    return CallError(Problem(None, f'there is no {what} "{name}"', suggest(name, known)))


def suggest(name: str, known: Iterable[str]) -> str:
    """A remedy for an unknown name: the nearest valid one, or else the choices."""
    choices = list(dict.fromkeys(known))
    folded = {choice.casefold(): choice for choice in reversed(choices)}
    wanted = unicodedata.normalize("NFKC", name[:100]).casefold()
    near = [key for key in folded if key.rpartition("/")[2] == wanted and key != wanted]
    near = [wanted] if wanted in folded else near or difflib.get_close_matches(wanted, folded, n=1)
    if near:
        return f'did you mean "{folded[near[0]]}"?'
    if not choices:
        return "there are none to choose from"
    return "choose from: " + ", ".join(choices[:30]) + (", ..." if len(choices) > 30 else "")
