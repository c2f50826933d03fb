"""Warns of a plain ladder in a floor, off which a climber cannot step."""

from collections.abc import Iterator

from ecs_games.algorithms.grid import DOWN, FLOOR, LADDER, SOLID, UP, Cell, is_wall
from ecs_games.components.climbing import Climb, Ladder
from ecs_games.components.terrain import TileMap, flags_of
from ecs_games.systems.shared.cast import cast_of, may_have
from ecs_games.systems.shared.level import Level


def ladders_can_be_left(level: Level) -> None:
    """A check. One warning stands for all such tiles of a level."""
    tilemap = level.tilemap
    gaps = list(_gaps(tilemap)) if tilemap.side_view and may_have(level, Climb) else []
    cast = cast_of(level) if gaps else []
    stuck = next((member for member in cast if Climb in member.parts and not member.parts[Climb].anywhere), None)
    if stuck is None:
        return
    column, row = gaps[0]
    char = _solid_ladder(tilemap, goes_on_up=bool(tilemap.grid.at(column, row - 1) & LADDER))
    draw = f'draw "{char}" here' if char else 'draw a terrain with "Tile: {solid: true}" and "Ladder: {}" here'
    more = f", nor off {len(gaps) - 1} more like it" if len(gaps) > 1 else ""
    level.warn(
        gaps[0],
        f'"{stuck.template}" cannot step off this ladder onto the floor beside it{more}',
        f'{draw}, which is a floor too; or give it "Climb: {{anywhere: true}}"',
    )


def _gaps(tilemap: TileMap) -> Iterator[Cell]:
    """Each open ladder with room above it, beside a floor with room above that."""
    grid, plain = tilemap.grid, {char for char, flags in _ladders(tilemap).items() if not flags & FLOOR}
    for row, text in enumerate(tilemap.rows):
        for column, char in enumerate(text if plain.intersection(text) else ""):
            if (
                char in plain
                and not is_wall(grid.at(column, row - 1))
                and any(grid.at(x, row) & FLOOR and not grid.is_solid(x, row - 1) for x in (column - 1, column + 1))
            ):
                yield column, row


def _ladders(tilemap: TileMap) -> dict[str, int]:
    """The flags of each character that has a ladder. Ropes are none."""
    ladders = {char: parts[Ladder] for char, parts in tilemap.tiles.items() if Ladder in parts}
    return {char: flags_of(tilemap.tiles[char]) for char, ladder in ladders.items() if not ladder.sideways}


def _solid_ladder(tilemap: TileMap, goes_on_up: bool) -> str | None:
    """The legend's character that suits best. At a ladder's top, that is one which leads no further up."""
    alone = set(tilemap.characters.values())
    suited = {
        char: flags
        for char, flags in _ladders(tilemap).items()
        if char in alone and flags & SOLID and flags & DOWN and (flags & UP or not goes_on_up)
    }
    return min(suited, key=lambda char: suited[char] & UP, default=None)
