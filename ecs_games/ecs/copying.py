"""Saves and copies components, sharing whatever cannot change. A deep copy is several times slower."""

import copy
import dataclasses
import types
import typing
from collections.abc import Callable, Sequence
from typing import Any, Literal, TypeVar

from ecs_games.ecs.fields import Field, all_fields, per_class, unwrap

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
    if kind is dict:
        for item in value.values():
            if type(item) not in _ATOMS:
                return dict(zip(value, map(_copy_value, value.values()), strict=True))
        return value.copy()
    if kind in _ATOMS:
        return value
    if kind in (list, tuple):
        return kind(map(_copy_value, value))
    return duplicate(value) if dataclasses.is_dataclass(kind) else copy.deepcopy(value)


def _saver_and_loader(fields: Sequence[Field]) -> tuple[Callable[[Any], Any], Callable[[Any, Any], None]]:
    """Written out for these fields, as `dataclasses` writes an `__init__`, since a loop takes five times as long."""
    saves, loads = "", ""
    for index, item in enumerate(fields):
        copied = "{}" if _is_immutable(item.hint) else "copy({})"
        saves += copied.format(f"part.{item.name}") + ", "
        loads += f"part.{item.name} = " + copied.format(f"saved[{index}]") + "; "
    names: dict[str, Any] = {"copy": _copy_value}
    exec(f"def save(part): return ({saves})\ndef load(part, saved): {loads}", names)
    return names["save"], names["load"]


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
        self.save: Callable[[Any], Any] = copy.deepcopy if self._plain_class else lambda component: component
        if self.in_place:
            self.save, self.load = _saver_and_loader(fields)

    def __reduce__(self) -> tuple[Any, ...]:
        return Codec, (self._kind,)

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
