"""Work that is done a slice at a time, as a generator that returns its result. It needs no thread."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")


def finish(work: Generator[None, None, T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: T = done.value
        return result


def at_once(result: T) -> Generator[None, None, T]:
    yield from ()
    return result
