"""One browser's part in a shared match. To the server it is what a `Session` is to a game of one's own."""

from collections.abc import Mapping
from dataclasses import replace

from ecs_games.components.outcome import Outcome
from ecs_games.frontend.menus import (
    MENU_KEYS,
    DoubleTaps,
    Item,
    Look,
    Menu,
    command_at,
    describe_controls,
    lay_out_card,
    lay_out_ending,
    lay_out_error,
)
from ecs_games.frontend.menus.ending import lay_out_row
from ecs_games.frontend.menus.menu import stack
from ecs_games.frontend.phone.together.badge import seat_color, seat_name
from ecs_games.frontend.phone.together.guest_menus import FinaleMenu, MainMenu, RestartMenu
from ecs_games.frontend.phone.together.match import Match
from ecs_games.frontend.phone.together.seat_rounds import SeatRound, seat_round
from ecs_games.frontend.session.backdrop import lay_out_backdrop
from ecs_games.runtime.origin import Choice
from ecs_games.systems.rendering import widgets
from ecs_games.systems.rendering.frame import PixelSize
from ecs_games.systems.rendering.overlay import lay_out_hud
from ecs_games.systems.rendering.widgets import OverlayItem, place
from ecs_games.systems.shared.placeholders import fill

_ENDING_SECONDS = 1.2
"""How long the ending shows alone, so that a key still held cannot dismiss it."""
_OUT_OF_REACH = 0.35
"""The opacity of a button of the HUD that is not for this browser to press."""


class Guest:
    def __init__(self, match: Match, lang: str) -> None:
        self.match, self.game, self.lang = match, match.game, lang
        self.member = match.join()
        self.muted = self.finished = False
        self.keyboard = True
        self.reserved = 0.0
        self.density = self.music_volume = 1.0
        self._menu: Menu | None = None
        self._round: SeatRound | None = None
        self._introduced_to: object = None
        """The shared round whose card of controls this browser has lifted."""
        self._chosen = 0
        self._overlay: list[OverlayItem] = []
        self._taps = DoubleTaps()

    @property
    def round(self) -> SeatRound:
        """It is made anew when the level or the seat has changed."""
        before, seat = self._round, self.match.seating.seat_of(self.member)
        if before and before.shared is self.match.round and before.seat == seat:
            return before
        self._put_round_away()
        self._round = now = seat_round(self.match, self.member)
        now.introduced |= self._introduced_to is now.shared
        if before and before.seat == seat and now.shared.begun:
            now.controls = before.controls  # so that a key that is held stays held through a door
        self.member.controls, self._chosen = now.controls, 0
        return now

    @property
    def paused(self) -> bool:
        """Whether its menu is open, which pauses nobody else."""
        return self._menu is not None

    @property
    def playing(self) -> bool:
        """Whether the controls act on the game, and not on a menu, an ending or a dialogue."""
        return not (self._menu or self.round.seconds_over or self.round.talking)

    @property
    def bindings(self) -> Mapping[str, tuple[str, ...]]:
        """A watcher has none."""
        return self.round.controls.bindings

    @property
    def is_host(self) -> bool:
        return self.match.seating.host is self.member

    @property
    def is_away(self) -> bool:
        return not self.match.seating.is_here(self.member)

    @property
    def music(self) -> str | None:
        if isinstance(self._menu, FinaleMenu) and not self.muted:
            return self._menu.spec.music
        return None if self.muted or self.match.paused or self.round.seconds_over else self.round.music

    @property
    def wants_mouse(self) -> bool:
        steers = self.round.controls.actions_of("mouse.x") or self.round.controls.actions_of("mouse.y")
        return bool(steers) and self._is_in_play() and not self.round.simulation.halted

    def attend(self) -> None:
        """Its browser is connected, and is keeping up with the picture."""
        self.match.seating.see(self.member)

    def drop(self) -> None:
        """Its connection has ended."""
        self.match.seating.lose(self.member)
        self._put_round_away()
        self.show(None)

    def close(self) -> None:
        self.drop()
        self.match.seating.leave(self.member)

    def update(self, seconds: float) -> None:
        self.match.update()
        if isinstance(self._menu, FinaleMenu) and not self.round.simulation.over:
            self.show(None)
        self.round.update(seconds)
        self._taps.update(seconds)

    def take_sounds(self) -> list[tuple[str, float]]:
        sounds = self.round.take_sounds()
        return [] if self.muted else sounds

    def key(self, name: str, value: float) -> None:
        buttons = self._ways_on()
        if self._menu:
            if value:
                self._menu.press(name)
        elif name == "ESCAPE":
            if value:
                self.show(MainMenu(self))
        elif buttons and value and MENU_KEYS.get(name, "back") != "back" and name != "SPACE":
            self._move_among(buttons, MENU_KEYS[name])
        elif self._is_in_play() or not value:
            self.round.press(name, value, 0)

    def look(self, dx: float, dy: float) -> None:
        if self.wants_mouse:
            self.round.look(dx, dy)

    def hover(self, x: float, y: float) -> None:
        if self._menu:
            self._menu.hover(command_at(self._overlay, x, y))
        else:
            self.round.hover(x, y)

    def tap(self, x: float, y: float) -> bool:
        """Whether the tap was used up, and so is no press of the mouse's button."""
        now = self.round
        if not self._taps.is_meant(x, y, self.density, (self._menu, now, bool(self._ways_on()))):
            return True
        if (command := command_at(self._overlay, x, y)) is not None:
            self.command(command)
        elif self._shows_card():
            now.introduced = True
        elif self._is_in_play():
            was_talking = now.talking
            now.tap(x, y)
            return was_talking
        return True

    def lose_focus(self) -> None:
        if self._round:
            self._round.release_all()

    def command(self, name: str) -> None:
        """Do what a button stands for, if this browser has such a button now."""
        if self._menu:
            self._menu.run(name)
        elif name == "menu":
            self.show(MainMenu(self))
        elif name == "undo":
            self.round.undo()
        elif name == "restart" and self.is_host and not self.round.simulation.over:
            self.show(RestartMenu(self))
        elif name == "restart":
            self.start(self.match.round.choice)
        else:
            for item in (*self._ways_on(), *self.seat_offer(), self.pause_item()):
                if item.command == name and item.choose:
                    item.choose()

    def overlay(self, size: PixelSize) -> list[OverlayItem]:
        """All that is drawn over the scene. Taps are tested against the last one made."""
        now = self.round
        now.scene.view.density = self.density
        look = Look.over(now.scene, size)
        badge = self._lay_out_badge(look)
        placed = [*map(self._within_reach, lay_out_hud(now.scene, self.lang, size, size[1] - badge[0].y + look.gap))]
        if now.seconds_over and not self._menu:
            waiting = [(self.say("$waiting_for_host"), False)] * (not self.is_host)
            placed += lay_out_ending(now.scene, self.lang, self._ways_on(), self._chosen, size, waiting)
        elif self._shows_card():
            placed += self._lay_out_card(look, placed)
        placed += badge + now.overlay(size, self.lang, size[1] - now.scene.view.insets[1] - look.unit * 0.5)
        if isinstance(self._menu, FinaleMenu):
            placed = lay_out_backdrop(now.scene, self._menu.spec.image, look)
        placed += self._menu.lay_out(look) if self._menu else self._lay_out_standstill(look)
        if self.match.error:
            placed += lay_out_error(self.match.error, size)
        self._overlay = placed
        return placed

    def say(self, text: str) -> str:
        return fill(self.match.round.simulation.world, text, self.lang)

    def introduction(self) -> str:
        seat = self.round.seat
        return f"{self.say('$you_are')} {self._name_of(seat)}" if seat else self.say("$watching")

    def show(self, menu: Menu | None) -> None:
        self.lose_focus()
        self._menu, self.member.in_menu = menu, menu is not None

    def start(self, choice: Choice) -> None:
        self.show(None)
        self.match.start(self.member, choice)

    def watch(self) -> None:
        self.show(None)
        self.member.seat = None

    def seat_offer(self) -> list[Item]:
        """For a watcher, while a seat is free."""
        seat = None if self.round.seat else self.match.seating.free_seat()
        return [Item("take_seat", f"{self.say('$take_seat')} {self._name_of(seat)}", self._take_seat)] if seat else []

    def pause_item(self) -> Item:
        name = "resume_all" if self.match.paused else "pause_all"
        return Item(name, self.say(f"${name}"), self._toggle_pause)

    def _take_seat(self) -> None:
        self.show(None)
        self.match.seating.take_free_seat(self.member)

    def _toggle_pause(self) -> None:
        self.show(None)
        self.match.pause(self.member, not self.match.paused)

    def _shows_card(self) -> bool:
        return not (self.round.introduced or self.round.simulation.halted or self._menu or self.match.paused)

    def _is_in_play(self) -> bool:
        return bool(self.round.seat) and not self._menu and self.match.running

    def _name_of(self, seat: int) -> str:
        return seat_name(self.match.round.simulation.world, seat, self.lang)

    def _put_round_away(self) -> None:
        if self._round:
            if self._round.introduced and self._round.seat:
                self._introduced_to = self._round.shared
            self._round.close()
        self._round = self.member.controls = None

    def _ways_on(self) -> list[Item]:
        """What a finished level offers. One that everybody has lost leads nowhere."""
        simulation, choice = self.round.simulation, self.match.round.choice
        if self.round.seconds_over < _ENDING_SECONDS:
            return []
        origin, outcome, items = simulation.origin, simulation.world.resource(Outcome), []
        finale = None if origin.next_level or origin.is_from_elsewhere else origin.level.settings.finale
        if finale and outcome.result == "win":
            items.append(Item("continue", self.say("$continue"), lambda: self.show(FinaleMenu(self, finale))))
        if self.is_host and origin.next_level and (outcome.result != "loss" or outcome.winner):
            items.append(Item("next_level", self.say("$next_level"), lambda: self.match.go_on(self.member)))
        if self.is_host:
            items.append(Item("play_again", self.say("$play_again"), lambda: self.start(replace(choice, seed=None))))
        if all(line.button != "menu" for line in origin.level.settings.hud):
            items.append(Item("menu", self.say("$menu"), lambda: self.show(MainMenu(self))))
        return items

    def _move_among(self, buttons: list[Item], way: str) -> None:
        if way == "choose":
            self.command(buttons[self._chosen % len(buttons)].command)
        else:
            self._chosen = (self._chosen + (1 if way in ("down", "right") else -1)) % len(buttons)

    def _within_reach(self, item: OverlayItem) -> OverlayItem:
        allowed = {"restart": self.is_host, "undo": self.match.may_undo(self.member)}.get(item.command or "", True)
        return item if allowed else replace(item, opacity=_OUT_OF_REACH, command="")

    def _lay_out_badge(self, look: Look) -> list[OverlayItem]:
        """A strip below the HUD, whose top is that of the first item."""
        now, text, bottom = self.round, self.introduction(), look.size[1] - self.reserved - look.gap
        if (talker := self.match.talker) not in (None, now.seat):
            text += f" · {self._name_of(talker or 0)} {self.say('$answers')}"
        elif self.match.is_to_move(self.member):
            text += f" · {self.say('$your_turn')}"
        color = seat_color(now.simulation.world, now.seat) if now.seat else None
        pill = widgets.pill(text, round(look.unit * 0.85), look.size[0] - look.unit, color, faces=look.faces)
        if offer := self.seat_offer():
            bottom -= look.row + look.gap
        badge = place(pill, (look.size[0] - pill.width) / 2, bottom - pill.height)
        return [badge, *lay_out_row(offer, 0, bottom + look.gap, look)]

    def _lay_out_card(self, look: Look, hud: list[OverlayItem]) -> list[OverlayItem]:
        now, settings = self.round, self.round.simulation.level.settings
        has_keys = self.keyboard and "tap" not in settings.controls
        rows = describe_controls(self.bindings, 1, self.say, {}) if has_keys else []
        hints = [self.say(settings.help)]
        if "tap" in settings.controls:
            hints.append(self.say("$click_to_begin" if self.keyboard else "$tap_to_begin"))
        return lay_out_card(now.scene, self.say(settings.title), hints, rows, look, hud)

    def _lay_out_standstill(self, look: Look) -> list[OverlayItem]:
        match = self.match
        if match.running or match.error or self.round.simulation.over:
            return []
        text = self.say("$paused_by_host" if match.paused else "$waiting_for_players")
        pill = widgets.pill(text, round(look.unit * 1.2), look.size[0] - look.unit, faces=look.faces)
        buttons, middle = [self.pause_item()] * (match.paused and self.is_host), (look.size[1] - self.reserved) / 2
        return stack([pill], middle - pill.height - look.gap, look) + lay_out_row(buttons, 0, middle, look)
