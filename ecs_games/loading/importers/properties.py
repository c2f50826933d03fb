"""Turns an editor's properties into the YAML that would say the same."""

from collections.abc import Iterable, Mapping
from typing import Any

from ecs_games.ecs import Registry, forms
from ecs_games.ecs.fields import Mark, writable_fields
from ecs_games.errors import ContentError, Place, Report, suggest
from ecs_games.loading.files import text_source
from ecs_games.loading.importers.imported import Meaning
from ecs_games.loading.importers.naming import folded
from ecs_games.loading.nodes import DEEPEST, Node, from_python, merge, to_python
from ecs_games.loading.parsing import parse
from ecs_games.loading.reader import Reader
from ecs_games.loading.specs import LevelFile, with_mechanics

_NOT_FOR_MAPS = ("map", "generate", "legend")


def level_keys(properties: Mapping[str, Node], place: Place, registry: Registry, report: Report) -> Node:
    """What a map's own properties set, such as `title` or `camera.view`."""
    kind, settings = with_mechanics(LevelFile, registry), Node({}, place, place)
    keys = [key for key in writable_fields(kind) if key not in _NOT_FOR_MAPS]
    for name, node in properties.items():
        first, *rest = name.split(".")
        if not (key := _among(first, keys)):
            report.warn(node.key, f'the map\'s property "{name[:60]}" is no key of a level', suggest(first, keys))
        elif node.value is not None:
            path = [key, ".".join(rest)] if key == "set" and rest else [key, *rest]
            settings = merge(settings, _spelt(_nested(path, node), kind))
    return settings


def changes_of(meaning: Meaning, template: str, parts: Mapping[type, Any], written: Node, reader: Reader) -> Node:
    """As changes to the components of a template, which has these `parts` and is `written` so."""
    components, changes = reader.registry.components, Node({}, meaning.place, meaning.place)
    fields = [(name, key) for name, kind in components.items() if kind in parts for key in writable_fields(kind)]
    own_variables = written.entries["Vars"].entries if "Vars" in written.entries else {}
    waiting = [(name, node) for name, node in meaning.properties.items() if node.value is not None]
    for name, node in waiting:
        paths = _paths(name, node, fields, own_variables, reader)
        if len(paths) == 1:
            component, *rest = paths[0]
            change = _spelt(_nested(rest, node), components[component])
            change = _as_variables(change, reader) if component == "Vars" else change
            changes = merge(changes, _nested([component], change))
        elif node.entries:  # a class of the author's own, which only bundles its members
            waiting += node.entries.items()
        elif paths:
            options = " or ".join(".".join(path) for path in paths)
            message = f'the property "{name}" of {meaning.label} may be {options}, so it is left out'
            reader.report.warn(node.key, message, "rename it to one of those")
        else:
            message = f'the property "{name[:60]}" of {meaning.label} is no field or variable of "{template}"'
            reader.report.warn(node.key, message, _nearest(name, fields, list(own_variables)))
    return changes


def _nearest(name: str, fields: list[tuple[str, str]], variables: list[str]) -> str:
    """A field's name alone is offered where that would be understood."""
    keys = [key for _, key in fields]
    short = [key if keys.count(key) == 1 else f"{owner}.{key}" for owner, key in fields]
    return suggest(name, [*variables, *short, *map(".".join, fields)])


def _paths(
    name: str, node: Node, fields: list[tuple[str, str]], own_variables: Iterable[str], reader: Reader
) -> list[tuple[str, ...]]:
    """What a property may mean, each as a component and the keys within that."""
    components, (first, *rest) = reader.registry.components, name.split(".")
    component = _among(first, components)
    if component and (rest or isinstance(node.value, dict)):
        is_known = not rest or component == "Vars" or _among(rest[0], writable_fields(components[component]))
        return [(component, *rest)] if is_known else []
    if variable := _among(name, own_variables):
        return [("Vars", variable)]
    # LDtk allows no dot in a name, so `Walk_speed` will do.
    if found := [(owner, key, *rest) for owner, key in fields if folded(first) in (folded(key), folded(owner + key))]:
        return list(found)
    if variable := _among(name, sorted(reader.names.declared["variable"])):
        return [("Vars", variable)]
    return [(component,)] if component and str(node.value).startswith("{") else []


def _among(name: str, known: Iterable[str]) -> str | None:
    same = [key for key in known if folded(key) == folded(name)]
    return name if name in same else next(iter(same), None)


def _nested(path: Iterable[str], node: Node) -> Node:
    for key in reversed(list(path)[:DEEPEST]):
        node = Node({key: node}, node.key, node.key)
    return node


def _spelt(node: Node, hint: Any) -> Node:
    """With each field's name as content spells it, and with lists and mappings read out of their texts."""
    form = forms.form_of(hint)
    options = form.without_none if isinstance(form, forms.Union) else [form]
    if isinstance(node.value, str) and not all(option.kind is str for option in options):
        node = _unpacked(node)
    record = next((option.kind for option in options if isinstance(option, forms.Record)), None)
    if record is None or not node.entries:
        return node
    fields = {key: item for key, item in writable_fields(record).items() if Mark.COMPONENTS not in item.marks}
    entries = {_among(key, fields) or key: item for key, item in node.entries.items() if item.value is not None}
    return node.holding(
        {key: _spelt(item, fields[key].hint) if key in fields else item for key, item in entries.items()}
    )


def _unpacked(node: Node) -> Node:
    if not (text := str(node.value).strip()).startswith(("[", "{")):
        return node
    try:
        parsed = parse(text_source(text, node.place.source.name), report := Report())
        report.raise_errors()
    except ContentError:
        return node  # the reader says what it should have been
    return from_python(to_python(parsed), node.place) if parsed else node


def _as_variables(node: Node, reader: Reader) -> Node:
    """A variable is a number, so a tick in a box is 1."""
    known, numbers = sorted(reader.names.declared["variable"]), {"true": "1", "false": "0"}
    entries = {
        _among(name, known) or name: item.holding(numbers[str(item.value)]) if str(item.value) in numbers else item
        for name, item in node.entries.items()
    }
    return node.holding(entries) if entries else node
