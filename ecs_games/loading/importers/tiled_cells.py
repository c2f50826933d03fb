"""Decodes the numbers in Tiled's tile layers."""

import base64
import importlib
import struct
import sys
import zlib
from array import array
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ecs_games.errors import error_at
from ecs_games.loading.importers.elements import Element
from ecs_games.loading.importers.imported import MOST_CELLS, check_size

Box = tuple[int, int, int, int]
"""The left, top, right and bottom of some tiles. The last two lie just outside."""
_BLOCK = 16
"""Tiled sizes an infinite map in blocks of this many tiles a side."""
_ZSTD = "compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd"
_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS


@dataclass(frozen=True)
class Chunk:
    left: int
    top: int
    width: int
    numbers: "array[int]"

    def rows(self) -> Iterator[tuple[int, "array[int]"]]:
        for start in range(0, len(self.numbers), self.width):
            yield self.top + start // self.width, self.numbers[start : start + self.width]

    def filled(self) -> Iterator[Box]:
        """The part of each row from its first tile to its last."""
        for y, row in self.rows():
            if last := len((marks := bytes(map(bool, row))).rstrip(b"\0")):
                yield self.left + marks.index(1), y, self.left + last, y + 1


class Decoder:
    """Keeps count, since a small file may unpack to any size."""

    def __init__(self) -> None:
        self._count = 0

    def chunks_of(self, layer: Element) -> list[Chunk]:
        data = layer.first("data") or layer.fail(f"{layer.label} has no tiles")
        coding = Element(layer.tag, data.place, layer.attributes | data.attributes)
        if parts := data.all("chunk"):
            return [self._chunk(part, part, coding) for part in parts]
        return [self._chunk(layer, data, coding)] if data.text.strip() else []

    def _chunk(self, frame: Element, data: Element, coding: Element) -> Chunk:
        width, height = frame.whole("width"), frame.whole("height")
        check_size(width, height, 1, frame.place)
        self._count += (count := width * height)
        if self._count > MOST_CELLS:
            message = f"with {coding.label}, the map passes the limit of {MOST_CELLS:,} tiles in all"
            raise error_at(frame.place, message, "merge some layers")
        try:
            numbers = _numbers(data.text, coding, count)
        except (ValueError, OverflowError, struct.error, zlib.error) as error:
            data.fail(f"the tiles of {coding.label} are damaged: {str(error)[:80]}")
        if len(numbers) != count:
            held = f"{len(numbers):,}" if len(numbers) < count else "more"
            data.fail(f"{coding.label} should have {width} by {height} tiles here, but has {held}")
        return Chunk(frame.whole("x", 0, -(2**31)), frame.whole("y", 0, -(2**31)), width, numbers)


def _numbers(text: str, coding: Element, count: int) -> "array[int]":
    """Never more than one too many."""
    if coding.choice("encoding", "csv", "base64") == "csv":
        return array("I", map(int, text.strip().removesuffix(",").split(",", count + 1)[: count + 1]))
    data, most = base64.b64decode(text), 4 * (count + 1)
    compression = coding.choice("compression", "none", "zlib", "gzip", "zstd")
    if compression == "zstd":
        zstd = importlib.import_module(_ZSTD)
        try:
            data = zstd.ZstdDecompressor().decompress(data, most)
        except zstd.ZstdError as error:
            raise ValueError(error) from None
    elif compression != "none":
        data = zlib.decompressobj(_ZLIB_OR_GZIP).decompress(data, most)
    return array("I", struct.unpack(f"<{min(len(data), most) // 4}I", data[:most]))


def blocks_around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*(list(boxes) or [(0, 0, 1, 1)]), strict=True)
    left, top = (min(sides) // _BLOCK * _BLOCK for sides in (lefts, tops))
    right, bottom = (-(-max(sides) // _BLOCK) * _BLOCK for sides in (rights, bottoms))
    return left, top, right, bottom


def lay_out(chunks: Iterable[Chunk], box: Box) -> "array[int]":
    """The numbers within the box, in reading order."""
    left, top, right, bottom = box
    cells = array("I", [0]) * ((right - left) * (bottom - top))
    for chunk in chunks:
        first, end = max(left, chunk.left), min(right, chunk.left + chunk.width)
        for y, row in chunk.rows() if first < end else ():
            if top <= y < bottom:
                start = (y - top) * (right - left) - left
                cells[start + first : start + end] = row[first - chunk.left : end - chunk.left]
    return cells
