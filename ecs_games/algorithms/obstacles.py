"""All that can stop a body, as rectangles: the map's tiles, and the boxes of entities, of any size and anywhere."""

from itertools import product
from math import ceil, floor

from ecs_games.algorithms.grid import EPSILON, SOLID, STOPS_BULLETS, Cell, Grid

Block = tuple[float, float, float, float, int, int]
"""The left, top, right and bottom sides, flags as a tile has them, and the entity, which is 0 for terrain."""

WALL = SOLID | STOPS_BULLETS
FILLS_TILE = 256
"""The block takes the place of the terrain under it."""
RAFT = 512
"""The block stops nothing, and carries what is on it."""
_HAIR = 4 * EPSILON
_WITHIN_A_TILE = 1 - _HAIR


class Obstacles:
    """An entity that moves is filed again alone, and only when it comes to other tiles."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.near: dict[Cell, set[int]] = {}
        """For a tile, the entities with a block on it or on the 8 around it. Tiles with none are left out."""
        self._blocks: dict[int, tuple[Block, ...]] = {}
        self._spans: dict[int, list[tuple[range, range]]] = {}

    def place(self, entity: int, blocks: tuple[Block, ...]) -> None:
        """From now on these are its blocks."""
        spans = [(_and_beside(block[0], block[2]), _and_beside(block[1], block[3])) for block in blocks]
        if spans != (old := self._spans.pop(entity, [])):
            for cell in {cell for span in old for cell in product(*span)}:
                self.near[cell].discard(entity)
                if not self.near[cell]:
                    del self.near[cell]
            for cell in (cell for span in spans for cell in product(*span)):
                self.near.setdefault(cell, set()).add(entity)
        self._blocks.pop(entity, None)
        if blocks:
            self._blocks[entity], self._spans[entity] = blocks, spans

    def of_entities(self, left: float, top: float, right: float, bottom: float, flags: int) -> list[Block]:
        """Their blocks with any of some flags that overlap a rectangle. Merely touching it does not count."""
        left, top, right, bottom = left + EPSILON, top + EPSILON, right - EPSILON, bottom - EPSILON
        entities: set[int] = set()
        for row in range(floor(top) + 1, floor(bottom) + 2, 3):
            for column in range(floor(left) + 1, floor(right) + 2, 3):
                entities.update(self.near.get((column, row), ()))
        if not entities:
            return []
        return [
            block
            for entity in entities
            for block in self._blocks[entity]
            if block[0] <= right and block[2] > left and block[1] <= bottom and block[3] > top and block[4] & flags
        ]

    def any_near(self, x: float, y: float, rx: float, ry: float) -> bool:
        """Whether an entity's block may overlap a box, given by its centre and half sizes, or lie flush against it."""
        if rx <= 1.0 and ry <= _WITHIN_A_TILE:
            return (floor(x), floor(y)) in self.near
        columns, rows = _probes(x - rx - EPSILON, x + rx + EPSILON), _probes(y - ry - _HAIR, y + ry + _HAIR)
        return not self.near.keys().isdisjoint(product(columns, rows))

    def at(self, column: int, row: int) -> int:
        """A tile's flags, with any entity that fills it."""
        if (column, row) in self.near and self.of_entities(column, row, column + 1, row + 1, FILLS_TILE):
            return WALL
        return self.grid.at(column, row)


def tile_block(x: float, y: float, entity: int) -> Block:
    """That of an entity which fills the tile that it is on."""
    column, row = floor(x), floor(y)
    return column, row, column + 1, row + 1, WALL | FILLS_TILE, entity


def _probes(low: float, high: float) -> range:
    """The columns or rows of `near` that together cover a stretch."""
    return range(floor(low) + 1, floor(high) + 2, 3)


def _and_beside(low: float, high: float) -> range:
    return range(floor(low) - 1, ceil(high) + 1)
