"""What is picked up or broken, and the HUD's icons of it."""

from tools.art.games.quest.drawing import centred, drawn, inked, standing
from tools.art.games.quest.palette import recoloured
from tools.art.pixels import Sprite, layered, sheet

_COINS = (
    "..GGgg.. .GgggGo. GggGoggo GggGoggo GggGoggo gggGoggo .ggggoo. ..oooo..",
    ".GGg. Ggggo GgGgo GgGgo GgGgo ggGgo ggggo .ooo.",
    "Gg wg Gg Gg Gg go go oo",
)
_HEART = ".RR...Rr. RwwR.RRrr RwRRRRRrr RRRRRRrrm .RRRRrrm. ..rRrrm.. ...rrm... ....m...."
_VESSEL = """..GGg...Ggg.. .GRRRg.gRRro. GRwwRRgRRRrro GRwRRRRRRRrro gRRRRRRRRrrmo .gRRRRRRrrmo. ..gRRRRrrmo..
             ...grRrrmo... ....grrmo.... .....omo..... ......o......"""
_KEY = ".GGgg. Gg..go Gg..go .gggo. ..Go.. ..Go.. ..Gogo ..Go.. ..gogo"
_POT = """...YYYYyy... ..YqqqqqqU.. ..yYYYyyyU.. ...uuuuuq... .UyyyUUUUuu. UyYyyUUUUUuu UyYyUUUUUuuq tTwTtTtTtttq
          UyyUUUUUuuuq uUUUUUUuuuqq .uUUUuuuuqq. ..quuuuqqq.."""
_LANTERN = """....gggo.... ...g....o... ...g....o... ....gGgo.... ..gGGgggoo.. .oooooooUUU. ..oGGGGGgU.. ..oGwwwGgU..
              ..oGwwwwGU.. ..oGwwwwGU.. ..ogGwwGgU.. ..oggGGggU.. .gGGgggoooU. ..oooUUUUU.."""
_CRYSTAL = """....wP.... ...wPPp... ..wPPPpp.. .wPPwPppv. .PPwPPppv. .PPPPPppv. .PPPPPpvv. .pPPPppvv. ..pPPpvv..
              ...ppvv..."""
_PLINTH = ".FFFFFFffe. Fffffffffee .eeeeeeddd. fffffeeeedd"
_MOONFLOWER = "...cwc... .c.www.c. cwwcGcwwc .cwGgGwc. ..wcGcw.. .cww.wwc. .cc.T.cc. .T..T.... .tT.T.TT. ..tTtTt.."
_HAMMER = "FwwFFFFfe FFFFffffe Fffffffee eeeeeeddd ...yU.... ...yU.... ...yU.... ...rm.... ...rm...."
_SWORD = ".......ww ......wwF .....wwF. ....wwF.. .g.wwF... .ggwF.... ..go..... .U.oo.... g........"
_TONIC = "..yyU.. ..cwc.. ..c.c.. .cRRRc. cRwRRrc cRRRRrc cRRrrmc .ccccc."
_WHETSTONE = "....cccB. ..ccwBBBa ccBBBBaa. BBBBaan.. aaann...."
_CHEST = ".UyyyyyyyyyyU. UygUUUUUUUUgUu UygUUUUUUUUgUu uuouuuuuuuuouq qqqqqqGgqqqqqq"
_OPEN_CHEST = ".uuuuuuuuuuuu. uqoqqqqqqqqoqu uqoqqqqqqqqoqu yyyyyyyyyyyyyU ykkkkkkkkkkkkU ykkkkkkkkkkkkU yyyyyyyyyyyyyU"
_CHEST_FRONT = "UygUUUgoUUUgUu UygUUUooUUUgUu UUgUUUUUUUUguu uuouuuuuuuuouq"
_CELL = (16, 24)


def _glinting(image: Sprite, shadow: int, lift: int = 2) -> list[Sprite]:
    """Four cells, in which it bobs and a star comes and goes."""
    cells = []
    for rise, star in zip((0, 1, 2, 1), (".", ". .w", ".w. www .w.", ". .G"), strict=True):
        figure = standing(image, _CELL, shadow, lift + rise)
        cells.append(layered(_CELL, (figure, 0, 0), (drawn(star), 12, 18 - image.height - lift)))
    return cells


def _crystal(ramp: str) -> list[Sprite]:
    plinth = standing(drawn(_PLINTH), _CELL, 16)
    gems = _glinting(drawn(_CRYSTAL, recoloured("vpP", ramp)), 2, 5)
    return [layered(_CELL, (plinth, 0, 0), (gem, 0, 0)) for gem in gems]


def things() -> Sprite:
    """A row each: coin, heart, heart vessel, key, lantern, amber crystal, violet crystal and moonflower.

    Then a pot, a chest shut and open, and the pedlar's tonic and whetstone.
    """
    coins = [standing(drawn(_COINS[turn]), _CELL, 8, 3) for turn in (0, 1, 2, 1)]
    prizes = [cell for rows in (_HEART, _VESSEL, _KEY, _LANTERN) for cell in _glinting(drawn(rows), 8)]
    still = (_POT, f"{_CHEST} {_CHEST_FRONT}", f"{_OPEN_CHEST} {_CHEST_FRONT}")
    cells = [*coins, *prizes, *_crystal("Uog"), *_crystal("vpP"), *_glinting(drawn(_MOONFLOWER), 8, 0)]
    cells += [standing(drawn(rows), _CELL, 14) for rows in still]
    return sheet([*cells, *(standing(drawn(rows), _CELL, 8, 9) for rows in (_TONIC, _WHETSTONE))], 4)


def lantern() -> Sprite:
    return inked(drawn(_LANTERN))


def _icon(image: Sprite) -> Sprite:
    return centred(inked(image), (11, 11))


def heart() -> Sprite:
    return _icon(drawn(_HEART))


def lost_heart() -> Sprite:
    return _icon(drawn(_HEART, recoloured("Rwrm", "dedd")))


def warden_hearts() -> Sprite:
    """A whole one and a half."""
    whole = _icon(drawn(_HEART, recoloured("Rrm", "Ppv")))
    return sheet([whole, layered(whole.size, (lost_heart(), 0, 0), (whole.crop((0, 0, 6, 11)), 0, 0))], 2)


def coin() -> Sprite:
    return _icon(drawn(_COINS[0]))


def key() -> Sprite:
    return _icon(drawn(_KEY))


def gear() -> Sprite:
    """Icons of the sword, the hammer, a tonic and a moonflower."""
    icons = (_SWORD, _HAMMER, _TONIC, _MOONFLOWER.rsplit(maxsplit=1)[0])
    return sheet([_icon(drawn(rows)) for rows in icons], 4)
