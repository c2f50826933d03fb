"""How a play was started."""

import functools
import hashlib
import json
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ecs_games.ecs.processors import System
from ecs_games.loading.compiled import CompiledLevel
from ecs_games.loading.editor_levels import written_whole
from ecs_games.loading.nodes import to_python
from ecs_games.loading.overrides import overrides_from_python
from ecs_games.loading.starting import StartingState
from ecs_games.runtime.arrival import Arrival

if TYPE_CHECKING:
    from ecs_games.runtime.loaded_game import LoadedGame


@dataclass(frozen=True)
class Choice:
    """What to start."""

    level: str | Path | None = None
    seed: int | None = None
    players: int = 1
    difficulty: str | None = None
    overrides: Mapping[str, Any] = field(default_factory=dict)
    arrival: Arrival | None = None
    """What the players bring from the levels before."""


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000)


@dataclass(frozen=True)
class Origin:
    """All that never changes while a level is played."""

    game: "LoadedGame"
    choice: Choice
    level: CompiledLevel
    starting: StartingState
    systems: tuple[System, ...]
    level_name: str | None = None
    """A level that is written into a scenario has none."""
    file: Path | None = None
    """A level that a save or a scenario holds whole has none."""

    @property
    def constants(self) -> tuple[Any, ...]:
        """The resources that come from the content."""
        return *self.level.resources, self.starting.tilemap

    def describe(self) -> dict[str, Any]:
        """As a scenario's keys. A level from outside the game is there whole, so that nothing else need be kept."""
        level = written_whole(self.level) if self.is_from_elsewhere else self.choice.level
        changes = to_python(overrides_from_python(self.choice.overrides))
        found = {"level": level, "difficulty": self.choice.difficulty, "set": changes}
        return {key: value for key, value in found.items() if value}

    @property
    def is_from_elsewhere(self) -> bool:
        return self.choice.level not in self.game.levels

    @functools.cached_property
    def fingerprint(self) -> str:
        """It changes when the author changes the level."""
        whole = json.dumps([written_whole(self.level), self.starting.tilemap.rows], sort_keys=True)
        return hashlib.sha256(whole.encode()).hexdigest()[:32]

    @property
    def stage(self) -> str | None:
        """This level if it is listed, and else the last listed one that the players were in."""
        if self.level_name in self.game.catalog.listed:
            return self.level_name
        return self.choice.arrival.stage if self.choice.arrival else None

    @property
    def next_level(self) -> str | Path | None:
        """The one that follows a win. After a level from elsewhere, that is the next in its file."""
        levels: list[Any] = self.game.catalog.listed
        current: Any = self.stage
        if self.file and self.is_from_elsewhere and self.choice.level:
            current = self.choice.level
            levels = [level.address for level in self.game.catalog.find(current).in_file]
        following = levels[levels.index(current) + 1 :] if current in levels else []
        return next(iter(following), None)
