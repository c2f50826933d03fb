"""Choosing a level, a difficulty and the players. Nothing changes until one of these screens starts a game."""

import functools
from typing import TYPE_CHECKING

from ecs_games.frontend.menus import Item
from ecs_games.frontend.menus.items import Mark
from ecs_games.frontend.session.levels import Address
from ecs_games.frontend.session.records import show_values
from ecs_games.frontend.session.screen import Screen, turned

if TYPE_CHECKING:
    from ecs_games.frontend.session.session import Session

_MOST_BY_TITLE = 24
"""More levels than this go by their numbers."""


def most_players(session: "Session") -> int:
    seats = session.round.simulation.seats
    return seats if session.most_players is None else min(seats, session.most_players)


def has_options(session: "Session") -> bool:
    return len(session.game.difficulties) > 1 or session.round.simulation.seats > 1


class NewGame(Screen):
    """By default in the level that is on."""

    def __init__(self, session: "Session", level: Address | None = None) -> None:
        super().__init__(session)
        choice, listed = session.round.choice, session.run.levels.listed()
        self._is_fixed = level is not None
        self._level = level or (session.run.stage if session.run.stage in listed else None) or listed[0]
        self._difficulty, self._players = choice.difficulty, choice.players

    def heading(self) -> str:
        return self.say("$new_game")

    def items(self) -> list[Item]:
        session, say, items = self.session, self.say, []
        if not self._is_fixed and len(self._open_levels()) > 1:
            title = say(session.run.levels.title(self._level))
            items.append(Item("level", say("$level"), turn=self._turn_level, value=title))
        if len(session.game.difficulties) > 1:
            name = say(f"${self._difficulty}").removeprefix("$")
            items.append(Item("difficulty", say("$difficulty"), turn=self._turn_difficulty, value=name))
        if session.round.simulation.seats > 1:
            items.append(Item("players", say("$players"), turn=self._turn_players, value=str(self._players)))
        return [self.button("start_game", self._start), *items, self.way_back()]

    def _open_levels(self) -> list[Address]:
        return list(filter(self.session.run.is_open, self.session.run.levels.listed()))

    def _turn_level(self, step: int) -> None:
        self._level = turned(self._open_levels(), self._level, step)

    def _turn_difficulty(self, step: int) -> None:
        self._difficulty = turned(list(self.session.game.difficulties), self._difficulty, step)

    def _turn_players(self, step: int) -> None:
        self._players = turned(range(most_players(self.session) + 1), self._players, step)

    def _start(self) -> None:
        self.session.prefer(difficulty=self._difficulty)
        self.session.carry_out(lambda: self.session.run.start(self._level, self._difficulty, self._players))


class LevelList(Screen):
    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self._levels = session.run.levels.listed()
        self.shape = "tiles" if len(self._levels) > _MOST_BY_TITLE else "rows"
        level = session.run.stage
        self.chosen = self._levels.index(level) if level in self._levels else 0
        self._items = [*(self._item(*pair) for pair in enumerate(self._levels, 1)), self.way_back()]

    def heading(self) -> str:
        return self.say("$levels")

    def lines(self) -> list[str]:
        """A tile has room for a number alone."""
        if self.shape == "rows":
            return []
        if self.chosen >= len(self._levels):
            return [" "]
        level = self._levels[self.chosen]
        return [" · ".join(filter(None, [self.say(self.session.run.levels.title(level)), self._bests(level)]))]

    def items(self) -> list[Item]:
        return self._items

    def _item(self, number: int, level: Address) -> Item:
        run, command = self.session.run, f"level:{number}"
        label = str(number) if self.shape == "tiles" else self.say(run.levels.title(level))
        if not run.is_open(level):
            return Item(command, label, mark="locked")
        mark: Mark | None = "won" if run.keeper.progress.has_won(str(level)) else None
        bests = self._bests(level) if self.shape == "rows" else ""
        return Item(command, label, functools.partial(self._start, level), note=bests, mark=mark)

    def _bests(self, level: Address) -> str:
        session = self.session
        ways, difficulty = session.game.base.settings.best, session.round.choice.difficulty
        return show_values(session.run.keeper.progress.bests(str(level), difficulty, ways), self.say)

    def _start(self, level: Address) -> None:
        run, choice = self.session.run, self.session.round.choice
        if run.is_won and level == run.next_level:
            self.session.carry_out(run.start_next_level)
        else:
            self.session.carry_out(lambda: run.start(level, choice.difficulty, choice.players))
