"""Gives each browser saves and settings of its own, on the computer's disk."""

import contextlib
import sys
from pathlib import Path

from ecs_games.frontend.keeping import Keeper, MemoryStore
from ecs_games.frontend.keeping.disk import home, player_keeper
from ecs_games.frontend.phone import limits
from ecs_games.runtime.loaded_game import LoadedGame


class Profiles:
    """None is ever deleted to make room, or a stream of new browsers could wipe out everybody's saves."""

    def __init__(self, game: LoadedGame) -> None:
        self._game = game
        self._granted: set[Path] = set()
        """A profile has no folder until it first writes."""
        self._warned = False

    def keeper(self, browser: str | None) -> Keeper:
        """What a browser with no id keeps, or one too many, lasts as long as its game."""
        if browser:
            keeper = player_keeper(self._game, f"browser-{browser}")
            if self._grant(home() / Path(keeper.folder).parents[1]):
                return keeper
        return Keeper(self._game, MemoryStore())

    def _grant(self, folder: Path) -> bool:
        known = set(self._granted)
        # The keeper tells its player of a folder that cannot be used.
        with contextlib.suppress(OSError):
            known.update(folder.parent.iterdir())
        if folder in known or len(known) < limits.MOST_PROFILES:
            self._granted.add(folder)
            return True
        if not self._warned:
            self._warned = True
            message = f"{limits.MOST_PROFILES} browsers have saves already, so a new one's game is not saved"
            print(f"{message}\ndelete some of the folders in {folder.parent}", file=sys.stderr, flush=True)
        return False
