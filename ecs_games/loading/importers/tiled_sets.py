"""Tiled's tile sets: what each number in a layer or an object stands for."""

import bisect
import functools
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ecs_games.components.map_art import PixelRect, Stamp
from ecs_games.loading.importers.elements import Effort, Element
from ecs_games.loading.importers.imported import Meaning, Swatch
from ecs_games.loading.importers.links import Links
from ecs_games.loading.importers.tiled_files import class_of, open_document, properties_of

Pair = tuple[float, float]
_FLIP_X, _FLIP_Y, _TRANSPOSED, _NUMBER = 1 << 31, 1 << 30, 1 << 29, (1 << 28) - 1
_SOLID_WORDS = ("solid", "issolid", "collides", "collide", "collision", "collidable", "blocked", "wall")
_ALIGNMENTS = {
    "unspecified": (0.0, 1.0),
    **{"topleft": (0.0, 0.0), "top": (0.5, 0.0), "topright": (1.0, 0.0)},
    **{"left": (0.0, 0.5), "center": (0.5, 0.5), "right": (1.0, 0.5)},
    **{"bottomleft": (0.0, 1.0), "bottom": (0.5, 1.0), "bottomright": (1.0, 1.0)},
}


class TileSet:
    """Its images are looked for only once a tile of theirs is used."""

    def __init__(self, element: Element, path: Path, links: Links) -> None:
        self.element, self._path, self._links = element, path, links
        self.described = {tile.whole("id"): tile for tile in element.all("tile")}
        offset = element.first("tileoffset")
        self.offset = (offset.number("x", 0), offset.number("y", 0)) if offset else (0.0, 0.0)
        self.alignment = _ALIGNMENTS[element.choice("objectalignment", *_ALIGNMENTS)]
        """The point of a tile object that its `x` and `y` give, in shares of its size."""
        self.fits_grid = element.choice("tilerendersize", "tile", "grid") == "grid"
        self.keeps_aspect = element.choice("fillmode", "stretch", "preserve-aspect-fit") != "stretch"

    def picture(self, number: int) -> tuple[str, PixelRect] | None:
        if self._sheet:
            name, size = self._sheet
            width, height = (self.element.whole(key, low=1) for key in ("tilewidth", "tileheight"))
            margin, spacing = (self.element.whole(key, 0) for key in ("margin", "spacing"))
            columns = (size[0] - margin + spacing) // (width + spacing)
            rows = (size[1] - margin + spacing) // (height + spacing)
            if columns <= 0 or number >= columns * rows:
                return None
            row, column = divmod(number, columns)
            return name, (margin + column * (width + spacing), margin + row * (height + spacing), width, height)
        tile = self.described.get(number)
        if not tile or not (image := tile.first("image")):
            return None
        name, (width, height) = linked_image(image, self._path, self._links)
        left, top = tile.whole("x", 0, 0, width - 1), tile.whole("y", 0, 0, height - 1)
        width, height = width - left, height - top
        return name, (left, top, tile.whole("width", width, 1, width), tile.whole("height", height, 1, height))

    def stamp(self, number: int, grid: tuple[int, int]) -> Stamp:
        """Of a tile that the set describes, as a layer would show it."""
        picture = self.picture(number) or self.described[number].fail(f"{self.element.label} has no tile {number}")
        tile = UsedTile(self, number, 0, *picture)
        return tile.stamp(grid if self.fits_grid else tile.size, grid)

    @functools.cached_property
    def _sheet(self) -> tuple[str, tuple[int, int]] | None:
        image = self.element.first("image")
        return linked_image(image, self._path, self._links) if image else None


def linked_image(image: Element, beside: Path, links: Links) -> tuple[str, tuple[int, int]]:
    """Its name for stamps, and its size."""
    if not image.get("source"):
        image.fail("an image that is embedded in the file is not supported", "save it as a PNG, and link to that")
    key = image.color("trans")
    name = links.image(image.get("source"), beside, image.place, key[0] if key else None)
    return name, links.sizes[name]


@dataclass(frozen=True)
class UsedTile:
    owner: TileSet
    number: int
    flags: int
    image: str
    rect: PixelRect

    @property
    def described(self) -> Element:
        return self.owner.described.get(self.number) or Element("tile", self.owner.element.place)

    @property
    def size(self) -> Pair:
        return self.rect[2:]

    @property
    def seems_solid(self) -> bool:
        shapes = self.described.first("objectgroup")
        return bool(shapes and shapes.all("object")) or any(
            name.casefold().replace("_", "") in _SOLID_WORDS and node.value not in ("false", "0", "")
            for name, node in properties_of(self.described).items()
        )

    def stamp(self, box: Pair, grid: tuple[int, int]) -> Stamp:
        """Stretched to a box of so many pixels. Its offset is from the box's top left."""
        across, down = box[0] / self.size[0], box[1] / self.size[1]
        if self.owner.keeps_aspect:
            across = down = min(across, down)
        width, height = self.size[0] * across, self.size[1] * down
        left = (box[0] - width) / 2 + self.owner.offset[0] * across
        top = (box[1] - height) / 2 + self.owner.offset[1] * down
        if self.flags & _TRANSPOSED:  # its bottom left stays where it is
            width, height, top = height, width, top + height - width
        size, offset = (width / grid[0], height / grid[1]), (left / grid[0], top / grid[1])
        transposed, flip_x, flip_y = (bool(self.flags & flag) for flag in (_TRANSPOSED, _FLIP_X, _FLIP_Y))
        images, frames = zip(*self._frames(), strict=True)
        others = images if len(set(images)) > 1 else ()
        return Stamp(images[0], frames, size, offset, transposed, flip_x, flip_y, frame_images=others)

    def _frames(self) -> list[tuple[str, tuple[PixelRect, float]]]:
        animation, shown = self.described.first("animation"), []
        for frame in animation.children if animation else ():
            number = frame.whole("tileid")
            image, rect = self.owner.picture(number) or frame.fail(f"{self.owner.element.label} has no tile {number}")
            shown.append((image, (rect, frame.whole("duration") / 1000)))
        return shown or [(self.image, (self.rect, 1.0))]


class TileSets:
    """Those of a map or a template."""

    def __init__(self, holder: Element, path: Path, links: Links, opened: dict[Path, TileSet], effort: Effort) -> None:
        """`opened` has the files that were read before, and gains these."""
        self._by_first: dict[int, TileSet] = {}
        self._effort = effort
        for element in holder.all("tileset"):
            first = element.whole("firstgid", None, 1, _NUMBER)
            if not element.get("source"):
                self._by_first[first] = TileSet(element, path, links)
            elif not element.get("source").startswith(":/"):  # those are Tiled's own, for its automapping rules
                file = links.find(element.get("source"), path, element.place, "tile set")
                if file not in opened:
                    opened[file] = TileSet(open_document(file, "tileset", links), file, links)
                self._by_first[first] = opened[file]
        self._firsts = [0, *sorted(self._by_first)]

    def swatches(self, grid: tuple[int, int]) -> Iterator[Swatch]:
        for owner in dict.fromkeys(self._by_first.values()):
            for number, tile in owner.described.items():
                if name := class_of(tile):
                    meaning = Meaning(f"tile {number} of {owner.element.label}", tile.place, name)
                    yield Swatch(meaning, functools.partial(owner.stamp, number, grid))

    def tile(self, gid: int, user: Element) -> UsedTile:
        number = gid & _NUMBER
        first = self._firsts[bisect.bisect(self._firsts, number) - 1]
        if not (picture := self._by_first[first].picture(number - first) if first else None):
            lack = f"{self._by_first[first].element.label} has no tile {number - first}" if first else "no set has it"
            user.fail(f"{user.label} uses tile number {number}, but {lack}", "erase it, or restore the tile set")
        tile = UsedTile(self._by_first[first], number - first, gid - number, *picture)
        self._effort.spend(user, tile.described, Element(user.tag, user.place, user.attributes, user.all("properties")))
        return tile
