"""The Python interface: load a game, start a level, play it, save it."""

import operator
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ecs_games.ecs import World
from ecs_games.errors import ContentError
from ecs_games.loading.plugins import Plugin
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.runtime.playthrough import Playthrough
from ecs_games.runtime.saves import digest_of, read_save, write_save
from ecs_games.runtime.script import write_step
from ecs_games.runtime.simulation import Moment, Simulation


@dataclass(frozen=True, repr=False)
class _PlaySnapshot:
    moment: Moment

    def __deepcopy__(self, memo: Any) -> "_PlaySnapshot":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _PickledSnapshot, (write_save(self.moment),)


@dataclass(frozen=True, repr=False)
class _PickledSnapshot:
    """It is read when a play restores it, since only that play has the game."""

    data: dict[str, Any]


class Play:
    """One run of a game from some level on, made by `Game.start`. It can be copied and pickled."""

    def __init__(self, simulation: Simulation) -> None:
        self._playthrough = Playthrough(simulation)

    @property
    def _simulation(self) -> Simulation:
        return self._playthrough.simulation

    @property
    def world(self) -> World:
        """The world of the level that is being played. Each level that the players go to has its own."""
        return self._simulation.world

    def run(self, script: str) -> list[dict[str, Any]]:
        """Play a script, and return the events of those ticks.

        Raises ScriptError before it starts if it names an unknown action, and at an illegal move.
        """
        return self._playthrough.run(script)

    def step(self, actions: Mapping[str, float] | str = "wait") -> list[dict[str, Any]]:
        """Play one tick, such as `{"right": 1, "p2.fire": 1}`, or one move with the bots' replies, such as `"b7"`.

        Returns the events. Raises ScriptError for an unknown action or an illegal move.
        """
        step = write_step(actions)
        if isinstance(actions, Mapping):
            # The step leaves out what is 0, where a misspelt name would go unnoticed.
            self._simulation.check(" ".join(name for name, value in actions.items() if not value))
        return self._playthrough.run(step)

    def state(self, lang: str | None = None) -> dict[str, Any]:
        """The game as plain JSON data, with its texts in `lang` or else in its own language."""
        return self._simulation.state(lang)

    def moves(self) -> list[str]:
        """In a turn game, the legal moves. There are none once it is over, or in a real-time game."""
        return self._simulation.moves()

    def save(self) -> dict[str, Any]:
        """All of the play as plain JSON data, for `Game.resume`."""
        return write_save(self._simulation.snapshot())

    def digest(self) -> str:
        """A short text that is equal wherever the state is equal, on any platform."""
        return digest_of(self._simulation.snapshot())

    def snapshot(self) -> object:
        """The game as it is now, for `restore`. It is much quicker than `save`, but not for keeping."""
        return _PlaySnapshot(self._simulation.snapshot())

    def restore(self, saved: object) -> None:
        """Go back to a snapshot, any number of times. Raises TypeError for one of another game."""
        game, refusal = self._simulation.origin.game, "restore takes what snapshot() returned for this game"
        if isinstance(saved, _PickledSnapshot):
            try:
                saved = _PlaySnapshot(read_save(game, saved.data).snapshot())
            except ContentError as error:
                raise TypeError(f"{refusal}\n{error}") from None
        if not isinstance(saved, _PlaySnapshot) or not self._simulation.can_restore(saved.moment):
            raise TypeError(refusal)
        self._playthrough.restore(saved.moment)

    def __copy__(self) -> "Play":
        return Play(self._simulation.fork())

    def __deepcopy__(self, memo: Any) -> "Play":
        return Play(self._simulation.fork())

    def __reduce__(self) -> tuple[Any, ...]:
        return Game.resume, (Game(self._simulation.origin.game), self.save())


class Game:
    """A loaded game, made by `load`."""

    def __init__(self, loaded: LoadedGame) -> None:
        self._game = loaded

    @property
    def levels(self) -> list[str]:
        """The names of its levels, the default first. Those of a file that holds many are `file#1`, `file#2`, ..."""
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

        `FILE#3` or `FILE#NAME` is one level of a file that holds many.
        Without a seed, a fresh one is drawn. `overrides` maps `template.Component.field` to a value.
        """
        seed = None if seed is None else operator.index(seed)
        return Play(self._game.start(Choice(level, seed, operator.index(players), difficulty, dict(overrides or {}))))

    def resume(self, data: Any) -> Play:
        """Go on from what `Play.save` returned. Raises ContentError if it is damaged, or does not fit this game."""
        return Play(read_save(self._game, data))


def load(game: str | Path, plugins: Iterable[Plugin] = ()) -> Game:
    """Load a shipped game by name, or any game by its folder. Raises ContentError.

    A plug-in is a Python file, a module with a function `register(registry)`, or such a function.
    """
    return Game(LoadedGame(game, [plugins] if isinstance(plugins, str | Path) else plugins))
