"""The title screen."""

from typing import TYPE_CHECKING

from ecs_games.frontend.menus import Item, Look
from ecs_games.frontend.menus.menu import stack
from ecs_games.frontend.session.new_game import LevelList, NewGame, has_options
from ecs_games.frontend.session.saved_games import ways_to_go_on
from ecs_games.frontend.session.screen import Stage
from ecs_games.frontend.session.settings import Settings
from ecs_games.loading.specs import TitleScreen
from ecs_games.systems.rendering import widgets
from ecs_games.systems.rendering.widgets import OverlayItem

if TYPE_CHECKING:
    from ecs_games.frontend.session.session import Session


class Title(Stage):
    """The round that is on stays behind it, so coming here from play loses nothing."""

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self._saves = session.run.saves()

    @property
    def spec(self) -> TitleScreen:
        return self.session.game.base.settings.title_screen or TitleScreen()

    def back(self) -> None:
        """There is nothing before it."""

    def items(self) -> list[Item]:
        items = [*ways_to_go_on(self, self._saves), self.button("new_game", self._new_game)]
        if len(self.session.run.levels.listed()) > 1:
            items.append(self.way_to("levels", LevelList))
        return [*items, self.way_to("settings", Settings), self.button("quit")]

    def lay_out(self, look: Look) -> list[OverlayItem]:
        """The name stands high and the buttons low, which leaves the middle of the picture clear."""
        (width, height), unit, game = look.size, look.unit, self.session.game
        room, name = max(1, width - 2 * unit), self.say(game.base.settings.title) or game.name
        longest_word = max(map(len, name.split()), default=1)
        large = max(1, round(min(unit * 4.2, height / 6.5, room * 1.3 / longest_word)))
        texts = [widgets.words(name, large, room, widgets.ACCENT, True, look.faces)]
        if tagline := self.say(self.spec.text):
            texts.append(widgets.words(tagline, round(unit * 1.1), room, outline=True, faces=look.faces))
        above, margin = sum(text.height + look.gap for text in texts), min(height * 0.06, unit * 2.5)
        grid = self.arrange(look, (room, height - above - 2 * margin), unit * 14)
        top = height - margin - grid.height
        return stack(texts, max(0.0, min(height * 0.13, (top - above) / 2)), look) + self.lay_out_items(look, top)

    def _new_game(self) -> None:
        session, choice = self.session, self.session.round.choice
        first = session.run.levels.listed()[0]
        if has_options(session):
            session.show(NewGame(session, first))
        elif session.run.is_untouched and choice.level == first:
            session.close_screens()
        else:
            session.carry_out(lambda: session.run.start(first, choice.difficulty, choice.players))
