"""What a scenario expects, checked for sense when it loads and against the world when it has run."""

import contextlib
import json
from collections.abc import Collection, Iterator
from typing import Annotated, Any

from ecs_games.components.identity import Template
from ecs_games.components.terrain import Tile, TileMap
from ecs_games.components.values import EventName, Selector
from ecs_games.components.variables import Vars
from ecs_games.ecs.fields import Names, bare_field, is_always_bare, visible_fields, writable_fields
from ecs_games.errors import Problem, suggest
from ecs_games.loading.compiled import CompiledLevel
from ecs_games.loading.nodes import EMPTY, Node
from ecs_games.loading.reader import Invalid
from ecs_games.loading.scenario_specs import ExpectedTile, Totals
from ecs_games.runtime.simulation import Simulation
from ecs_games.runtime.state import entity_data, to_data
from ecs_games.systems.shared.selectors import select

TOLERANCE = 0.01
_VariableName = Annotated[str, Names("variable")]


class Expectations:
    """Mistakes go to the reader's report."""

    def __init__(self, node: Node, level: CompiledLevel) -> None:
        self._reader = reader = level.reader
        self._written = node.only(writable_fields(Totals)).entries
        self._totals: Totals = reader.attempt(node.holding(self._written), Totals, '"expect"') or Totals()
        self.empty = not any(key == "outcome" or item.value or "." in key for key, item in node.entries.items())
        """Whether nothing is expected, rightly or wrongly."""
        self._fields: list[tuple[str, str, Any, Node]] = []
        """A selector, `Component` or `Component.field`, the value, and where it is written."""
        self._sequence: list[dict[str, Any]] = []
        self._tallies: dict[str, int] = {}
        for key, item in node.without(*self._written).entries.items():
            with contextlib.suppress(Invalid):
                self._read_fields(key, item)
        self._read_events()
        self._refuse_blanks()
        self._check_terrains(level)
        reader.names.check_selectors()

    def compare(self, events: list[dict[str, Any]], simulation: Simulation, lang: str) -> list[Problem]:
        return [
            Problem(node.key, f"{what}: expected {_show(expected)}, but got {_show(actual)}")
            for what, node, expected, actual in self._comparisons(events, simulation, lang)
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
        selector = reader.attempt(Node(subject, node.key, node.key), Selector, "a selector")
        if not field and self._is_variable(name):
            self._read_variable(selector, name, node)
            return
        kind = reader.component_type(name, node)
        reader.require_sound(node)
        if kind is Vars and (field or node.entries):
            for variable, item in ({field: node} if field else node.entries).items():
                with contextlib.suppress(Invalid):
                    self._read_variable(selector, variable, item)
            return
        bare = bare_field(kind)
        if not field and node.style != EMPTY and node.value in (None, {}):
            self._fields.append((selector, name, node.value, node))
        elif bare and is_always_bare(kind):
            given = node.holding({field: node}) if field else node
            self._fields.append((selector, name, self._value(given, bare.hint, name), node))
        elif field or node.entries or (bare and node.value):
            only = field or (bare.key if bare and not node.entries else "")
            for field_key, item in ({only: node} if only else node.entries).items():
                with contextlib.suppress(Invalid):
                    hint = self._hint(item, field_key, _hints(kind), name)
                    path = f"{name}.{field_key}"
                    self._fields.append((selector, path, self._value(item, hint, path), item))
        else:
            remedy = "write {} if it must only be there, or null if it must be absent"
            reader.fail(node.key, f"{key} must be a mapping of fields, not {node.describe()}", remedy)

    def _is_variable(self, name: str) -> bool:
        """An unknown name is taken for one, unless it looks like a component's."""
        components, variables = self._reader.registry.components, self._reader.names.declared["variable"]
        looks_like_one = name[0].isupper() or name in map(str.lower, components)
        return name not in components and (name in variables or not looks_like_one)

    def _read_variable(self, selector: str, name: str, node: Node) -> None:
        self._reader.read(Node(name, node.key, node.key), _VariableName, "a variable")
        self._fields.append((selector, f"Vars.{name}", self._reader.read(node, float, f'"{name}"'), node))

    def _check_terrains(self, level: CompiledLevel) -> None:
        for tile, node in self._tiles():
            parts = level.templates.built.get(tile.terrain)
            if parts is not None and not any(isinstance(part, Tile) for part in parts):
                message = f'"{tile.terrain}" has no Tile, so it cannot be terrain'
                level.report.error(
                    node.entries["terrain"].place, message, 'for an entity, expect "count" or "Position"'
                )

    def check_tiles_lie_on(self, tilemap: TileMap) -> None:
        width, height = tilemap.grid.width, tilemap.grid.height
        for tile, node in self._tiles():
            if tile.at[0] >= width or tile.at[1] >= height:
                remedy = f"its last tile is [{width - 1}, {height - 1}]"
                self._reader.report.error(node.entries["at"].place, f"{list(tile.at)} is outside the map", remedy)

    def check_level_is_among(self, levels: Collection[str]) -> None:
        if (name := self._totals.level) is not None and name not in levels:
            self._reader.report.error(
                self._written["level"].place, f'there is no level "{name}"', suggest(name, levels)
            )

    def _tiles(self) -> list[tuple[ExpectedTile, Node]]:
        return list(zip(self._totals.tiles, self._written["tiles"].items, strict=True)) if self._totals.tiles else []

    def _hint(self, node: Node, key: str, hints: dict[str, Any], owner: str) -> Any:
        if key not in hints:
            self._reader.fail(node.key, f'{owner} has no field "{key}"', suggest(key, hints))
        return hints[key]

    def _value(self, node: Node, hint: Any, what: str) -> Any:
        return _only_given(to_data(self._reader.read(node, hint, what)), node)

    def _read_events(self) -> None:
        reader, node = self._reader, self._written.get("events")
        if node and isinstance(node.value, dict) and "type" not in node.value:
            self._tallies = reader.attempt(node, dict[EventName, int], '"events"') or {}
            return
        for item in node.items if node else ():
            with contextlib.suppress(Invalid):
                self._sequence.append(self._read_event(item))

    def _read_event(self, node: Node) -> dict[str, Any]:
        reader = self._reader
        if isinstance(node.value, dict) and "type" not in node.value:
            reader.fail(node.place, 'an expected event needs "type"', "for example {type: sound, name: pickup.wav}")
        name = reader.read(node.entries.get("type", node), EventName, 'an event\'s "type"')
        hints = _hints(reader.registry.events[name]) | {"tick": int}
        return {"type": name} | {
            key: self._value(item, self._hint(item, key, hints, f'the event "{name}"'), f'"{key}"')
            for key, item in node.without("type").entries.items()
        }

    def _refuse_blanks(self) -> None:
        """A value that was left out would be met by almost any game."""
        report, written = self._reader.report, self._written
        for item in written["hud"].items if "hud" in written else ():
            if item.value == "":
                report.error(item.place, "an empty text is part of any line", "give some words that the HUD shows")
        for key in written.keys() & {"count", "counters", "events"}:
            for name, item in written[key].entries.items():
                if item.value is None and not item.style and "type" not in written[key].entries:
                    report.error(item.place, f'"{name}" must be a whole number, not null', "write 0 for none")

    def _comparisons(
        self, events: list[dict[str, Any]], simulation: Simulation, lang: str
    ) -> Iterator[tuple[str, Node, Any, Any]]:
        totals, written = self._totals, self._written
        world, state = simulation.world, simulation.state(lang)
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
                    component.get(field) if component and field else component,
                )
        if "outcome" in written:
            yield "outcome", written["outcome"], totals.outcome, state["outcome"]
        if totals.level is not None:
            yield "level", written["level"], totals.level, state["level"]
        for selector, number in totals.count.items():
            yield f"count of {selector}", _entry(written["count"], selector), number, len(select(world, selector))
        for name, number in totals.counters.items():
            yield f"counter {name}", _entry(written["counters"], name), number, state["counters"].get(name)
        for tile, node in self._tiles():
            terrain = world.resource(TileMap).find(*tile.at, Template)
            yield f"terrain at {list(tile.at)}", node.entries["terrain"], tile.terrain, terrain and terrain.name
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
                _entry(written["events"], name),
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


def _hints(kind: type) -> dict[str, Any]:
    return {key: field.hint for key, field in visible_fields(kind).items()}


def _entry(node: Node, key: str) -> Node:
    return node.entries.get(key, node)


def _only_given(value: Any, node: Node) -> Any:
    """Without the defaults that reading has filled in."""
    if isinstance(value, dict) and isinstance(node.value, dict) and value.keys() >= node.value.keys():
        return {key: _only_given(value[key], item) for key, item in node.value.items()}
    return value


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
    rounded = json.loads(json.dumps(value), parse_float=lambda text: round(float(text), 3))
    return json.dumps(rounded, ensure_ascii=False)
