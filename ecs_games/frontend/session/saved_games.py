"""Going on with a game that was left under way."""

import functools
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ecs_games.frontend.keeping import UnderWay
from ecs_games.frontend.menus import Item
from ecs_games.frontend.session.screen import Screen

if TYPE_CHECKING:
    from ecs_games.frontend.session.session import Session


def ways_to_go_on(screen: Screen, saves: Sequence[UnderWay]) -> list[Item]:
    """With the game that is on, or if that has not begun, with the latest that is saved."""
    session, items = screen.session, []
    if not session.run.is_untouched:
        items.append(screen.button("continue", session.close_screens))
    elif saves:
        items.append(screen.button("continue", functools.partial(_go_on, session, saves[0])))
    if len(saves) > 1:
        items.append(screen.way_to("other_games", SavedGames))
    return items


class Offer(Screen):
    """What a game with no title screen opens with, if it was left under way."""

    def __init__(self, session: "Session", saves: Sequence[UnderWay]) -> None:
        super().__init__(session)
        self._saves = saves

    def heading(self) -> str:
        return self.say(self.session.game.base.settings.title) or self.session.game.name

    def lines(self) -> list[str]:
        return [self.say("$game_under_way"), f"{_title(self, self._saves[0])} · {_when(self._saves[0])}"]

    def items(self) -> list[Item]:
        return [*ways_to_go_on(self, self._saves), self.button("new_game", self.back), self.button("quit")]


class SavedGames(Screen):
    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self._saves = session.run.saves()

    def heading(self) -> str:
        return self.say("$continue")

    def items(self) -> list[Item]:
        items = [
            Item(f"save:{number}", _title(self, save), functools.partial(_go_on, self.session, save), value=_when(save))
            for number, save in enumerate(self._saves, 1)
        ]
        return [*items, self.way_back()]


def _go_on(session: "Session", save: UnderWay) -> None:
    session.carry_out(lambda: session.run.resume(save))


def _title(screen: Screen, save: UnderWay) -> str:
    """The author may have deleted its text since."""
    title = screen.say(save.title)
    return save.level if title.startswith("$") or not title else title


def _when(save: UnderWay) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(save.when))
