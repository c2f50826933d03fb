"""What is written over the game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from annotated_types import Ge, Le

from ecs_games.components.rules import Condition
from ecs_games.components.values import Color, FieldName, Selector, Text

Anchor = Literal["top_left", "top", "top_right", "center", "bottom_left", "bottom", "bottom_right"]


@dataclass(frozen=True)
class HudItem:
    """One line of the HUD. Lines at the same place stack up in order."""

    text: Text = ""
    """It may hold values in braces: `{score}`, `{p1.Health.points}`."""
    at: Anchor = "top"
    """The part of the screen."""
    size: Annotated[float, Ge(0.3), Le(5)] = 1.0
    """As a factor of the usual size."""
    color: Color | None = None
    """The colour of its plate."""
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
