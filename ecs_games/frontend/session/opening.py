"""What a session shows first."""

import enum
from dataclasses import replace
from typing import TYPE_CHECKING

from ecs_games.frontend.keeping import Preferences
from ecs_games.frontend.session.saved_games import Offer
from ecs_games.frontend.session.title import Title
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice

if TYPE_CHECKING:
    from ecs_games.frontend.session.session import Session


class Opening(enum.Enum):
    LEVEL = enum.auto()
    """The level that was chosen."""
    AFRESH = enum.auto()
    """The title screen, if the game has one and no level was chosen. No saved game is ever offered."""
    USUAL = enum.auto()
    """Likewise, and the offer to go on with a saved game."""
    RESUME = enum.auto()
    """The latest saved game, or with none, as usual."""


def as_last_time(choice: Choice, preferences: Preferences, game: LoadedGame) -> Choice:
    """At the difficulty that the player last chose, if nothing else is asked for."""
    is_usable = choice == Choice() and preferences.difficulty in game.difficulties
    return replace(choice, difficulty=preferences.difficulty) if is_usable else choice


def begin(session: "Session", opening: Opening, choice: Choice) -> None:
    run = session.run
    run.offers_saves = opening in (Opening.USUAL, Opening.RESUME)
    if opening is Opening.LEVEL or not choice.players or (opening is Opening.RESUME and run.resume()):
        return
    if opening is Opening.RESUME and session.error is None:
        session.notices.add(session.say("$nothing_to_resume"))
    if session.game.base.settings.title_screen and choice.level is None:
        session.show(Title(session))
        return
    asked_for = session.round.simulation.origin.level_name
    if saves := [save for save in run.saves() if choice.level is None or save.level == asked_for]:
        session.show(Offer(session, saves))
