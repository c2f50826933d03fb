"""The solver's three answers, and what bounds its work."""

import itertools
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

DEFAULT_BUDGET = 500_000


@dataclass(frozen=True)
class Answer:
    verdict: Literal["won", "impossible", "undecided"]
    text: str = ""
    """The script, or the reason."""
    caveat: str = ""
    """What a script falls short of."""


def impossible(reason: str) -> Answer:
    return Answer("impossible", reason)


def undecided(reason: str) -> Answer:
    return Answer("undecided", reason)


def join_words(words: Iterable[str]) -> str:
    """A script, from the step of each tick."""
    runs = ((word, len(list(same))) for word, same in itertools.groupby(words))
    return " ".join(word if count == 1 else f"{word}*{count}" for word, count in runs)


class OutOfBudget(Exception):
    pass


@dataclass
class Budget:
    """Counts positions searched or ticks played, and never time, so that an answer repeats."""

    limit: int = DEFAULT_BUDGET
    on_progress: Callable[[int], None] = lambda spent: None
    spent: int = 0

    def spend(self) -> None:
        self.spent += 1
        if self.spent > self.limit:
            raise OutOfBudget
        if self.spent % 16 == 0:
            self.on_progress(self.spent)
