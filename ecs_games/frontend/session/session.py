"""Takes named input and time, and gives a scene, an overlay and sounds."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from ecs_games.errors import ContentError
from ecs_games.frontend.inspector import Inspector
from ecs_games.frontend.keeping import Keeper, MemoryStore, Notice, Preferences
from ecs_games.frontend.menus import DoubleTaps, Item, Notices, command_at
from ecs_games.frontend.rounds import Round
from ecs_games.frontend.session.ending import Ending
from ecs_games.frontend.session.layers import lay_out
from ecs_games.frontend.session.levels import Levels
from ecs_games.frontend.session.opening import Opening, as_last_time, begin
from ecs_games.frontend.session.pause import Pause
from ecs_games.frontend.session.rebinding import Table, with_changes
from ecs_games.frontend.session.run import Run
from ecs_games.frontend.session.screen import Screen, Stage
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.runtime.turn_simulation import UNDO
from ecs_games.systems.rendering.frame import PixelSize
from ecs_games.systems.rendering.widgets import OverlayItem
from ecs_games.systems.shared.placeholders import PLACEHOLDER, fill


class Session:
    """Raises ContentError if the first level cannot start. Later mistakes show on the screen.

    With no `keeper`, nothing is saved.
    """

    def __init__(
        self,
        loaded: LoadedGame,
        choice: Choice,
        lang: str,
        muted: bool = False,
        on_new_seed: Callable[[int], None] = lambda seed: None,
        on_round: Callable[[Round], None] = lambda played: None,
        keeper: Keeper | None = None,
        opening: Opening = Opening.LEVEL,
        levels: Levels | None = None,
    ) -> None:
        keeper = keeper or Keeper(loaded, MemoryStore(), read_only=True)
        self.lang, self.muted = lang, muted or keeper.preferences.muted
        self.finished = False
        self.pads = 0
        self.keyboard = True
        """Whether the player has keys. Without them the game's own bindings hold, which a pad on the screen presses."""
        self.key_labels: Callable[[], Mapping[str, str]] = dict
        """Gives what the player's keyboard prints on the keys where a US one prints something else."""
        self.reserved = 0.0
        """Pixels at the bottom of the picture that something else covers, such as a touch pad."""
        self.density = 1.0
        """Pixels of the picture to a CSS pixel, by which buttons are made large enough for a finger."""
        self.most_players: int | None = None
        """The most that the menu offers, where fewer people can play than there are seats."""
        self.fullscreen: bool | None = None
        """Whether the player wants it. None where the adapter has no such thing."""
        self.awaits_mending = False
        """Whether content that fails in mid-play stops the world and shows why, where else it would raise."""
        self.on_notice: Callable[[Notice], None] = lambda notice: None
        self.inspector, self.notices = Inspector(), Notices()
        self.screens: list[Screen] = []
        """Those that are open. The last shows, and takes the input."""
        first = as_last_time(choice, keeper.preferences, loaded) if opening is Opening.USUAL else choice
        self.run = run = Run(levels or Levels(loaded, on_new_seed), first, keeper, on_round)
        self.commands: dict[str, Callable[[], None]] = {
            "menu": self._pause,
            "resume": self.close_screens,
            "undo": self._undo,
            "restart": lambda: self.carry_out(run.restart),
            "play_again": lambda: self.carry_out(run.play_again),
            "next_level": lambda: self.carry_out(run.start_next_level),
            "take_back": lambda: self.carry_out(run.take_back),
            "quit": self._quit,
        }
        """What can be done from anywhere. A screen has more of its own."""
        self.ending = Ending(self)
        self.taps = DoubleTaps()
        self._overlay: list[OverlayItem] = []
        self._prepared_for: object = None
        begin(self, opening, choice)

    @property
    def game(self) -> LoadedGame:
        return self.run.levels.game

    @property
    def round(self) -> Round:
        return self.run.round

    @property
    def error(self) -> str | None:
        return self.run.error

    @error.setter
    def error(self, text: str | None) -> None:
        self.run.error = text

    @property
    def paused(self) -> bool:
        return bool(self.screens)

    @property
    def playing(self) -> bool:
        """Whether the controls act on the game, and not on a menu, an ending or a dialogue."""
        return not (self.paused or self.ending.items() or self.round.talking)

    @property
    def resting(self) -> bool:
        """Whether `update` has nothing to do until the next input."""
        return self.paused and not (self.taps.watching or self.notices.waiting)

    @property
    def shows_card(self) -> bool:
        return not (self.round.introduced or self.round.simulation.halted or self.paused)

    @property
    def preferences(self) -> Preferences:
        return self.run.keeper.preferences

    @property
    def bindings(self) -> Table:
        controls = self.round.simulation.level.settings.controls
        return with_changes(controls, self.preferences.bindings) if self.keyboard else controls

    @property
    def music(self) -> str | None:
        """Settings let it play, so that its volume can be heard."""
        if self.muted or not self.music_volume:
            return None
        if self.screens and isinstance(self.screens[0], Stage):
            return self.screens[0].spec.music
        has_ended = self.round.simulation.over and not self.round.simulation.dialogue
        is_silent = has_ended or (self.paused and not self.screens[-1].lets_music_play)
        return None if is_silent else self.round.music

    @property
    def music_volume(self) -> float:
        return self.preferences.music_volume

    @property
    def looks_around(self) -> bool:
        return bool(self.round.controls.actions_of("mouse.x") or self.round.controls.actions_of("mouse.y"))

    @property
    def wants_mouse(self) -> bool:
        """Whether the mouse should be captured, and its motion given to `look`."""
        now = self.round
        steering = (
            now.simulation.players and now.script is None and not (now.simulation.over or now.simulation.dialogue)
        )
        return bool(self.looks_around and steering and not (self.paused or now.frozen))

    def say(self, text: str) -> str:
        return fill(self.round.simulation.world, text, self.lang)

    def look(self, dx: float, dy: float) -> None:
        """The mouse or a finger has moved this many pixels right and up."""
        if self.wants_mouse:
            speed = self.preferences.mouse_sensitivity
            self.round.look(dx * speed, dy * speed * (-1 if self.preferences.mouse_inverted else 1))

    def take_sounds(self) -> list[tuple[str, float]]:
        sounds, volume = self.round.take_sounds(), self.preferences.sound_volume
        return [] if self.muted or not volume else [(name, loudness * volume) for name, loudness in sounds]

    def update(self, seconds: float) -> None:
        self.taps.update(seconds)
        self.notices.update(seconds)
        self._prepare_round()
        if not self.paused:
            self.round.controls.pads = self.pads
            try:
                self.run.update(seconds)
            except ContentError as error:  # such as a rule that runs away
                if not self.awaits_mending:
                    raise
                self.error, self.round.frozen = str(error), True
        self.run.autosave(seconds)
        self._hear_notices()

    def key(self, name: str, value: float, pad: int = 0) -> None:
        """A key, button or direction of a stick has gone down (1), partly down, or up (0)."""
        self._prepare_round()
        if name in ("F3", "F5", "F6"):
            if value:
                self._inspect(name)
        elif self.screens:
            if value == 1:
                self.screens[-1].press(name)
        elif name in ("ESCAPE", "pad.start"):
            if value:
                self._pause()
        elif value == 1 and self.ending.takes(name):
            self.ending.press(name)
        elif value == 1 and self._undo_takes_back() and UNDO in self.round.controls.actions_of(name):
            self.run.take_back()
        else:
            with self.run.ticking() as played:
                played.press(name, value, pad)

    def hover(self, x: float, y: float) -> None:
        """The pointer is at this pixel of the picture, from its top left."""
        self.inspector.pointer = (x, y)
        self.round.hover(x, y)
        self._in_front().hover(command_at(self._overlay, x, y))

    def tap(self, x: float, y: float) -> bool:
        """Whether the tap is used up, so that it must not also count as a button of the mouse."""
        if not self.taps.is_meant(x, y, self.density, (self._in_front(), self.round, bool(self.ending.items()))):
            return True
        self.hover(x, y)
        if (command := command_at(self._overlay, x, y)) is not None:
            self.command(command)
        elif self.shows_card:
            self.round.begun = self.round.introduced = True
        elif not self.paused:
            was_talking = self.round.talking
            with self.run.ticking() as played:
                played.tap(x, y)
            return was_talking
        return True

    def lose_focus(self) -> None:
        self.round.release_all()
        if self.round.begun and not self.round.simulation.over:
            self._pause()
        self.run.save()

    def command(self, name: str, step: int = 1) -> None:
        """Do what a menu item or a button stands for. `step` is the way to turn a setting."""
        if not self._in_front().run(name, step) and name in self.commands:
            self.commands[name]()

    def overlay(self, size: PixelSize) -> list[OverlayItem]:
        """All that is drawn over the scene. Taps are tested against the last one made."""
        self._overlay = lay_out(self, size)
        return self._overlay

    def show(self, screen: Screen) -> None:
        self.round.release_all()
        self.screens.append(screen)

    def show_only(self, screen: Screen) -> None:
        self.close_screens()
        self.show(screen)

    def close_screens(self) -> None:
        self.screens.clear()

    def carry_out(self, change: Callable[[], object]) -> None:
        """A change of round, which closes the screens unless the level cannot start."""
        self.error = None
        change()
        if self.error is None:
            self.close_screens()

    def take_back_item(self) -> list[Item]:
        label = self.say("$take_back_restart" if self.run.restarted else "$take_back_start")
        return [Item("take_back", label, self.commands["take_back"])] if self.run.left else []

    def prefer(self, **changes: Any) -> None:
        self.run.keeper.set_preferences(replace(self.preferences, **changes))

    def switch_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen
        self.prefer(fullscreen=self.fullscreen)

    def replace_game(self, loaded: LoadedGame, played: Round) -> None:
        """Go on with a game that has been loaded again. Of the screens, which may speak of the old, one stays."""
        self.run.levels.reload(loaded, played.choice.level)
        self.run.replace_round(played)
        del self.screens[1:]

    def close(self) -> None:
        """Saves, and waits until that is written."""
        self.run.save()
        self.run.keeper.close()
        self._hear_notices()
        self.round.close()

    def _in_front(self) -> Screen:
        return self.screens[-1] if self.screens else self.ending

    def _prepare_round(self) -> None:
        if (now := (self.round, self.preferences, self.keyboard)) != self._prepared_for:
            self._prepared_for, self.ending.chosen = now, 0
            self.round.controls.rebind(self.bindings)

    def _pause(self) -> None:
        if not self.paused:
            self.show(Pause(self))
            self.run.save()

    def _undo_takes_back(self) -> bool:
        return self.run.left is not None and self.run.is_untouched

    def _undo(self) -> None:
        if self._undo_takes_back():
            self.run.take_back()
        else:
            self.round.undo()

    def _quit(self) -> None:
        self.finished = True

    def _hear_notices(self) -> None:
        heard, self.run.notices = [*self.run.keeper.take_notices(), *self.run.notices], []
        for notice in heard:
            text = self.game.texts.translate(f"${notice.key}", self.lang)
            self.notices.add(_filled(text, notice.values))
            self.on_notice(notice)

    def _inspect(self, key: str) -> None:
        """F3 shows the inspector. F5 freezes the world or lets it go, and F6 runs one tick."""
        now = self.round
        self.inspector.attach(None if key == "F3" and self.inspector.on else now)
        now.frozen = {"F3": False, "F5": not now.frozen, "F6": True}[key]
        now.introduced = True
        if key == "F6" and not self.paused:
            with self.run.ticking():
                now.step()


def _filled(text: str, values: Mapping[str, str]) -> str:
    return PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), text)
