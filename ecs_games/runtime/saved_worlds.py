"""Snapshots as plain data. An entity lists its components by name, each with the fields that its template lacks."""

import contextlib
import dataclasses
import enum
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from ecs_games.components.appearance import Appearance, Models
from ecs_games.components.expressions import Expression, Formulas
from ecs_games.components.gifts import Gift
from ecs_games.components.identity import Blueprints, Template
from ecs_games.components.input import Input
from ecs_games.components.scenery import Assets
from ecs_games.components.space import Position
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import Clock, World, forms
from ecs_games.ecs.fields import Mark, all_fields
from ecs_games.ecs.plain import Misfit, PlainForm, Unsavable
from ecs_games.ecs.snapshots import Snapshot, components_in, save_entity
from ecs_games.ecs.streams import Randomness
from ecs_games.ecs.world import WORLD_ENTITY
from ecs_games.errors import error_at
from ecs_games.loading.held_maps import with_borrowed_art, without_borrowed_art
from ecs_games.runtime.origin import Origin
from ecs_games.systems.shared.outlook import Parts, by_type
from ecs_games.systems.shared.spawning import MOST_ENTITIES

_TEMPLATE, _TERRAIN = "template", "terrain"
_ANYTHING = forms.form_of(Any)


class SavedWorlds:
    def __init__(self, origin: Origin, fresh: World | None = None, whole: bool = False) -> None:
        """Reading needs a `fresh` world of the same origin. With `whole`, nothing is left to the templates."""
        constants = by_type(origin.constants)
        self._constants, self._blueprints, self._whole = constants, constants[Blueprints].by_name, whole
        self._leaves_out_art = whole or origin.is_from_elsewhere
        self._fresh = by_type(fresh.components(WORLD_ENTITY)) if fresh else {}
        self._with_art = fresh if origin.is_from_elsewhere and origin.file else None
        """A level that was started from its editor's file has the art that a save leaves out."""
        self._woken_at_first = fresh._ever_held if fresh else frozenset()
        registry, grid = origin.game.registry, origin.starting.tilemap.grid
        self._wakers = {kind for system in origin.systems for kind in system.needs}
        self._wakers.update(source.needs for source in registry.move_sources)
        names: dict[str, Callable[[str], object]] = {
            "template": self._blueprints.__contains__,
            "model": constants[Models].by_name.__contains__,
            "color": re.compile("#[0-9a-f]{6}").fullmatch,
            **dict.fromkeys(("sound", "image"), constants[Assets].paths.__contains__),
            **dict.fromkeys(("selector", "target"), bool),
        }
        faults: dict[type, Callable[[Any], str | None]] = {
            Position: lambda at: (
                None if _is_within(at.x, grid.width) and _is_within(at.y, grid.height) else "is off the map"
            ),
            Gift: lambda gift: None if self._can_give_back(gift) else "does not fit the component that it lends",
            Input: lambda given: None if given.players == origin.choice.players else "has the wrong number of players",
        }
        by_text: dict[type, Any] = {Expression: constants[Formulas].in_components}
        self._form = PlainForm(_classes(origin, constants), names, faults, not whole, by_text)

    def write(self, snapshot: Snapshot, later: Snapshot | None = None) -> dict[str, Any]:
        """With `later`, only the entities that differ from it. Raises ContentError."""
        return {"entities": dict(self.write_entities(snapshot, later))} | self.write_rest(snapshot)

    def write_entities(self, snapshot: Snapshot, later: Snapshot | None = None) -> Iterator[tuple[str, Any]]:
        """One at a time, each with its id. Raises ContentError."""
        others = later.entities if later else {}
        yield from ((str(entity), None) for entity in sorted(others.keys() - snapshot.entities.keys()))
        with _explaining_what_is_unsavable():
            for entity, saved in sorted(snapshot.entities.items()):
                if others.get(entity) != saved:
                    yield str(entity), self._write_entity(entity, components_in(saved))

    def write_rest(self, snapshot: Snapshot) -> dict[str, Any]:
        """All but the entities. Raises ContentError."""
        with _explaining_what_is_unsavable():
            return {
                "next_entity": snapshot.next_entity,
                "woken": sorted(map(self._form.name_of, snapshot.ever_held & self._wakers)),
                "events": [self._form.write(event, _ANYTHING) for event in snapshot.waiting_events],
            }

    def read(self, data: Any, later: Snapshot | None = None) -> Snapshot:
        """Raises Misfit."""
        match data:
            case {
                "next_entity": int(next_entity),
                "entities": dict(listed),
                "woken": list(woken),
                "events": list(events),
            }:
                pass
            case _:
                raise Misfit('should have "next_entity", "entities", "woken" and "events"').within("a world")
        entities = dict(later.entities) if later else {}
        if len(listed) > 2 * MOST_ENTITIES:
            raise Misfit(f"pass the limit of {MOST_ENTITIES:,}").within("entities")
        for key, item in listed.items():
            if not (isinstance(key, str) and re.fullmatch("[1-9][0-9]{0,14}", key)):
                raise Misfit(f"has the id {key!r:.40}").within("an entity")
            try:
                entities.pop(int(key), None)
                if item is not None:
                    entities[int(key)] = save_entity(self._read_entity(int(key), item).values())
            except Misfit as misfit:
                raise misfit.within(f"entity {key}") from None
        if WORLD_ENTITY not in entities or not max(entities) < next_entity < 10**15:
            raise Misfit("lacks entity 1, or its next id is not free").within("a world")
        try:
            held = {*map(self._form.class_called, woken), *(kind for saved in entities.values() for kind in saved[0])}
            waiting = tuple(self._form.read(event, _ANYTHING) for event in events)
        except Misfit as misfit:
            raise misfit.within("a world") from None
        return Snapshot(dict(sorted(entities.items())), next_entity, waiting, self._woken_at_first | held)

    def write_component(self, part: Any) -> dict[str, Any]:
        """With every field, so that it owes nothing to a template. Raises ContentError."""
        with _explaining_what_is_unsavable():
            return self._form.write_whole(part)

    def read_component(self, name: str, data: Any, owned: Parts) -> Any:
        """For an entity that has these components. Raises Misfit."""
        kind = self._form.class_called(name)
        return _with_declared_keys(self._form.read_record(data, kind, owned.get(kind)), owned.get(kind))

    def _can_give_back(self, gift: Gift) -> bool:
        """The types of its old values depend on what it lends, so no declaration covers them."""
        if not gift.replaced:
            return gift.replaced in (None, ())
        if not (isinstance(gift.what, type) and dataclasses.is_dataclass(gift.what) and type(gift.replaced) is tuple):
            return False
        return all(
            type(pair) is tuple
            and len(pair) == 2
            and any(
                item.name == pair[0] and self._form.fits(pair[1], forms.form_of(item.hint))
                for item in all_fields(gift.what)
            )
            for pair in gift.replaced
        )

    def _write_entity(self, entity: int, parts: dict[type, Any]) -> dict[str, Any]:
        if entity == WORLD_ENTITY:
            changed = {kind: part for kind, part in parts.items() if part is not self._constants.get(kind)}
            terrain = self._write_terrain(changed.pop(TileMap)) if TileMap in changed else []
            return self._write_parts(changed, self._constants) | ({_TERRAIN: terrain} if terrain else {})
        if self._leaves_out_art and Appearance in parts:
            parts[Appearance] = without_borrowed_art(parts[Appearance])
        if Template not in parts or parts[Template].name not in self._blueprints or self._whole:
            return self._write_parts(parts, {})
        name = parts.pop(Template).name
        base = by_type(self._blueprints[name])
        removed = {self._form.name_of(kind): None for kind in base if kind not in parts and kind is not Template}
        return {_TEMPLATE: name} | self._write_parts(parts, base) | removed

    def _write_terrain(self, tilemap: TileMap) -> list[list[Any]]:
        """The column, row and template of each tile that has changed."""
        return [
            [column, row, tilemap.tiles[char][Template].name]
            for row, (old, new) in enumerate(zip(self._constants[TileMap].rows, tilemap.rows, strict=True))
            for column, char in enumerate(new if new != old else "")
            if char != old[column]
        ]

    def _read_terrain(self, changes: Any) -> TileMap:
        tilemap: TileMap = self._constants[TileMap]
        for change in changes if isinstance(changes, list) else [None]:
            match change:
                case [int(column), int(row), str(name)] if name in tilemap.characters:
                    if not tilemap.grid.contains(column, row):
                        raise Misfit("is off the map").within(_TERRAIN)
                    tilemap = tilemap.with_terrain(column, row, name)
                case _:
                    raise Misfit("should list a column, a row and a terrain of this game").within(_TERRAIN)
        return tilemap

    def _write_parts(self, parts: Parts, base: Parts) -> dict[str, Any]:
        return {self._form.name_of(kind): self._form.write_record(part, base.get(kind)) for kind, part in parts.items()}

    def _read_entity(self, entity: int, data: Any) -> dict[type, Any]:
        if not isinstance(data, dict):
            raise Misfit("should be a mapping of components")
        if entity == WORLD_ENTITY:
            base, parts = self._constants, {**self._fresh, **self._constants}
        else:
            name = data.get(_TEMPLATE)
            if _TEMPLATE in data and not (isinstance(name, str) and name in self._blueprints):
                raise Misfit(f"is of the template {name!r:.60}, which this game does not have")
            parts = dict(base := by_type(self._blueprints[name] if name else ()))
        for key, fields in data.items():
            if key == _TEMPLATE:
                continue
            if key == _TERRAIN and entity == WORLD_ENTITY:
                parts[TileMap] = self._read_terrain(fields)
                continue
            kind = self._form.class_called(key)
            try:
                if fields is None and entity != WORLD_ENTITY:
                    parts.pop(kind, None)
                else:
                    parts[kind] = _with_declared_keys(
                        self._form.read_record(fields, kind, base.get(kind)), parts.get(kind)
                    )
            except Misfit as misfit:
                raise misfit.within(key) from None
        if self._with_art and Appearance in parts:
            is_as_placed = self._with_art.find(entity, Template) == parts.get(Template)
            lender = self._with_art.find(entity, Appearance) if is_as_placed else base.get(Appearance)
            parts[Appearance] = with_borrowed_art(parts[Appearance], lender)
        return parts


@contextlib.contextmanager
def _explaining_what_is_unsavable() -> Iterator[None]:
    try:
        yield
    except Unsavable as error:
        remedy = "keep state in dataclasses of plain values, at the top level of a plug-in or in its registry"
        raise error_at(None, f"this play cannot be saved: {error}", remedy) from None


def _is_within(value: Any, most: int) -> bool:
    return isinstance(value, int | float) and 0 <= value <= most


def _with_declared_keys(record: Any, start: Any) -> Any:
    for item in all_fields(type(record)) if start else ():
        if Mark.DECLARED_KEYS in item.marks and isinstance(saved := getattr(record, item.name), dict):
            setattr(record, item.name, getattr(start, item.name) | saved)
    return record


def _classes(origin: Origin, constants: Iterable[type]) -> dict[str, type]:
    """Each by its name. One that a later class shadows goes by its module's name too."""
    kinds = [Clock, Randomness, Gift, *constants, *origin.game.registry.declarations]
    kinds += [kind for system in origin.systems for kind in (*system.needs, *system.declared.adds)]
    kinds += [brought for kind in kinds for brought in getattr(kind, "brings", ())]
    # A plug-in need not register what only its own systems use.
    homes = dict.fromkeys(
        getattr(item, "__module__", "") for item in (*kinds, *(system.run for system in origin.systems))
    )
    spare = [
        item
        for home in homes
        if not home.startswith("ecs_games.")
        for item in getattr(sys.modules.get(home), "__dict__", {}).values()
        if isinstance(item, type) and (dataclasses.is_dataclass(item) or isinstance(item, enum.EnumMeta))
    ]
    ours_first = sorted(dict.fromkeys([*spare, *kinds]), key=lambda kind: not kind.__module__.startswith("ecs_games."))
    in_full = {f"{kind.__module__.rpartition('.')[2]}.{kind.__name__}": kind for kind in ours_first}
    return in_full | {kind.__name__: kind for kind in ours_first}
