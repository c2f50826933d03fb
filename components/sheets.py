"""Sprite sheets that come with a description of their own."""

from collections.abc import Mapping
from dataclasses import dataclass

from ecs_games.components.map_art import PixelRect

_IDLE = ("idle", "stand")
_WALK = ("walk", "walking", "run", "running", *_IDLE)
DOINGS = (
    _IDLE,
    _WALK,
    ("climb", "climbing", *_IDLE),
    ("jump", "jumping", *_IDLE),
    ("fall", "falling", "jump", "jumping", *_IDLE),
)
"""For each gait, and then for falling, the animations to look for in turn."""
STATES = HANG, OPEN = "hang", "open"
"""The animations that mechanics play."""
WAYS = ("right", "down", "left", "up")


@dataclass(frozen=True, slots=True)
class SheetFrame:
    """One picture in a sheet."""

    rect: PixelRect
    """Where it is in the image. A width or height that is negative, here and in `size`, mirrors it."""
    corner: tuple[int, int]
    """Where that lies within the whole frame, if the frame's empty border was trimmed off."""
    size: tuple[int, int]
    """Of the whole frame."""
    seconds: float


@dataclass(frozen=True, eq=False)
class Sheet:
    """How an image is cut into frames, and which of them make animations."""

    frames: tuple[SheetFrame, ...]
    tags: Mapping[str, tuple[tuple[int, ...], bool]]
    """By name, the frames in the order of playing, and whether they loop."""


def animation_key(animation: str) -> str:
    """`Walk Left`, `walk-left` and `walk_left` are one name."""
    return "_".join(animation.casefold().replace("-", " ").replace("_", " ").split())
