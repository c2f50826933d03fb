"""What the screens of a session have in common."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

from ecs_games.frontend.menus import Item, Menu
from ecs_games.loading.specs import Finale, TitleScreen

if TYPE_CHECKING:
    from ecs_games.frontend.session.session import Session

T = TypeVar("T")


class Screen(Menu):
    """Play stands still while one is open. Each opens over the one before, and Escape goes back to that."""

    lets_music_play = False

    def __init__(self, session: "Session") -> None:
        self.session, self.say = session, session.say

    def back(self) -> None:
        self.session.screens.remove(self)

    def button(self, command: str, choose: Callable[[], object] | None = None) -> Item:
        """Labelled by the text of that name. By default it does what the session's command of that name does."""
        return Item(command, self.say(f"${command}"), choose or self.session.commands[command])

    def way_to(self, command: str, screen: Callable[["Session"], "Screen"]) -> Item:
        return self.button(command, lambda: self.session.show(screen(self.session)))

    def way_back(self) -> Item:
        return self.button("go_back", self.back)


class Stage(Screen):
    """Has a picture and music of its own, which stay behind the screens that open over it."""

    @property
    def spec(self) -> TitleScreen | Finale:
        raise NotImplementedError


def turned(options: Sequence[T], current: T, step: int) -> T:
    return options[(options.index(current) + step) % len(options)] if current in options else options[0]
