"""The card that a level opens with: its name, its goal and its controls."""

from collections.abc import Sequence

from ecs_games.frontend.menus.buttons import PALE
from ecs_games.frontend.menus.clearing import where_clear
from ecs_games.frontend.menus.items import Look
from ecs_games.frontend.menus.key_names import ControlRow
from ecs_games.systems.rendering import widgets
from ecs_games.systems.rendering.painting import Bitmap
from ecs_games.systems.rendering.scene import Scene
from ecs_games.systems.rendering.widgets import OverlayItem, place

_KEY = "#e9edf8"
_WIDTHS = (34, 20)
"""In heights of text. The narrow one is for when the wide one finds no clear place."""


def lay_out_card(
    scene: Scene, title: str, hints: Sequence[str], rows: Sequence[ControlRow], look: Look, hud: Sequence[OverlayItem]
) -> list[OverlayItem]:
    """At the bottom, unless it would hide less elsewhere. Lay the HUD out first."""
    return where_clear([_card(title, hints, rows, look, units) for units in _WIDTHS], scene, look, hud)


def _card(title: str, hints: Sequence[str], rows: Sequence[ControlRow], look: Look, units: int) -> list[OverlayItem]:
    """Its panel, at the top left of the picture, and what is on that."""
    unit, faces = look.unit, look.faces
    small, widest = round(unit * 0.8), max(1, min(look.size[0] - unit * 3, unit * units))
    lines = [[[widgets.words(title, round(unit * 1.15), widest, widgets.ACCENT, faces=faces)]]] if title else []
    lines += [[[widgets.words(hint, small, widest, faces=faces)]] for hint in hints if hint]
    lines.append([])
    gap, between_groups = unit * 0.3, unit * 0.5

    def length(line: Sequence[Sequence[Bitmap]]) -> float:
        """A group is a label and its keys, which stand closer together than two groups do."""
        return sum(bitmap.width + gap for group in line for bitmap in group) - gap + between_groups * (len(line) - 1)

    for label, keys in rows:
        group = [
            widgets.words(label, small, widest, PALE, faces=faces),
            *(widgets.pill(key, small, widest, _KEY, faces=faces) for key in keys),
        ]
        if lines[-1] and length([*lines[-1], group]) > widest:
            lines.append([])
        lines[-1].append(group)
    heights = [max((bitmap.height for group in line for bitmap in group), default=0) for line in lines]
    width, height = round(max(map(length, lines)) + unit * 2), round(sum(heights) + gap * len(lines) + unit * 0.7)
    placed = [place(widgets.panel(width, height, widgets.corner(unit, faces), 0.8), 0, 0)]
    y = unit * 0.45
    for line, line_height in zip(lines, heights, strict=True):
        x = (width - length(line)) / 2
        for group in line:
            for bitmap in group:
                placed.append(place(bitmap, x, y + (line_height - bitmap.height) / 2))
                x += bitmap.width + gap
            x += between_groups
        y += line_height + gap
    return placed
