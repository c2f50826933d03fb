"""Locks, gates, pegs and the like."""

from tools.art.games.quest.drawing import ball, box, doubled, drawn, inked, stacked, standing
from tools.art.games.quest.palette import KEEP, recoloured
from tools.art.pixels import Sprite, blank, layered, sheet

_PADLOCK = ".GGGgg. Ggggggo Ggkkkgo Ggkkkgo gggkggo gggkgoo .ooooo."
_PEG_TOP = "...PPPPPP... .PPwwPPPPPp. PPwPPPPPPPPp PPPPPPPPPPpp vPPPPPPPpppv pvvPPPPppvvv pPpvvvvvvvvv"
_PEG_SIDE = "pPpppppppvvv"
_STAIRS = """FFFFFFFFFFFFFFFf Fkkkkkkkkkkkkkke Fkkkkkkkkkkkkkke Fkkddddddddddkke Fkkkkkkkkkkkkkke Fkdeeeeeeeeeedke
             Fkddddddddddddke Fkefffffffffffke Fkeffffffffffeke Fkddddddddddddke FkFFFFFFFFFFFfke FkfFFFFFFFFFFfke
             Fkeeeeeeeeeeeeke FwwwwwwwwwwwwwFe fFFFFFFFFFFFFFFe eeeeeeeeeeeeeeee"""
_BELL = """....gg.... ...Gggo... ..GGgggo.. ..GGgggo.. ..Gggggo.. ..Gggggo.. .GGggggoo. .Ggggggoo. GGgggggooo oooooooooo
           ....ee...."""
_CELL = (16, 24)


def _on_tile(image: Sprite) -> Sprite:
    return layered(_CELL, (image, (16 - image.width) // 2, 24 - image.height))


def _lock() -> Sprite:
    door = blank(14, 19)
    for x, colour in enumerate("yUUuyUUuyUUuUu"):
        box(door, x, 0, 1, 19, colour)
    for y, rows in ((0, "Yyyu"), (6, "fd"), (15, "fd")):
        for down, colour in enumerate(rows):
            box(door, 0, y + down, 14, 1, colour)
    door.alpha_composite(inked(drawn(_PADLOCK)), (3, 6))
    return inked(door)


def _gate(height: int) -> Sprite:
    bars = doubled(
        drawn(" ".join([".w...w..", "wFe.wFe.", *[".Fe..Fe.", "TTTTTTTT", "tttttttt", *[".Fe..Fe."] * 4] * 2]))
    )
    bars = bars.crop((1, 0, 15, height))
    return layered((16, 20), (inked(drawn("ekkeekkkkeekke ffffffffffffff")), 0, 16), (inked(bars), 0, 17 - height))


def _peg(ramp: str, height: int) -> Sprite:
    palette = recoloured("vpP", ramp)
    if not height:
        ring = drawn(
            "...vvvvvv... .vvppppppvv. vppddddddppv vpddddddddpv vppddddddppv .PPppppppPP. ...PPPPPP...", palette
        )
        return layered((12, 9), (ring, 0, 0))
    side = drawn(" ".join([_PEG_SIDE] * height + ["fpppppvvvvvd", "fFfvvvvvvedd", ".fFfffeeedd."]), palette)
    return inked(stacked(drawn(_PEG_TOP, palette), side, sink=2))


def _plate(down: bool) -> Sprite:
    plate = blank(14, 13)
    for inset, colour in ((0, "f"), (1, "d")):
        box(plate, inset, inset, 14 - inset * 2, 13 - inset * 2, colour)
    box(plate, 2, 2, 10, 9, "t")
    if not down:
        box(plate, 2, 1, 10, 8, "T")
    plate.alpha_composite(drawn(".cc. c..c c..c .cc."), (5, 5 if down else 3))
    return inked(plate)


def barriers() -> Sprite:
    """A lock, the stairs, a plate up and down, and then a gate, an amber peg and a violet one, each shut and open."""
    pegs = [_peg(ramp, height) for ramp in ("Uog", "vpP") for height in (7, 0)]
    cells = [_lock(), drawn(_STAIRS), _plate(False), _plate(True), _gate(16), _gate(1), *pegs]
    return sheet(map(_on_tile, cells), len(cells))


def sliding_wall() -> Sprite:
    stone = blank(30, 36)
    for x, y, width, height, colour in (
        *((0, 0, 30, 24, "f"), (0, 0, 29, 1, "F"), (0, 0, 1, 23, "F"), (0, 23, 30, 1, "F"), (3, 3, 24, 18, "e")),
        *((4, 4, 23, 17, "f"), (0, 24, 30, 12, "e"), (0, 34, 30, 2, "d"), (0, 27, 30, 4, "m")),
    ):
        box(stone, x, y, width, height, colour, KEEP)
    for x in range(1, 30, 6):
        stone.alpha_composite(drawn("gg.. .gg. .oo. oo.."), (x, 27))
    stone.alpha_composite(inked(ball(12, 10, "mrR"), KEEP["d"]), (8, 6))
    stone.alpha_composite(drawn("kk....kk Gkk..kkG .GG..GG. ........ ..kkkk.."), (11, 10))
    return inked(stone)


def bell() -> Sprite:
    """At rest and dull, and then bright as it swings left, down and right."""
    frame = blank(18, 24)
    for x, y, width, height, colour in (
        *((1, 0, 2, 24, "u"), (15, 0, 2, 24, "u"), (1, 0, 1, 24, "y"), (15, 0, 1, 24, "U")),
        *((0, 0, 18, 3, "U"), (0, 0, 18, 1, "Y"), (0, 21, 4, 3, "f"), (14, 21, 4, 3, "f")),
    ):
        box(frame, x, y, width, height, colour)
    cells = []
    for ramp, swing in (("Tt2", 0), ("Ggo", -2), ("wGg", 0), ("Ggo", 2)):
        body = inked(drawn(_BELL, recoloured("Ggo", ramp)))
        cells.append(layered((24, 28), (standing(frame, (24, 28), 22), 0, 0), (body, 6 + swing, 5)))
    return sheet(cells, 4)
