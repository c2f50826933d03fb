"""What a page needs to know besides the picture: its pad, its sounds, its title."""

from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from ecs_games.components.scenery import Assets, Scenery
from ecs_games.frontend.pages.pad import design_pad, drag_hint
from ecs_games.frontend.session import Session
from ecs_games.systems.rendering.space import rgb
from ecs_games.systems.shared.placeholders import fill

if TYPE_CHECKING:
    from ecs_games.frontend.phone.together.guest import Guest

SOUNDS_PER_FRAME = 16


class News:
    def __init__(self, session: "Session | Guest", offer_sound: Callable[[Path], str]) -> None:
        self._session, self._offer_sound = session, offer_sound
        self._level: tuple[object, dict[str, object]] = (None, {})
        self._told: dict[str, object] = {}

    def take(self) -> dict[str, object]:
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
        if sounds := session.take_sounds()[-SOUNDS_PER_FRAME:]:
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
