"""Lends a tile's picture to an entity whose template has none."""

from collections.abc import Iterator
from dataclasses import replace

from ecs_games.components.appearance import Animation, Appearance
from ecs_games.components.map_art import Stamp
from ecs_games.components.sheets import Sheet, SheetFrame
from ecs_games.components.space import Heading

_SUFFIX = "#tiles"


class Pictures:
    """The tiles of one image make one sheet, so that they share a texture."""

    def __init__(self) -> None:
        self._frames: dict[str, list[SheetFrame]] = {}
        self._cells: dict[tuple[object, ...], tuple[int, ...]] = {}

    def lend(self, stamp: Stamp, degrees: float, can_turn: bool) -> tuple[object, ...]:
        """The components that show it. `can_turn` says whether a `Heading` is free to be used for that."""
        (width, height), flips = stamp.size, (stamp.flip_x, stamp.flip_y)
        if stamp.transposed and can_turn:
            width, height, degrees, flips = height, width, degrees + 90, (stamp.flip_y, not stamp.flip_x)
        turns = can_turn and bool(degrees % 360)
        look = self.look(replace(stamp, size=(width, height), flip_x=flips[0], flip_y=flips[1]), turns)
        return (look, Heading(degrees % 360)) if turns else (look,)

    def look(self, stamp: Stamp, turns: bool = False) -> Appearance:
        (width, height), cells = stamp.size, self._cells_of(stamp, (stamp.flip_x, stamp.flip_y))
        return Appearance(
            image=stamp.image + _SUFFIX,
            size=(width, height, width),
            cell=cells[0],
            animations={"idle": Animation(cells)} if len(cells) > 1 else {},
            rotates=turns,
        )

    def sheets(self) -> Iterator[tuple[str, str, Sheet]]:
        """Each with its name, and that of its image."""
        for image, frames in self._frames.items():
            yield image + _SUFFIX, image, Sheet(tuple(frames), {})

    def _cells_of(self, stamp: Stamp, flips: tuple[bool, bool]) -> tuple[int, ...]:
        if (key := (stamp.image, stamp.frames, flips)) not in self._cells:
            frames = self._frames.setdefault(stamp.image, [])
            # A look has one image, so of an animation that spans several only the first shows.
            shown = stamp.frames[:1] if stamp.frame_images else stamp.frames
            self._cells[key] = tuple(range(len(frames), len(frames) + len(shown)))
            for (x, y, width, height), seconds in shown:
                size = -width if flips[0] else width, -height if flips[1] else height
                rect = x + width * flips[0], y + height * flips[1], *size
                frames.append(SheetFrame(rect, (0, 0), size, seconds or 0.001))
        return self._cells[key]
