"""Says what a name in content stands for."""

import json
import re
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from ecs_games.authoring.entries import Entry, as_yaml, entry_of, event_entry, function_entry, nested_in
from ecs_games.ecs import Registry
from ecs_games.ecs.fields import is_always_bare, visible_fields, writable_fields
from ecs_games.errors import Place, Report, unknown_in_call
from ecs_games.loading.compiled import CompiledLevel
from ecs_games.loading.levels import compile_level
from ecs_games.loading.nodes import Node
from ecs_games.loading.template_rules import RULES, with_changes
from ecs_games.loading.templates import Templates
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.state import to_data

_WIDTH = 100
_NOTE_COLUMN = 44

Line = tuple[str, str]
"""YAML, and where it comes from."""


def explain(loaded: LoadedGame, name: str, level: str | None = None, difficulty: str | None = None) -> str:
    """The template of this name, and the entry of whatever else has it. Raises CallError if nothing has."""
    compiled, registry = _stage(loaded, level, difficulty), loaded.registry
    templates = compiled.templates
    tables = {
        "component": registry.components,
        "event": registry.events,
        "effect": registry.effects,
        "generator": registry.generators,
    }
    found = []
    if name in templates.built:
        rules = _rules_of(name, _written_templates(loaded, compiled), templates)
        found.append(_aligned([*_template(templates, registry, name), *_rules(rules)]))
    found += [_reference(what, name, table[name]) for what, table in tables.items() if name in table]
    if name in registry.functions:
        entry = function_entry(registry.functions[name])
        found.append("\n".join(_entry(replace(entry, name=f"{entry.name} (function)"), with_defaults=True)))
    if not found:
        known = [*templates.built, *(key for table in tables.values() for key in table), *registry.functions]
        raise unknown_in_call("template, component, event, effect, function or generator", name, known)
    return "\n\n".join(found)


def _stage(loaded: LoadedGame, level: str | None, difficulty: str | None) -> CompiledLevel:
    difficulty = loaded.default_difficulty if difficulty is None else difficulty
    if difficulty is not None and difficulty not in loaded.difficulties:
        raise unknown_in_call("difficulty", difficulty, loaded.difficulties)
    report, layers = Report(), [loaded.difficulties[difficulty]] if difficulty else []
    node = None if level is None else loaded.catalog.find(level).read(report)
    # With no level, a difficulty may set what only the levels define, and that is no mistake.
    compiled = compile_level(loaded.sources, loaded.registry, node, layers, report if node else Report())
    report.raise_errors()
    return compiled


def _template(templates: Templates, registry: Registry, name: str) -> Iterator[Line]:
    node, parents = templates.resolved[name], templates.parents[name]
    yield f"{name}:", _where(node.key) + (f", extends {', '.join(parents)}" if parents else "")
    parts = [part for part in templates.built[name] if type(part).__name__ in registry.components]
    for part in parts:
        kind, written = type(part), node.entries.get(type(part).__name__)
        values = to_data(part, visible_fields)
        if not is_always_bare(kind):
            values = {key: values[key] for key in writable_fields(kind)}
        if written and written.value is not None:
            yield from _value(kind.__name__, values, written, 1)
        else:
            bringers = [type(other).__name__ for other in parts if kind in getattr(other, "brings", ())]
            yield f"  {kind.__name__}: {as_yaml(values)}", f"brought by {', '.join(bringers)}"
    present = {type(part).__name__ for part in parts}
    for key, item in node.without(*present).entries.items():
        yield f"  {key}: null", f"removed at {_where(item.key)}"


def _value(key: str, value: Any, written: Node | None, depth: int) -> Iterator[Line]:
    start = f"{'  ' * depth}{as_yaml(key)}:"
    if written and value and isinstance(value, dict) and isinstance(written.value, dict):
        yield start, _where(written.key)
        for inner, item in value.items():
            # An included game writes its own names without its prefix.
            node = written.value.get(inner) or written.value.get(inner.rpartition("/")[2])
            yield from _value(inner, item, node, depth + 1)
    else:
        yield f"{start} {as_yaml(value)}", _where(written.place) if written else "default"


def _written_templates(loaded: LoadedGame, compiled: CompiledLevel) -> dict[str, Node]:
    own, added = loaded.sources.templates, compiled.node and compiled.node.entries.get("templates")
    changes = added.entries if added else {}
    return {**own, **{name: with_changes(own.get(name), node) for name, node in changes.items()}}


def _rules_of(name: str, written: Mapping[str, Node], templates: Templates) -> list[Node]:
    """As written, since a level loads those of an included template only if it uses that."""
    own = written[name].entries.get(RULES)
    parents = () if own and own.value is None else templates.parents[name]
    inherited = [rule for parent in parents for rule in _rules_of(parent, written, templates)]
    return list(dict.fromkeys([*inherited, *(own.items if own else ())]))


def _rules(rules: list[Node]) -> Iterator[Line]:
    if rules:
        yield f"  {RULES}:", "its parents' come first"
    for rule in rules:
        for index, (key, node) in enumerate(rule.entries.items()):
            yield f"    {' ' if index else '-'} {key}: {_as_written(node)}", _where(node.key)


def _as_written(node: Node) -> str:
    if isinstance(node.value, dict):
        return "{" + ", ".join(f"{key}: {_as_written(item)}" for key, item in node.value.items()) + "}"
    if isinstance(node.value, list):
        return f"[{', '.join(map(_as_written, node.value))}]"
    is_plain = isinstance(node.value, str) and not node.style and not re.search(r"[,\[\]{}]", node.value)
    return str(node.value) if is_plain else json.dumps(node.value, ensure_ascii=False)


def _where(place: Place) -> str:
    return f"{place.source.name}:{place.line}"


def _aligned(lines: list[Line]) -> str:
    column = min(_NOTE_COLUMN, max(len(text) for text, _ in lines))
    return "\n".join(f"{text:<{column}}  # {note}" for text, note in lines)


def _reference(what: str, name: str, kind: type) -> str:
    main = (event_entry if what == "event" else entry_of)(f"{name} ({what})", kind)
    entries = [main, *(entry_of(inner.__name__, inner) for inner in nested_in(kind))]
    return "\n\n".join("\n".join(_entry(entry, with_defaults=what != "event")) for entry in entries)


def _entry(entry: Entry, with_defaults: bool) -> Iterator[str]:
    yield entry.name
    yield from _wrapped(entry.about, 2)
    for row in entry.rows:
        default = row.default if row.default in ("required", "read-only", "") else f"default {row.default}"
        yield f"  {row.key}: {row.takes}" + (f"; {default}" if default and with_defaults else "")
        yield from _wrapped(row.meaning, 6)


def _wrapped(text: str, indent: int) -> list[str]:
    return textwrap.wrap(text, _WIDTH, initial_indent=" " * indent, subsequent_indent=" " * indent)
