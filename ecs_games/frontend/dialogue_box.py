"""Shows a world's open dialogue, and turns keys and taps into answers."""

import functools
import math
from collections.abc import Collection

from ecs_games.components.appearance import Appearance
from ecs_games.components.dialogue import Dialogue
from ecs_games.components.fonts import Faces
from ecs_games.components.hud import Hud
from ecs_games.ecs.world import WORLD_ENTITY
from ecs_games.systems.dialogue import Page, open_page
from ecs_games.systems.hud import Icons
from ecs_games.systems.rendering import widgets
from ecs_games.systems.rendering.camera import watched
from ecs_games.systems.rendering.frame import PixelSize
from ecs_games.systems.rendering.icons import IconPainter
from ecs_games.systems.rendering.overlay import FINGER, hud_unit
from ecs_games.systems.rendering.painting import Bitmap, Polygon, painter, rgba
from ecs_games.systems.rendering.scene import Scene
from ecs_games.systems.rendering.widgets import OverlayItem, place

_OPENING_SECONDS, _TURNING_SECONDS = 0.3, 0.12
"""A page ignores keys for this long, so that one meant for play, or a double tap, cannot skip it."""
_STEPS = {
    **dict.fromkeys(("up", "left", "forward", "UP", "LEFT", "pad.up", "pad.left"), -1),
    **dict.fromkeys(("down", "right", "back", "DOWN", "RIGHT", "pad.down", "pad.right"), 1),
}
_CONFIRMS = ("ENTER", "SPACE", "pad.a")
_NARROW = 26
"""In heights of the text. In a narrower box, the text goes under the portrait."""
_CHOICE = "#3d4873"


class DialogueBox:
    """`press` and `tap` give the choice to answer with, counted from 0, or None."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._shown: Dialogue | None = None
        self._deaf = 0.0
        self._chosen = 0
        self._buttons: list[OverlayItem] = []
        self._down: set[str] = set()
        self.seconds_open = 0.0
        """Of this page."""

    def update(self, seconds: float) -> None:
        self._notice_page()
        self.seconds_open += seconds

    def press(self, name: str, value: float, actions: Collection[str]) -> int | None:
        """Directions move among the choices, and any other action's key goes on."""
        dialogue, is_new = self._notice_page(), value >= 0.5 and name not in self._down
        (self._down.add if value >= 0.5 else self._down.discard)(name)
        if dialogue is None or not is_new or name.startswith("mouse.") or self.seconds_open < self._deaf:
            return None
        if step := next((_STEPS[word] for word in (name, *actions) if word in _STEPS), 0):
            self._chosen = (self._chosen + step) % max(1, len(dialogue.choices))
            return None
        return self._chosen if name in _CONFIRMS or actions else None

    def tap(self, x: float, y: float) -> int | None:
        """Anywhere turns a page, but a choice must be hit."""
        dialogue = self._notice_page()
        if dialogue is None or self.seconds_open < self._deaf:
            return None
        return self._button_at(x, y) if dialogue.choices else 0

    def hover(self, x: float, y: float) -> None:
        if (under := self._button_at(x, y)) is not None:
            self._chosen = under

    def lay_out(self, size: PixelSize, lang: str, bottom: float) -> list[OverlayItem]:
        """It ends at `bottom`, unless it would hide the player there."""
        page = open_page(self._scene.world, lang) if self._notice_page() else None
        if page is None:
            return []
        unit = hud_unit(size, self._scene.view.density)
        top = min(self._scene.view.insets[0], size[1] / 4) + unit * 0.5
        for share in (1.0, 0.85, 0.7, 0.55, 0.4):
            items = self._box(page, size, unit, max(6, round(unit * share)))
            if (height := items[0].height) <= bottom - unit * 0.5:
                break
        y, player = bottom - height, self._height_of_player()
        if player is not None and player > y - unit and player > top + height + unit * 3:
            y = top
        items = [
            OverlayItem(item.bitmap, item.x, item.y + round(max(0, y)), item.width, item.height, item.opacity)
            for item in items
        ]
        self._buttons = items[len(items) - len(page.choices) :]
        return items

    def _box(self, page: Page, size: PixelSize, unit: int, text: int) -> list[OverlayItem]:
        """From y 0: the panel first, and the choices last."""
        faces, margin = self._scene.world.resource(Hud).faces, round(unit * 0.7)
        width = min(size[0] - unit, unit * 36)
        left = (size[0] - width) / 2
        x, y = left + margin, float(margin)
        items: list[OverlayItem] = []
        is_narrow = width < text * _NARROW
        if page.portrait:
            icons = Icons(Appearance(image=page.portrait))
            portrait = self._scene.view.state(IconPainter).paint(
                self._scene, icons, text * (3 if is_narrow else 4), width // 3
            )
            items.append(place(portrait, x, y))
            x += portrait.width + margin
        least, room = y + (items[0].height if items else 0), max(text, round(left + width - margin - x))
        for words, color in ((page.speaker, widgets.ACCENT), (page.text, widgets.INK)):
            if color == widgets.INK and is_narrow:
                x, y, room = left + margin, max(y, least), width - 2 * margin
            for line in _lines(words, text, room, faces) if words else ():
                items.append(place(widgets.words(line, text, size[0], color, faces=faces), x, y))
                y += items[-1].height
        y = max(y, least)
        if page.choices:
            items += self._choices(page.choices, left + margin, y + margin, width - 2 * margin, text, faces)
            y = round(items[-1].y + items[-1].height)
        else:
            arrow = _arrow(max(4, round(text * 0.6)))
            bob = round(text * 0.1 * math.sin(self.seconds_open * 6))
            is_heard = self.seconds_open >= self._deaf or not self.seconds_open
            items.append(place(arrow, left + width - margin - arrow.width, y + bob, float(is_heard)))
            y += arrow.height // 2
        return [place(widgets.panel(width, round(y + margin), widgets.corner(unit, faces), 0.94), left, 0), *items]

    def _choices(
        self, labels: tuple[str, ...], left: float, top: float, width: int, text: int, faces: Faces
    ) -> list[OverlayItem]:
        """Side by side, as many as have room for the longest."""
        gap = round(text * 0.35)
        longest = max(widgets.pill(label, text, width, _CHOICE, faces=faces).width for label in labels)
        columns = max(1, min(len(labels), (width + gap) // (longest + gap)))
        wide = (width + gap) // columns - gap
        tall = round(max(text * 2, FINGER * self._scene.view.density))
        tall = max(tall, *(widgets.pill(label, text, wide, _CHOICE, faces=faces).height for label in labels))
        return [
            place(
                widgets.pill(
                    label,
                    text,
                    wide,
                    widgets.ACCENT if index == self._chosen else _CHOICE,
                    least=(wide, tall),
                    faces=faces,
                ),
                left + index % columns * (wide + gap),
                top + index // columns * (tall + gap),
            )
            for index, label in enumerate(labels)
        ]

    def _height_of_player(self) -> float | None:
        """Of its feet on the picture."""
        view = self._scene.view
        rows = [view.actors.row_of.get(entity) for entity in watched(self._scene.world, view.seat)]
        if view.lens is None or view.wearer is not None or not rows or rows[0] is None:
            return None
        return view.lens.project(view.stance.feet[rows[0]])[1]

    def _button_at(self, x: float, y: float) -> int | None:
        return next((index for index, button in enumerate(self._buttons) if button.contains(x, y)), None)

    def _notice_page(self) -> Dialogue | None:
        dialogue = self._scene.world.find(WORLD_ENTITY, Dialogue)
        if dialogue is not self._shown:
            asks = dialogue is not None and bool(dialogue.choices)
            self._deaf = _OPENING_SECONDS if self._shown is None or asks else _TURNING_SECONDS
            self._shown, self._chosen, self._buttons, self.seconds_open = dialogue, 0, [], 0.0
        return dialogue


@functools.lru_cache(maxsize=16)
def _lines(text: str, size: int, width: int, faces: Faces) -> list[str]:
    return widgets.wrap(text, size, width, faces)


@functools.lru_cache(maxsize=4)
def _arrow(side: int) -> Bitmap:
    large = side * 3
    corners = [(0.0, 0.0), (large - 1.0, 0.0), (large / 2, large * 0.8)]
    return painter().paint((large, large), rgba(widgets.ACCENT, 0), [Polygon(corners, rgba(widgets.ACCENT))], 3)
