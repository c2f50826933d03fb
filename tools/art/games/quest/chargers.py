"""The boar and the Warden, who turn red before they rush and see stars after."""

from tools.art.games.quest.drawing import doubled, drawn, inked, stacked, standing
from tools.art.games.quest.palette import PALETTE, recoloured
from tools.art.pixels import Palette, Sprite, layered, mirrored, sheet

_BOAR = {
    "down": """
        ......q..q......
        .uu..qquqqq..uq.
        .usUUUquuqUUusq.
        ..UyyUUqqUUUuu..
        .UyyUUUUUUUUuuq.
        .UUkwUUUUUUwkuq.
        .UUkkUUUUUUkkuq.
        wUUUUisssssUuuqw
        wFUUUskssksUuuFw
        .wwuussssssuuww.
        ..uuuuqqqquuqq..""",
    "up": """
        .uu...q..q...uq.
        .uUu.qquqqq.uuq.
        ..UyyUUquUUUuu..
        .UyyyUUqqUUUuuq.
        .UyyUUUuqUUUuuq.
        UUyUUUUquUUUuuuq
        UUUUUUUUUUUuuuuq
        UUUUUUUssUUuuuqq
        uUUUUUuUsuuuuuqq
        .uUUuuusuuuuuqq.
        ..uuuuqqqquuqq..""",
    "right": """
        ......q.qq.q........
        ....qqquqqqqq.uu....
        ..UUUquUquuqUusu....
        sUyyyyUUUUUUUUuUU...
        .UyyUUUUUUUUUUUwkU..
        UUyUUUUUUUUuUUUkkUUi
        UUUUUUUUUUUuUUUUUwss
        uUUUUuUUUUuuUUUUUwsk
        uuUUuuuuuuuuuUUFwwss
        .uuuuuuuuuuuquuuuqq.
        ..quuqqqqquuqqqq....""",
}
_FRONT_HOOVES = ("...uu......uu... ...kd......kd...", "...uu......kd... ...kd...........")
_SIDE_HOOVES = ("...uu.q...uu.q...... ...dk.k...dk.k......", ".uu..q....q..uu..... dk....k..k....dk....")
_HELM = """
    w..........
    wY.......RR
    wY......RRr
    wYy....fFrm
    .wYy.fFFwFF
    .YYyfFwFFFF
    ..yyfFFFffF
    ....fFffffF
    ....ekkkkkf
    ....ekGGgkf
    ....efkkkkk
    ....efffekk
    .....eefekk
    ......deeee"""
_ARMOUR = """
    ...w...........
    ..fFFFf.mmmmmmm
    .fFwFFffdeefffg
    fFFFFfffdfFFFfg
    fFffffeedfFFffg
    ggggoooodfFffgG
    mdeeeddmdeffegG
    mdffedmmdeeeeeo
    mdffedmmmdeeeee
    mfFFfemmquuuugG
    rfFffemmquuuuog
    reffedmdeffdmrr
    rmeedmmdfffdmrR
    rrmmmmmdeeedmrr"""
_GREAVES = (
    "mrrmmmmmdffed....deffdmmmmmrrm .m.mm..fFFfed....defFFf..mm.m. .......eeeedd....ddeeee.......",
    "mrrmmmmmdffed....defFFfmmmmrrm m.mm...fFFfed....ddeeee.mm.m.. .......eeeedd.................",
)


def _dazed(figure: Sprite, top: int, turn: int) -> Sprite:
    star, middle = inked(drawn(".g. gwg .g."), PALETTE["u"]), figure.width // 2 - 2
    places = ((-7, 1), (6, 1)) if turn else ((-3, 3), (2, -1))
    return layered(figure.size, (figure, 0, 0), *((star, middle + x, top + y) for x, y in places))


def _boar(way: str, step: int, palette: Palette = PALETTE, sink: int = 0) -> Sprite:
    hooves = drawn((_SIDE_HOOVES if way == "right" else _FRONT_HOOVES)[min(step, 1)], palette)
    hooves = mirrored(hooves) if step == 2 and way != "right" else hooves
    return standing(stacked(drawn(_BOAR[way], palette), hooves, sink=sink), (24, 24), 18, int(step == 2))


def boar() -> Sprite:
    """A row for down, up and right. Each has two cells at rest, running, pawing and dazed."""
    cells, angry = [], recoloured("quUy", "mrRs")
    for way in _BOAR:
        cells += [_boar(way, 0), _boar(way, 0, sink=1), _boar(way, 1), _boar(way, 2)]
        cells += [_boar(way, 0, angry, 1), _boar(way, 1, angry)]
        cells += [_dazed(_boar(way, 0, sink=1), 3, turn) for turn in (0, 1)]
    return sheet(cells, 8)


def _warden(step: int, sink: int, palette: Palette = PALETTE) -> Sprite:
    legs = drawn(_GREAVES[min(step, 1)], palette)
    helm = inked(doubled(drawn(_HELM, palette)))
    body = stacked(helm, doubled(drawn(_ARMOUR, palette)), mirrored(legs) if step == 2 else legs, sink=sink + 4)
    shaded = body.point([value * 7 // 8 if band < 2 else value for band in range(4) for value in range(256)])
    body.paste(shaded.crop((15, 0, 30, body.height)), (15, 0))
    return standing(body, (36, 40), 30, int(step > 0))


def warden() -> Sprite:
    """The same eight cells as a row of the boar's."""
    angry, spent = recoloured("defFGg", "mrRswG"), recoloured("defFGg", "naBckd")
    cells = [_warden(0, 0), _warden(0, 1), _warden(1, 0), _warden(2, 0), _warden(0, 2, angry), _warden(1, 1, angry)]
    return sheet([*cells, *(_dazed(_warden(0, 3, spent), 6, turn) for turn in (0, 1))], 8)
