"""The reference entry of a dataclass, which `explain` prints and the reference page tabulates."""

import dataclasses
import enum
import json
import re
import typing
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from annotated_types import Ge, Gt, Le, Lt

from ecs_games.authoring.docstrings import field_docs, summary_of
from ecs_games.components.values import LARGEST
from ecs_games.ecs.fields import Field, Mark, Names, OneOf, bare_field, is_always_bare, unwrap, visible_fields
from ecs_games.loading.reader import MAPPINGS, SEQUENCES, UNIONS
from ecs_games.runtime.state import to_data

_WORDS = {float: "number", int: "integer", bool: "true or false", str: "string", Any: "value"}
_NAMES = {"color": "colour", "new tag": "tag", "binding": "key", "templates": "mapping of template to components"}


@dataclass(frozen=True)
class Row:
    key: str
    takes: str
    default: str
    """As YAML, or else `required` or `read-only`."""
    meaning: str


@dataclass(frozen=True)
class Entry:
    name: str
    about: str
    rows: tuple[Row, ...]


def entry_of(name: str, kind: type) -> Entry:
    notes = [summary_of(kind)]
    for attribute, verb in (("brings", "Brings"), ("wants", "Needs")):
        if others := getattr(kind, attribute, ()):
            notes.append(f"{verb} {', '.join(f'`{other.__name__}`' for other in others)}.")
    if bare := bare_field(kind):
        notes.append(f"The value of `{bare.key}` {'stands' if is_always_bare(kind) else 'may stand'} alone.")
    rows = (_row(item, field_docs(kind).get(item.name, "")) for item in visible_fields(kind).values())
    return Entry(name, " ".join(filter(None, notes)), tuple(rows))


def nested_in(*kinds: type) -> list[type]:
    """The dataclasses that the fields of these hold, at any depth."""
    found = list(kinds)
    for kind in found:
        for item in visible_fields(kind).values():
            found.extend(inner for inner in _records(item.hint) if inner not in found)
    return found[len(kinds) :]


def as_yaml(data: Any) -> str:
    """Plain data on one line."""
    if isinstance(data, dict):
        return "{" + ", ".join(f"{as_yaml(key)}: {as_yaml(item)}" for key, item in data.items()) + "}"
    if isinstance(data, list):
        return f"[{', '.join(map(as_yaml, data))}]"
    if isinstance(data, str) and re.fullmatch(r"(?!(?i:null|true|false|yes|no|on|off)$)[A-Za-z$][\w./-]*", data):
        return data
    return json.dumps(data, ensure_ascii=False)


def _records(hint: Any) -> Iterator[type]:
    kind, marks = unwrap(hint)
    if any(isinstance(mark, OneOf) or mark in (Mark.VERBATIM, Mark.COMPONENTS) for mark in marks):
        return
    if isinstance(kind, type) and dataclasses.is_dataclass(kind):
        yield kind
    for part in typing.get_args(kind):
        yield from _records(part)


def _row(item: Field, meaning: str) -> Row:
    if Mark.COMPONENTS in item.marks:
        return Row("<Component>", "its fields", "", meaning)
    if not item.writable:
        default = "read-only"
    elif item.required:
        default = "required"
    else:
        plain = dataclasses.is_dataclass(item.default) and item.default == _default_of(type(item.default))
        default = "{}" if plain else as_yaml(to_data(item.default))
    return Row(item.key, _describe(item.hint), default, meaning)


def _default_of(kind: type) -> object:
    return None if any(item.required for item in visible_fields(kind).values()) else kind()


def _describe(hint: Any) -> str:
    kind, marks = unwrap(hint)
    origin, parts = typing.get_origin(kind) or kind, typing.get_args(kind)
    for mark in marks:
        if isinstance(mark, Names):
            return _NAMES.get(mark.kind, mark.kind)
        if isinstance(mark, OneOf):
            return mark.table.removesuffix("s")
    if origin in UNIONS:
        return " or ".join(_describe(part) for part in parts if part is not type(None))
    if origin is Literal or isinstance(kind, enum.EnumMeta):
        return ", ".join(f"`{as_yaml(to_data(choice))}`" for choice in parts or kind)
    if origin is tuple and parts and parts[-1] is not ...:
        each = list(map(_describe, parts))
        fixed = f"{len(each)} x {each[0]}" if len(set(each)) == 1 else f"[{', '.join(each)}]"
        return f"{fixed}, or one for all" if Mark.SPREAD in marks else fixed
    if origin in SEQUENCES:
        return f"list of {_describe(parts[0])}" if parts else "list"
    if origin in MAPPINGS:
        return f"mapping of {_describe(parts[0])} to {_describe(parts[1])}" if parts else "mapping"
    return f"{_WORDS.get(kind) or getattr(kind, '__name__', kind)}{_bounds(marks)}"


def _bounds(marks: tuple[Any, ...]) -> str:
    """Without the limit that nearly every number has."""
    signs = ((Ge, "ge", ">="), (Gt, "gt", ">"), (Le, "le", "<="), (Lt, "lt", "<"))
    bounds = {sign: getattr(mark, name) for kind, name, sign in signs for mark in marks if isinstance(mark, kind)}
    shown = {sign: bound for sign, bound in bounds.items() if bound not in (LARGEST, -LARGEST)}
    if shown.keys() == {">=", "<="}:
        return f" {shown['>=']} to {shown['<=']}"
    return " and".join(f" {sign} {bound}" for sign, bound in shown.items())
