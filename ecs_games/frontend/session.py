"""The play loop and its menus. It takes named input and time, and gives a scene, an overlay and sounds."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from ecs_games.components.hud import Hud
from ecs_games.components.outcome import Outcome
from ecs_games.errors import CallError, ContentError
from ecs_games.frontend.inspector import Inspector
from ecs_games.frontend.menus import Item, describe_controls, lay_out_card, lay_out_ending, lay_out_error, lay_out_menu
from ecs_games.frontend.rounds import Round
from ecs_games.frontend.turn_rounds import TurnRound
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice, fresh_seed
from ecs_games.runtime.simulation import Simulation
from ecs_games.runtime.turn_simulation import TurnSimulation
from ecs_games.systems.rendering import widgets
from ecs_games.systems.rendering.frame import PixelSize
from ecs_games.systems.rendering.overlay import lay_out_hud, text_unit
from ecs_games.systems.rendering.widgets import OverlayItem
from ecs_games.systems.shared.placeholders import fill

T = TypeVar("T")
_ENDING_SECONDS = 1.2
"""How long the ending shows alone, so that a key still held cannot dismiss it."""
_LEVEL_STEPS = {"level": 1, "ten_levels": 10, "hundred_levels": 100}
_MENU_KEYS = {
    **dict.fromkeys(("UP", "W", "pad.up"), "up"),
    **dict.fromkeys(("DOWN", "S", "pad.down"), "down"),
    **dict.fromkeys(("LEFT", "A", "pad.left"), "left"),
    **dict.fromkeys(("RIGHT", "D", "pad.right"), "right"),
    **dict.fromkeys(("ENTER", "SPACE", "pad.a"), "choose"),
}


class Session:
    """Raises ContentError if the first level cannot start. Later mistakes show on the screen."""

    def __init__(
        self,
        loaded: LoadedGame,
        choice: Choice,
        lang: str,
        muted: bool = False,
        on_new_seed: Callable[[int], None] = lambda seed: None,
        on_round: Callable[[Round], None] = lambda played: None,
    ) -> None:
        self.game, self.lang, self.muted = loaded, lang, muted
        self.paused = self.finished = False
        self.error: str | None = None
        self.pads = 0
        self.keyboard = True
        """Whether the player has keys to be told about."""
        self.key_labels: Callable[[], Mapping[str, str]] = dict
        """Gives what the player's keyboard prints on the keys where a US one prints something else."""
        self.reserved = 0.0
        """Pixels at the bottom of the picture that something else covers, such as a touch pad."""
        self.density = 1.0
        """Pixels of the picture to a CSS pixel, by which buttons are made large enough for a finger."""
        self.most_players: int | None = None
        """The most that the menu offers, where fewer people can play than there are seats."""
        self.awaits_mending = False
        """Whether content that fails in mid-play stops the world and shows why, where else it would raise."""
        self.inspector = Inspector()
        self._on_new_seed, self._on_round = on_new_seed, on_round
        self._fixed_seed = choice.seed
        self._chosen = 0
        self._overlay: list[OverlayItem] = []
        self._interrupted: Round | None = None
        """The round that was on when the menu opened. Browsing levels and coming back resumes it."""
        self._unstarted: str | Path | None = None
        """The level that the menu last failed to start. It turns on from there, so a broken one bars no others."""
        self._from_elsewhere: list[str | Path] = []
        """The levels of the file that play began with, if that is not the game's."""
        level = self._note_file(choice.level)
        difficulty = loaded.default_difficulty if choice.difficulty is None else choice.difficulty
        self.round = self._make_round(replace(choice, level=level, difficulty=difficulty))
        on_round(self.round)

    @property
    def music(self) -> str | None:
        silent = self.muted or self.paused or self.round.simulation.over
        return None if silent else self.round.simulation.level.settings.music

    @property
    def wants_mouse(self) -> bool:
        """Whether the mouse should be captured, and its motion given to `look`."""
        steers = self.round.controls.actions_of("mouse.x") or self.round.controls.actions_of("mouse.y")
        playing = self.round.simulation.players and self.round.script is None and not self.round.simulation.over
        return bool(steers and playing and not (self.paused or self.round.frozen))

    def look(self, dx: float, dy: float) -> None:
        """The mouse or a finger has moved this many pixels right and up."""
        if self.wants_mouse:
            self.round.look(dx, dy)

    def take_sounds(self) -> list[tuple[str, float]]:
        sounds = self.round.take_sounds()
        return [] if self.muted else sounds

    def update(self, seconds: float) -> None:
        if not self.paused:
            self.round.controls.pads = self.pads
            try:
                self.round.update(seconds)
            except ContentError as error:  # such as a rule that runs away
                if not self.awaits_mending:
                    raise
                self.error, self.round.frozen = str(error), True

    def key(self, name: str, value: float, pad: int = 0) -> None:
        """A key, button or direction of a stick has gone down (1), partly down, or up (0)."""
        items = self._items()
        if name in ("ESCAPE", "pad.start"):
            if value:
                self.command("resume" if self.paused else "menu")
        elif name in ("F3", "F5", "F6"):
            if value:
                self._inspect(name)
        elif items and name in _MENU_KEYS and value == 1 and (self.paused or name != "SPACE"):
            # Someone who is still firing as the round ends does not mean to skip its result.
            self._navigate(items, _MENU_KEYS[name])
        elif not self.paused:
            self.round.press(name, value, pad)

    def hover(self, x: float, y: float) -> None:
        """The pointer is at this pixel of the picture, from its top left."""
        self.inspector.pointer = (x, y)
        commands, under = [item.command for item in self._items()], self._under(x, y)
        if under and under.command in commands:
            self._chosen = commands.index(under.command)

    def tap(self, x: float, y: float) -> bool:
        """Whether the tap was on a menu or a button."""
        self.hover(x, y)
        if under := self._under(x, y):
            self.command(under.command or "", -1 if x < under.x + under.width / 4 else 1)
        elif not self.paused:
            self.round.tap(x, y)
        return under is not None

    def lose_focus(self) -> None:
        self.round.release_all()
        if self.round.begun and not self.round.simulation.over:
            self.command("menu")

    def command(self, name: str, step: int = 1) -> None:
        """Do what a menu item or a button stands for. `step` is the way to turn a setting."""
        choice, levels = self.round.choice, self._levels()
        if name == "menu" and not self.paused:
            self.paused, self._chosen, self._interrupted = True, 0, self.round
            self.round.release_all()
        elif name == "undo":
            self.round.undo()
        elif name == "resume":
            self._close_menu()
        elif name in ("restart", "play_again", "next_level"):
            level = _turn(levels, self._unstarted or choice.level, 1) if name == "next_level" else choice.level
            self._close_menu()
            self._unstarted = level
            self._switch(replace(choice, level=level, seed=choice.seed if name == "restart" else self._fixed_seed))
        elif name in _LEVEL_STEPS:
            self._unstarted = _turn(levels, self._unstarted or choice.level, step * _LEVEL_STEPS[name])
            self._switch(replace(choice, level=self._unstarted))
        elif name == "difficulty":
            self._switch(replace(choice, difficulty=_turn(list(self.game.difficulties), choice.difficulty, step)))
        elif name == "players":
            self._switch(replace(choice, players=_turn(range(self._most_players() + 1), choice.players, step)))
        elif name == "sound":
            self.muted = not self.muted
        elif name == "quit":
            self.finished = True

    def overlay(self, size: PixelSize) -> list[OverlayItem]:
        """All that is drawn over the scene. Taps are tested against the last one made."""
        now, items, unit = self.round, self._items(), text_unit(size)
        faces = now.scene.world.resource(Hud).faces
        placed = lay_out_hud(now.scene, self.lang, size, self.reserved)
        self.inspector.attach(now if self.inspector.on else None)
        placed += self.inspector.lay_out(size, self.wants_mouse)
        bottom = size[1] - now.scene.view.insets[1] - unit * 0.5
        if self.paused:
            placed.append(OverlayItem(widgets.wash(widgets.DARK), 0, 0, *size, 0.45, ""))
            placed += lay_out_menu(self._say("$paused"), items, self._chosen % len(items), size, faces)
        elif now.seconds_over:
            placed += lay_out_ending(now.scene, self.lang, items, self._chosen % max(1, len(items)), size)
        elif not now.introduced and not now.simulation.over:
            settings = now.simulation.level.settings
            rows = describe_controls(settings.controls, now.simulation.players, self._say, self.key_labels())
            rows = [*rows, (self._say("$menu"), ["Esc"])] if self.keyboard and "tap" not in settings.controls else []
            placed += lay_out_card(self._level_title(), self._say(settings.help), rows, size, bottom, faces)
        if self.error:
            placed += lay_out_error(self.error, size)
        self._overlay = placed
        return placed

    def replace_game(self, loaded: LoadedGame, played: Round) -> None:
        """Go on with a game that has been loaded again."""
        paused = self.paused
        self.close()
        self.game, self.round, self.error = loaded, played, None
        self._note_file(played.choice.level)
        if paused:
            self.command("menu")

    def close(self) -> None:
        self._close_menu()
        self.round.close()

    def _inspect(self, key: str) -> None:
        """F3 shows the inspector. F5 freezes the world or lets it go, and F6 runs one tick."""
        now = self.round
        self.inspector.attach(None if key == "F3" and self.inspector.on else now)
        now.frozen = {"F3": False, "F5": not now.frozen, "F6": True}[key]
        now.introduced = True
        if key == "F6" and not self.paused:
            now.step()

    def _say(self, text: str) -> str:
        return fill(self.round.simulation.world, text, self.lang)

    def _note_file(self, level: str | Path | None) -> str | Path | None:
        """Gives the level as the lists spell it."""
        found = self.game.catalog.find(self.game.default_level() if level is None else level)
        if found.address not in self.game.levels:
            self._from_elsewhere = [other.address for other in found.in_file]
        return found.address

    def _most_players(self) -> int:
        seats = self.round.simulation.seats
        return seats if self.most_players is None else min(seats, self.most_players)

    def _levels(self) -> list[str | Path | None]:
        return [*self.game.levels, *self._from_elsewhere]

    def _level_title(self) -> str:
        simulation = self.round.simulation
        return self._say(simulation.level.settings.title) or simulation.origin.level_name or ""

    def _level_items(self) -> list[Item]:
        """Among many levels, the menu tells which this is, and has longer steps too."""
        level, label, title = self.round.choice.level, self._say("$level"), self._level_title()
        among: Sequence[object] = self._from_elsewhere if level in self._from_elsewhere else list(self.game.levels)
        longer = [Item(name, label, f"±{step}") for name, step in _LEVEL_STEPS.items() if 1 < step < len(among) / 2]
        if longer and level in among:
            label = f"{label} {among.index(level) + 1}/{len(among)}"
        return [Item("level", label, title), *longer]

    def _items(self) -> list[Item]:
        now, say = self.round, self._say
        if self.paused:
            items = [Item("resume", say("$resume")), Item("restart", say("$restart"))]
            items += self._level_items()
            if name := now.choice.difficulty:
                items.append(Item("difficulty", say("$difficulty"), say(f"${name}").removeprefix("$")))
            if now.simulation.seats > 1:
                items.append(Item("players", say("$players"), str(now.choice.players)))
            return [
                *items,
                Item("sound", say("$sound"), say("$off" if self.muted else "$on")),
                Item("quit", say("$quit")),
            ]
        return [Item(command, say(f"${command}")) for command in self._ways_on()]

    def _ways_on(self) -> list[str]:
        """What a finished level offers. A lost one offers no next level, unless it was a free-for-all."""
        simulation = self.round.simulation
        if self.round.seconds_over < _ENDING_SECONDS:
            return []
        alone = simulation.seats < 2 or (self.round.scene.view.turn_based and simulation.players == 1)
        failed = alone and simulation.world.resource(Outcome).result == "loss"
        level = self.round.choice.level
        more = not failed and (level in list(self.game.levels)[:-1] or level in self._from_elsewhere[:-1])
        on_the_hud = {line.button for line in simulation.level.settings.hud}
        again = "restart" if failed and "restart" not in on_the_hud else "play_again"
        return [*["next_level"] * more, again, *["menu"] * ("menu" not in on_the_hud)]

    def _navigate(self, items: list[Item], key: str) -> None:
        item = items[self._chosen % len(items)]
        if key in ("up", "down") or (key != "choose" and not self.paused):
            self._chosen = (self._chosen + (1 if key in ("down", "right") else -1)) % len(items)
        elif key == "choose" or item.value is not None:
            self.command(item.command, -1 if key == "left" else 1)

    def _under(self, x: float, y: float) -> OverlayItem | None:
        return next(
            (item for item in reversed(self._overlay) if item.command is not None and item.contains(x, y)),
            None,
        )

    def _close_menu(self) -> None:
        if self._interrupted and self._interrupted is not self.round:
            self._interrupted.close()
        self.paused, self._chosen, self._interrupted, self._unstarted = False, 0, None, None

    def _switch(self, choice: Choice) -> None:
        """Start another round. If it cannot start, say why and keep this one."""
        try:
            back = self._interrupted if self._interrupted and self._interrupted.choice == choice else None
            new = back or self._make_round(choice)
        except ContentError as error:
            if isinstance(error, CallError) and choice.players > 1 and choice.level != self.round.choice.level:
                self._switch(replace(choice, players=1))
            else:
                self.error = str(error)
            return
        if self.round is not self._interrupted:
            self.round.close()
        self.round, self.error, self._unstarted = new, None, None
        if new is not back:
            self._on_round(new)

    def _make_round(self, choice: Choice) -> Round:
        seed = fresh_seed() if choice.seed is None else choice.seed
        seeded = replace(choice, seed=seed)
        made = round_for(seeded, self.game.start(seeded))
        if choice.seed is None:
            self._on_new_seed(seed)
        return made


def round_for(choice: Choice, simulation: Simulation) -> Round:
    return TurnRound(choice, simulation) if isinstance(simulation, TurnSimulation) else Round(choice, simulation)


def _turn(options: Sequence[T], current: T, step: int) -> T:
    return options[(options.index(current) + step) % len(options)] if current in options else options[0]
