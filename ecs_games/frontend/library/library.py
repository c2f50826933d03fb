"""The screen of games. It takes input as a session does, and holds the session that it has started."""

import functools
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from ecs_games.components.hud import Texts
from ecs_games.errors import ContentError
from ecs_games.frontend.library.covers import Cover, Covers
from ecs_games.frontend.menus import DoubleTaps, Item, Look, Menu, command_at, lay_out_error
from ecs_games.frontend.menus.menu import stack
from ecs_games.frontend.renderer import Renderer
from ecs_games.frontend.session import Session
from ecs_games.systems.rendering import widgets
from ecs_games.systems.rendering.frame import PixelSize
from ecs_games.systems.rendering.widgets import OverlayItem


class Library(Menu):
    """`start` may raise ContentError. `language` is asked again after each game, whose settings can change it."""

    shape = "pictures"

    def __init__(
        self,
        games: Sequence[Path],
        covers: Covers,
        start: Callable[[Path], Session],
        texts: Texts,
        language: Callable[[], str],
    ) -> None:
        self._games, self._covers, self._start = games, covers, start
        self._words, self._language, self._lang = texts, language, language()
        self._known: dict[Path, Cover | None] = {game: covers.kept(game) for game in games}
        self.session: Session | None = None
        """The game being played, which has the window for as long as it lasts."""
        self.error: str | None = None
        self.finished = False
        self.density, self.pads = 1.0, 0
        self._taps = DoubleTaps()
        self._overlay: list[OverlayItem] = []

    def heading(self) -> str:
        return self._say("$choose_a_game")

    def items(self) -> list[Item]:
        return [*map(self._item, self._games), Item("quit", self._say("$quit"), self._quit)]

    def take_a_picture(self, renderer: Renderer) -> None:
        """One that this page lacks, if any. One a frame keeps the window alive."""
        games = (self._games[index] for index in self.on_page())
        if game := next((game for game in games if self._known[game] is None), None):
            self._known[game] = self._covers.take(game, renderer)

    def end_game(self) -> None:
        if self.session:
            self.session.close()
            self._taps, self.session, self._lang = self.session.taps, None, self._language()

    def update(self, seconds: float) -> None:
        self._taps.update(seconds)

    def key(self, name: str, value: float, pad: int = 0) -> None:
        if value == 1:
            self.error = None
            self.press(name)

    def point_at(self, x: float, y: float) -> None:
        self.hover(command_at(self._overlay, x, y))

    def tap(self, x: float, y: float) -> bool:
        if self._taps.is_meant(x, y, self.density, self):
            self.error = None
            self.point_at(x, y)
            self.run(command_at(self._overlay, x, y) or "")
        return True

    def lose_focus(self) -> None:
        """Nothing moves here."""

    def overlay(self, size: PixelSize) -> list[OverlayItem]:
        look = Look(size, self.density)
        heading = widgets.words(self.heading(), round(look.unit * 1.5), size[0], widgets.ACCENT)
        above = heading.height + look.gap * 2
        grid = self.arrange(look, (size[0] - look.unit * 1.5, size[1] - above - look.unit))
        top = (size[1] - above - grid.height) / 2
        self._overlay = [*stack([heading], top, look), *self.lay_out_items(look, top + above)]
        return self._overlay + lay_out_error(self.error, size) if self.error else self._overlay

    def _item(self, game: Path) -> Item:
        cover = self._known[game]
        title = _in_language(cover.titles, self._lang) if cover else ""
        value = self._say("$cannot_be_opened") if cover and cover.picture is None else ""
        play = functools.partial(self._play, game)
        return Item(f"game:{game}", title or game.name, play, value=value, picture=cover.picture if cover else None)

    def _play(self, game: Path) -> None:
        try:
            self.session = self._start(game)
        except ContentError as error:
            self.error = str(error)
        else:
            self.session.taps = self._taps

    def _quit(self) -> None:
        self.finished = True

    def _say(self, text: str) -> str:
        return self._words.translate(text, self._lang)


def _in_language(titles: Mapping[str, str], lang: str) -> str:
    return titles.get(lang) or titles.get("en") or next(iter(titles.values()), "")
