"""The result of a level, over its buttons."""

from collections.abc import Sequence

from ecs_games.frontend.menus.buttons import Cell, label_width, lay_out_item
from ecs_games.frontend.menus.items import Item, Look
from ecs_games.frontend.menus.menu import stack
from ecs_games.systems.hud import hud_lines
from ecs_games.systems.rendering import widgets
from ecs_games.systems.rendering.frame import PixelSize
from ecs_games.systems.rendering.scene import Scene
from ecs_games.systems.rendering.widgets import OverlayItem

Record = tuple[str, bool]
"""A line under the result, and whether it is good news."""


def lay_out_ending(
    scene: Scene, lang: str, items: Sequence[Item], chosen: int, size: PixelSize, records: Sequence[Record] = ()
) -> list[OverlayItem]:
    """In a turn game it sits low, so that the final position shows."""
    look, view = Look.over(scene, size), scene.view
    unit, room = look.unit, max(1, size[0] - look.unit)
    result = hud_lines(scene.world, lang, view.seat)[-1].text
    texts = [widgets.words(result, unit * 2, room, widgets.ACCENT, outline=True, faces=look.faces)]
    texts += [widgets.pill(text, unit, room, "#7be08d" if good else None, faces=look.faces) for text, good in records]
    above = sum(text.height + look.gap for text in texts)
    rows = _in_rows(items, look)
    below = max(1, len(rows)) * (look.row + look.gap)
    low = size[1] - view.insets[1] - below - unit * 0.45
    y = low if view.turn_based else min(low, (size[1] - view.insets[1] + above - below) / 2)
    placed = [] if view.turn_based else [OverlayItem(widgets.wash(widgets.DARK), 0, 0, *size, 0.4)]
    placed += stack(texts, y - above, look)
    for row in rows:
        placed += lay_out_row(row, chosen, y, look)
        y, chosen = y + look.row + look.gap, chosen - len(row)
    return placed


def _in_rows(items: Sequence[Item], look: Look) -> list[Sequence[Item]]:
    """Where they would be squeezed, the first gets a row to itself."""
    if len(items) > 1 and sum(_width(item, look) + look.gap for item in items) > look.size[0] - look.unit:
        return [items[:1], items[1:]]
    return [items] if items else []


def _width(item: Item, look: Look) -> int:
    return max(look.unit * 5, label_width(item.label, look))


def lay_out_row(items: Sequence[Item], chosen: int | None, y: float, look: Look) -> list[OverlayItem]:
    """Buttons side by side, each as wide as its words if there is room."""
    widths = [_width(item, look) for item in items]
    gaps = look.gap * (len(items) - 1)
    squeeze = min(1.0, (look.size[0] - look.unit - gaps) / max(1, sum(widths)))
    x, placed = (look.size[0] - sum(widths) * squeeze - gaps) / 2, []
    for index, (item, width) in enumerate(zip(items, widths, strict=True)):
        placed += lay_out_item(item, Cell(x, y, max(1, int(width * squeeze)), look.row), index == chosen, look)
        x += width * squeeze + look.gap
    return placed
