"""A game's own fonts."""

from dataclasses import dataclass, field
from typing import Annotated

from annotated_types import Ge, Le

from ecs_games.ecs.fields import Names

USUAL_CAPITAL = 0.7
"""The height of our own font's capitals, as a share of its size."""
_TOO_SMALL = 1.35
"""Text that is wanted this many times larger than a pixel font is hard to read unscaled."""


@dataclass(frozen=True)
class Font:
    """A font for all that a game writes, as in `font: story.ttf`."""

    file: Annotated[str, Names("font")]
    """A TTF, OTF or WOFF in `fonts/`."""
    pixels: Annotated[int, Ge(4), Le(128)] | None = None
    """For a pixel font, the size that it was made for. It is then drawn at whole multiples, with no smoothing."""

    bare = "file"


@dataclass(frozen=True, eq=False)
class Face:
    """A font once it is read. It keeps the file's bytes, so that a game goes on while the file is written again."""

    data: bytes = field(repr=False)
    characters: frozenset[str] = field(repr=False)
    capital: float
    """The height of its capitals, as a share of its size."""
    pixels: int | None = None

    @property
    def step(self) -> float:
        """The size of text at which a pixel font is unscaled, and its capitals are as tall as ours."""
        return max(2, round(self.capital * (self.pixels or 0))) / USUAL_CAPITAL

    def zoom(self, size: int) -> int:
        """The whole multiple of a pixel font that is nearest to a size of text."""
        wanted = size / self.step
        return max(1 if wanted < _TOO_SMALL else 2, int(wanted + 0.5))


Faces = tuple[Face, ...]
"""Each character comes from the first that has it, or else from our own font."""
