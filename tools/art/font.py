"""Builds the pixel font of `content/parts` from `glyphs.txt`: `python -m tools.art.font`."""

import io
import unicodedata
from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

TARGET = Path(__file__).resolve().parents[2] / "content/parts/fonts/pixel.ttf"
PIXELS, CAPITAL, ASCENT, DESCENT = 10, 7, 10, 3
_UNIT = 128
_SPACE = 4
_MADE = 3_850_000_000
"""A font holds its date, in seconds since 1904. A fixed one keeps its bytes the same."""
_MISSING = ["######", *["#....#"] * 5, "######"]
_ACCENTED = "ĄĆĘŃÓŚŹŻąćęńóśźż" + "ÀÁÂÄÇÈÉÊËÍÎÏÑÔÖÙÚÛÜàáâäçèéêëíîïñôöùúûü"
_ABOVE = {
    "ACUTE ACCENT": ["..##", ".##."],
    "GRAVE ACCENT": ["##..", ".##."],
    "CIRCUMFLEX ACCENT": [".##.", "#..#"],
    "TILDE": [".##..#", "#..##."],
    "DIAERESIS": ["......", "##..##"],
    "DOT ABOVE": ["..", "##"],
}

Dots = set[tuple[int, int]]
"""Each pixel's lower left corner, to the right and up from the start of the baseline."""


def glyphs() -> dict[str, Dots]:
    """Each block of the file is a line of characters over their pictures, which start at the top of a capital."""
    found: dict[str, Dots] = {}
    for block in Path(__file__).with_name("glyphs.txt").read_text(encoding="utf-8").split("\n\n"):
        for character, *rows in zip(*(line.split() for line in block.splitlines()), strict=True):
            found[character] = _dots(rows, 0, CAPITAL)
    for character in _ACCENTED:
        letter, mark = tuple(unicodedata.normalize("NFD", character))
        base = found[letter.replace("i", "ı")]
        dots = base | _accent(unicodedata.name(mark).removeprefix("COMBINING "), base)
        left = min(x for x, _ in dots)
        found[character] = {(x - left, y) for x, y in dots}
    return found | {" ": set(), "\N{NO-BREAK SPACE}": set()}


def _dots(rows: list[str], left: int, top: int) -> Dots:
    return {(left + x, top - 1 - y) for y, row in enumerate(rows) for x, pixel in enumerate(row) if pixel == "#"}


def _accent(name: str, base: Dots) -> Dots:
    width, height = _width(base), max(y for _, y in base) + 1
    if name == "OGONEK":
        return _dots(["##.", ".##"], width - 3, 0)
    if name == "CEDILLA":
        return _dots([".##", "##."], 1, 0)
    return _dots(_ABOVE[name], (width - len(_ABOVE[name][0])) // 2, height + 3)


def _width(dots: Dots) -> int:
    return max(x for x, _ in dots) + 1


def _outline(dots: Dots) -> Any:
    """Only the sides that no two pixels share, so that no seam shows at a size that is not whole."""
    sides = set()
    for x, y in dots:
        corners = [(x, y), (x, y + 1), (x + 1, y + 1), (x + 1, y)]
        sides |= set(zip(corners, [*corners[1:], corners[0]], strict=True))
    left = sorted(side for side in sides if side[::-1] not in sides)
    pen = TTGlyphPen(None)
    while left:
        start, at = left.pop(0)
        pen.moveTo((start[0] * _UNIT, start[1] * _UNIT))
        while at != start:
            pen.lineTo((at[0] * _UNIT, at[1] * _UNIT))
            side = next(side for side in left if side[0] == at)
            left.remove(side)
            at = side[1]
        pen.closePath()
    return pen.glyph()


def build(drawn: dict[str, Dots]) -> bytes:
    names = {ord(character): f"uni{ord(character):04X}" for character in sorted(drawn)}
    shapes = {".notdef": _dots(_MISSING, 0, CAPITAL)} | {name: drawn[chr(code)] for code, name in names.items()}
    ascent, descent = ASCENT * _UNIT, DESCENT * _UNIT
    builder = FontBuilder(PIXELS * _UNIT)
    builder.updateHead(created=_MADE, modified=_MADE)
    builder.setupGlyphOrder(list(shapes))
    builder.setupCharacterMap(names)
    builder.setupGlyf({name: _outline(dots) for name, dots in shapes.items()})
    builder.setupHorizontalMetrics(
        {
            name: ((_width(dots) + 1) * _UNIT, min(dots)[0] * _UNIT) if dots else (_SPACE * _UNIT, 0)
            for name, dots in shapes.items()
        }
    )
    builder.setupHorizontalHeader(ascent=ascent, descent=-descent)
    builder.setupNameTable({"familyName": "Parts Pixel", "styleName": "Regular", "psName": "PartsPixel-Regular"})
    builder.setupOS2(sTypoAscender=ascent, sTypoDescender=-descent, usWinAscent=ascent, usWinDescent=descent, fsType=0)
    builder.setupPost()
    builder.save(file := io.BytesIO())
    return file.getvalue()


if __name__ == "__main__":
    TARGET.parent.mkdir(exist_ok=True)
    print(f"{TARGET.name}  {TARGET.write_bytes(build(glyphs())) / 1000:.0f} KB")
