"""What an effect or a component names, found from the types of its fields."""

import dataclasses
import itertools
from collections.abc import Mapping
from typing import Any

from ecs_games.components.expressions import Expression
from ecs_games.ecs import forms
from ecs_games.ecs.fields import all_fields, per_class, visible_fields

Formed = tuple[Any, forms.Form | None]


def values_in(value: Any, form: forms.Form | None = None) -> list[Formed]:
    """The value and all within it, each with its declared form if it has one."""
    found: list[Formed] = []
    _collect(value, form, found)
    return found


def _collect(value: Any, form: forms.Form | None, found: list[Formed]) -> None:
    if isinstance(form, forms.Union):
        for option in form.options:
            _collect(value, option, found)
        return
    found.append((value, form))
    if value is None:
        return
    if fields := _formed_fields(type(value)):
        for name, field_form in fields:
            _collect(getattr(value, name), field_form, found)
    elif isinstance(value, dict):
        key_form, item_form = (form.key, form.value) if isinstance(form, forms.MappingOf) else (None, None)
        for key, item in value.items():
            _collect(key, key_form, found)
            if isinstance(key, type):
                _collect_fields(key, item, found)
            else:
                _collect(item, item_form, found)
    elif isinstance(value, (tuple, list, set, frozenset)):
        listed = itertools.repeat(form.item if isinstance(form, forms.ListOf) else None)
        for item, item_form in zip(value, form.parts if isinstance(form, forms.FixedTuple) else listed, strict=False):
            _collect(item, item_form, found)


@per_class
def _formed_fields(kind: type) -> tuple[tuple[str, forms.Form], ...]:
    fields = visible_fields(kind).values() if dataclasses.is_dataclass(kind) else ()
    return tuple((item.name, forms.form_of(item.hint)) for item in fields)


def _collect_fields(kind: type, values: Mapping[str, Any], found: list[Formed]) -> None:
    for item in all_fields(kind):
        if item.name in values:
            _collect(values[item.name], forms.form_of(item.hint), found)


def templates_in(thing: Any) -> set[str]:
    """The templates that it may make, or make something become."""
    named = (value for value, form in values_in(thing) if form and form.names in ("template", "terrain"))
    return {name for name in named if isinstance(name, str)}


def expressions_in(thing: Any) -> list[Expression]:
    return [value for value, _ in values_in(thing) if isinstance(value, Expression)]


def components_read_by(effect: Any) -> set[str]:
    """The names of those whose fields it names, as in `Score.frags`."""
    fields = (value for value, form in values_in(effect) if form and form.names == "field" and isinstance(value, str))
    return {name.partition(".")[0] for name in fields}


def components_named_in(effect: Any) -> set[type]:
    return {value for value, _ in values_in(effect) if isinstance(value, type)}
