"""Passes a page's input to its session, and tells the page what it needs besides the picture."""

from collections.abc import Callable
from pathlib import Path

from ecs_games.frontend.pages.news import News
from ecs_games.frontend.phone.messages import Key, Look, Point, Signal, Viewport
from ecs_games.frontend.phone.screen import frame_size
from ecs_games.frontend.phone.together.guest import Guest
from ecs_games.frontend.session import Session
from ecs_games.loading.bindings import BINDINGS
from ecs_games.systems.rendering.frame import PixelSize

_KEYS = {"ESCAPE", *BINDINGS.values()}


class Remote:
    def __init__(self, session: Session | Guest, offer_sound: Callable[[Path], str]) -> None:
        self._session, self.news = session, News(session, offer_sound).take
        self.size: PixelSize | None = None
        """Of a full frame, once the page has said how much room it has."""

    def apply(self, message: Viewport | Point | Look | Key | Signal) -> None:
        session = self._session
        match message:
            case Viewport():
                self.size = frame_size(message.width, message.height, message.density)
                session.reserved = round(min(0.5, message.covered) * self.size[1])
                session.density = self.size[0] / max(1.0, message.width)
                session.keyboard = not message.touch
            case Point() if self.size:
                x, y = message.x * self.size[0], message.y * self.size[1]
                if message.type == "hover":
                    session.hover(x, y)
                elif not session.tap(x, y) and message.type == "click":
                    session.key("mouse.left", 1.0)
            case Look():
                session.look(message.right, message.up)
            # The session remembers every name that it is given, so a page may not make names up.
            case Key() if message.name in _KEYS:
                session.key(message.name, float(message.down))
            case Signal(type="menu"):
                session.key("ESCAPE", 1.0)
            case Signal(type="blur"):
                session.lose_focus()
