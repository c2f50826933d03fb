"""Sorts type hints into the few forms that a value takes in YAML. The reader, the schema and the reference agree."""

import dataclasses
import enum
import functools
import types
import typing
from collections import abc
from dataclasses import dataclass
from typing import Any, Literal

from annotated_types import MinLen

from ecs_games.ecs.fields import Mark, Names, OneOf, unwrap


@dataclass(frozen=True, eq=False)
class Form:
    """How a value of one type is written."""

    hint: Any
    kind: Any
    """The hint without its marks."""
    marks: tuple[Any, ...]

    @functools.cached_property
    def names(self) -> str | None:
        """What the value is the name of, if it is a name."""
        return next((mark.kind for mark in self.marks if isinstance(mark, Names)), None)


@dataclass(frozen=True, eq=False)
class Verbatim(Form):
    """Kept as it is written, for code that knows more."""

    written_as: Form


@dataclass(frozen=True, eq=False)
class Union(Form):
    """Any one of several forms."""

    options: tuple[Form, ...]

    @property
    def without_none(self) -> tuple[Form, ...]:
        return tuple(option for option in self.options if option.kind is not types.NoneType)


@dataclass(frozen=True, eq=False)
class Registered(Form):
    """One of a table of the registry, written `{name: settings}`."""

    table: str


class Record(Form):
    """A dataclass."""


@dataclass(frozen=True, eq=False)
class FixedTuple(Form):
    """A list with one form for each place."""

    parts: tuple[Form, ...]
    spreads: bool
    """Whether one value may stand for all."""


@dataclass(frozen=True, eq=False)
class ListOf(Form):
    """A list whose items have one form."""

    item: Form
    container: type
    fewest: int


@dataclass(frozen=True, eq=False)
class MappingOf(Form):
    """A mapping whose keys the author chooses."""

    key: Form
    value: Form


@dataclass(frozen=True, eq=False)
class Choice(Form):
    """A `Literal` or an enum."""

    choices: tuple[Any, ...]


class Scalar(Form):
    """One number, text or truth value, or anything else that pydantic can make of a text."""


class Anything(Form):
    """Plain data of any shape."""


_known: dict[int, Form] = {}
"""By the hint's identity, since `int | str` equals `str | int` but is read otherwise. A form keeps its hint alive."""


def form_of(hint: Any) -> Form:
    if id(hint) not in _known:
        _known[id(hint)] = _classify(hint, *unwrap(hint))
    return _known[id(hint)]


def _classify(hint: Any, kind: Any, marks: tuple[Any, ...]) -> Form:
    origin, parts = typing.get_origin(kind) or kind, typing.get_args(kind)
    if Mark.VERBATIM in marks:
        others = tuple(mark for mark in marks if mark is not Mark.VERBATIM)
        return Verbatim(hint, kind, marks, _classify(hint, kind, others))
    if origin in (typing.Union, types.UnionType):
        return Union(hint, kind, marks, tuple(map(form_of, parts)))
    if table := next((mark.table for mark in marks if isinstance(mark, OneOf)), None):
        return Registered(hint, kind, marks, table)
    if isinstance(kind, type) and dataclasses.is_dataclass(kind):
        return Record(hint, kind, marks)
    if origin is tuple and parts and parts[-1] is not ...:
        return FixedTuple(hint, kind, marks, tuple(map(form_of, parts)), Mark.SPREAD in marks)
    if origin in (tuple, list, set, frozenset, abc.Sequence):
        fewest = max((mark.min_length for mark in marks if isinstance(mark, MinLen)), default=0)
        container = tuple if origin is abc.Sequence else origin
        return ListOf(hint, kind, marks, form_of(parts[0] if parts else Any), container, fewest)
    if origin in (dict, abc.Mapping):
        key, value = parts or (str, Any)
        return MappingOf(hint, kind, marks, form_of(key), form_of(value))
    if origin is Literal or isinstance(kind, enum.EnumMeta):
        return Choice(hint, kind, marks, parts or tuple(kind))
    return Anything(hint, kind, marks) if kind is Any else Scalar(hint, kind, marks)
