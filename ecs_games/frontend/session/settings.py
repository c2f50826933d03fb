"""The settings that last."""

from collections.abc import Callable

from ecs_games.frontend.menus import Item
from ecs_games.frontend.session.rebinding import Bindings, bindable_actions
from ecs_games.frontend.session.screen import Screen, turned

_LOOK_SPEEDS = (0.25, 0.35, 0.5, 0.7, 0.85, 1.0, 1.2, 1.5, 2.0, 3.0, 4.0)
_VOLUMES = tuple(step / 10 for step in range(11))
_LANGUAGES = {
    **{"en": "English", "pl": "Polski", "de": "Deutsch", "fr": "Français", "es": "Español", "it": "Italiano"},
    **{"pt": "Português", "nl": "Nederlands", "cs": "Čeština", "sv": "Svenska", "uk": "Українська", "ru": "Русский"},
}


class Settings(Screen):
    lets_music_play = True

    def heading(self) -> str:
        return self.say("$settings")

    def items(self) -> list[Item]:
        session, say, now = self.session, self.say, self.session.preferences
        items = [
            Item("sound", say("$sound"), turn=self._mute, value=say("$off" if session.muted else "$on")),
            *(
                Item(name, say(f"${name}"), turn=self._slider(name, _VOLUMES), bar=getattr(now, name))
                for name in ("music_volume", "sound_volume")
            ),
        ]
        if len(session.game.texts.languages) > 1:
            name = _LANGUAGES.get(session.lang, session.lang)
            items.append(Item("language", say("$language"), turn=self._turn_language, value=name))
        if session.fullscreen is not None:
            items.append(self._switch("full_screen", session.fullscreen, session.switch_fullscreen))
        if session.looks_around:
            speed, turn = f"{now.mouse_sensitivity:.0%}", self._slider("mouse_sensitivity", _LOOK_SPEEDS)
            items.append(Item("look_speed", say("$look_speed"), turn=turn, value=speed))
            inverted = now.mouse_inverted != session.round.simulation.level.settings.camera.invert
            items.append(self._switch("look_inverted", inverted, self._invert))
        if session.keyboard and bindable_actions(session.bindings):
            items.append(self.way_to("key_bindings", Bindings))
        return [*items, self.way_back()]

    def _switch(self, command: str, is_on: bool, flip: Callable[[], None]) -> Item:
        value = self.say("$switched_on" if is_on else "$switched_off")
        return Item(command, self.say(f"${command}"), turn=lambda step: flip(), value=value)

    def _slider(self, name: str, stops: tuple[float, ...]) -> Callable[[int], None]:
        """It stops at each end, so that one step too many never goes from silence to the loudest."""

        def turn(step: int) -> None:
            now = getattr(self.session.preferences, name)
            nearest = min(range(len(stops)), key=lambda index: abs(stops[index] - now))
            self.session.prefer(**{name: stops[max(0, min(len(stops) - 1, nearest + step))]})

        return turn

    def _invert(self) -> None:
        self.session.prefer(mouse_inverted=not self.session.preferences.mouse_inverted)

    def _mute(self, step: int) -> None:
        self.session.muted = not self.session.muted
        self.session.prefer(muted=self.session.muted)

    def _turn_language(self, step: int) -> None:
        self.session.lang = turned(self.session.game.texts.languages, self.session.lang, step)
        self.session.prefer(language=self.session.lang)
