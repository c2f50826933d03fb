"""Lays a stage out for one seed: the tile map, and every entity with its place."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from ecs_games.algorithms import grid as flags
from ecs_games.algorithms.grid import Cell, Grid
from ecs_games.components.climbing import Ladder
from ecs_games.components.input import Seat
from ecs_games.components.space import Hitbox, Position
from ecs_games.components.terrain import LONGEST_SIDE, Solid, Tile, TileMap
from ecs_games.ecs import Stream, World
from ecs_games.ecs.fields import with_brought
from ecs_games.ecs.streams import Randomness
from ecs_games.errors import Place, error_at, suggest
from ecs_games.loading.stage import Prototype, Stage
from ecs_games.systems.entities import MOST_ENTITIES, spawn_copy
from ecs_games.systems.terrain import cell_of, random_spot, resting_spot


@dataclass(frozen=True)
class Entry:
    """Entities to spawn. With no tile, each goes to a random one."""

    prototype: Prototype
    tile: tuple[float, float] | None
    place: Place | None
    count: int = 1

    def find(self, kind: type) -> Any:
        return next((part for part in self.prototype if type(part) is kind), None)


@dataclass(frozen=True)
class Layout:
    tilemap: TileMap
    entries: tuple[Entry, ...]
    sides: tuple[Prototype, ...]
    """Entities that stand nowhere."""


def lay_out(stage: Stage, seed: int) -> Layout:
    """Raises ContentError past the limit on entities, or if the generator cannot do what it is asked."""
    rows, placed = (stage.drawing.rows, []) if stage.drawing else _generate(stage, seed)
    _check_count(stage, rows, len(placed))
    entries = [*_drawn(stage, rows), *placed]
    if not (stage.cast_is_default and any(entry.find(Seat) for entry in entries)):
        for placement, prototype in stage.cast:
            tile = None if placement.at == "random" else placement.at
            entries.append(Entry(prototype, tile, placement.place, placement.count))
    built, turns = stage.templates.built, stage.setup.turns
    sides = tuple(built[name] for name in (turns.sides if turns else ()) if name in built)
    return Layout(_tilemap(stage, rows), tuple(entries), sides)


def populate(world: World, layout: Layout) -> None:
    """Spawn the entries in order. Random ones keep clear of all the others, and of each other."""
    taken = {(int(entry.tile[0]), int(entry.tile[1])) for entry in layout.entries if entry.tile}
    for entry in layout.entries:
        hitbox = entry.find(Hitbox)
        for _ in range(entry.count):
            spot = _spot_of(layout.tilemap, entry.tile, hitbox) if entry.tile else _random(world, entry, taken)
            entity = spawn_copy(world, entry.prototype, spot)
            taken.add(cell_of(world.get(entity, Position)))
    for prototype in layout.sides:
        spawn_copy(world, prototype, None)


def spot_of(layout: Layout, entry: Entry) -> tuple[float, float]:
    assert entry.tile is not None
    return _spot_of(layout.tilemap, entry.tile, entry.find(Hitbox))


def _spot_of(tilemap: TileMap, tile: tuple[float, float], hitbox: Hitbox | None) -> tuple[float, float]:
    """The tile's centre; but seen from the side, a body taller than a tile stands on its bottom."""
    tall = hitbox.ry - 0.5 if hitbox and tilemap.side_view and hitbox.ry > 0.5 else 0.0
    return tile[0] + 0.5, tile[1] + 0.5 - tall


def _random(world: World, entry: Entry, taken: set[Cell]) -> tuple[float, float]:
    tilemap, random, hitbox = (
        world.resource(TileMap),
        world.random("placement"),
        entry.find(Hitbox) or Hitbox(),
    )
    rivals = [(at.x, at.y) for _, _, at in world.query(Seat, Position)] if entry.find(Seat) else []
    # A seat takes the loneliest of a few spots, so that nobody starts under fire.
    tries = [spot for _ in range(6 if rivals else 1) if (spot := random_spot(world, random, hitbox, taken))]
    if tries:
        return max(tries, key=lambda spot: min((math.dist(spot, rival) for rival in rivals), default=0))
    # With no floor to stand on, the bottom edge is ground.
    solids = {cell_of(position) for _, _, position in world.query(Solid, Position)}
    spots = [resting_spot(tilemap, cell, hitbox) for cell in tilemap.grid.open_cells if cell not in solids]
    spots = [spot for spot in spots if not tilemap.grid.overlaps_wall(*spot, hitbox.rx, hitbox.ry)]
    if not spots:
        raise error_at(
            entry.place,
            "the map has no free tile for this entity",
            'draw one, or give the level its own "entities"',
        )
    return random.choice([spot for spot in spots if spot[1] == spots[-1][1]])


def _generate(stage: Stage, seed: int) -> tuple[tuple[str, ...], list[Entry]]:
    """A generator returns rows, or rows and a list of `(template, (column, row), *components)`."""
    place, built = (
        next(iter(stage.settings.entries["generate"].entries.values()), stage.settings).key,
        stage.templates.built,
    )
    try:
        made = stage.setup.generate.generate(Stream(Randomness(seed), "generate"))
    except ValueError as error:
        raise error_at(place, str(error)) from None
    rows, placed = (made, ()) if not made or isinstance(made[0], str) else made
    if not rows or len(set(map(len, rows))) != 1 or not 0 < max(len(rows), len(rows[0])) <= LONGEST_SIDE:
        raise error_at(place, f"the generator must give a rectangle of rows, within {LONGEST_SIDE} by {LONGEST_SIDE}")
    for what, names, known in (
        ("character", set().union(*rows), stage.symbols),
        ("template", {item[0] for item in placed}, built),
    ):
        for name in sorted(names.difference(known)):
            raise error_at(place, f'the generator gave the unknown {what} "{name}"', suggest(name, known))
    entries = [
        Entry(tuple(with_brought([*built[name], *extra]).values()), tile, place) for name, tile, *extra in placed
    ]
    return tuple(rows), entries


def _check_count(stage: Stage, rows: tuple[str, ...], generated: int) -> None:
    total = generated + sum(
        row.count(char) * len(symbol.entities)
        for char, symbol in stage.symbols.items()
        if symbol.entities
        for row in rows
    )
    place = stage.settings.entries.get("map", stage.settings).key
    for placement, _ in stage.cast:
        if total <= MOST_ENTITIES:
            total, place = total + placement.count, placement.place or place
    if total > MOST_ENTITIES:
        raise error_at(place, f"this makes {total:,} entities, over the limit of {MOST_ENTITIES:,}")


def _drawn(stage: Stage, rows: tuple[str, ...]) -> Iterator[Entry]:
    makers = {char for char, symbol in stage.symbols.items() if symbol.entities}
    for row, text in enumerate(rows):
        for column, char in enumerate(text if makers.intersection(text) else ""):
            for prototype in stage.symbols[char].entities:
                yield Entry(prototype, (column, row), stage.drawing.place_of(column, row) if stage.drawing else None)


def _tilemap(stage: Stage, rows: tuple[str, ...]) -> TileMap:
    tiles = {char: symbol.terrain for char, symbol in stage.symbols.items()}
    table = {ord(char): _flags(terrain) for char, terrain in tiles.items() if len(char) == 1}
    grid = Grid([row.translate(table).encode("latin-1") for row in rows])
    return TileMap(grid, stage.setup.camera.view == "side", rows, tiles)


def _flags(terrain: Mapping[type, Any]) -> int:
    tile, ladder = terrain.get(Tile, Tile()), terrain.get(Ladder)
    stops_bullets = tile.solid if tile.stops_bullets is None else tile.stops_bullets
    value: int = flags.SOLID * tile.solid | flags.STOPS_BULLETS * stops_bullets | flags.HOLE * tile.hole
    return value | (flags.LADDER | flags.UP * ladder.up | flags.DOWN * ladder.down if ladder else 0)
