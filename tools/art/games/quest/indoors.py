"""The cottages' floors and furniture."""

from tools.art.games.quest.drawing import ball, box, drawn, standing
from tools.art.games.quest.palette import PALETTE
from tools.art.pixels import Sprite, blank, layered, noise, sheet

_CELL = (20, 32)
_FLAMES = ("...R.... ..Ro..R. .RogoRo. RogGgogR ogGwGGgo", ".....R.. .R..oR.. .oRogoR. RgogGgoR ogGGwGgo")
_BREWS = (".fFFFFFFFFFFf. f566555565554e f555565555544e", ".fFFFFFFFFFFf. f555556655654e f565555555444e")
Boxes = tuple[tuple[int, int, int, int, str], ...]


def _built(width: int, height: int, boxes: Boxes) -> Sprite:
    image = blank(width, height)
    for each in boxes:
        box(image, *each)
    return image


def boards() -> Sprite:
    """Twelve cells, whose planks end in different places."""
    palette, cells = {**PALETTE, "U": "#a06a48", "y": "#ad7850", "u": "#845038"}, []
    for index in range(12):
        tile = blank(16, 16)
        for y in range(0, 16, 4):
            box(tile, 0, y, 16, 3, "Uy"[y // 4 % 2], palette)
            box(tile, 0, y + 3, 16, 1, "u", palette)
            if noise("plank", index, y) < 0.45:
                box(tile, int(noise("end", index, y) * 16), y, 1, 3, "u", palette)
        cells.append(tile)
    return sheet(cells, 12)


def _bed() -> Sprite:
    frame = (0, 0, 16, 26, "u"), (0, 0, 16, 1, "y"), (1, 4, 14, 19, "F"), (3, 5, 10, 4, "w"), (0, 22, 16, 2, "U")
    quilt = tuple((1 + x * 2, 12 + y * 2, 2, 2, "rR"[(x + y) % 2]) for x in range(7) for y in range(5))
    return _built(16, 26, (*frame, (1, 10, 14, 2, "w"), *quilt))


def _table() -> Sprite:
    legs = (1, 9, 2, 6, "u"), (13, 9, 2, 6, "u")
    return _built(16, 15, (*legs, (0, 0, 16, 11, "u"), (0, 0, 16, 9, "y"), (4, 0, 8, 12, "b"), (5, 0, 6, 11, "B")))


def _books() -> Sprite:
    books = tuple(
        (2 + x * 2, y + x * y % 2, 2, 5 - x * y % 2, "rbgtpY"[int(noise("book", x, y) * 6)])
        for x in range(6)
        for y in (5, 11, 17)
    )
    shelves = tuple((1, y, 14, 1, "y") for y in (10, 16, 22))
    return _built(16, 25, ((0, 0, 16, 25, "U"), (0, 0, 16, 3, "y"), (2, 4, 12, 19, "q"), *books, *shelves))


def _hearth(flames: str) -> Sprite:
    stones = tuple((2 + x * 5 + y % 2, y * 3, 4, 2, "f") for x in range(3) for y in range(4))
    body = (1, 0, 16, 27, "e"), *stones, (0, 12, 18, 2, "y"), (0, 14, 18, 1, "u"), (4, 17, 10, 10, "k")
    return layered((18, 27), (_built(18, 27, (*body, (5, 25, 8, 2, "u"))), 0, 0), (drawn(flames), 5, 20))


def _cauldron(brew: str) -> Sprite:
    return layered((16, 15), (ball(16, 14, "kdde"), 0, 0), (drawn(brew), 1, 0), (drawn("Rogo..ogoR"), 3, 14))


def furniture() -> Sprite:
    """A bed, a table and a bookcase, and two cells each of a hearth and a cauldron."""
    pieces = [_bed(), _table(), _books(), *map(_hearth, _FLAMES), *map(_cauldron, _BREWS)]
    return sheet([standing(piece, _CELL, 18) for piece in pieces], len(pieces))
