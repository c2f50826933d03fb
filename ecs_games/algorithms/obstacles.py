"""All that can stop a body, as rectangles: the map's tiles, and the boxes of entities, of any size and anywhere."""

from collections.abc import Mapping
from math import floor

from ecs_games.algorithms.grid import EPSILON, SOLID, STOPS_BULLETS, Cell, Grid
from ecs_games.algorithms.spatial_hash import buckets_of

Block = tuple[float, float, float, float, int, int]
"""The left, top, right and bottom sides, flags as a tile has them, and the entity, which is 0 for terrain."""

WALL = SOLID | STOPS_BULLETS
FILLS_TILE = 256
"""The block takes the place of the terrain under it."""
RAFT = 512
"""The block stops nothing, and carries what is on it."""
MARGIN = 2.0
"""An entity's block is filed under every bucket that is this near to it."""


class Obstacles:
    """When an entity's block moves, only that block is filed again."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.buckets: dict[Cell, set[Block]] = {}
        """Those that are empty are left out."""
        self._blocks: dict[int, tuple[Block, ...]] = {}

    def update(self, blocks: Mapping[int, tuple[Block, ...]]) -> None:
        """From now on these are all the entities' blocks."""
        if blocks != self._blocks:
            for entity in {entity for entity, _ in self._blocks.items() ^ blocks.items()}:
                self.place(entity, blocks.get(entity, ()))

    def place(self, entity: int, blocks: tuple[Block, ...]) -> None:
        for block in self._blocks.pop(entity, ()):
            for key in _filed_under(block):
                self.buckets[key].discard(block)
                if not self.buckets[key]:
                    del self.buckets[key]
        for block in blocks:
            self._blocks[entity] = blocks
            for key in _filed_under(block):
                self.buckets.setdefault(key, set()).add(block)

    def of_entities(self, left: float, top: float, right: float, bottom: float, flags: int) -> set[Block]:
        """Their blocks with any of some flags that overlap a rectangle. Merely touching it does not count."""
        left, top, right, bottom = left + EPSILON, top + EPSILON, right - EPSILON, bottom - EPSILON
        return {
            block
            for key in buckets_of(left, top, right, bottom)
            for block in self.buckets.get(key, ())
            if block[4] & flags and block[0] <= right and block[2] > left and block[1] <= bottom and block[3] > top
        }

    def at(self, column: int, row: int) -> int:
        """A tile's flags, with any entity that fills it."""
        if self.buckets and self.of_entities(column, row, column + 1, row + 1, FILLS_TILE):
            return WALL
        return self.grid.at(column, row)


def tile_block(x: float, y: float, entity: int) -> Block:
    """That of an entity which fills the tile that it is on."""
    column, row = floor(x), floor(y)
    return column, row, column + 1, row + 1, WALL | FILLS_TILE, entity


def _filed_under(block: Block) -> list[Cell]:
    return buckets_of(block[0] - MARGIN, block[1] - MARGIN, block[2] + MARGIN, block[3] + MARGIN)
