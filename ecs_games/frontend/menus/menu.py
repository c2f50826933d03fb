"""A screen of items, and how keys and the pointer move through it."""

import math
from collections.abc import Sequence

from ecs_games.frontend.menus.buttons import PALE, Cell, lay_out_item, lay_out_pager
from ecs_games.frontend.menus.grids import Grid, Shape, fit
from ecs_games.frontend.menus.items import BACKWARD, FORWARD, Item, Look
from ecs_games.systems.rendering import widgets
from ecs_games.systems.rendering.painting import Bitmap
from ecs_games.systems.rendering.widgets import OverlayItem, place

MENU_KEYS = {
    **dict.fromkeys(("UP", "W", "pad.up"), "up"),
    **dict.fromkeys(("DOWN", "S", "pad.down"), "down"),
    **dict.fromkeys(("LEFT", "A", "pad.left"), "left"),
    **dict.fromkeys(("RIGHT", "D", "pad.right"), "right"),
    **dict.fromkeys(("ENTER", "SPACE", "pad.a"), "choose"),
    **dict.fromkeys(("ESCAPE", "BACKSPACE", "pad.b", "pad.start"), "back"),
}
"""These never change, so no binding can put a menu out of reach."""
_PAGE = "page"


class Menu:
    """A subclass says what it holds. That is asked anew each time, so it is always as things are."""

    shape: Shape = "rows"
    is_for_reading = False
    """Such a menu has larger lines, and stands low on a picture that it leaves bright."""
    chosen = 0
    _page = 0
    _grid = Grid()
    """As last laid out."""

    def heading(self) -> str:
        return ""

    def lines(self) -> list[str]:
        """Of text, between the heading and the items."""
        return []

    def items(self) -> list[Item]:
        raise NotImplementedError

    def back(self) -> None:
        """What Escape does."""

    def press(self, key: str) -> None:
        way, items = MENU_KEYS.get(key), self.items()
        if way == "back":
            self.back()
        elif way and items:
            self.chosen = min(self.chosen, len(items) - 1)
            item = items[self.chosen]
            if way == "choose" or (item.turn and way in ("left", "right")):
                self.run(item.command, -1 if way == "left" else 1)
            else:
                self._move(way, len(items))

    def hover(self, command: str | None) -> None:
        """The pointer is on the part of the overlay that has this command."""
        commands = [item.command for item in self.items()]
        if command and (name := _split(command)[0]) in commands:
            self.chosen = commands.index(name)

    def run(self, command: str, step: int = 1) -> bool:
        """Whether this menu has such an item, or such an arrow."""
        name, way = _split(command)
        item = next((item for item in self.items() if item.command == name), None)
        if name == _PAGE:
            self._page = (self._page + way) % self._grid.pages
            self.chosen = self._page * self._grid.per_page
        elif item and item.turn:
            item.turn(way * step)
        elif item and item.choose:
            item.choose()
        return item is not None or name == _PAGE

    def lay_out(self, look: Look) -> list[OverlayItem]:
        """On a panel in the middle, over a dimmed picture."""
        (width, height), unit = look.size, look.unit
        padding = round(unit * 0.75)
        room = (width - unit - 2 * padding, height - unit - 2 * padding)
        texts = self._texts(look, round(max(1, min(room[0], unit * 26))), room[1] - look.row - look.gap)
        above = sum(text.height + look.gap for text in texts) + look.gap * bool(texts)
        grid = self.arrange(look, (room[0], room[1] - above))
        inner = (max([grid.width, *(text.width for text in texts)]), above + grid.height)
        panel = widgets.panel(inner[0] + 2 * padding, inner[1] + 2 * padding, widgets.corner(unit, look.faces), 0.96)
        top = padding + (height - panel.height) * (0.9 if self.is_for_reading else 0.5)
        return [
            dimming(look, 0.0 if self.is_for_reading else 0.5),
            place(panel, (width - panel.width) / 2, top - padding, command=""),
            *stack(texts, top, look),
            *self.lay_out_items(look, top + above),
        ]

    def arrange(self, look: Look, room: tuple[float, float], widest: float = math.inf) -> Grid:
        """Decides the columns and the pages, by which `lay_out_items` and the keys then go."""
        self._grid = fit(len(self.items()), self.shape, room, look, widest)
        return self._grid

    def lay_out_items(self, look: Look, top: float) -> list[OverlayItem]:
        items, grid = self.items(), self._grid
        self.chosen = max(0, min(self.chosen, len(items) - 1))
        self._page = self.chosen // grid.per_page if self.chosen < grid.count else min(self._page, grid.pages - 1)
        left, placed = (look.size[0] - grid.width) / 2, []
        for index in self.on_page():
            placed += lay_out_item(items[index], grid.cell_of(index, left, top), index == self.chosen, look)
        if grid.footer:
            width = min(grid.width, look.unit * 20)
            cell = Cell((look.size[0] - width) / 2, top + grid.height - look.row, width, look.row)
            if grid.pages > 1:
                pager = 2 * look.row + round(look.unit * 3.4)
                pages = cell._replace(x=cell.x + width - pager, width=pager)
                placed += lay_out_pager(_PAGE, f"{self._page + 1}/{grid.pages}", pages, look)
                cell = cell._replace(width=max(1, width - pager - 3 * look.gap))
            placed += lay_out_item(items[-1], cell, self.chosen == grid.count, look)
        return placed

    def on_page(self) -> range:
        """The items that show, but for the one in the footer."""
        return range(self._grid.count)[self._page * self._grid.per_page :][: self._grid.per_page]

    def _texts(self, look: Look, widest: int, tallest: float) -> list[Bitmap]:
        """They shrink until there is room for a button."""
        style = (1.1, widgets.INK) if self.is_for_reading else (0.9, PALE)
        texts = [(self.heading(), 1.5, widgets.ACCENT), *((line, *style) for line in self.lines())]
        for scale in (1.0, 0.85, 0.7, 0.55, 0.4):
            painted = [
                widgets.words(text, max(1, round(look.unit * size * scale)), widest, color, faces=look.faces)
                for text, size, color in texts
                if text
            ]
            if sum(text.height + look.gap for text in painted) <= tallest:
                break
        return painted

    def _move(self, way: str, count: int) -> None:
        grid, forward = self._grid, 1 if way in ("down", "right") else -1
        sideways, last = way in ("left", "right"), count - 1
        if sideways == grid.across:
            self.chosen = (self.chosen + forward) % count
        elif sideways:
            if grid.columns * grid.pages > 1:
                self.chosen = max(0, min(last, self.chosen + forward * grid.rows))
        elif self.chosen == last:
            self.chosen = 0 if forward > 0 else max(0, last - 1)
        else:
            to = self.chosen + forward * grid.columns
            self.chosen = to if 0 <= to < last else last


def dimming(look: Look, opacity: float) -> OverlayItem:
    """Over the whole picture. It takes the taps that miss."""
    return OverlayItem(widgets.wash(widgets.DARK), 0, 0, *look.size, opacity, "")


def stack(bitmaps: Sequence[Bitmap], top: float, look: Look) -> list[OverlayItem]:
    """One under another, down the middle."""
    placed = []
    for bitmap in bitmaps:
        placed.append(place(bitmap, (look.size[0] - bitmap.width) / 2, top))
        top += bitmap.height + look.gap
    return placed


def _split(command: str) -> tuple[str, int]:
    """The item that a command names, and the way that it turns it."""
    return command.removesuffix(BACKWARD).removesuffix(FORWARD), -1 if command.endswith(BACKWARD) else 1
