"""The levels that a session can start, and what they are called."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from ecs_games.errors import CallError, ContentError, Report
from ecs_games.frontend.rounds import Round
from ecs_games.frontend.turn_rounds import round_for
from ecs_games.loading.editor_levels import has_editor_map
from ecs_games.loading.levels import compile_level
from ecs_games.loading.nodes import Node
from ecs_games.runtime.loaded_game import LoadedGame, simulate
from ecs_games.runtime.origin import Choice, fresh_seed

Address = str | Path


class Levels:
    has_choices = True
    """Whether the player may choose a level, a difficulty and the players."""

    def __init__(self, game: LoadedGame, on_new_seed: Callable[[int], None] = lambda seed: None) -> None:
        self.game, self._on_new_seed = game, on_new_seed
        self._from_elsewhere: list[Address] = []
        """The levels of the file that play began with, if that is not the game's."""
        self._titles: dict[Address, str] = {}

    def reload(self, game: LoadedGame, level: Address | None) -> None:
        self.game, self._titles = game, {}
        self.note_file(level)

    def note_file(self, level: Address | None) -> Address | None:
        """Gives the level as the lists spell it."""
        found = self.game.catalog.find(self.game.default_level() if level is None else level)
        if found.address not in self.game.levels:
            self._from_elsewhere = [other.address for other in found.in_file]
        return found.address

    def listed(self) -> list[Address]:
        """Those of a file from elsewhere come first, so that they keep their numbers."""
        return [*self._from_elsewhere, *self.game.catalog.listed]

    def after(self, level: Address | None) -> Address | None:
        listed = self.listed()
        return listed[listed.index(level) + 1] if level in listed[:-1] else None

    def title(self, level: Address) -> str:
        """As it is written, or else the level's name."""
        if level not in self._titles:
            try:
                found = self.game.catalog.find(level)
                self._titles[level] = self._title_in(found.read(Report())) or found.name
            except ContentError:  # it is told when the level starts
                self._titles[level] = Path(level).name
        return self._titles[level]

    def start(self, choice: Choice) -> Round:
        """Raises ContentError."""
        seeded = replace(choice, seed=fresh_seed() if choice.seed is None else choice.seed)
        made = round_for(seeded, self.game.start(seeded))
        if choice.seed is None:
            self._on_new_seed(made.simulation.seed)
        return made

    def start_to_fit(self, choice: Choice) -> Round:
        """Without the door that the players last came by, if that is gone, and alone if there are too few seats."""
        try:
            return self.start(choice)
        except CallError:
            if choice.arrival and choice.arrival.at:
                return self.start_to_fit(replace(choice, arrival=replace(choice.arrival, at=None)))
            if choice.players > 1:
                return self.start(replace(choice, players=1))
            raise

    def start_again(self, played: Round, seed: int | None) -> Round:
        """With what the players arrived with."""
        origin = played.simulation.origin
        if origin.file is None:  # a save held the level whole
            return round_for(origin.choice, simulate(origin))
        return self.start(replace(origin.choice, seed=seed))

    def _title_in(self, level: Node) -> str:
        """Compiling is slow, and only a title among the properties of an editor's map needs it."""
        if "title" in level.entries:
            return title if isinstance(title := level.entries["title"].value, str) else ""
        if has_editor_map(level):
            return compile_level(self.game.sources, self.game.registry, level, (), Report()).settings.title
        return ""
