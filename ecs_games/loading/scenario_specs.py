"""The keys of scenario files."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from ecs_games.components.outcome import Result
from ecs_games.components.travel import Landing
from ecs_games.components.values import Count, TemplateName
from ecs_games.ecs.fields import Mark, Names
from ecs_games.loading.specs import LevelFile


@dataclass(frozen=True)
class Bringing:
    """How the players of a scenario arrive."""

    counters: dict[str, int] = field(default_factory=dict)
    """Values for counters that the game keeps."""
    at: Landing | None = None
    """As in `go_to`."""


@dataclass(frozen=True)
class Scenario(LevelFile):
    """A test: a level, a script, and what must be true afterwards."""

    name: str = ""
    """What it shows."""
    level: str | Annotated[LevelFile, Mark.VERBATIM] | None = None
    """A level's name, the path of its file from this one's folder, or a whole level. By default the game's first."""
    art_from: str | None = None
    """In a recording, the editor's file that its level came from. `--replay` shows that file's art while it fits."""
    seed: int = 0
    """The seed."""
    players: Count = 1
    """How many seats the script plays."""
    difficulty: str | None = None
    """By default the game's."""
    arrival: Bringing | str | None = None
    """What the players come with, as if from another level. A recording has it as one text."""
    lang: str | None = None
    """The language of `hud`."""
    systems: tuple[str, ...] | None = None
    """Only these systems, or the systems of these mechanics, run. Input is always read."""
    actions: tuple[str, ...] = ()
    """Actions that the script may hold although `controls` lacks them, such as a recorded bot's."""
    script: str = ""
    """The steps to play."""
    expect: Annotated[dict[str, Any], Mark.VERBATIM] | None = None
    """Fields and variables to compare, as `player.Position: {x: 2.5}` and `player.ammo: 3`; also `count` and such."""


@dataclass(frozen=True)
class ExpectedTile:
    """The terrain that a scenario expects on one tile."""

    at: tuple[Count, Count]
    """The tile, as `[column, row]`."""
    terrain: TemplateName
    """A template with a `Tile`."""


@dataclass(frozen=True)
class Totals:
    """What a scenario can expect, other than fields."""

    outcome: Result | None = None
    """The result; `null` for a game that goes on."""
    level: str | None = None
    """The level that the players are in. It can stand only under `expect`."""
    count: dict[Annotated[str, Names("selector")], Count] = field(default_factory=dict)
    """How many entities of each template or tag there are."""
    counters: dict[Annotated[str, Names("counter")], int] = field(default_factory=dict)
    """The value of each counter."""
    events: Annotated[list[str | dict[str, Any]] | dict[str, int], Mark.VERBATIM] | None = None
    """A list of events that happened in this order, among others; or how often each type happened."""
    hud: tuple[str, ...] = ()
    """Texts that the HUD shows, each as a whole line or part of one."""
    tiles: tuple[ExpectedTile, ...] = ()
    """The terrain on some tiles."""
