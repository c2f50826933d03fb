"""Saves and copies components, sharing whatever cannot change. A deep copy is several times slower."""

import copy
import dataclasses
import operator
import types
import typing
from collections.abc import Callable
from typing import Any, Literal, TypeVar

from ecs_games.ecs.fields import all_fields, per_class, unwrap

T = TypeVar("T")
_ATOMS = frozenset({int, float, bool, str, bytes, type(None)})


def _is_frozen(kind: Any) -> bool:
    return dataclasses.is_dataclass(kind) and kind.__dataclass_params__.frozen  # type: ignore[union-attr]


def _is_immutable(hint: Any) -> bool:
    hint = unwrap(hint)[0]
    origin = typing.get_origin(hint)
    if origin in (tuple, frozenset, typing.Union, types.UnionType):
        return all(part is ... or _is_immutable(part) for part in typing.get_args(hint))
    return origin is Literal or hint in _ATOMS or _is_frozen(hint)


def _copy_value(value: Any) -> Any:
    kind = type(value)
    if kind in _ATOMS:
        return value
    if kind is dict:
        flat = not value or _ATOMS.issuperset(map(type, value.values()))
        return value.copy() if flat else {key: _copy_value(item) for key, item in value.items()}
    if kind in (list, tuple):
        return kind(map(_copy_value, value))
    return duplicate(value) if dataclasses.is_dataclass(kind) else copy.deepcopy(value)


class Codec:
    """Turns components of one type into saved values and back."""

    def __init__(self, kind: type) -> None:
        self._kind = kind
        self._plain_class = not dataclasses.is_dataclass(kind)
        fields = () if self._plain_class else all_fields(kind)
        self.shared = _is_frozen(kind) or not (fields or self._plain_class)
        """Whether the component cannot change, and so is its own saved value."""
        self.in_place = not (self.shared or self._plain_class)
        """Whether `load` can bring an existing component back to a saved value."""
        self._names = tuple(item.name for item in fields)
        self._flat = all(_is_immutable(item.hint) for item in fields)
        self.save: Callable[[Any], Any] = self._choose_saver()

    def __reduce__(self) -> tuple[Any, ...]:
        return Codec, (self._kind,)

    def _choose_saver(self) -> Callable[[Any], Any]:
        if not self.in_place:
            return copy.deepcopy if self._plain_class else lambda component: component
        read = operator.attrgetter(*self._names)
        if len(self._names) == 1:
            return (lambda part: (read(part),)) if self._flat else lambda part: (_copy_value(read(part)),)
        return read if self._flat else lambda part: tuple(map(_copy_value, read(part)))

    def load(self, component: Any, saved: tuple[Any, ...]) -> None:
        for name, value in zip(self._names, saved if self._flat else map(_copy_value, saved), strict=False):
            setattr(component, name, value)

    def make(self, saved: Any) -> Any:
        if not self.in_place:
            return self.save(saved)
        component: Any = object.__new__(self._kind)
        self.load(component, saved)
        return component


codec_of = per_class(Codec)


def duplicate(component: T) -> T:
    """An independent component with the same values."""
    codec = codec_of(type(component))
    return typing.cast(T, codec.make(codec.save(component)))
