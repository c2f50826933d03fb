"""Finds the place on the picture where something hides the least."""

import itertools
from collections.abc import Sequence
from dataclasses import replace

from ecs_games.components.input import Seat
from ecs_games.components.terrain import TileMap
from ecs_games.frontend.menus.items import Look
from ecs_games.systems.rendering.scene import Scene
from ecs_games.systems.rendering.widgets import OverlayItem
from ecs_games.systems.shared.seats import is_player

Spot = tuple[float, float, float, float, float]
"""The left, top, right and bottom of something on the picture, and how bad it is to cover it."""
_PLAYER, _HUD_LINE, _BODY, _TILE = 1000.0, 30.0, 1.0, 0.01
_MOST_BODIES, _MOST_TILES = 100, 150
_HEIGHTS_TRIED = 12


def where_clear(
    shapes: Sequence[list[OverlayItem]], scene: Scene, look: Look, hud: Sequence[OverlayItem], from_top: bool = False
) -> list[OverlayItem]:
    """One of the shapes, moved. Each lies at the top left, within its first item. Of equals, the first is taken."""
    margin = look.unit * 0.5
    spots = [*_bodies(scene), *_board(scene, look.unit)]
    spots += [(at.x, at.y, at.x + at.width, at.y + at.height, _HUD_LINE) for at in hud]
    places: list[tuple[float, list[OverlayItem], float, float]] = []
    for shape in shapes:
        width, height = shape[0].width, shape[0].height
        lowest, spare = look.size[1] - scene.view.insets[1] - margin - height, look.size[0] - width
        heights = [margin + (lowest - margin) * step / _HEIGHTS_TRIED for step in range(_HEIGHTS_TRIED + 1)]
        for x, y in itertools.product((spare / 2, margin, spare - margin), heights if from_top else [lowest, *heights]):
            hidden = sum(
                cost
                for left, top, right, bottom, cost in spots
                if left < x + width and x < right and top < y + height and y < bottom
            )
            places.append((hidden, shape, x, y))
            if not hidden:
                return _moved(shape, x, y)
    return _moved(*min(places, key=lambda place: place[0])[1:])


def _moved(shape: list[OverlayItem], x: float, y: float) -> list[OverlayItem]:
    return [replace(item, x=item.x + round(x), y=item.y + round(y)) for item in shape]


def _board(scene: Scene, reach: float) -> list[Spot]:
    """The middles of a turn game's tiles, which may be tapped."""
    view, grid = scene.view, scene.world.resource(TileMap).grid
    if view.lens is None or not view.turn_based or grid.width * grid.height > _MOST_TILES:
        return []
    cells = itertools.product(range(grid.width), range(grid.height))
    middles = [view.lens.project(view.space.to_scene((x + 0.5, y + 0.5, 0.0))) for x, y in cells]
    return [(x - reach, y - reach, x + reach, y + reach, _TILE) for x, y in middles]


def _bodies(scene: Scene) -> list[Spot]:
    world, view = scene.world, scene.view
    if view.lens is None or view.wearer is not None:
        return []
    players = [entity for entity, _ in world.query(Seat) if is_player(world, entity) and entity in view.actors.row_of]
    spots = []
    for entity in [*players, *list(view.actors.row_of)[:_MOST_BODIES]]:
        row = view.actors.row_of[entity]
        middle = view.actors.now[row] + view.actors.centre[row]  # as it rests, so that no animation moves the card
        (x, y), (aside, _) = view.lens.project(middle), view.lens.project(middle + view.lens.axes[0])
        reach = abs(aside - x) * max(0.6, float(abs(view.actors.centre[row]).max()) * 1.3)
        spots.append((x - reach, y - reach, x + reach, y + reach, _PLAYER if entity in players else _BODY))
    return spots
