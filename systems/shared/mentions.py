"""What an effect or a component names, found from the types of its fields."""

import dataclasses
import itertools
from collections.abc import Iterator, Mapping
from typing import Any

from ecs_games.components.expressions import Expression
from ecs_games.ecs import forms
from ecs_games.ecs.fields import all_fields, visible_fields


def values_in(value: Any, form: forms.Form | None = None) -> Iterator[tuple[Any, forms.Form | None]]:
    """The value and all within it, each with its declared form if it has one."""
    if isinstance(form, forms.Union):
        for option in form.options:
            yield from values_in(value, option)
        return
    yield value, form
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        for item in visible_fields(type(value)).values():
            yield from values_in(getattr(value, item.name), forms.form_of(item.hint))
    elif isinstance(value, dict):
        key_form, item_form = (form.key, form.value) if isinstance(form, forms.MappingOf) else (None, None)
        for key, item in value.items():
            yield from values_in(key, key_form)
            yield from _fields_of(key, item) if isinstance(key, type) else values_in(item, item_form)
    elif isinstance(value, tuple | list | set | frozenset):
        listed = itertools.repeat(form.item if isinstance(form, forms.ListOf) else None)
        for item, item_form in zip(value, form.parts if isinstance(form, forms.FixedTuple) else listed, strict=False):
            yield from values_in(item, item_form)


def _fields_of(kind: type, values: Mapping[str, Any]) -> Iterator[tuple[Any, forms.Form | None]]:
    for item in all_fields(kind):
        if item.name in values:
            yield from values_in(values[item.name], forms.form_of(item.hint))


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
