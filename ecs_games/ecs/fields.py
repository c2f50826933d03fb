"""What a dataclass says about itself. Validation, state, schema and the reference all read it here."""

import dataclasses
import enum
import functools
import re
import typing
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple, TypeAlias, TypeVar

T = TypeVar("T")


class Mark(enum.Enum):
    INTERNAL = enum.auto()
    READ_ONLY = enum.auto()
    SPREAD = enum.auto()
    """On a tuple of fixed length: one value may stand for all of them."""
    COMPONENTS = enum.auto()
    """On a field that takes the capitalised keys of its mapping, as values for components."""
    VERBATIM = enum.auto()
    """On a field that keeps its YAML, to be read later by code that knows more."""
    DECLARED_KEYS = enum.auto()
    """On a mapping whose keys the content declares: one that an older save lacks keeps its starting value."""
    TALLY = enum.auto()
    """On a field that only counts what has been, so that positions which differ in it alone are the same."""
    UNREPORTED = enum.auto()
    """On a field that content can use, but that the state and the lists of events leave out."""


Internal: TypeAlias = Annotated[T, Mark.INTERNAL]
"""Marks a field that snapshots keep, but that never shows in state, schema or YAML."""

ReadOnly: TypeAlias = Annotated[T, Mark.READ_ONLY]
"""Marks a field that shows in state, but that only systems set."""


@dataclass(frozen=True)
class Names:
    """Marks a text as the name of something in content, to be checked and resolved at load."""

    kind: str


@dataclass(frozen=True)
class Means:
    """Marks a value as what expressions know as a `number`, a `truth`, an `entity` or a `place`."""

    kind: str


@dataclass(frozen=True)
class Declares:
    """Marks a setting as a mapping whose keys are new names of some kind."""

    kind: str


@dataclass(frozen=True)
class OneOf:
    """Marks a value as one of the registry's effects, generators or events, written `{name: settings}`."""

    table: str


class Field(NamedTuple):
    name: str
    key: str
    """The name in YAML, where `if_` is spelt `if`."""
    hint: Any
    marks: tuple[Any, ...]
    default: Any
    """`dataclasses.MISSING` if a value must be given."""
    writable: bool
    given: bool
    """Whether the constructor takes it."""

    @property
    def required(self) -> bool:
        return self.default is dataclasses.MISSING


def unwrap(hint: Any) -> tuple[Any, tuple[Any, ...]]:
    """A type without its `Annotated` wrapper, and the wrapper's marks."""
    if typing.get_origin(hint) is Annotated:
        return hint.__origin__, hint.__metadata__
    return hint, ()


def per_class(function: Callable[[Any], T]) -> Callable[[Any], T]:
    """Work something out once for each class. Unlike `functools.cache`, mypy accepts any class for it."""
    return functools.cache(function)


@per_class
def all_fields(kind: type) -> tuple[Field, ...]:
    hints = typing.get_type_hints(kind, include_extras=True)
    found = []
    for item in dataclasses.fields(kind):
        marks = unwrap(hints[item.name])[1]
        default = item.default if item.default_factory is dataclasses.MISSING else item.default_factory()
        writable = item.init and Mark.INTERNAL not in marks and Mark.READ_ONLY not in marks
        found.append(Field(item.name, item.name.rstrip("_"), hints[item.name], marks, default, writable, item.init))
    return tuple(found)


@per_class
def visible_fields(kind: type) -> Mapping[str, Field]:
    """The fields that content can name, by their key."""
    return {item.key: item for item in all_fields(kind) if Mark.INTERNAL not in item.marks}


@per_class
def reported_fields(kind: type) -> Mapping[str, Field]:
    """The fields that show in state, by their key."""
    return {key: item for key, item in visible_fields(kind).items() if Mark.UNREPORTED not in item.marks}


@per_class
def writable_fields(kind: type) -> Mapping[str, Field]:
    """The fields that content may set, by their key."""
    return {item.key: item for item in all_fields(kind) if item.writable}


def bare_field(kind: type) -> Field | None:
    """The field whose value may be written in place of the whole mapping: `remove: other`."""
    return writable_fields(kind).get(getattr(kind, "bare", ""))


@per_class
def is_always_bare(kind: type) -> bool:
    """Whether the class is one mapping, so that its keys are never field names: `add: {score: 10}`."""
    bare = bare_field(kind)
    return bare is not None and typing.get_origin(unwrap(bare.hint)[0]) is dict


@per_class
def snake_name(kind: type) -> str:
    """The name of an event, effect or generator in content: `TimerEnded` is `timer_ended`.

    A class attribute `called` gives another name.
    """
    return str(getattr(kind, "called", "") or re.sub(r"(?<!^)(?=[A-Z])", "_", kind.__name__).lower())


def with_brought(components: typing.Iterable[Any]) -> dict[type, Any]:
    """The components by type, with a default one of each type that their `brings` lists ask for."""
    found = {type(component): component for component in components}
    for kind, component in found.items():
        if issubclass(kind, type):
            raise TypeError(f"{component.__name__} is a class, not a component: call it, as in {component.__name__}()")
    waiting = list(found)
    for kind in waiting:
        for brought in getattr(kind, "brings", ()):
            if brought not in found:
                found[brought] = brought()
                waiting.append(brought)
    return found
