"""Puts rows of bitmaps at the picture's edges and corners, clear of one another."""

from collections.abc import Sequence

from ecs_games.systems.rendering.frame import PixelSize
from ecs_games.systems.rendering.painting import Bitmap
from ecs_games.systems.rendering.widgets import OverlayItem, place

Row = list[tuple[Bitmap, str | None]]
"""Bitmaps side by side, each with what a tap on it does."""
GAP = 0.2
"""Between rows, as a factor of the text's size. It is twice that within a row."""


def row_width(row: Row, unit: int, gap: float | None = None) -> float:
    return sum(bitmap.width for bitmap, _ in row) + (len(row) - 1) * (gap or unit * GAP * 2)


def row_height(row: Row) -> int:
    return max((bitmap.height for bitmap, _ in row), default=0)


def place_row(row: Row, x: float, y: float, unit: int, gap: float | None = None) -> list[OverlayItem]:
    placed = []
    for bitmap, command in row:
        placed.append(place(bitmap, x, y + (row_height(row) - bitmap.height) / 2, command=command))
        x += bitmap.width + (gap or unit * GAP * 2)
    return placed


def stack(
    rows: Sequence[Row], anchor: str, unit: int, size: PixelSize, taken: Sequence[OverlayItem], button_gap: float
) -> list[OverlayItem]:
    """From the anchor's edge inward. A row that would lie over something `taken` goes past it."""
    margin, upward = unit * 0.5, "bottom" in anchor
    middle = (size[1] - sum(row_height(row) + unit * GAP for row in rows) + unit * GAP) / 2
    depth, placed = middle if anchor == "center" else margin, []
    for row in reversed(rows) if upward else rows:
        has_a_button = any(command for _, command in row)
        gap, height = button_gap if has_a_button else None, row_height(row)
        width = row_width(row, unit, gap)
        x = margin if "left" in anchor else size[0] - width - margin if "right" in anchor else (size[0] - width) / 2
        in_line = (item for item in taken if item.x < x + width + 1 and x - 1 < item.x + item.width)
        for near, length in sorted((size[1] - it.y - it.height if upward else it.y, it.height) for it in in_line):
            if near < depth + height + 1 and depth < near + length + 1:
                depth = near + length + max(2, unit * GAP)
        placed.append(place_row(row, x, size[1] - depth - height if upward else depth, unit, gap))
        depth += height + (gap or unit * GAP)
    return [item for items in (reversed(placed) if upward else placed) for item in items]
