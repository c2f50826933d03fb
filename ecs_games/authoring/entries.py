"""The reference entry of a dataclass, which `explain` prints and the reference page tabulates."""

import dataclasses
import inspect
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from annotated_types import Ge, Gt, Le, Lt

from ecs_games.authoring.docstrings import field_docs, summary_of
from ecs_games.components.expressions import ENTITY, PLACE, Expression
from ecs_games.components.rules import chooser_of
from ecs_games.components.values import LARGEST
from ecs_games.ecs import forms
from ecs_games.ecs.declarations import Function
from ecs_games.ecs.fields import Field, Mark, bare_field, is_always_bare, visible_fields
from ecs_games.ecs.forms import Form, form_of
from ecs_games.expressions.signatures import Parameter, signature_of
from ecs_games.expressions.terms import WORDS, kind_of
from ecs_games.runtime.state import to_data

_WORDS = {float: "number", int: "integer", bool: "true or false", str: "string", Any: "value"}
_NAMES = {
    "color": "colour",
    "new tag": "tag",
    "binding": "key",
    "far selector": "selector",
    "carried": "component",
    "icon": "image or template",
    "templates": "mapping of template to components",
    "new variable": "variable",
    "used action": "action",
    "sent signal": "signal",
    "heard signal": "signal",
    "added to": "counter, variable or field",
    "assigned": "counter, variable or field",
}

TEMPLATE_RULES = (
    "Its rules run for an event about such an entity, which is `self`; for an event about none, once for each. "
    "Heirs add their own, and `rules: null` drops those inherited."
)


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
        if others := [other for other in getattr(kind, attribute, ()) if not _is_internal(other)]:
            notes.append(f"{verb} {', '.join(f'`{other.__name__}`' for other in others)}.")
    if bare := bare_field(kind):
        notes.append(f"The value of `{bare.key}` {'stands' if is_always_bare(kind) else 'may stand'} alone.")
    rows = (_row(item, field_docs(kind).get(item.name, "")) for item in visible_fields(kind).values())
    return Entry(name, " ".join(filter(None, notes)), tuple(rows))


def event_entry(name: str, kind: type) -> Entry:
    entry = entry_of(name, kind)
    return dataclasses.replace(entry, about=f"{entry.about} {how_chosen(kind)}".strip())


def choosing_fields(event: type) -> list[str]:
    """The fields that the names after an event's own stand for, in a `when`."""
    fields = visible_fields(event)
    entities = [key for key in ("entity", "other") if key in fields and "entity" in fields]
    return [chooser] if (chooser := chooser_of(event)) else entities


def how_chosen(event: type) -> str:
    keys = " and ".join(f"`{key}`" for key in choosing_fields(event))
    return keys and f"A `when` {'must' if hasattr(event, 'needs_a_choice') else 'may'} choose it by its {keys}."


def function_entry(function: Function) -> Entry:
    """Its name is its signature."""
    signature = signature_of(function)
    notes = [summary_of(function.call), f"Gives {WORDS[signature.result]}."]
    notes += ["It can stand only in a rule."] * function.uses_chance
    rest = [Row("...", f"any more of {signature.rest.kind}", "", "")] if signature.rest else []
    return Entry(str(signature), " ".join(filter(None, notes)), (*map(_parameter, signature.parameters), *rest))


def _parameter(item: Parameter) -> Row:
    default = "required" if item.default is inspect.Parameter.empty else as_yaml(to_data(item.default))
    return Row(item.name, "integer" if item.whole else item.kind, default, "")


def nested_in(*kinds: type) -> list[type]:
    """The dataclasses that the fields of these hold, at any depth."""
    found = list(kinds)
    for kind in found:
        for item in visible_fields(kind).values():
            found.extend(inner for inner in _records(form_of(item.hint)) if inner not in found)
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


def _records(form: Form) -> Iterator[type]:
    match form:
        case forms.Record():
            yield form.kind
        case forms.Union(options=parts) | forms.FixedTuple(parts=parts):
            for part in parts:
                yield from _records(part)
        case forms.ListOf(item=inner) | forms.MappingOf(value=inner):
            yield from _records(inner)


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
    return Row(item.key, _describe(form_of(item.hint)), default, meaning)


def _is_internal(kind: type) -> bool:
    return dataclasses.is_dataclass(kind) and bool(dataclasses.fields(kind)) and not visible_fields(kind)


def _default_of(kind: type) -> object:
    return None if any(item.required for item in visible_fields(kind).values()) else kind()


def _describe(form: Form) -> str:
    if form.names:
        return _NAMES.get(form.names, form.names)
    if form.kind is Expression:
        return "expression"
    if not isinstance(form, forms.Union) and (kind := kind_of(form.hint)) in (PLACE, ENTITY):
        return str(kind)
    match form:
        case forms.Verbatim():
            return _describe(form.written_as)
        case forms.Union():
            return " or ".join(map(_describe, form.without_none))
        case forms.Registered():
            return form.table.removesuffix("s")
        case forms.FixedTuple():
            each = list(map(_describe, form.parts))
            fixed = f"{len(each)} x {each[0]}" if len(set(each)) == 1 else f"[{', '.join(each)}]"
            return f"{fixed}, or one for all" if form.spreads else fixed
        case forms.ListOf():
            return f"list of {_describe(form.item)}"
        case forms.MappingOf():
            return f"mapping of {_describe(form.key)} to {_describe(form.value)}"
        case forms.Choice():
            return ", ".join(f"`{as_yaml(to_data(choice))}`" for choice in form.choices)
        case _:
            return f"{_WORDS.get(form.kind) or getattr(form.kind, '__name__', form.kind)}{_bounds(form.marks)}"


def _bounds(marks: tuple[Any, ...]) -> str:
    """Without the limit that nearly every number has."""
    signs = ((Ge, "ge", ">="), (Gt, "gt", ">"), (Le, "le", "<="), (Lt, "lt", "<"))
    bounds = {sign: getattr(mark, name) for kind, name, sign in signs for mark in marks if isinstance(mark, kind)}
    shown = {sign: bound for sign, bound in bounds.items() if bound not in (LARGEST, -LARGEST)}
    if shown.keys() >= {">=", ">"}:
        del shown[">" if shown[">="] > shown[">"] else ">="]
    if shown.keys() == {">=", "<="}:
        return f" {shown['>=']} to {shown['<=']}"
    return " and".join(f" {sign} {bound}" for sign, bound in shown.items())
