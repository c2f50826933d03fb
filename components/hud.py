"""What is written over the game."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from annotated_types import Ge, Le

from ecs_games.components.appearance import Appearance, Gap, Pixels
from ecs_games.components.expressions import Expression
from ecs_games.components.fonts import Faces
from ecs_games.components.rules import Condition
from ecs_games.components.values import Color, Count, FieldName, Selector, Text
from ecs_games.ecs import Internal
from ecs_games.ecs.fields import Mark, Names
from ecs_games.errors import Place

Anchor = Literal["top_left", "top", "top_right", "center", "bottom_left", "bottom", "bottom_right"]


@dataclass(frozen=True)
class Icon:
    """A small picture in the HUD, as in `icon: heart`."""

    image: Annotated[str, Names("icon")]
    """A picture in `images/`, or a template, whose `Appearance` gives the picture and the fields below."""
    frame: Annotated[tuple[Pixels, Pixels], Mark.SPREAD] | None = None
    """Makes the image a sheet: the width and height of each cell, in pixels."""
    cell: Count | None = None
    """Which one, counted from 0 in reading order."""
    margin: Gap | None = None
    """The pixels above and to the left of the first cell."""
    spacing: Gap | None = None
    """The pixels between two cells."""
    place: Internal[Place | None] = None

    bare = "image"

    def look(self, of_template: Appearance | None) -> Appearance:
        """Given the look of the template that it names, if it names one."""
        look = of_template or Appearance(image=self.image)
        at_rest = look.animations["idle"].cells[0] if "idle" in look.animations else look.cell
        return replace(
            look,
            frame=self.frame or look.frame,
            cell=at_rest if self.cell is None else self.cell,
            margin=look.margin if self.margin is None else self.margin,
            spacing=look.spacing if self.spacing is None else self.spacing,
        )


@dataclass(frozen=True)
class HudItem:
    """One line of the HUD. Lines at the same place stack up in order."""

    text: Text = ""
    """It may hold values in braces: `{score}`, `{p1.Health.points}`. `self` is the seat whose screen it is."""
    at: Anchor = "top"
    """The part of the screen."""
    size: Annotated[float, Ge(0.3), Le(5)] = 1.0
    """As a factor of the usual size."""
    color: Color | None = None
    """The colour of its plate, or with no plate, of its text."""
    each: Selector | None = None
    """Repeats the line, in the entity's colour, for each of these. Its text can use `{self...}` and `{seat}`."""
    bar: tuple[FieldName, FieldName] | None = None
    """With `each`, adds a gauge that shows the first field out of the second."""
    inventory: Selector | None = None
    """In place of a text, the icons of what this entity carries."""
    minimap: Selector | None = None
    """In place of a text, the map of what this `Explorer` has seen."""
    button: Literal["restart", "undo", "menu"] | None = None
    """Makes the line a button."""
    if_: Condition | None = None
    """Shows it only while this holds."""
    plate: bool | None = None
    """Whether it is on a plate. Text with none has an outline. By default, only icons with no text have none."""
    icon: Icon | None = None
    """A picture before the text."""
    count: Expression | None = None
    """Makes the icon a row of this many, rounded up to a half: `p1.Health.points`. Past 40, it is one and a number."""
    total: Expression | None = None
    """With `count`, fills the row up to this many with empty ones."""
    empty: Icon | None = None
    """The picture of those. By default, the icon in shadow."""
    half: Icon | None = None
    """The picture of a half. By default, the icon's left with an empty one's right."""

    def __post_init__(self) -> None:
        for key, needed in (("count", "icon"), ("total", "count"), ("half", "count"), ("empty", "total")):
            if getattr(self, key) and not getattr(self, needed):
                example = "{icon: heart, count: p1.Health.points, total: p1.Health.max}"
                raise ValueError(f'a HUD line with "{key}" needs "{needed}"\nfor example {example}')
        if self.icon and (self.inventory or self.minimap):
            raise ValueError('"icon" cannot share a HUD line with "inventory" or "minimap"\ngive it a line of its own')


@dataclass(frozen=True)
class Endings:
    """The heading for each result, as p1 sees it. `{winner}` names the seat that won."""

    win: Text = "$you_win"
    """After a win."""
    loss: Text = "$you_lose"
    """After a loss."""
    draw: Text = "$draw"
    """After a draw."""


@dataclass(frozen=True, eq=False)
class Hud:
    """The game's lines, then the level's."""

    items: tuple[HudItem, ...] = ()
    endings: Endings = Endings()
    faces: Faces = ()


@dataclass(frozen=True, eq=False)
class Texts:
    """Every `$key`'s line in each language."""

    lines: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """By key, then by language. The first language of each is the one to fall back on."""
    languages: tuple[str, ...] = ("en",)
    """Those that the game has, its own first."""

    def translate(self, text: str, lang: str) -> str:
        versions = self.lines.get(text[1:]) if text.startswith("$") else None
        if not versions:
            return text
        return versions[lang] if lang in versions else next(iter(versions.values()))
