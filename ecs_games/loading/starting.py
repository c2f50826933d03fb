"""Lays a level out for one seed: the tile map, and every entity with its place."""

import itertools
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from ecs_games.algorithms.grid import Grid
from ecs_games.algorithms.scatter import Scatter, distance_to_nearest
from ecs_games.components.input import Seat
from ecs_games.components.space import Hitbox, Position
from ecs_games.components.terrain import LONGEST_SIDE, Solid, TileMap, flags_of
from ecs_games.ecs import Stream, World
from ecs_games.ecs.fields import with_brought
from ecs_games.ecs.streams import Randomness
from ecs_games.errors import error_at, suggest
from ecs_games.loading.compiled import CompiledLevel, Prototype, characters_of
from ecs_games.systems.shared.level import StartingEntity
from ecs_games.systems.shared.spawning import MOST_ENTITIES, next_seat, spawn_copy
from ecs_games.systems.shared.spots import FillingSpots
from ecs_games.systems.shared.terrain import cell_of, resting_spot, spot_of, tiles_walled_by


class StartingState(NamedTuple):
    tilemap: TileMap
    entities: tuple[StartingEntity, ...]
    sides: tuple[Prototype, ...]
    """Entities that stand nowhere."""


def starting_state(compiled: CompiledLevel, seed: int) -> StartingState:
    """Raises ContentError past the limit on entities, or if the generator cannot do what it is asked."""
    rows, placed = (compiled.drawing.rows, list(compiled.placed)) if compiled.drawing else _generate(compiled, seed)
    _check_count(compiled, rows, len(placed))
    entries = [*_drawn(compiled, rows), *placed]
    if not (compiled.cast_is_default and any(entry.find(Seat) for entry in entries)):
        for placement, prototype in compiled.cast:
            tile = None if placement.at == "random" else placement.at
            entries.append(StartingEntity(prototype, tile, placement.place, placement.count))
    built, turns = compiled.templates.built, compiled.settings.turns
    sides = tuple(built[name] for name in (turns.sides if turns else ()) if name in built)
    return StartingState(_tilemap(compiled, rows), tuple(entries), sides)


def populate(world: World, starting: StartingState) -> None:
    """Spawn the entries in order. Random ones keep clear of all the others, and of each other."""
    placer, seat = _Placer(world, starting.entities), next_seat(world)
    for entry in starting.entities:
        hitbox = entry.find(Hitbox)
        for _ in range(entry.count):
            spot = spot_of(starting.tilemap, entry.tile, hitbox) if entry.tile else placer.choose(entry)
            entity = spawn_copy(world, entry.prototype, spot, seat=seat)
            if world.has(entity, Seat):
                seat += 1
            placer.note(entity)
    for prototype in starting.sides:
        spawn_copy(world, prototype, None)


class _Placer:
    """Chooses the places of the entities that have none, and is told of all as they are spawned."""

    def __init__(self, world: World, entries: tuple[StartingEntity, ...]) -> None:
        self._world = world
        self._entries = entries
        self._left = sum(entry.count for entry in entries if not entry.tile)
        self._rivals: Scatter[tuple[float, float]] = Scatter()
        self._solids = {cell_of(at) for _, _, at in world.query(Solid, Position)}

    @cached_property
    def _spots(self) -> FillingSpots:
        tiles = [entry.tile for entry in self._entries if entry.tile]
        return FillingSpots(self._world, [(int(column), int(row)) for column, row in tiles])

    def note(self, entity: int) -> None:
        if not self._left:
            return
        at = self._world.get(entity, Position)
        self._spots.take(cell_of(at))
        if self._world.has(entity, Solid):
            self._solids.add(cell_of(at))
        for cell in tiles_walled_by(self._world, entity):
            self._spots.wall_up(cell)
        if self._world.has(entity, Seat) and (at.x, at.y) not in self._rivals.around(at.x, at.y, 0, 0):
            self._rivals.add(at.x, at.y, (at.x, at.y))

    def choose(self, entry: StartingEntity) -> tuple[float, float]:
        self._left -= 1
        random, hitbox = self._world.random("placement"), entry.find(Hitbox) or Hitbox()
        if entry.find(Seat) is not None and self._rivals:
            # A seat takes the loneliest of a few spots, so that nobody starts under fire.
            tries = [spot for _ in range(6) if (spot := self._spots.choose(random, hitbox))]
            spot = max(tries, key=lambda spot: distance_to_nearest(self._rivals, spot), default=None)
        else:
            spot = self._spots.choose(random, hitbox)
        return spot or self._on_the_bottom_edge(entry, hitbox, random)

    def _on_the_bottom_edge(self, entry: StartingEntity, hitbox: Hitbox, random: Stream) -> tuple[float, float]:
        """With no floor to stand on, the ground is the lowest row that has room."""
        tilemap = self._world.resource(TileMap)
        for _, row in itertools.groupby(reversed(tilemap.grid.open_cells), key=lambda cell: cell[1]):
            spots = [resting_spot(tilemap, cell, hitbox) for cell in row if cell not in self._solids]
            if spots := [spot for spot in spots if not tilemap.grid.overlaps_wall(*spot, hitbox.rx, hitbox.ry)]:
                return random.choice(spots[::-1])
        remedy = 'draw one, or give the level its own "entities"'
        raise error_at(entry.place, "the map has no free tile for this entity", remedy)


def _generate(compiled: CompiledLevel, seed: int) -> tuple[tuple[str, ...], list[StartingEntity]]:
    """A generator returns rows, or rows and a list of `(template, (column, row), *components)`."""
    place, built = (
        next(iter(compiled.written.entries["generate"].entries.values()), compiled.written).key,
        compiled.templates.built,
    )
    try:
        made = compiled.settings.generate.generate(Stream(Randomness(seed), "generate"))
    except ValueError as error:
        raise error_at(place, str(error)) from None
    rows, placed = (made, ()) if not made or isinstance(made[0], str) else made
    if not rows or len(set(map(len, rows))) != 1 or not 0 < max(len(rows), len(rows[0])) <= LONGEST_SIDE:
        raise error_at(place, f"the generator must give a rectangle of rows, within {LONGEST_SIDE} by {LONGEST_SIDE}")
    for what, names, known in (
        ("character", set().union(*rows), compiled.symbols),
        ("template", {item[0] for item in placed}, built),
    ):
        for name in sorted(names.difference(known)):
            raise error_at(place, f'the generator gave the unknown {what} "{name}"', suggest(name, known))
    entries = [
        StartingEntity(tuple(with_brought([*built[name], *extra]).values()), tile, place)
        for name, tile, *extra in placed
    ]
    return tuple(rows), entries


def _check_count(compiled: CompiledLevel, rows: tuple[str, ...], generated: int) -> None:
    total = generated + sum(
        row.count(char) * len(symbol.entities)
        for char, symbol in compiled.symbols.items()
        if symbol.entities
        for row in rows
    )
    place = compiled.written.entries.get("map", compiled.written).key
    for placement, _ in compiled.cast:
        if total <= MOST_ENTITIES:
            total, place = total + placement.count, placement.place or place
    if total > MOST_ENTITIES:
        raise error_at(place, f"this makes {total:,} entities, over the limit of {MOST_ENTITIES:,}")


def _drawn(compiled: CompiledLevel, rows: tuple[str, ...]) -> Iterator[StartingEntity]:
    makers = {char for char, symbol in compiled.symbols.items() if symbol.entities}
    for row, text in enumerate(rows):
        for column, char in enumerate(text if makers.intersection(text) else ""):
            for prototype in compiled.symbols[char].entities:
                yield StartingEntity(
                    prototype, (column, row), compiled.drawing.place_of(column, row) if compiled.drawing else None
                )


def _tilemap(compiled: CompiledLevel, rows: tuple[str, ...]) -> TileMap:
    tiles = {char: symbol.terrain for char, symbol in compiled.symbols.items()}
    table = {ord(char): flags_of(terrain) for char, terrain in tiles.items() if len(char) == 1}
    grid = Grid([row.translate(table).encode("latin-1") for row in rows])
    return TileMap(grid, compiled.settings.camera.view == "side", rows, tiles, characters_of(compiled.symbols))
