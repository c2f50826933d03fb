"""JSON whose parts can say where they stand. The standard parser keeps no places, so they are found on demand."""

import bisect
import functools
import itertools
import json
import operator
import re
from dataclasses import dataclass
from typing import Any, TypeVar

import pydantic

from ecs_games.errors import ContentError, Place, Source, error_at

T = TypeVar("T", bound=pydantic.BaseModel)
Key = str | int

_BETWEEN = re.compile(r"[\s,:]*")
_REMEDY = "the file is damaged: open it in its editor and save it again, or go back to an earlier copy"


class _Document:
    def __init__(self, source: Source) -> None:
        self.source, self._text = source, "\n".join(source.lines)
        self._line_starts = [0, *itertools.accumulate(len(line) + 1 for line in source.lines)]
        self._members: dict[int, dict[Key, int]] = {}
        try:
            self.value = json.loads(self._text)
        except json.JSONDecodeError as error:
            raise error_at(self._place_at(error.pos), f"this is not valid JSON: {error.msg}", _REMEDY) from None
        except RecursionError:
            raise self._too_deep() from None
        except ValueError:
            raise error_at(self._place_at(0), "a number in this file has too many digits", _REMEDY) from None

    def place_of(self, path: tuple[Key, ...]) -> Place:
        """That of the value, or else of the nearest one that should hold it."""
        at = self._skip(0)
        for key in path:
            if at not in self._members:
                self._members[at] = self._members_at(at)
            if key not in self._members[at]:
                break
            at = self._members[at][key]
        return self._place_at(at)

    def _members_at(self, start: int) -> dict[Key, int]:
        """Where each value in a mapping or a list begins."""
        members: dict[Key, int] = {}
        bracket, at, decode = self._text[start], self._skip(start + 1), json.JSONDecoder().raw_decode
        try:
            while bracket in "[{" and self._text[at] not in "]}":
                key, at = decode(self._text, at) if bracket == "{" else (len(members), at)
                members[key] = at = self._skip(at)
                at = self._skip(decode(self._text, at)[1])
        except RecursionError:
            raise self._too_deep() from None
        return members

    def _skip(self, at: int) -> int:
        found = _BETWEEN.match(self._text, at)
        assert found is not None
        return found.end()

    def _place_at(self, at: int) -> Place:
        line = bisect.bisect_right(self._line_starts, at)
        return Place(self.source, line, at - self._line_starts[line - 1] + 1)

    def _too_deep(self) -> ContentError:
        return error_at(self._place_at(0), "the brackets in this file are nested too deeply", _REMEDY)


@dataclass(frozen=True)
class Spot:
    """A value in a JSON file. `spot / key` is one inside it."""

    document: _Document
    path: tuple[Key, ...] = ()

    @staticmethod
    def top_of(source: Source) -> "Spot":
        """Raises ContentError."""
        return Spot(_Document(source))

    def __truediv__(self, key: Key) -> "Spot":
        return Spot(self.document, (*self.path, key))

    @property
    def place(self) -> Place:
        return self.document.place_of(self.path)

    def read(self, model: type[T]) -> T:
        """Raises ContentError, for the first thing that does not fit."""
        try:
            return model.model_validate(functools.reduce(operator.getitem, self.path, self.document.value))
        except pydantic.ValidationError as error:
            fault = error.errors()[0]
        spot = Spot(self.document, (*self.path, *fault["loc"]))
        name = next((f'"{key}"' for key in reversed(spot.path) if isinstance(key, str)), "the file")
        if fault["type"] == "missing":
            raise spot.damaged(f"{name} is missing here" if isinstance(spot.path[-1], str) else f"{name} is too short")
        cause = "Input should be a mapping" if fault["type"] == "model_type" else fault["msg"]
        raise spot.damaged(f"{name} cannot hold {_shown(fault['input'])}: {cause[0].lower()}{cause[1:]}")

    def damaged(self, message: str) -> ContentError:
        return error_at(self.place, message, _REMEDY)


def _shown(value: Any) -> str:
    return (
        "this list" if isinstance(value, list) else "a mapping" if isinstance(value, dict) else json.dumps(value)[:40]
    )
