"""Seeded random streams whose whole state is one integer each, so that snapshots stay cheap."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

T = TypeVar("T")
_MASK = 2**64 - 1


@dataclass(slots=True)
class Randomness:
    """The run's seed, and how far each named stream has got."""

    seed: int = 0
    states: dict[str, int] = field(default_factory=dict)


class Stream:
    """One named SplitMix64 stream. Unlike `random`, its output is the same in every Python."""

    def __init__(self, randomness: Randomness, name: str) -> None:
        self._randomness = randomness
        self._name = name

    def _next(self) -> int:
        states = self._randomness.states
        state = states.get(self._name)
        if state is None:
            digest = hashlib.sha256(f"{self._randomness.seed}/{self._name}".encode()).digest()
            state = int.from_bytes(digest[:8], "little")
        mixed = states[self._name] = (state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return mixed ^ (mixed >> 31)

    def below(self, limit: int) -> int:
        """An integer from 0 up to, but not including, `limit`."""
        return self._next() * limit >> 64

    def random(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return (self._next() >> 11) / 2**53

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]
