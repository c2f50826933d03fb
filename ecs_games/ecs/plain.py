"""Components as JSON data, and back. Reading checks every value against its field's type, and runs no code.

A value that fits its declared type is written plainly. One that does not, which a system is free to make, is written
as `{"!": ...}` in a form that says what it is.
"""

import contextlib
import dataclasses
import enum
import json
import math
import re
from collections.abc import Callable, Collection, Mapping
from typing import Any

from annotated_types import Ge, Gt, Le, Lt

from ecs_games.ecs import forms
from ecs_games.ecs.copying import duplicate
from ecs_games.ecs.fields import Field, Mark, Names, all_fields

_ODD = "!"
_EXACT = 2**53
"""JavaScript rounds a larger integer, so one is written as text."""
_ATOMS = (int, float, str, bool, type(None))
_COLLECTIONS: dict[str, Any] = {kind.__name__: kind for kind in (tuple, list, set, frozenset)}


class Misfit(Exception):
    """A value is not what it should be. `path` leads to it."""

    def __init__(self, complaint: str) -> None:
        super().__init__(complaint)
        self.complaint, self.path = complaint, list[str]()

    def within(self, step: object) -> "Misfit":
        self.path.insert(0, str(step))
        return self


class Unsavable(Exception):
    """There is no plain form for a value."""


@dataclasses.dataclass
class PlainForm:
    classes: Mapping[str, type]
    """The only classes that data can name."""
    names: Mapping[str, Callable[[str], object]] = dataclasses.field(default_factory=dict)
    """For a kind of name, whether one exists."""
    faults: Mapping[type, Callable[[Any], str | None]] = dataclasses.field(default_factory=dict)
    """For a class, what is wrong with an instance although each of its values is right."""
    exact: bool = True
    """Whether to keep what `==` overlooks: the order of a mapping's keys, the sign of a zero, 1 against 1.0."""
    by_text: Mapping[type, Mapping[str, Any]] = dataclasses.field(default_factory=dict)
    """For a class whose instances the content makes, each by its `saved_as`."""

    def __post_init__(self) -> None:
        self._names_of = {kind: name for name, kind in self.classes.items()}

    def name_of(self, kind: type) -> str:
        if kind not in self._names_of:
            raise _unknown_class(kind)
        return self._names_of[kind]

    def class_called(self, name: object) -> type:
        if not isinstance(name, str) or name not in self.classes:
            raise Misfit(f"this game has no {json.dumps(str(name)[:60])}")
        return self.classes[name]

    def write_record(self, record: Any, base: Any = None) -> dict[str, Any]:
        """The fields that differ from those of `base`, or with none, from their defaults."""
        if not dataclasses.is_dataclass(type(record)):
            raise _unknown_class(type(record))
        if record is base:
            return {}
        fields = self._write_fields(record, base)
        return {_ODD: fields} if self._fault_of(record) else fields

    def write_whole(self, record: Any) -> dict[str, Any]:
        """Every field, for `read_record`."""
        fields = _stored_fields(type(record))
        return {item.name: self.write(getattr(record, item.name), forms.form_of(item.hint)) for item in fields}

    def read_record(self, data: Any, kind: type, base: Any = None) -> Any:
        """Raises Misfit."""
        excused = _is_odd(data)
        given = data[_ODD] if excused else data
        if not isinstance(given, dict) or not dataclasses.is_dataclass(kind):
            raise Misfit("should be a mapping of fields")
        fields, values = {item.name: item for item in _stored_fields(kind)}, {}
        for name, item in given.items():
            try:
                if name not in fields:
                    raise Misfit(f"is no field of {kind.__name__}")
                values[name] = self.read(item, forms.form_of(fields[name].hint))
            except Misfit as misfit:
                raise misfit.within(name) from None
        record = _make(kind, base, values)
        if not excused and (fault := self._fault_of(record)):
            raise Misfit(fault)
        return record

    def write(self, value: Any, form: forms.Form) -> Any:
        """Raises Unsavable."""
        try:
            return self._write_fitting(value, form)
        except Misfit:
            return {_ODD: self._write_odd(value)}

    def fits(self, value: Any, form: forms.Form) -> bool:
        try:
            self._write_fitting(value, form)
        except Misfit:
            return False
        return True

    def read(self, data: Any, form: forms.Form) -> Any:
        """Raises Misfit."""
        if _is_odd(data) and not isinstance(data[_ODD], dict):
            return self._read_odd(data[_ODD])
        match form:
            case forms.Union():
                return self._read_union(data, form)
            case forms.Record():
                return self.read_record(data, form.kind)
            case forms.FixedTuple() if isinstance(data, list) and len(data) == len(form.parts):
                return tuple(map(self.read, data, form.parts))
            case forms.ListOf() if isinstance(data, list) and len(data) >= form.fewest:
                return _collect(form.container, [self.read(item, form.item) for item in data])
            case forms.FixedTuple() | forms.ListOf():
                raise Misfit("should be a list of the right length")
            case forms.MappingOf():
                return {self._scalar(key, form.key): self.read(item, form.value) for key, item in _pairs_in(data)}
            case forms.Choice() if isinstance(form.kind, enum.EnumMeta):
                return _member(form.kind, data)
        if form.kind in self.by_text and data is not None:
            if not isinstance(data, str) or data not in self.by_text[form.kind]:
                raise Misfit(f"is {json.dumps(str(data)[:60])}, which this game does not have")
            return self.by_text[form.kind][data]
        if form.kind is int and isinstance(data, str) and re.fullmatch(r"-?[0-9]{16,400}", data):
            return _within_bounds(int(data), form.marks)
        return self._scalar(data, form)

    def _fault_of(self, record: Any) -> str | None:
        return self.faults[type(record)](record) if type(record) in self.faults else None

    def _write_fields(self, record: Any, base: Any) -> dict[str, Any]:
        return {
            item.name: self.write(value, forms.form_of(item.hint))
            for item in _stored_fields(type(record))
            if self._differ(
                value := getattr(record, item.name), item.default if base is None else getattr(base, item.name)
            )
        }

    def _differ(self, value: Any, other: Any) -> bool:
        return value != other or (self.exact and type(value) in _ATOMS and repr(value) != repr(other))

    def _write_fitting(self, value: Any, form: forms.Form) -> Any:
        match form:
            case forms.Union():
                for option in form.options:
                    with contextlib.suppress(Misfit):
                        if self._read_union(data := self._write_fitting(value, option), form) == value:
                            return data
                raise Misfit("fits no option")
            case forms.Record() if type(value) is form.kind:
                return self.write_record(value)
            case forms.FixedTuple() if type(value) is tuple and len(value) == len(form.parts):
                return list(map(self.write, value, form.parts))
            case forms.ListOf() if (
                isinstance(value, Collection) and type(value) is form.container and len(value) >= form.fewest
            ):
                return _in_order(value, [self.write(item, form.item) for item in value])
            case forms.MappingOf() if type(value) is dict and all(type(key) is str and key != _ODD for key in value):
                written = {self._scalar(key, form.key): self.write(item, form.value) for key, item in value.items()}
                order_at_risk = self.exact and Mark.DECLARED_KEYS not in form.marks and may_be_reordered(value)
                return [list(pair) for pair in written.items()] if order_at_risk else written
            case forms.Choice() if type(value) is form.kind:
                return _write_member(value)
        if type(value) is form.kind and form.kind in self.by_text:
            return value.saved_as
        if form.kind is int and type(value) is int and _EXACT <= abs(value) < 10**400:
            return str(_within_bounds(value, form.marks))
        return self._scalar(value, form)

    def _scalar(self, value: Any, form: forms.Form) -> Any:
        kind, marks = form.kind, form.marks
        if isinstance(form, forms.Choice):
            if type(value) in _ATOMS and value in form.choices:
                return value
            raise Misfit(f"should be one of {', '.join(map(str, form.choices))}")
        allowed = (int, float) if kind is float else _ATOMS if kind is Any else (kind,)
        if type(value) not in allowed or type(value) not in _ATOMS:
            raise Misfit(f"should be of the type {getattr(kind, '__name__', kind)}")
        if type(value) in (int, float):
            if not abs(value) < _EXACT:
                raise Misfit("is too large")
            return _within_bounds(value, marks)
        for mark in marks:
            if isinstance(mark, Names) and mark.kind in self.names and not self.names[mark.kind](value):
                raise Misfit(f"names the {mark.kind} {json.dumps(value[:60])}, which this game does not have")
        return value

    def _read_union(self, data: Any, form: forms.Union) -> Any:
        misfits = []
        for option in form.options:
            try:
                return self.read(data, option)
            except Misfit as misfit:
                misfits.append(misfit)
        raise misfits[0]

    def _write_odd(self, value: Any) -> Any:
        kind = type(value)
        if kind in (str, bool, type(None)) or (kind in (int, float) and abs(value) < _EXACT):
            return value
        if kind in (int, float, bytes):
            return [kind.__name__, hex(value) if kind is int else value.hex()]
        if kind in _COLLECTIONS.values():
            return [kind.__name__, _in_order(value, list(map(self._write_odd, value)))]
        if kind is dict:
            return ["dict", [self._write_odd(pair) for pair in value.items()]]
        if isinstance(value, type):
            return ["class", self.name_of(value)]
        if isinstance(value, enum.Enum):
            return ["enum", self.name_of(kind), _write_member(value)]
        return ["record", self.name_of(kind), self.write_record(value)]

    def _read_odd(self, data: Any) -> Any:
        try:
            match data:
                case str() | bool() | int() | None:
                    return data
                case float() if math.isfinite(data):
                    return data
                case ["int", str(text)]:
                    return int(text, 16)
                case ["float", str(text)]:
                    return float.fromhex(text)
                case ["bytes", str(text)]:
                    return bytes.fromhex(text)
                case [str(name), list(items)] if name in (*_COLLECTIONS, "dict"):
                    return _collect(_COLLECTIONS.get(name, dict), list(map(self._read_odd, items)))
                case ["class", name]:
                    return self.class_called(name)
                case ["enum", name, member]:
                    return _member(self.class_called(name), member)
                case ["record", name, fields]:
                    return self.read_record(fields, self.class_called(name))
        except (ValueError, OverflowError):
            pass
        raise Misfit("is not a value that a save can hold")


def may_be_reordered(mapping: Mapping[str, Any]) -> bool:
    """JSON objects have no order: many tools sort the keys, and JavaScript puts digits first."""
    return len(mapping) > 1 and (list(mapping) != sorted(mapping) or any(map(str.isdigit, mapping)))


def _pairs_in(data: Any) -> list[Any]:
    if isinstance(data, dict):
        return list(data.items())
    if isinstance(data, list) and data and all(isinstance(pair, list) and len(pair) == 2 for pair in data):
        return data
    raise Misfit("should be a mapping")


def _unknown_class(kind: type) -> Unsavable:
    return Unsavable(f"the class {kind.__name__} is not a dataclass that the game's mechanics know")


def _is_odd(data: Any) -> bool:
    return isinstance(data, dict) and len(data) == 1 and _ODD in data


def _is_frozen(kind: Any) -> bool:
    return bool(kind.__dataclass_params__.frozen)


def _stored_fields(kind: type) -> tuple[Field, ...]:
    """A frozen class works out again those that it is not given."""
    return tuple(item for item in all_fields(kind) if item.given or not _is_frozen(kind))


def _make(kind: type, base: Any, values: dict[str, Any]) -> Any:
    if base is not None and not values:
        return duplicate(base)
    whole = {item.name: item.default if base is None else getattr(base, item.name) for item in _stored_fields(kind)}
    whole |= values
    for name, value in whole.items():
        if value is dataclasses.MISSING:
            raise Misfit("is missing").within(name)
    if _is_frozen(kind):
        try:
            return kind(**whole)
        except (ValueError, TypeError) as error:
            raise Misfit(f"cannot be made: {error}") from None
    # A constructor may change what it is given, as Health does with 0 points.
    record: Any = object.__new__(kind)
    for name, value in whole.items():
        setattr(record, name, value)
    return duplicate(record)


def _in_order(collection: Any, items: list[Any]) -> list[Any]:
    """A set's order differs from one process to the next."""
    return sorted(items, key=json.dumps) if isinstance(collection, set | frozenset) else items


def _collect(kind: Any, items: list[Any]) -> Any:
    try:
        return kind(items)
    except (TypeError, ValueError):
        raise Misfit(f"cannot be a {kind.__name__}") from None


def _write_member(member: Any) -> Any:
    """A mixture of flags has no name of its own."""
    return member.name if member.name in type(member).__members__ else member.value


def _member(kind: Any, name: Any) -> Any:
    if issubclass(kind, enum.Flag) and type(name) is int:
        with contextlib.suppress(ValueError):
            return kind(name)
    if not isinstance(name, str) or name not in getattr(kind, "__members__", ()):
        raise Misfit(f"should be a member of {kind.__name__}")
    return kind[name]


def _within_bounds(number: Any, marks: tuple[Any, ...]) -> Any:
    for mark in marks:
        too_low = (isinstance(mark, Ge) and number < mark.ge) or (isinstance(mark, Gt) and number <= mark.gt)
        too_high = (isinstance(mark, Le) and number > mark.le) or (isinstance(mark, Lt) and number >= mark.lt)
        if too_low or too_high:
            raise Misfit("is out of its bounds")
    return number
