"""A world as planes of 0 and 1: where the player is, and where each terrain and template is."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ecs_games.components.hidden import Hidden
from ecs_games.components.identity import Maker, Template
from ecs_games.components.infection import Team
from ecs_games.components.input import Seat
from ecs_games.components.space import Position
from ecs_games.components.terrain import TileMap
from ecs_games.components.turns import Side
from ecs_games.ecs import World
from ecs_games.runtime.simulation import Simulation

SELF = "self"


class Planes:
    """Whole, they have the size of the largest level, and a smaller one lies at their top left."""

    def __init__(self, levels: Sequence[Simulation], radius: int | None) -> None:
        names = {name for level in levels for name in _templates_of(level)}
        self.names = (SELF, *sorted(names))
        self._numbers = {name: number for number, name in enumerate(self.names)}
        grids = [level.world.resource(TileMap).grid for level in levels]
        whole = (max(grid.height for grid in grids), max(grid.width for grid in grids))
        self._radius = radius
        self.shape = (len(self.names), *(whole if radius is None else (2 * radius + 1,) * 2))
        self._tilemap: TileMap | None = None
        self._terrain = np.zeros(0, np.uint8)
        """With a margin of the radius all round."""

    def observe(self, world: World, seat: int) -> NDArray[np.uint8]:
        if (tilemap := world.resource(TileMap)) is not self._tilemap:
            self._tilemap, self._terrain = tilemap, self._paint(tilemap)
        own, pieces = None, set[int]()
        for entity, owner in world.query(Seat):
            if owner.number == seat:
                own = own or world.find(entity, Position)
                pieces.update(_pieces_of(world, entity))
        _, height, width = self.shape
        if self._radius is None:
            left = top = 0
            planes = self._terrain.copy()
        else:
            grid = tilemap.grid
            x, y = (own.x, own.y) if own else (grid.width / 2, grid.height / 2)
            column, row = min(int(x), grid.width - 1), min(int(y), grid.height - 1)
            left, top = column - self._radius, row - self._radius
            planes = self._terrain[:, row : row + height, column : column + width].copy()
        cells, numbers = planes.data, self._numbers
        for entity, template, at in world.query(Template, Position, without=Hidden):
            column, row = int(at.x) - left, int(at.y) - top
            if 0 <= column < width and 0 <= row < height:
                if number := numbers.get(template.name):
                    cells[number, row, column] = 1
                if at is own or entity in pieces:
                    cells[0, row, column] = 1
        return planes

    def _paint(self, tilemap: TileMap) -> NDArray[np.uint8]:
        number_of = {
            ord(char): self._numbers.get(parts[Template].name, 0) if parts else 0
            for char, parts in tilemap.tiles.items()
            if len(char) == 1
        }
        text = "".join(tilemap.rows).translate(number_of).encode("utf-32-le")
        numbers = np.frombuffer(text, "<u4").reshape(len(tilemap.rows), -1)
        planes = (numbers == np.arange(len(self.names))[:, None, None]).astype(np.uint8)
        planes[0] = 0
        if self._radius is not None:
            return np.pad(planes, ((0, 0), (self._radius, self._radius), (self._radius, self._radius)))
        whole = np.zeros(self.shape, np.uint8)
        whole[:, : numbers.shape[0], : numbers.shape[1]] = planes[:, : self.shape[1], : self.shape[2]]
        return whole


def _pieces_of(world: World, player: int) -> list[int]:
    """Those of its side, or what the rules of a player with no body have spawned."""
    if side := world.find(player, Side):
        return [entity for entity, team in world.query(Team) if team.name == side.team]
    if world.has(player, Position):
        return []
    return [entity for entity, maker in world.query(Maker) if maker.entity == player]


def _templates_of(level: Simulation) -> set[str]:
    """All that the level's legend, entities and rules name, and so all that it may come to hold."""
    compiled = level.level
    present = {template.name for _, template, _ in level.world.query(Template, Position)}
    terrain = {parts[Template].name for parts in level.world.resource(TileMap).tiles.values() if parts}
    return present | terrain | (compiled.reader.names.used_templates & compiled.templates.built.keys())
