"""Shows a session in a web page. play.js calls the methods of `Page`, and `host` is what it lends in return."""

import contextlib
import json
import math
import os
import sys
import traceback
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from ecs_games.errors import ContentError
from ecs_games.frontend.gamepad import Gamepad
from ecs_games.frontend.keeping import Keeper, MemoryStore
from ecs_games.frontend.keyboards import LEGIBLE
from ecs_games.frontend.language import choose_language
from ecs_games.frontend.pages.news import News
from ecs_games.frontend.pages.sharing import movable_seats
from ecs_games.frontend.session import Opening, Session
from ecs_games.frontend.web.frames import FrameSender
from ecs_games.frontend.web.media import NotedMedia
from ecs_games.frontend.web.painter import CanvasPainter
from ecs_games.frontend.web.storage import BrowserStore
from ecs_games.loading.media import using_media
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.systems.rendering.composer import Composer
from ecs_games.systems.rendering.painting import use_painter

FACTS = Path("/export.json")
_MOST_PIXELS = 3840 * 2160
_LONGEST_SIDE = 4096
_BUTTONS = {0: "a", 1: "b", 2: "x", 3: "y", 4: "lb", 5: "rb", 8: "back", 9: "start"}
_TRIGGERS = {6: "lt", 7: "rt"}
_UP, _DOWN, _LEFT, _RIGHT = range(12, 16)
"""These are the numbers of the standard layout."""


class Page:
    def __init__(self, host: Any) -> None:
        self._host, self._stack = host, contextlib.ExitStack()
        facts = json.loads(FACTS.read_bytes())
        self._stack.enter_context(using_media(NotedMedia(facts)))
        os.chdir(Path(facts["folder"]).parent)  # so that a message names a file as the author does
        game = LoadedGame(Path(facts["folder"]), facts["plugins"])
        keeper = Keeper(game, BrowserStore(host.storage, host.storagePrefix) if host.storage else MemoryStore())
        lang = choose_language([keeper.preferences.language or "", *host.languages], game.texts.languages)
        use_painter(CanvasPainter(host.painter))
        self.session = Session(game, Choice(), lang, keeper=keeper, opening=Opening.USUAL)
        self.session.fullscreen = False if host.canFillScreen else None
        self._news = News(self.session, Path.as_posix)
        self._size = (1, 1)
        self._pads: list[Gamepad] = []
        self._told: dict[str, object] = {}
        self.begin_drawing()

    def begin_drawing(self) -> None:
        """On a context that holds nothing."""
        self._composer, self._sender = Composer(), FrameSender(self._host.executor)
        self._shown: object = None

    def frame(self, seconds: float) -> str:
        """Plays on and draws. Returns the page's news as JSON, or nothing."""
        session = self.session
        session.update(seconds)
        overlay = session.overlay(self._size)
        if not session.paused or self._shown != (overlay, session.round, self._size):
            self._shown = (overlay, session.round, self._size)
            self._sender.send(self._composer.compose(session.round.scene, overlay, self._size))
        now = {"resting": session.resting, "fullscreen": session.fullscreen, "finished": session.finished}
        news = self._news.take() | (now if now != self._told else {})
        self._told = dict(now)
        if session.finished:
            session.close()
        return json.dumps(news) if news else ""

    def lay_out(self, width: float, height: float, density: float, covered: float, touch: bool) -> None:
        """In CSS pixels. `covered` is the share of the height that the pad takes."""
        session, width, height = self.session, max(1.0, width), max(1.0, height)
        session.density = min(density, math.sqrt(_MOST_PIXELS / (width * height)), _LONGEST_SIDE / max(width, height))
        self._size = max(16, round(width * session.density)), max(16, round(height * session.density))
        session.reserved, session.keyboard = round(min(0.5, covered) * self._size[1]), not touch
        self._limit_players()

    def key(self, name: str, is_down: bool) -> None:
        self.session.key(name, float(is_down))

    def point(self, kind: str, x: float, y: float) -> None:
        """In shares of the picture. A click is a tap that may also be the mouse's button."""
        at = x * self._size[0], y * self._size[1]
        if kind == "hover":
            self.session.hover(*at)
        elif not self.session.tap(*at) and kind == "click":
            self.session.key("mouse.left", 1.0)

    def look(self, right: float, up: float) -> None:
        self.session.look(right, up)

    def lose_focus(self) -> None:
        self.session.lose_focus()

    def note_fullscreen(self, is_on: bool) -> None:
        self.session.fullscreen = is_on

    def note_key_labels(self, labels: str) -> None:
        """As JSON: what the keyboard prints, by each key's name."""
        different = {name: label for name, label in json.loads(labels).items() if label != name and label in LEGIBLE}
        self.session.key_labels = lambda: different

    def note_gamepads(self, state: str) -> None:
        """As JSON: the buttons and the axes of each."""
        pads = json.loads(state)
        if len(pads) != len(self._pads):
            for pad in self._pads:
                pad.let_go()
            if len(pads) < len(self._pads):
                self.session.lose_focus()
            self._pads = [Gamepad(self.session, number) for number in range(len(pads))]
            self.session.pads = len(pads)
            self._limit_players()
        for pad, (buttons, axes) in zip(self._pads, pads, strict=True):
            _feed(pad, [*buttons, *[0] * 16], [*axes, *[0] * 4])

    def _limit_players(self) -> None:
        """The menu offers no more than can be moved."""
        session = self.session
        by_keys = movable_seats(session.bindings, session.round.scene.view.turn_based, session.keyboard)
        session.most_players = by_keys and max(by_keys, len(self._pads) + 1)


def describe_last_failure() -> str:
    """A mistake in the game as `check` would word it, and else a traceback."""
    error = sys.last_value
    assert error is not None
    return str(error) if isinstance(error, ContentError) else "".join(traceback.format_exception(error, limit=-6))


def _feed(pad: Gamepad, buttons: list[float], axes: list[float]) -> None:
    for number, name in _BUTTONS.items():
        (pad.on_button_press if buttons[number] > 0.5 else pad.on_button_release)(None, name)
    for number, name in _TRIGGERS.items():
        pad.on_trigger_motion(None, name, buttons[number])
    pad.on_dpad_motion(None, SimpleNamespace(x=buttons[_RIGHT] - buttons[_LEFT], y=buttons[_UP] - buttons[_DOWN]))
    for stick, (x, y) in (("leftstick", axes[:2]), ("rightstick", axes[2:4])):
        pad.on_stick_motion(None, stick, SimpleNamespace(x=x, y=-y))
