"""The Python interface: load a game, start a level, play it by script."""

import operator
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ecs_games.ecs import World
from ecs_games.loading.plugins import Plugin
from ecs_games.runtime.loaded_game import Choice, LoadedGame
from ecs_games.runtime.simulation import Simulation


@dataclass(frozen=True, repr=False)
class _Saved:
    kind: type
    data: Any


class Play:
    """One run of a level, made by `Game.start`."""

    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation

    @property
    def world(self) -> World:
        """The world itself."""
        return self._simulation.world

    def run(self, script: str) -> list[dict[str, Any]]:
        """Play a script, and return the events of those ticks.

        Raises ScriptError before it starts if it names an unknown action, and at an illegal move.
        """
        return self._simulation.run(script)

    def state(self, lang: str | None = None) -> dict[str, Any]:
        """The game as plain JSON data, with its texts in `lang` or else in its own language."""
        return self._simulation.state(lang)

    def moves(self) -> list[str]:
        """In a turn game, the legal moves. There are none once it is over, or in a real-time game."""
        return self._simulation.moves()

    def snapshot(self) -> object:
        """Save the game as it is now."""
        return _Saved(type(self._simulation), self._simulation.save())

    def restore(self, saved: object) -> None:
        """Go back to a snapshot of this level. It can be restored any number of times."""
        if not isinstance(saved, _Saved) or saved.kind is not type(self._simulation):
            raise TypeError("restore takes what snapshot() returned for this game")
        self._simulation.load(saved.data)


class Game:
    """A loaded game, made by `load`."""

    def __init__(self, loaded: LoadedGame) -> None:
        self._game = loaded

    @property
    def levels(self) -> list[str]:
        """The names of its levels, the default first."""
        return list(self._game.levels)

    def start(
        self,
        level: str | Path | None = None,
        *,
        seed: int | None = None,
        players: int = 1,
        difficulty: str | None = None,
        overrides: Mapping[str, Any] | None = None,
    ) -> Play:
        """Start a level, by name or by the path of its file. Raises ContentError.

        Without a seed, a fresh one is drawn. `overrides` maps `template.Component.field` to a value.
        """
        seed = None if seed is None else operator.index(seed)
        return Play(self._game.start(Choice(level, seed, operator.index(players), difficulty, overrides or {})))


def load(game: str | Path, plugins: Iterable[Plugin] = ()) -> Game:
    """Load a shipped game by name, or any game by its folder. Raises ContentError.

    A plug-in is a Python file, a module with a function `register(registry)`, or such a function.
    """
    return Game(LoadedGame(game, [plugins] if isinstance(plugins, str | Path) else plugins))
