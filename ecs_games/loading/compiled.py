"""A compiled level, and the characters of its map."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from ecs_games.components.appearance import Appearance
from ecs_games.components.identity import Template
from ecs_games.components.rules import Rules
from ecs_games.components.travel import Destination, TravelSettings
from ecs_games.errors import Report
from ecs_games.loading.maps import Drawing
from ecs_games.loading.nodes import Node
from ecs_games.loading.reader import Reader
from ecs_games.loading.specs import GameFile, LevelFile, Placement
from ecs_games.loading.templates import Templates
from ecs_games.systems.shared.level import StartingEntity
from ecs_games.systems.shared.outlook import by_type
from ecs_games.systems.travel import destinations

Prototype = tuple[Any, ...]


@dataclass(frozen=True)
class MergedSettings(GameFile, LevelFile):
    """A game's settings with a level's on top."""


class Symbol(NamedTuple):
    """What one character of a map stands for."""

    terrain: Mapping[type, Any]
    entities: tuple[Prototype, ...]


@dataclass
class CompiledLevel:
    """One level, ready to start any number of times. Parts that are wrong are missing, and in the report."""

    settings: MergedSettings
    written: Node
    """The YAML of the settings."""
    node: Node | None
    """The level's own YAML, with what an editor's map sets."""
    reader: Reader
    templates: Templates
    resources: tuple[Any, ...] = ()
    symbols: dict[str, Symbol] = field(default_factory=dict)
    drawing: Drawing | None = None
    cast: list[tuple[Placement, Prototype]] = field(default_factory=list)
    cast_is_default: bool = True
    placed: tuple[StartingEntity, ...] = ()
    """The entities of an editor's map, which its rows do not show."""
    changes: tuple[Node, ...] = ()
    """For each of those, how it differs from its template."""
    files: tuple[Path, ...] = ()
    """All that an editor's map was read from."""
    lent: Mapping[str, Appearance] = field(default_factory=dict)
    """The looks that an editor's tiles give to templates which have none."""

    @property
    def report(self) -> Report:
        return self.reader.report

    @property
    def destinations(self) -> list[Destination]:
        """Where its edges and its rules can send the players."""
        resources = by_type(self.resources)
        return destinations(resources[TravelSettings], resources[Rules].rules)


def characters_of(symbols: Mapping[str, Symbol]) -> dict[str, str]:
    """For each terrain, the first character that stands for it alone."""
    alone = [(char, symbol.terrain) for char, symbol in symbols.items() if not symbol.entities and len(char) == 1]
    return {terrain[Template].name: char for char, terrain in reversed(alone) if terrain}


def add_symbols_for_rules(compiled: CompiledLevel) -> None:
    """A terrain that only rules place gets a character too: one of its name's, if any is free."""
    built, symbols = compiled.templates.built, compiled.symbols
    for name in sorted((compiled.reader.names.used_terrains & built.keys()) - characters_of(symbols).keys()):
        symbols[spare_character(name.rpartition("/")[2], symbols)] = Symbol(by_type(built[name]), ())


def spare_character(wanted: str, symbols: Mapping[str, Symbol]) -> str:
    return next(char for char in itertools.chain(wanted, map(chr, itertools.count(0xC0))) if char not in symbols)
