"""From a save to a simulation, whatever the author has changed since."""

from dataclasses import dataclass

from ecs_games.errors import ContentError
from ecs_games.frontend.keeping.documents import Document, Notice
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.runtime.saves import read_save
from ecs_games.runtime.simulation import Simulation


@dataclass(frozen=True)
class Resumed:
    simulation: Simulation
    notice: Notice | None = None
    """Why the level starts afresh, if it does."""


def resume(game: LoadedGame, document: Document) -> Resumed | None:
    """None if the save is damaged. Raises ContentError if the game cannot start."""
    try:
        return Resumed(read_save(game, document["play"]))
    except ContentError:
        level = document["level"] if document["level"] in game.levels else None
        notice = Notice("level_afresh" if level else "level_gone", {"level": document["level"]})
        return Resumed(game.start(Choice(level)), notice)
