"""Words that show for a while over everything else."""

import textwrap

from ecs_games.frontend.menus.items import Look
from ecs_games.frontend.menus.menu import stack
from ecs_games.systems.rendering import widgets
from ecs_games.systems.rendering.frame import PixelSize
from ecs_games.systems.rendering.overlay import text_unit
from ecs_games.systems.rendering.widgets import OverlayItem, place

_COLOR = "#f4f7ff"
_LEAST_SECONDS, _LETTERS_A_SECOND = 2.5, 18
_LONGEST_FRAME = 0.1
_LETTER = 0.6
"""A wide letter's width to its height."""


class Notices:
    """One at a time, each for as long as it takes to read."""

    def __init__(self) -> None:
        self.waiting: list[str] = []
        self._shown_for = 0.0

    def add(self, text: str) -> None:
        if text not in self.waiting:
            self.waiting.append(text)

    def update(self, seconds: float) -> None:
        if self.waiting:
            self._shown_for += min(seconds, _LONGEST_FRAME)
            if self._shown_for > _LEAST_SECONDS + len(self.waiting[0]) / _LETTERS_A_SECOND:
                self.waiting, self._shown_for = self.waiting[1:], 0.0

    def lay_out(self, look: Look, top: float) -> list[OverlayItem]:
        if not self.waiting:
            return []
        unit = look.unit
        widest = max(1, min(look.size[0] - unit * 3, unit * 40))
        size = round(unit * 0.85)
        # A path has no spaces to wrap at.
        text = "\n".join(textwrap.wrap(self.waiting[0], max(1, int(widest / size / _LETTER))))
        words = widgets.words(text, size, widest, widgets.DARK, faces=look.faces)
        plate = widgets.pill("", unit, 1 + look.size[0], _COLOR, least=(words.width + unit * 2, words.height + unit))
        return [*stack([plate], top + look.gap, look), *stack([words], top + look.gap + unit * 0.43, look)]


def lay_out_error(text: str, size: PixelSize) -> list[OverlayItem]:
    unit = text_unit(size)
    bitmap = widgets.listing(text, max(9, round(unit * 0.7)), size[0] - unit, size[1] // 2, "#6e1626")
    return [place(bitmap, unit / 2, size[1] - unit / 2 - bitmap.height)]
