"""Passes a page's input to its session, and tells the page what it needs besides the picture."""

from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

from ecs_games.components.scenery import Assets, Scenery
from ecs_games.frontend.phone import limits
from ecs_games.frontend.phone.messages import Key, Look, Point, Signal, Viewport
from ecs_games.frontend.phone.pad import design_pad, drag_hint
from ecs_games.frontend.phone.screen import frame_size
from ecs_games.frontend.phone.together.guest import Guest
from ecs_games.frontend.session import Session
from ecs_games.loading.bindings import BINDINGS
from ecs_games.systems.rendering.frame import PixelSize
from ecs_games.systems.rendering.space import rgb
from ecs_games.systems.shared.placeholders import fill

_KEYS = {"ESCAPE", *BINDINGS.values()}


class Remote:
    def __init__(self, session: Session | Guest, offer_sound: Callable[[Path], str]) -> None:
        self._session, self._offer_sound = session, offer_sound
        self.size: PixelSize | None = None
        """Of a full frame, once the page has said how much room it has."""
        self._level: tuple[object, dict[str, object]] = (None, {})
        self._told: dict[str, object] = {}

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

    def news(self) -> dict[str, object]:
        """What has changed since the last call, and the sounds that are due."""
        session = self._session
        if self._level[0] != (session.round, session.lang, session.keyboard):
            self._level = ((session.round, session.lang, session.keyboard), self._describe_level())
        paths = session.round.simulation.world.resource(Assets).paths
        music = self._offer_sound(paths[session.music]) if session.music else None
        now = self._level[1] | {"music": music, "paused": session.paused, "looking": session.wants_mouse}
        now |= {"playing": session.playing, "music_volume": session.music_volume}
        news = {name: value for name, value in now.items() if name not in self._told or self._told[name] != value}
        self._told = now
        if sounds := session.take_sounds()[-limits.SOUNDS_PER_FRAME :]:
            news["play"] = [(self._offer_sound(paths[name]), round(volume, 3)) for name, volume in sounds]
        return news

    def _describe_level(self) -> dict[str, object]:
        session, simulation = self._session, self._session.round.simulation
        settings, sounds = simulation.level.settings, simulation.world.resource(Assets).sounds

        def say(text: str) -> str:
            return fill(simulation.world, text, session.lang)

        on_hud = {line.button for line in settings.hud if line.button and line.if_ is None}
        controls = session.bindings if simulation.players else {}
        sky = [rgb(color) for color in simulation.world.resource(Scenery).sky]
        return {
            "title": say(session.game.base.settings.title) or session.game.name,
            "lang": session.lang,
            "pad": {
                **asdict(design_pad(controls, on_hud, say)),
                "drag": drag_hint(controls, say),
                "diagonals": not settings.turns,
                "menu": None if "menu" in on_hud else say("$menu"),
                "corner": any(line.at == "bottom_right" for line in settings.hud),
            },
            "sky": ["rgb({:.0%} {:.0%} {:.0%})".format(*color) for color in (sky[0], sky[-1])],
            "sounds": [self._offer_sound(path) for path in sounds],
        }
