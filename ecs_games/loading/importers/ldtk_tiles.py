"""The tiles and IntGrid values of an LDtk layer, on the map's own grid."""

import functools
import itertools
import math
from array import array
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from ecs_games.components.map_art import Decal, Layer, Stamp
from ecs_games.errors import Place, error_at
from ecs_games.loading.importers.imported import Marks, Meaning, Swatch, check_size
from ecs_games.loading.importers.json_document import Spot
from ecs_games.loading.importers.ldtk_format import LayerKind, LevelLayer, TileSet
from ecs_games.loading.importers.ldtk_project import OpenProject

_MOST_DECALS = 1_000_000
_TALLEST_STACK = 8
"""Tiles above so many in one cell are decals, which need no room for the whole map."""
_WIDEST_SPLIT = 8
"""A tile up to so many cells wide is cut into cells, so that each part can be the picture of its own terrain."""


@dataclass
class MapGrid:
    columns: int
    rows: int
    tile: int
    """A cell's side in pixels."""
    place: Place
    layers_made: int = 0
    decals_made: int = 0

    def __post_init__(self) -> None:
        check_size(self.columns, self.rows, 0, self.place)

    def new_cells(self) -> "array[int]":
        """Raises ContentError once there are too many."""
        self.layers_made += 1
        check_size(self.columns, self.rows, self.layers_made, self.place)
        return array("I", [0]) * (self.columns * self.rows)

    def new_decal(self, stamp: int, x: float, y: float) -> Decal:
        """Raises ContentError once there are too many."""
        self.decals_made += 1
        if self.decals_made > _MOST_DECALS:
            message = f"the level passes the limit of {_MOST_DECALS:,} tiles that do not fill a cell of its grid"
            raise error_at(self.place, message, f"give its layers a grid of {self.tile} pixels, or split it")
        return Decal(stamp, x, y)

    def under(self, left: float, top: float, side: float) -> list[int]:
        """The indices of the cells that a square, given in pixels, touches."""
        across, down = (
            range(max(0, math.floor(start / self.tile)), min(length, math.ceil((start + side) / self.tile)))
            for start, length in ((left, self.columns), (top, self.rows))
        )
        return [row * self.columns + column for row in down for column in across]

    def fits(self, layer: LevelLayer, kind: LayerKind) -> bool:
        """Whether each of the layer's cells is a whole number of the map's."""
        return not (kind.has_parallax or any(pixels % self.tile for pixels in (layer.grid, layer.left, layer.top)))


def read_values(layer: LevelLayer, kind: LayerKind, spot: Spot, grid: MapGrid, project: OpenProject) -> Marks | None:
    values, spot = layer.int_grid_csv, spot / "intGridCsv"
    if len(values) != layer.columns * layer.rows:
        raise spot.damaged(
            f'the layer "{layer.name}" has {len(values)} values for {layer.columns} by {layer.rows} cells'
        )
    used = sorted(set(values) - {0})
    if not used:
        return None
    if not grid.fits(layer, kind):
        cause = "it has parallax" if kind.has_parallax else f"its cells do not lie on the map's {grid.tile}-pixel grid"
        remedy = f"if they are terrain, give it no parallax, and a grid and offsets that are multiples of {grid.tile}"
        project.warn(spot, f'the values of the layer "{layer.name}" are left out, since {cause}', remedy)
        return None
    names = {item.value: item.identifier or "" for item in kind.int_grid_values}
    meanings = tuple(
        Meaning(
            f'the value {value} of the layer "{layer.name}"', spot.place, names.get(value, ""), (str(value), layer.name)
        )
        for value in used
    )
    cells, numbers = grid.new_cells(), {value: number for number, value in enumerate(used, 1)}
    for index in itertools.compress(itertools.count(), values):
        row, column = divmod(index, layer.columns)
        for cell in grid.under(layer.left + column * layer.grid, layer.top + row * layer.grid, layer.grid):
            cells[cell] = numbers[values[index]]
    return Marks(meanings, cells)


def read_tags(layer: LevelLayer, kind: LayerKind, spot: Spot, grid: MapGrid, project: OpenProject) -> Marks | None:
    """What the tiles that were placed by hand mean: the enum value that their tile set tags them with, if any."""
    if not layer.tiles or not grid.fits(layer, kind) or layer.grid > _WIDEST_SPLIT * grid.tile:
        return None
    tile_set = project.tile_set(layer.tile_set_uid, spot / "__tilesetDefUid")
    tags: dict[int | None, str] = {n: tag.enum_value_id for tag in reversed(tile_set.enum_tags) for n in tag.tile_ids}
    cells, numbers = grid.new_cells(), {"": 1}
    for tile in layer.tiles:
        tag = tags.get(tile.number, "")
        for cell in grid.under(layer.left + tile.px[0], layer.top + tile.px[1], layer.grid):
            if tag or not cells[cell]:
                cells[cell] = numbers.setdefault(tag, len(numbers) + 1)
    label = f'a tile of the layer "{layer.name}"'
    return Marks(tuple(Meaning(label, spot.place, tag, (layer.name,)) for tag in numbers), cells)


def read_swatches(tile_set: TileSet, spot: Spot, cell: int, project: OpenProject) -> Iterator[Swatch]:
    """The first tile that each enum value tags."""
    side, step = tile_set.tile_grid_size, tile_set.tile_grid_size + tile_set.spacing

    def stamp(number: int) -> Stamp:
        row, column = divmod(max(0, number), max(1, math.ceil((tile_set.px_wid - 2 * tile_set.padding) / step)))
        rect = tile_set.padding + column * step, tile_set.padding + row * step, side, side
        return Stamp(*project.cut(tile_set, rect, spot), (side / cell, side / cell))

    for tag in tile_set.enum_tags:
        if tag.tile_ids:
            meaning = Meaning(f'a tile of the tile set "{tile_set.identifier}"', spot.place, tag.enum_value_id)
            yield Swatch(meaning, functools.partial(stamp, tag.tile_ids[0]))


def read_art(layer: LevelLayer, kind: LayerKind, spot: Spot, grid: MapGrid, project: OpenProject) -> list[Layer]:
    """As many as its tiles are stacked high, the lowest first."""
    if not layer.tiles:
        return []
    # Whole cells of the offset are built into the places, so that tiles lie in the cells of the values that they show.
    (left, rest_x), (top, rest_y) = divmod(layer.left, grid.tile), divmod(layer.top, grid.tile)
    stack = _Stack(grid)
    for stamp, x, y in _placed_stamps(layer, kind, spot, grid.tile, project):
        stack.add(stamp, left + x, top + y)
    centre = layer.columns * layer.grid / grid.tile / 2, layer.rows * layer.grid / grid.tile / 2
    shared = Layer(
        tuple(stack.stamps),
        tint=(1.0, 1.0, 1.0, layer.opacity),
        offset=(rest_x / grid.tile, rest_y / grid.tile),
        parallax=(1 - kind.parallax_factor_x, 1 - kind.parallax_factor_y),
        anchor=(0.0, 0.0) if kind.parallax_scaling else centre,
    )
    return [replace(shared, cells=sheet.cells, decals=tuple(sheet.decals)) for sheet in stack.sheets]


def _placed_stamps(
    layer: LevelLayer, kind: LayerKind, spot: Spot, cell: int, project: OpenProject
) -> Iterator[tuple[Stamp, float, float]]:
    """Each with its top left, in cells from the layer's."""
    tile_set = project.tile_set(layer.tile_set_uid, spot / "__tilesetDefUid")
    side, scale = tile_set.tile_grid_size, max(0.01, 1 - kind.parallax_factor_x) if kind.parallax_scaling else 1.0
    made: dict[tuple[object, ...], list[tuple[Stamp, float, float]]] = {}
    for index, tile in enumerate(layer.tiles):
        if (look := (tile.src, tile.flips, tile.alpha)) not in made:
            flip_x, flip_y, shown = bool(tile.flips & 1), bool(tile.flips & 2), side * scale / cell
            image, frames = project.cut(tile_set, (*tile.src, side, side), spot / layer.tiles_key / index)
            stamp = Stamp(image, frames, (shown, shown), flip_x=flip_x, flip_y=flip_y, opacity=tile.alpha)
            x, y = (
                (1 - pivot if flipped else pivot) * (layer.grid - side) * scale / cell
                for pivot, flipped in ((kind.tile_pivot_x, flip_x), (kind.tile_pivot_y, flip_y))
            )
            count = side // cell if side % cell == 0 and scale == 1 and side <= _WIDEST_SPLIT * cell else 1
            made[look] = [(part, x + column, y + row) for part, column, row in _split(stamp, count)]
        for stamp, x, y in made[look]:
            yield stamp, x + tile.px[0] * scale / cell, y + tile.px[1] * scale / cell


def _split(stamp: Stamp, count: int) -> Iterator[tuple[Stamp, int, int]]:
    """Its parts, so many each way, each with the column and row in which it shows."""
    left, top, whole, _ = stamp.frames[0][0]
    side, size = whole // count, (stamp.size[0] / count, stamp.size[1] / count)
    for row, column in itertools.product(range(count), repeat=2):
        part = replace(stamp, frames=(((left + column * side, top + row * side, side, side), 0.0),), size=size)
        yield part, count - 1 - column if stamp.flip_x else column, count - 1 - row if stamp.flip_y else row


@dataclass
class _Sheet:
    cells: "array[int] | None" = None
    decals: list[Decal] = field(default_factory=list)


class _Stack:
    """Sorts tiles into sheets of cells and decals, so that each is drawn after all the earlier ones that it covers."""

    def __init__(self, grid: MapGrid) -> None:
        self.stamps: dict[Stamp, int] = {}
        self.sheets: list[_Sheet] = []
        self._grid = grid
        self._heights: dict[int, int] = {}
        """For each cell, how many sheets it takes to show what is there so far."""
        self._floor = 0
        """The same for all cells, after a tile too large to be noted cell by cell."""

    def add(self, stamp: Stamp, x: float, y: float) -> None:
        grid, number = self._grid, self.stamps.setdefault(stamp, len(self.stamps))
        if stamp.size[0] > _WIDEST_SPLIT:
            self._floor = max(1, len(self.sheets))
            self._sheet(self._floor).decals.append(grid.new_decal(number, x, y))
            return
        covered = grid.under(x * grid.tile, y * grid.tile, stamp.size[0] * grid.tile)
        height = max([self._floor, *(self._heights.get(cell, 0) for cell in covered)])
        if covered and stamp.size == (1, 1) and x % 1 == y % 1 == 0 and height < _TALLEST_STACK:
            sheet = self._sheet(height := height + 1)
            sheet.cells = sheet.cells or grid.new_cells()
            sheet.cells[covered[0]] = number + 1
        else:
            self._sheet(height := max(1, height)).decals.append(grid.new_decal(number, x, y))
        self._heights.update(dict.fromkeys(covered, height))

    def _sheet(self, height: int) -> _Sheet:
        if height > len(self.sheets):
            self.sheets.append(_Sheet())
        return self.sheets[height - 1]
