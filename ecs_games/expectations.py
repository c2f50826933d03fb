"""What a scenario expects, checked for sense when it loads and against the world when it has run."""

import contextlib
import json
from collections.abc import Iterator
from typing import Any

from ecs_games.components.values import EventName, Selector
from ecs_games.ecs.fields import is_always_bare, visible_fields, writable_fields
from ecs_games.errors import Problem, suggest
from ecs_games.loading.nodes import Node, to_python
from ecs_games.loading.reader import Invalid
from ecs_games.loading.specs import Totals
from ecs_games.simulation import Simulation
from ecs_games.state import entity_data, to_data
from ecs_games.systems.entities import select

TOLERANCE = 0.01


class Expectations:
    """Mistakes go to the report of the simulation's stage."""

    def __init__(self, node: Node, simulation: Simulation, lang: str) -> None:
        self._simulation, self._lang = simulation, lang
        self._reader = reader = simulation.stage.reader
        self._written = node.only(writable_fields(Totals)).entries
        self._totals: Totals = reader.attempt(node.holding(self._written), Totals, '"expect"') or Totals()
        self._fields: list[tuple[str, str, Any, Node]] = []
        """A selector, `Component` or `Component.field`, the value, and where it is written."""
        self._sequence: list[dict[str, Any]] = []
        self._tallies: dict[str, int] = {}
        for key, item in node.without(*self._written).entries.items():
            with contextlib.suppress(Invalid):
                self._read_fields(key, item)
        with contextlib.suppress(Invalid):
            self._read_events()
        reader.names.check_selectors()

    @property
    def empty(self) -> bool:
        totals = self._totals
        listed = self._fields or self._sequence or self._tallies or totals.count or totals.counters or totals.hud
        return not listed and "outcome" not in self._written

    def compare(self, events: list[dict[str, Any]]) -> list[Problem]:
        return [
            Problem(node.key, f"{what}: expected {_show(expected)}, but got {_show(actual)}")
            for what, node, expected, actual in self._comparisons(events)
            if not _agree(expected, actual)
        ]

    def _read_fields(self, key: str, node: Node) -> None:
        reader = self._reader
        subject, _, rest = key.partition(".")
        name, _, field = rest.partition(".")
        if not name:
            remedy = suggest(key, writable_fields(Totals))
            reader.fail(
                node.key,
                f'"expect" has no field "{key}"',
                remedy if "?" in remedy else f"write {key}.Position",
            )
        selector = reader.read(Node(subject, node.key, node.key), Selector, "a selector")
        kind = reader.component_type(name, node)
        given = {field: node} if field else node.entries
        if not field and (not given or is_always_bare(kind)):
            if not isinstance(node.value, dict) and (node.value is not None or node.style):
                reader.fail(node.key, f"{key} must be a mapping of fields, or null if it should be absent")
            self._fields.append((selector, name, to_python(node), node))
            return
        for field, item in given.items():
            if field not in visible_fields(kind):
                reader.fail(item.key, f'{name} has no field "{field}"', suggest(field, visible_fields(kind)))
            value = to_data(reader.read(item, visible_fields(kind)[field].hint, f"{name}.{field}"))
            self._fields.append((selector, f"{name}.{field}", value, item))

    def _read_events(self) -> None:
        reader, node = self._reader, self._written.get("events")
        if node and isinstance(node.value, dict) and "type" not in node.value:
            self._tallies = reader.read(node, dict[EventName, int], '"events"')
            return
        for item in node.items if node else ():
            name = reader.read(item.entries.get("type", item), EventName, 'an event\'s "type"')
            hints = {key: field.hint for key, field in visible_fields(reader.registry.events[name]).items()} | {
                "tick": int
            }
            pattern = {"type": name}
            for key, value in item.without("type").entries.items():
                if key not in hints:
                    reader.fail(value.key, f'the event "{name}" has no field "{key}"', suggest(key, hints))
                pattern[key] = to_data(reader.read(value, hints[key], f'"{key}"'))
            self._sequence.append(pattern)

    def _comparisons(self, events: list[dict[str, Any]]) -> Iterator[tuple[str, Node, Any, Any]]:
        simulation, totals, written = self._simulation, self._totals, self._written
        world, state = simulation.world, simulation.state(self._lang)
        for selector, path, value, node in self._fields:
            found = select(world, selector)
            if len(found) != 1:
                yield f'entities that are "{selector}"', node, 1, len(found)
                continue
            name, _, field = path.partition(".")
            component = entity_data(world, simulation.registry, found[0]).get(name)
            if field and component is None:
                yield f"{selector}.{name}", node, {field: value}, None
            else:
                yield (
                    f"{selector}.{path}",
                    node,
                    value,
                    component[field] if component and field else component,
                )
        if "outcome" in written:
            yield "outcome", written["outcome"], totals.outcome, state["outcome"]
        for selector, number in totals.count.items():
            yield f"count of {selector}", written["count"], number, len(select(world, selector))
        for name, number in totals.counters.items():
            yield f"counter {name}", written["counters"], number, state["counters"][name]
        for text in totals.hud:
            yield (
                "hud",
                written["hud"],
                text,
                text if any(text in line for line in state["hud"]) else state["hud"],
            )
        for name, number in self._tallies.items():
            yield (
                f'"{name}" events',
                written["events"],
                number,
                sum(event["type"] == name for event in events),
            )
        rest = iter(events)
        if not all(any(_agree(pattern, event) for event in rest) for pattern in self._sequence):
            types = {pattern["type"] for pattern in self._sequence}
            yield (
                "events",
                written["events"],
                self._sequence,
                [event for event in events if event["type"] in types][:20] or "none of them",
            )


def _agree(expected: Any, actual: Any) -> bool:
    """Numbers agree within the tolerance, and a mapping if the keys that it gives do."""
    if isinstance(expected, dict):
        return isinstance(actual, dict) and all(_agree(item, actual.get(key)) for key, item in expected.items())
    if isinstance(expected, list):
        return isinstance(actual, list) and len(actual) == len(expected) and all(map(_agree, expected, actual))
    if isinstance(expected, float) and isinstance(actual, int | float):
        return abs(expected - actual) <= TOLERANCE + 1e-9
    return bool(expected == actual)


def _show(value: Any) -> str:
    return json.dumps(round(value, 3) if isinstance(value, float) else value, ensure_ascii=False)
