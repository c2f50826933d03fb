"""Fits a menu's items into a room: in one column, in several, or on pages."""

import math
from dataclasses import dataclass
from typing import Literal

from ecs_games.frontend.menus.buttons import Cell
from ecs_games.frontend.menus.items import Look

Shape = Literal["rows", "tiles", "pictures"]
"""Rows run down each column. Tiles and pictures run across, and the last item stands below them."""
_WIDTHS = {"rows": (13.0, 20.0), "tiles": (3.8, 4.6), "pictures": (9.5, 14.0)}
"""The least and the most, in heights of text."""
_MOST_COLUMNS = {"rows": 3, "tiles": 10, "pictures": 4}
_MOST_ON_A_PAGE = 60
_PICTURE = 0.56
"""Its height to its width."""


@dataclass(frozen=True)
class Grid:
    """A menu's items in rows and columns, on pages."""

    count: int = 0
    """The items in it, on all pages."""
    columns: int = 1
    rows: int = 1
    cell: tuple[int, int] = (1, 1)
    gap: int = 0
    across: bool = False
    footer: int = 0
    """The height of a row below it, which holds the menu's last item and the arrows that turn the pages."""

    @property
    def per_page(self) -> int:
        return self.columns * self.rows

    @property
    def pages(self) -> int:
        return max(1, math.ceil(self.count / self.per_page))

    @property
    def width(self) -> int:
        return self.columns * (self.cell[0] + self.gap) - self.gap

    @property
    def height(self) -> int:
        return self.rows * (self.cell[1] + self.gap) - self.gap + self.footer

    def cell_of(self, index: int, left: float, top: float) -> Cell:
        index %= self.per_page
        row, column = divmod(index, self.columns) if self.across else divmod(index, self.rows)[::-1]
        return Cell(left + column * (self.cell[0] + self.gap), top + row * (self.cell[1] + self.gap), *self.cell)


def fit(count: int, shape: Shape, room: tuple[float, float], look: Look, widest: float = math.inf) -> Grid:
    gap, (least, most) = look.gap, (min(widest, width * look.unit) for width in _WIDTHS[shape])
    most_columns = min(_MOST_COLUMNS[shape], max(1, int((room[0] + gap) // (least + gap))))

    def cell(columns: int) -> tuple[int, int]:
        width = max(1, int(min(most, (room[0] + gap) / columns - gap)))
        return width, look.row + round(width * _PICTURE) * (shape == "pictures")

    def rows_in(height: float, columns: int) -> int:
        return max(1, int((height + gap) // (cell(columns)[1] + gap)))

    for columns in range(1, most_columns + 1) if shape == "rows" else ():
        if (rows := math.ceil(count / columns)) <= rows_in(room[1], columns):
            return Grid(count, columns, max(1, rows), cell(columns), gap)
    footer, columns = look.row + 2 * gap, max(1, min(most_columns, count - 1))
    rows = min(rows_in(room[1] - footer, columns), _MOST_ON_A_PAGE // columns, math.ceil((count - 1) / columns))
    return Grid(count - 1, columns, max(1, rows), cell(columns), gap, shape != "rows", footer)
