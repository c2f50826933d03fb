"""A level before it starts, as a mechanic's checks see it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from ecs_games.algorithms.grid import Cell
from ecs_games.components.identity import FAMILY, Families, Template
from ecs_games.components.rules import Rule
from ecs_games.components.space import Hitbox
from ecs_games.components.terrain import Tile, TileMap
from ecs_games.components.turns import Turns
from ecs_games.errors import Place

T = TypeVar("T")


@dataclass(frozen=True)
class StartingEntity:
    """What the map or `entities` puts on a level. With no tile, each of `count` goes to a random one."""

    prototype: tuple[Any, ...]
    tile: tuple[float, float] | None
    place: Place | None
    count: int = 1

    @property
    def template(self) -> str:
        return next(part.name for part in self.prototype if type(part) is Template)

    def find(self, kind: type[T]) -> T | None:
        """Its component of this type, or None."""
        return next((part for part in self.prototype if type(part) is kind), None)


Culprit = StartingEntity | Rule | Cell | str | None
"""An entity, a rule, a tile of the map, the name of a template, or the level as a whole."""


@dataclass(frozen=True)
class Level:
    """What a function given to `registry.check` looks at, and reports to."""

    tilemap: TileMap
    entities: tuple[StartingEntity, ...]
    rules: tuple[Rule, ...]
    templates: Mapping[str, Mapping[type, Any]]
    """The components of each template, by their type."""
    used_templates: tuple[str, ...]
    """Those that the legend, the entities, the rules or other templates name."""
    turns: Turns | None
    """None in a real-time game."""
    actions: tuple[str, ...]
    """Those of `controls`."""
    _families: Families
    _settings: Mapping[type, Any]
    _report: Callable[[Culprit, str, str, bool], None]
    _cast: list[Any] = field(default_factory=list, init=False, repr=False, compare=False)
    """Filled by `cast_of` for the first check that asks."""

    def settings(self, kind: type[T]) -> T:
        """This level's values of a class given to `registry.settings`."""
        found: T = self._settings[kind]
        return found

    def heirs_of(self, template: str) -> set[str]:
        """The template, and all that extend it."""
        return {name for name, families in self._families.of.items() if template + FAMILY in families}

    def error(self, culprit: Culprit, message: str, remedy: str = "") -> None:
        """Report a mistake, which keeps the level from starting."""
        self._report(culprit, message, remedy, False)

    def warn(self, culprit: Culprit, message: str, remedy: str = "") -> None:
        """Report what is probably not meant. Only `check` shows it."""
        self._report(culprit, message, remedy, True)


def warn_if_untouchable(level: Level, culprit: Culprit, template: str) -> None:
    parts = level.templates.get(template, {})
    if Tile in parts:
        level.warn(
            culprit,
            f'"{template}" is terrain, which nothing touches',
            'take its Tile away; or in a rule, use "bumped" or at(self, ...)',
        )
    elif parts and Hitbox not in parts:
        level.warn(culprit, f'"{template}" has no Hitbox, so it touches nothing', 'add "Hitbox: {}"')


def works_by_touch(kind: type) -> Callable[[Level], None]:
    """A check that whatever has this component can be touched."""

    def check(level: Level) -> None:
        for name in level.used_templates:
            if kind in level.templates[name]:
                warn_if_untouchable(level, name, name)

    return check


def does_nothing_as_terrain(kind: type, remedy: str) -> Callable[[Level], None]:
    """A check that whatever has this component is an entity, and not a tile."""

    def check(level: Level) -> None:
        for name in level.used_templates:
            if kind in level.templates[name] and Tile in level.templates[name]:
                level.warn(name, f'"{name}" is terrain, so its {kind.__name__} does nothing', remedy)

    return check


def works_in_turns(kind: type) -> Callable[[Level], None]:
    """A check that this component is only used in a turn game."""

    def check(level: Level) -> None:
        holder = next((entity for entity in level.entities if entity.find(kind)), None)
        if holder and level.turns is None:
            level.warn(holder, f"{kind.__name__} does nothing outside a turn game", 'add "turns: {}" to game.yaml')

    return check
