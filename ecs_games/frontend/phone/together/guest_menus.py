"""What one browser's menu offers. What changes the match for all is the host's alone."""

from dataclasses import replace
from typing import TYPE_CHECKING

from ecs_games.frontend.menus import Item, Menu
from ecs_games.frontend.session.screen import turned
from ecs_games.loading.specs import Finale

if TYPE_CHECKING:
    from ecs_games.frontend.phone.together.guest import Guest


class MainMenu(Menu):
    def __init__(self, guest: "Guest") -> None:
        self._guest = guest

    def heading(self) -> str:
        return self._guest.say("$menu")

    def lines(self) -> list[str]:
        guest = self._guest
        return [guest.introduction() + (f" · {guest.say('$host')}" if guest.is_host else "")]

    def items(self) -> list[Item]:
        guest, say = self._guest, self._guest.say
        items = [Item("resume", say("$back_to_match"), self.back)]
        if guest.is_host:
            items += [
                guest.pause_item(),
                Item("restart", say("$restart"), lambda: guest.show(RestartMenu(guest))),
                Item("levels", say("$levels"), lambda: guest.show(LevelMenu(guest))),
            ]
        items += guest.seat_offer() or [Item("watch", say("$give_up_seat"), guest.watch)] * bool(guest.round.seat)
        return [
            *items,
            Item("sound", say("$sound"), self._mute, value=say("$off" if guest.muted else "$on")),
            Item("quit", say("$leave_match"), self._quit),
        ]

    def back(self) -> None:
        self._guest.show(None)

    def _mute(self) -> None:
        self._guest.muted = not self._guest.muted

    def _quit(self) -> None:
        self._guest.finished = True


class RestartMenu(Menu):
    """A restart cannot be taken back here, so it is asked for twice."""

    def __init__(self, guest: "Guest") -> None:
        self._guest = guest

    def heading(self) -> str:
        return self._guest.say("$restart")

    def items(self) -> list[Item]:
        guest = self._guest
        return [
            Item("cancel", guest.say("$cancel"), self.back),
            Item("restart_all", guest.say("$restart_all"), lambda: guest.start(guest.match.round.choice)),
        ]

    def back(self) -> None:
        self._guest.show(None)


class LevelMenu(Menu):
    """Nothing changes for the others until the host starts it."""

    def __init__(self, guest: "Guest") -> None:
        self._guest, self._choice = guest, guest.match.round.choice

    def heading(self) -> str:
        return self._guest.say("$levels")

    def items(self) -> list[Item]:
        guest, say, choice = self._guest, self._guest.say, self._choice
        title = say(guest.match.levels.title(choice.level or ""))
        items = [Item("level", say("$level"), turn=self._turn_level, value=title)]
        if name := choice.difficulty:
            value = say(f"${name}").removeprefix("$")
            items.append(Item("difficulty", say("$difficulty"), turn=self._turn_difficulty, value=value))
        return [
            *items,
            Item("start_all", say("$level_for_all"), lambda: guest.start(replace(choice, seed=None))),
            Item("back", say("$go_back"), self.back),
        ]

    def back(self) -> None:
        self._guest.show(MainMenu(self._guest))

    def _turn_level(self, step: int) -> None:
        """A level that the match has reached starts with what the players brought to it."""
        game, reached = self._guest.game, self._guest.match.reached
        locked = game.catalog.listed[1:] if game.base.settings.unlock else []
        levels = [level for level in self._guest.match.levels.listed() if level in reached or level not in locked]
        level = turned(levels, self._choice.level, step)
        arrival = reached[level].arrival if level in reached else None
        self._choice = replace(self._choice, level=level, arrival=arrival)

    def _turn_difficulty(self, step: int) -> None:
        difficulty = turned(list(self._guest.game.difficulties), self._choice.difficulty, step)
        self._choice = replace(self._choice, difficulty=difficulty)


class FinaleMenu(Menu):
    """The game's last pages, which each reads at its own pace."""

    def __init__(self, guest: "Guest", spec: Finale) -> None:
        self._guest, self.spec, self._number = guest, spec, 0

    def lines(self) -> list[str]:
        return [self._guest.say(page) for page in (self.spec.pages or ("$totals",))[self._number :][:1]]

    def items(self) -> list[Item]:
        return [Item("continue", self._guest.say("$continue"), self._turn_page)]

    def back(self) -> None:
        self._guest.show(None)

    def _turn_page(self) -> None:
        self._number += 1
        if not self.lines():
            self.back()
