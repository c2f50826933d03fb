"""The menu that Escape opens."""

from ecs_games.frontend.menus import Item
from ecs_games.frontend.session.new_game import LevelList, NewGame, has_options
from ecs_games.frontend.session.screen import Screen
from ecs_games.frontend.session.settings import Settings
from ecs_games.frontend.session.title import Title


class Pause(Screen):
    def heading(self) -> str:
        return self.say("$paused")

    def items(self) -> list[Item]:
        session, levels = self.session, self.session.run.levels
        items = [self.button("resume"), self.button("restart"), *session.take_back_item()]
        if levels.has_choices and len(levels.listed()) > 1:
            items.append(self.way_to("levels", LevelList))
        if levels.has_choices and has_options(session):
            items.append(self.way_to("new_game", NewGame))
        items.append(self.way_to("settings", Settings))
        if levels.has_choices and session.game.base.settings.title_screen:
            items.append(self.button("to_title_screen", lambda: session.show_only(Title(session))))
        return [*items, self.button("quit")]
