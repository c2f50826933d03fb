"""The card that a level opens with: its name, its goal and its controls."""

from collections.abc import Sequence
from dataclasses import replace

from ecs_games.components.input import Seat
from ecs_games.frontend.menus.buttons import PALE
from ecs_games.frontend.menus.items import Look
from ecs_games.frontend.menus.key_names import ControlRow
from ecs_games.systems.rendering import widgets
from ecs_games.systems.rendering.painting import Bitmap
from ecs_games.systems.rendering.scene import Scene
from ecs_games.systems.rendering.widgets import OverlayItem, place
from ecs_games.systems.shared.seats import is_player

Spot = tuple[float, float, float, float, float]
"""The left, top, right and bottom of something on the picture, and how bad it is to cover it."""
_KEY = "#e9edf8"
_PLAYER, _HUD_LINE, _BODY = 1000.0, 30.0, 1.0
_MOST_BODIES = 100
_HEIGHTS_TRIED = 12


def lay_out_card(
    scene: Scene, title: str, hints: Sequence[str], rows: Sequence[ControlRow], look: Look, hud: Sequence[OverlayItem]
) -> list[OverlayItem]:
    """At the bottom, unless it would hide less elsewhere. Lay the HUD out first."""
    card, margin = _card(title, hints, rows, look), look.unit * 0.5
    width, height = card[0].width, card[0].height
    lowest, spare = look.size[1] - scene.view.insets[1] - margin - height, look.size[0] - width
    heights = [lowest + (margin - lowest) * step / _HEIGHTS_TRIED for step in range(_HEIGHTS_TRIED + 1)]
    spots = _bodies(scene) + [(at.x, at.y, at.x + at.width, at.y + at.height, _HUD_LINE) for at in hud]

    def hidden(corner: tuple[float, float]) -> float:
        x, y = corner
        return sum(
            cost
            for left, top, right, bottom, cost in spots
            if left < x + width and x < right and top < y + height and y < bottom
        )

    edges_first = [heights[0], *reversed(heights[1:])]
    x, y = min(((x, y) for x in (spare / 2, margin, spare - margin) for y in edges_first), key=hidden)
    return [replace(item, x=item.x + round(x), y=item.y + round(y)) for item in card]


def _bodies(scene: Scene) -> list[Spot]:
    world, view = scene.world, scene.view
    if view.lens is None or view.wearer is not None:
        return []
    players = [entity for entity, _ in world.query(Seat) if is_player(world, entity) and entity in view.actors.row_of]
    spots = []
    for entity in [*players, *list(view.actors.row_of)[:_MOST_BODIES]]:
        row = view.actors.row_of[entity]
        middle = view.stance.feet[row] + view.actors.centre[row]
        (x, y), (aside, _) = view.lens.project(middle), view.lens.project(middle + view.lens.axes[0])
        reach = abs(aside - x) * max(0.6, float(abs(view.actors.centre[row]).max()) * 1.3)
        spots.append((x - reach, y - reach, x + reach, y + reach, _PLAYER if entity in players else _BODY))
    return spots


def _card(title: str, hints: Sequence[str], rows: Sequence[ControlRow], look: Look) -> list[OverlayItem]:
    """Its panel, at the top left of the picture, and what is on that."""
    unit, faces = look.unit, look.faces
    small, widest = round(unit * 0.8), max(1, min(look.size[0] - unit * 3, unit * 34))
    lines = [[widgets.words(title, round(unit * 1.15), widest, widgets.ACCENT, faces=faces)]] if title else []
    lines += [[widgets.words(hint, small, widest, faces=faces)] for hint in hints if hint]
    lines.append([])
    gap = unit * 0.3

    def length(line: Sequence[Bitmap]) -> float:
        return sum(bitmap.width + gap for bitmap in line) - gap

    for label, keys in rows:
        group = [
            widgets.words(f"  {label}", small, widest, PALE, faces=faces),
            *(widgets.pill(key, small, widest, _KEY, faces=faces) for key in keys),
        ]
        if lines[-1] and length([*lines[-1], *group]) > widest:
            lines.append([])
        lines[-1] += group
    heights = [max((bitmap.height for bitmap in line), default=0) for line in lines]
    width, height = round(max(map(length, lines)) + unit * 2), round(sum(heights) + gap * len(lines) + unit * 0.7)
    placed = [place(widgets.panel(width, height, widgets.corner(unit, faces), 0.8), 0, 0)]
    y = unit * 0.45
    for line, line_height in zip(lines, heights, strict=True):
        x = (width - length(line)) / 2
        for bitmap in line:
            placed.append(place(bitmap, x, y + (line_height - bitmap.height) / 2))
            x += bitmap.width + gap
        y += line_height + gap
    return placed
