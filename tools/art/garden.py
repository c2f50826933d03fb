"""Paints the manual's example images. Run it as `python -m tools.art.garden`."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from tools.art.games.hopper import ground, meadow, water
from tools.art.games.hopper.brushes import TILE, centred, standing
from tools.art.games.hopper.palette import BLUE, FUR, INK, LEAF, RED, SAND, STONE, WOOD, drawn, inked
from tools.art.pixels import Sprite, encode, layered, outlined, sheet

ROOT = Path(__file__).resolve().parents[2]
ZOOM, GAP = 4, 6
_HAT = "..33.... .2332... ...3322. ..332221 .2222111"
_FACE = ".3EkEEkE .4EEEDDE .3444444 ..34443. ...343.."
_COAT = ".33222. 2322221 2222211 1111111"
_HEART = ".332...222. 34432.22221 34322222221 33222222221 .222222221. ..2222221.. ...22221... ....221.... .....1....."
_BUSH = """
    ....3443......
    ...344433.....
    ..334D3332443.
    ..33333224433.
    .443232213D332
    44433211233322
    3D333221122221
    333322443211D1
    23222433322111
    .122113221111."""
_POSES = (
    (0, (5, 14), (9, 14), (4, 11)),
    (1, (5, 14), (9, 14), (4, 12)),
    (0, (3, 13), (10, 14), (3, 10)),
    (1, (6, 14), (8, 14), (5, 12)),
    (0, (4, 14), (11, 13), (7, 11)),
    (0, (4, 14), (10, 12), (12, 9)),
    (0, (3, 13), (10, 13), (2, 8)),
    (0, (5, 14), (9, 14), (2, 6)),
)
"""How far the gnome stoops, and where his boots and his hand are."""


def hero() -> Sprite:
    boot, hand, face = drawn("221", WOOD), drawn("44 43", SAND), drawn(_FACE, FUR, third=SAND)
    cells = (
        layered(
            (TILE, TILE),
            (drawn(_COAT, BLUE), 4, 10),
            (boot, *back),
            (boot, *front),
            (face, 4, 6 + stoop),
            (drawn(_HAT, RED), 4, 1 + stoop),
            *([(drawn("3 32 .22", BLUE), 3, 8)] if reach[1] < 9 else []),  # the sleeve of a raised arm
            (hand, *reach),
        )
        for stoop, back, front, reach in _POSES
    )
    return sheet((outlined(cell, INK) for cell in cells), 4)


def tiles() -> Sprite:
    waves, empty = water.waves(BLUE), (STONE[0], STONE[1], STONE[1], STONE[2], STONE[3])
    bush = standing(inked(drawn(_BUSH, LEAF), LEAF[0]), sunk=1)
    extras = [ground.variants(ground.MEADOW)[1], waves[0], waves[4], bush]
    hearts = [centred(inked(drawn(_HEART, ramp))) for ramp in (RED, empty)]
    return ground.block(lambda bare: ground.tile(ground.MEADOW, bare), [*extras, *hearts])


def numbered(sheets: dict[str, tuple[Sprite, int]]) -> Sprite:
    """Side by side, each with its name and so many cells."""
    font, step = ImageFont.truetype(ROOT / "content/parts/fonts/pixel.ttf", 20), TILE * ZOOM + GAP
    width = sum(cells.width // TILE * step + 40 for cells, _ in sheets.values())
    image = Image.new("RGBA", (width, 48 + 4 * (step + 24)), "#2f3150")
    pen, left = ImageDraw.Draw(image), 24
    for name, (cells, count) in sheets.items():
        pen.text((left, 10), name, "#ffd94a", font)
        columns, large = (
            cells.width // TILE,
            cells.resize((cells.width * ZOOM, cells.height * ZOOM), Image.Resampling.NEAREST),
        )
        for index in range(count):
            (row, column), side = divmod(index, columns), TILE * ZOOM
            x, y = left + column * step, 42 + row * (step + 24)
            pen.rectangle((x, y, x + side - 1, y + side - 1), "#a9d6f0")
            image.alpha_composite(large, (x, y), (column * side, row * side, (column + 1) * side, (row + 1) * side))
            pen.text((x + side // 2, y + side + 2), str(index), "#ffffff", font, "ma")
        left += columns * step + 40
    return image


IMAGES = {"hero": hero, "tiles": tiles, "hills": meadow.fields}


def main() -> None:
    for name, paint in IMAGES.items():
        (ROOT / "docs/garden" / f"{name}.png").write_bytes(encode(paint()))
    figure = numbered({"hero.png": (hero(), len(_POSES)), "tiles.png": (tiles(), 16)})
    (ROOT / "docs/images/sheets.png").write_bytes(encode(figure))


if __name__ == "__main__":
    main()
