"""Applies values named by a dotted path, as `--set`, `set` and difficulties give them."""

from collections.abc import Iterable, Mapping
from typing import Any

from ecs_games.ecs import Registry
from ecs_games.ecs.fields import Declares, writable_fields
from ecs_games.errors import CallError, ContentError, Place, Report, Source, suggest
from ecs_games.loading.files import text_source
from ecs_games.loading.nodes import DEEPEST, Node, from_python, merge, too_deep
from ecs_games.loading.parsing import parse

_SETTABLE = ("camera", "scenery", "endings", "generate", "turns")


def settable_keys(registry: Registry) -> list[str]:
    """The keys of a game or level that a path may start with, when no template has the name."""
    return [*registry.setting_keys, *_SETTABLE]


def declaring_keys(registry: Registry) -> dict[str, str]:
    """The settings whose own keys are new names, each with what they are the names of."""
    fields = {key: writable_fields(kind)[key] for key, kind in registry.setting_keys.items()}
    return {key: mark.kind for key, item in fields.items() for mark in item.marks if isinstance(mark, Declares)}


def overrides_from_python(values: Mapping[str, Any]) -> Node:
    entries = {
        str(path): value
        if isinstance(value, Node)
        else from_python(value, Place(Source(f"setting {path}", in_call=True)))
        for path, value in values.items()
    }
    nowhere = Place(Source("overrides", in_call=True))
    return Node(entries, nowhere, nowhere)


def parse_value(path: str, text: str) -> Node:
    """A value typed on the command line, read as YAML. Raises CallError."""
    name, report = f"--set {path}", Report()
    try:
        source = text_source(text, name, in_call=True)
        node = None if text.startswith("#") else parse(source, report)
        report.raise_errors()
    except ContentError as error:
        raise CallError(*error.problems) from None
    if node is None:
        return from_python(None if text.strip() in ("null", "Null", "NULL", "~") else text, Place(source))
    node.key = Place(source)
    return node


def apply_overrides(
    layers: Iterable[Node], templates: dict[str, Node], settings: Node, registry: Registry, report: Report
) -> Node:
    """Changes `templates` in place, and returns the changed settings."""
    for layer in layers:
        if layer.value is not None and not isinstance(layer.value, dict):
            report.error(
                layer.place,
                f"this must be a mapping, not {layer.describe()}",
                "for example {player.Walk.speed: 6}",
            )
        for path, node in layer.entries.items():
            settings = _apply(path, node, templates, settings, registry, report)
    return settings


def _apply(
    path: str, node: Node, templates: dict[str, Node], settings: Node, registry: Registry, report: Report
) -> Node:
    first, *rest = path.split(".")
    change = node
    for key in reversed(rest[:DEEPEST]):
        change = Node({key: change}, node.key, node.key)
    if len(rest) > DEEPEST:
        report.add(too_deep(node.key))
    elif not rest and first in registry.setting_keys and first not in declaring_keys(registry):
        return settings.holding(settings.entries | {first: merge(settings.entries.get(first), change)})
    elif not rest or not all(rest):
        near = suggest(first, registry.setting_keys.keys() - declaring_keys(registry).keys())
        report.error(node.key, f'"{path}" names no field', near if "?" in near else "write template.Component.field")
    elif first in templates:
        templates[first] = templates[first].holding(merge(templates[first], change).value)
    elif first not in settable_keys(registry):
        if first not in report.skipped:
            report.error(
                node.key, f'there is no template "{first}"', suggest(first, [*templates, *settable_keys(registry)])
            )
    elif _can_set(first, rest[0], node, settings, registry, report):
        return settings.holding(settings.entries | {first: merge(settings.entries.get(first), change)})
    return settings


def _can_set(setting: str, key: str, node: Node, settings: Node, registry: Registry, report: Report) -> bool:
    if what := declaring_keys(registry).get(setting):
        known = settings.entries.get(setting, settings.holding({})).entries
        if key not in known and key not in report.skipped:
            report.error(node.key, f'there is no {what} "{key}"', suggest(key, known))
        if node.value is None:
            report.error(node.key, f'the {what} "{key}" needs a number', "write digits, such as 3")
        return key in known and node.value is not None
    # A difficulty may tune a generator that only some levels use; a call is about this very level.
    if setting == "generate" and "map" in settings.entries and node.key.source.in_call:
        report.error(node.key, "this level is drawn, so it has no generator to set", "choose a generated level")
        return False
    return True
