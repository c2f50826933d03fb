"""Finds the templates that an editor's classes name."""

import re
from collections import defaultdict
from collections.abc import Mapping

from ecs_games.components.values import TemplateName
from ecs_games.errors import suggest
from ecs_games.loading.importers.imported import Meaning
from ecs_games.loading.nodes import Node
from ecs_games.loading.reader import Reader


def folded(name: str) -> str:
    """`Red Key`, `RedKey` and `red_key` are one name."""
    return re.sub(r"[\s_-]", "", name).casefold()


class Glossary:
    def __init__(self, legend: Mapping[str, Node], reader: Reader) -> None:
        self._templates, self._report = sorted(reader.names.templates), reader.report
        self._places = {key: node.key for key, node in legend.items()}
        self._legend: dict[str, tuple[str, ...]] = {
            key: reader.attempt(node, tuple[TemplateName, ...], f'"{key}" in "legend"') or ()
            for key, node in legend.items()
        }
        self._keys = {folded(key): key for key in legend} | {key: key for key in legend}
        self._seen: set[str] = set()
        self._whole: defaultdict[str, list[str]] = defaultdict(list)
        self._bare: defaultdict[str, list[str]] = defaultdict(list)
        for name in self._templates:
            self._whole[folded(name)].append(name)
            self._bare[folded(name.rpartition("/")[2])].append(name)

    def templates_of(self, meaning: Meaning) -> tuple[str, ...] | None:
        """None if nothing knows it. The legend may name it and give it none."""
        numbers = [alias for alias in meaning.aliases if alias.isdecimal()]
        keys = [self._key(name) for name in (meaning.name, *numbers)]
        wider = [self._key(name) for name in meaning.aliases]
        self._seen.update(key for key in keys + wider if key)
        if key := next(filter(None, keys), None):
            return self._legend[key]
        if len(found := self._candidates(meaning.name)) == 1:
            return (found[0],)
        key = next(filter(None, wider), None)
        return self._legend[key] if key else None

    def warn_of(self, meaning: Meaning, fate: str) -> None:
        """For one that nothing knows. `fate` says what becomes of it."""
        if not meaning.name:
            fault, remedy = "has no class", "give it a template's name as its class"
        elif found := self._candidates(meaning.name):
            fault, remedy = f'is a "{meaning.name}", which may be {" or ".join(found)}', "write the name exactly"
        else:
            fault = f'is a "{meaning.name[:60]}", which names no template'
            remedy = suggest(meaning.name, self._templates)
        self._report.warn(meaning.place, f"{meaning.label} {fault}, so it is {fate}", remedy)

    def warn_of_unused_keys(self) -> None:
        for key in self._legend:
            if key not in self._seen and len(key) != 1:
                remedy = "a key is a class, an identifier, an IntGrid number, or the name of a layer or an object"
                self._report.warn(self._places[key], f'nothing in the map is called "{key}"', remedy)

    def _key(self, name: str) -> str | None:
        return (self._keys.get(name) or self._keys.get(folded(name))) if name else None

    def _candidates(self, name: str) -> list[str]:
        found = (self._whole.get(folded(name)) or self._bare.get(folded(name), [])) if name else []
        return [name] if name in found else found
