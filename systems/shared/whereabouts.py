"""Where the bodies that selectors name are, found once for all who ask during a system that moves nothing."""

from collections import Counter
from functools import cached_property

from ecs_games.algorithms.grid import Cell
from ecs_games.algorithms.scatter import Scatter
from ecs_games.algorithms.torus import FLAT, Torus
from ecs_games.components.space import Hitbox, Position
from ecs_games.ecs import World
from ecs_games.systems.shared.selectors import select
from ecs_games.systems.shared.terrain import cell_of

_A_FEW = 8
"""So many are quicker to look through than to file."""


class Crowd:
    """Some bodies, each with its place."""

    def __init__(self, places: dict[int, Position]) -> None:
        self.places = places
        self._scatters: dict[Torus, Scatter[int]] = {}

    @cached_property
    def on_tile(self) -> Counter[Cell]:
        return Counter(map(cell_of, self.places.values()))

    def near(self, at: Position, rx: float, ry: float, torus: Torus = FLAT) -> list[tuple[int, Position]]:
        """In order, all within these distances along each axis, and perhaps some others."""
        if len(self.places) <= _A_FEW:
            return list(self.places.items())
        if torus not in self._scatters:
            self._scatters[torus] = Scatter(((to.x, to.y, entity) for entity, to in self.places.items()), torus)
        return [(entity, self.places[entity]) for entity in self._scatters[torus].around(at.x, at.y, rx, ry)]


class Whereabouts:
    """It does not follow changes, so a system makes a new one in each tick."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._crowds: dict[tuple[tuple[str, ...], tuple[type, ...]], Crowd] = {}

    def of(self, selectors: tuple[str, ...], without: tuple[type, ...] = ()) -> Crowd:
        """By selector and then by id, those with a hitbox and with none of some components."""
        if (selectors, without) not in self._crowds:
            world = self._world
            found = [entity for name in selectors for entity in select(world, name)]
            for kind in without:
                found = [entity for entity in found if not world.has(entity, kind)]
            places = {entity: world.get(entity, Position) for entity in found if world.has(entity, Position, Hitbox)}
            self._crowds[selectors, without] = Crowd(places)
        return self._crowds[selectors, without]
