"""The JSON Schema of each kind of content file, for editors."""

import json
import re
from collections.abc import Callable, Iterable
from typing import Any

from ecs_games.authoring.docstrings import field_docs, summary_of
from ecs_games.authoring.entries import TEMPLATE_RULES
from ecs_games.authoring.value_schema import NULL, TEXT, Schema, ValueSchemas, any_of, closed, described, list_of
from ecs_games.components.appearance import Part
from ecs_games.components.rules import Rule
from ecs_games.components.values import EventName
from ecs_games.ecs import Registry
from ecs_games.ecs.fields import is_always_bare, visible_fields, writable_fields
from ecs_games.errors import unknown_in_call
from ecs_games.loading.overrides import settable_keys
from ecs_games.loading.parsing import FORMAT
from ecs_games.loading.scenario_specs import Scenario, Totals
from ecs_games.loading.specs import GameFile, LevelFile, Overrides, TemplateTable, with_mechanics

KINDS = ("game", "template", "model", "level", "scenario", "text")

_FORMAT = {"format": {"const": int(FORMAT), "description": "The version of the file's format."}}
_NO_MAP = {
    "properties": {"map": {"not": {"type": "string", "pattern": r"\n"}}},
    "additionalProperties": {"not": {"type": "string", "pattern": r"^(\S+\n){2,}$"}},
}
"""A text file may have any key, so a level with a misspelt one would pass for it."""


def build_schema(registry: Registry, kind: str | None = None) -> Schema:
    """The schema of one kind of file, or one that accepts them all. Raises CallError."""
    if kind is not None and kind not in KINDS:
        raise unknown_in_call("kind of file", kind, KINDS)
    files = _Files(registry)
    if kind:
        body = files.file(kind)
    else:
        body = any_of(*(files.file(name) | ({"allOf": [_NO_MAP]} if name == "text" else {}) for name in KINDS))
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"An ecs-games {kind or 'content'} file",
        **body,
        "$defs": files.values.definitions,
    }


def schema_text(registry: Registry, kind: str | None = None) -> str:
    return json.dumps(build_schema(registry, kind), indent=1) + "\n"


class _Files:
    def __init__(self, registry: Registry) -> None:
        self.registry = registry
        self.values = ValueSchemas(registry, self._special)

    def file(self, kind: str) -> Schema:
        if kind in ("game", "level"):
            return closed(
                self._keys(with_mechanics(GameFile if kind == "game" else LevelFile, self.registry)) | _FORMAT
            )
        if kind == "scenario":
            listed = list_of(self.values.define("scenario", self._scenario))
            return closed({"scenarios": listed} | _FORMAT) | {"type": "object", "required": ["scenarios"]}
        item = self._template() if kind == "template" else self._model() if kind == "model" else TEXT
        return closed(_FORMAT) | {"additionalProperties": item}

    def _special(self, hint: Any) -> Schema | None:
        if hint == TemplateTable:
            return {"type": "object", "additionalProperties": self._template()}
        return self.values.define("overrides", self._overrides) if hint == Overrides else None

    def _keys(self, kind: type) -> dict[str, Schema]:
        return self.values.properties(kind, writable_fields(kind))

    def _template(self) -> Schema:
        extends = described(list_of(TEXT), "The templates that it starts from. Its own values go on top.")
        rules = described(self.values.of(tuple[Rule, ...]), TEMPLATE_RULES)
        keys = {"extends": extends, "rules": rules}
        return self.values.define("template", lambda: closed(keys | self.values.components()) | {"type": "object"})

    def _model(self) -> Schema:
        return self.values.define(
            "model", lambda: any_of({"type": "array", "items": self._model()}, self.values.record(Part))
        )

    def _overrides(self) -> Schema:
        paths = self._paths(self.values.record, writable_fields)
        return closed({}) | {
            "patternProperties": paths | {rf"^({'|'.join(settable_keys(self.registry))})(\.|$)": {}, r"\.extends$": {}}
        }

    def _paths(self, whole: Callable[[type], Schema], fields: Callable[[type], Iterable[str]]) -> dict[str, Schema]:
        """Patterns for the keys `template.Component` and `template.Component.field`."""
        paths: dict[str, Schema] = {}
        for name, kind in self.registry.components.items():
            paths[rf"^[^.]+\.{name}$"] = whole(kind)
            if keys := ".+" if is_always_bare(kind) else "|".join(map(re.escape, fields(kind))):
                paths[rf"^[^.]+\.{name}\.({keys})(\.|$)"] = {}
        return paths

    def _scenario(self) -> Schema:
        name = self.values.of(EventName)
        event = any_of(name, {"type": "object", "properties": {"type": name}, "required": ["type"]})
        events = any_of(list_of(event), self.values.of(dict[EventName, int]), NULL)
        totals = self._keys(Totals) | {"events": described(events, field_docs(Totals)["events"])}
        variable = {rf"^[^.]+\.(?!({'|'.join(self.registry.components)})$)[^.]+$": {"type": "number"}}
        expect = closed(totals) | {"patternProperties": self._paths(self.values.state, visible_fields) | variable}
        keys = (
            self._keys(with_mechanics(Scenario, self.registry))
            | totals
            | {"expect": described(expect, field_docs(Scenario)["expect"])}
        )
        return described(closed(keys) | {"type": "object"}, summary_of(Scenario))
