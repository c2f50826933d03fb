"""Applies values named by a dotted path, as `--set`, `set` and difficulties give them."""

from collections.abc import Iterable, Mapping
from typing import Any

from ecs_games.errors import CallError, ContentError, Place, Report, Source, suggest
from ecs_games.loading.files import text_source
from ecs_games.loading.nodes import Node, from_python, merge
from ecs_games.loading.parsing import parse

SETTINGS = ("counters", "timers", "camera", "scenery", "generate", "turns")
"""The keys of a game or level that a path may start with, when no template has the name."""


def overrides_from_python(values: Mapping[str, Any]) -> Node:
    entries = {
        path: value if isinstance(value, Node) else from_python(value, Place(Source(f"setting {path}", in_call=True)))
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
    return node or from_python(None if text in ("null", "~") else text, Place(source))


def apply_overrides(layers: Iterable[Node], templates: dict[str, Node], settings: Node, report: Report) -> Node:
    """Changes `templates` in place, and returns the changed settings."""
    for layer in layers:
        if layer.value is not None and not isinstance(layer.value, dict):
            report.error(
                layer.place,
                f"this must be a mapping, not {layer.describe()}",
                "for example {player.Walk.speed: 6}",
            )
        for path, node in layer.entries.items():
            first, *rest = path.split(".")
            change = node
            for key in reversed(rest):
                change = Node({key: change}, node.key, node.key)
            if not rest or not all(rest):
                report.error(node.key, f'"{path}" names no field', "write template.Component.field")
            elif first in templates:
                base = templates[first]
                templates[first] = base.holding(merge(base, change).value)
            elif first in SETTINGS:
                known = settings.entries.get(first, Node({}, node.key, node.key)).entries
                if first in ("counters", "timers") and rest[0] not in known:
                    report.error(node.key, f'there is no {first[:-1]} "{rest[0]}"', suggest(rest[0], known))
                settings = settings.holding(settings.entries | {first: merge(settings.entries.get(first), change)})
            else:
                report.error(node.key, f'there is no template "{first}"', suggest(first, [*templates, *SETTINGS]))
    return settings
