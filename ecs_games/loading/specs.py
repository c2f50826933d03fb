"""The keys of game and level files."""

import functools
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from annotated_types import Ge, Le

from ecs_games.components.fonts import Font
from ecs_games.components.hud import Endings, HudItem
from ecs_games.components.rules import Rule
from ecs_games.components.scenery import Camera, Scenery
from ecs_games.components.turns import Turns
from ecs_games.components.values import Count, CounterName, ImageFile, Number, SoundFile, TemplateName, Text
from ecs_games.ecs import Internal, Registry
from ecs_games.ecs.fields import Mark, Names, OneOf
from ecs_games.errors import Place
from ecs_games.loading.nodes import Node

Pixels = Annotated[int, Ge(64), Le(8192)]
Overrides = Annotated[dict[str, Any], Mark.VERBATIM]
MapRows = Annotated[str | list[str], Mark.VERBATIM]
TemplateTable = Annotated[dict[str, Any], Mark.VERBATIM, Names("templates")]


@dataclass(frozen=True)
class Placement:
    """Entities to put on the map."""

    template: TemplateName
    """Of what."""
    at: tuple[Number, Number] | Literal["random"] = "random"
    """A tile as `[column, row]`, or `random` for any free floor."""
    count: Count = 1
    """How many."""
    components: Annotated[Node | None, Mark.COMPONENTS, Mark.VERBATIM] = None
    """Changes to the template, for these entities alone."""
    place: Internal[Place | None] = None


@dataclass(frozen=True)
class Settings:
    """What a game sets for all its levels, and a level may change."""

    title: Text = ""
    """Its name for players."""
    help: Text = ""
    """What to do, shown with the controls at the start."""
    legend: dict[str, tuple[TemplateName, ...]] = field(default_factory=dict)
    """What each character of a map stands for: terrain, entities, or a list of both. A level adds to it."""
    terrain: TemplateName | None = None
    """What lies under an entity that the map draws."""
    entities: tuple[Placement, ...] = ()
    """A game's are its default cast. A level's replace them, and so does a seat drawn on the map."""
    rules: tuple[Rule, ...] = ()
    """A level's come after the game's."""
    hud: tuple[HudItem, ...] = ()
    """A level's come after the game's, unless it has `own_hud`."""
    endings: Endings = Endings()
    """The heading for each result."""
    turns: Turns | None = None
    """Makes it a turn game. `turns: {}` is enough for a puzzle."""
    camera: Camera = Camera()
    """How the map is seen."""
    scenery: Scenery = Scenery()
    """The sky and the light."""
    music: SoundFile | None = None
    """A WAV, OGG, MP3 or FLAC in `sounds/` that loops."""


@dataclass(frozen=True)
class TitleScreen:
    """What a game opens with: its title, and a menu to begin or go on."""

    image: ImageFile | None = None
    """It fills the screen, and loses its edges where the shapes differ. Without it, the first level is the backdrop."""
    text: Text = ""
    """A line under the title."""
    music: SoundFile | None = None
    """It loops until play begins."""


@dataclass(frozen=True)
class Finale:
    """What follows the winning of the last level: some pages, and then the totals."""

    image: ImageFile | None = None
    """It fills the screen. Without it, the last level is the backdrop."""
    pages: tuple[Text, ...] = ()
    """Each waits for a key. They can show values, as `{score}`."""
    music: SoundFile | None = None
    """It loops."""


@dataclass(frozen=True)
class GameFile(Settings):
    """`game.yaml`."""

    include: tuple[str, ...] = ()
    """Games whose templates, models, texts and assets it uses, as `common/wall`: shipped names or folders."""
    language: str = "en"
    """The game's own language."""
    window: tuple[Pixels, Pixels] = (1280, 720)
    """The window's first width and height."""
    controls: dict[Annotated[str, Names("action")], tuple[Annotated[str, Names("binding")], ...]] = field(
        default_factory=dict
    )
    """The game's actions, and the keys and buttons of each. `p2.left` is the second player's."""
    levels: tuple[str, ...] = ()
    """The order of the levels. Those not named follow, by name. The first is the default."""
    difficulties: dict[str, Overrides] = field(default_factory=dict)
    """For each name, values to set: `{player.Walk.speed: 6}`."""
    difficulty: str | None = None
    """The default one. Without this, `normal` or else the first."""
    font: tuple[Font, ...] = ()
    """For the HUD, messages and menus. Each character comes from the first that has it, or else from ours."""
    title_screen: TitleScreen | None = None
    """`title_screen: {}` is enough. Without it, the game opens in its first level."""
    finale: Finale | None = None
    """The game's ending."""
    unlock: bool = False
    """Whether the menu offers only the levels that the player has reached."""
    unlisted: tuple[str, ...] = ()
    """Levels that only `go_to` and `edges` lead to. None is in the menu, or is the next level after a win."""
    best: dict[Literal["time"] | CounterName, Literal["most", "least"]] = field(default_factory=dict)
    """What is recorded of each level that is won, a counter or the `time`, and which way is better."""


@dataclass(frozen=True)
class LevelFile(Settings):
    """A file in `levels/`: a map, and whatever it changes."""

    map: MapRows | None = None
    """The rows, under `map: |` or as a list of quoted texts; or a file from Tiled or LDtk: `map: cave.tmx`."""
    generate: Annotated[Any, OneOf("generators")] = None
    """In place of a map, a generator and its settings."""
    templates: TemplateTable | None = None
    """New templates, or changes to the game's."""
    set: Overrides | None = None
    """Values to set: `{player.Walk.speed: 6}`."""
    own_hud: bool = False
    """Whether its `hud` replaces the game's."""


def with_mechanics(kind: type, registry: Registry) -> type:
    """A kind of file, with the keys that mechanics add to games and levels."""
    return _joined(kind, tuple(dict.fromkeys(registry.setting_keys.values())))


@functools.cache
def _joined(kind: type, others: tuple[type, ...]) -> type:
    parents = (*others, kind)
    fields = {name: item for parent in reversed(parents) for name, item in vars(parent)["__dataclass_fields__"].items()}
    # Only its fields are ever looked at, so it needs none of the methods that `dataclass` is slow to make.
    return type(
        kind.__name__, parents, {"__dataclass_fields__": fields, "__doc__": kind.__doc__, "__module__": __name__}
    )
