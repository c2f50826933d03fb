"""The people, and the signs that are read like them."""

from tools.art.games.quest.drawing import box, drawn, inked, stacked, standing
from tools.art.pixels import Sprite, blank, layered, sheet

_ELDER = (
    """....sSSs...... ..sSSwSSSs.... .wSSSSSSSsF... .wSwwSSwwsF.gG .wSSkSSkSsF.og .FwSSssSSFF.U. ..wwwwwwwF..U.
       ..wwwmmwwF..U. ...wwwwwF...U.""",
    """.pPpwwwFppv.U. pPPppwFpppvvSS pPpppwppvpvvU. SSpppgppvv..U. .pPppgpppv..U. .pPppgpppv..u. .gggggoooo..u.""",
)
_CHILD = (
    "...UU.U... ..UyyUUu.. .UyyUUUUu. .UUSUSSUu. .USSSSSSu. .SSkSSkSS. .sSkSSkSs. ..iSmmSi..",
    "..gGgggo.. .SgbggboS. ..bbbbba.. ..ba..ba.. ..uq..uq..",
)
_FERRYMAN = (
    """......YY...... ....YYYYyy.... ..YYYYYyyyyU.. YYYYyYyyyUyUUU .UUUuuuuuuuuu. ...sssssssu... ...SSkSSkSs...
       ...SSkSSkSs... ...fFFFFFff... ....fFssFf....""",
    "...bBwwwwba... ..bBbaaaabaa.. ..bBbwwwwbaa.. ..SSbaaaabSS.. ....uuuuuq.... ....dd..dd.... ...ddk..ddk...",
)
_MINER = (
    """....gwwo.... ..gGewweoo.. .gGggeeggoo. .gGggggggoo. oooooooooUUU .uSSSSSSSsu. .uSSkSSkSsu. .UUSSRRSSuu.
       .UUUUUUUUuu. ..UUUqqUuu..""",
    ".rRbUUUubrm. rRrbbUubarmm SSmbbbbbamSS ...bbgbba... ...ba..ba... ..uuq..uuq..",
)
_PEDLAR = (
    """......ww........ .....TTwTt...... ....TcTTTTt..... .yy.TTTgTtt.yU.. yYyUtttttttUyUu. yYyUsSSSSSsUyUu.
       rRrmSSkSkSsmrrm. yyyUSSkSkSsUUUu. yyUUSqqSqqsUUuu. .UUu.SSSSs.uuu..""",
    "..uTTTwwwTttu... ..TcTTTwTTttt... ..SSTTTgTTtSS... ....ggggooo..... ....TTTtttt..... ...uuq...uuq....",
)
_SIGN = """YYYYYYYYYYYYYy YyyyyyyyyyyyyU YyuuyuuuyuuyyU YyyyyyyyyyyyyU YyuuuyuuyuyyyU YyyyyyyyyyyyyU UUUUUUUUUUUUUu
           ......qq...... ......Uu...... ......Uu...... ......Uu......"""
_HERBALIST = (
    """....5665.... ..56666554.. .566w665543. .45wgw44433. .4RRwRRRRr3. .RRSSSSSSrr. .RSSkSSkSsr. .RSSkSSkSsr.
       .RriSSSSirm. .Rr.SmmS.rm.""",
    ".R54wwww43m. .554wwwF433. .SS4wYYF3SS. ..54wYYF33.. ..54wwwF33.. ..5444433...",
)
_CAT = (
    "o......o... oi....io... ogoUUogo... ggggggoo... gkggggko... ggwiiwoo... .gwwwwo....",
    ".ggwwoo...g .gUwwUoo..o .ggwwooUooU .ww.wwooo..",
)
_CELL = (20, 24)
FOLK = {
    "elder": _ELDER,
    "child": _CHILD,
    "ferryman": _FERRYMAN,
    "miner": _MINER,
    "pedlar": _PEDLAR,
    "herbalist": _HERBALIST,
    "cat": _CAT,
}


def figure(name: str, sink: int = 0) -> Sprite:
    head, body = FOLK[name]
    return stacked(drawn(head), drawn(body), sink=sink)


def people() -> Sprite:
    """Two cells of each as they breathe, and then a sign."""
    cells = [standing(figure(name, sink), _CELL) for name in FOLK for sink in (0, 1)]
    return sheet([*cells, standing(drawn(_SIGN), _CELL, 10)], 15)


def framed(bust: Sprite, side: int, colours: str) -> Sprite:
    """A portrait: the top of a figure, before a ground of two colours, in a golden frame."""
    image, ground = blank(side + 4, side + 4), blank(side, side)
    for inset, colour in enumerate("ko"):
        box(image, inset, inset, side + 4 - 2 * inset, side + 4 - 2 * inset, colour)
    box(image, 1, 1, side + 1, side + 1, "g")
    box(ground, 0, 0, side, side, colours[0])
    box(ground, 0, side * 3 // 5, side, side, colours[1])
    place = (side - bust.width) // 2, max(1, side + 1 - bust.height)
    image.paste(layered(ground.size, (ground, 0, 0), (bust, *place)), (2, 2))
    return image


def portrait(name: str, colours: str) -> Sprite:
    return framed(inked(figure(name)), 16, colours)


def bubble() -> Sprite:
    """Over the head of whoever would answer, in two cells as it bobs."""
    speech = inked(drawn(".wwwwwww. wwwwwwwww wdwwdwwdw wwwwwwwww .FFwwFFF. ...wF.... ...F....."))
    return sheet([layered((12, 10), (speech, 1, rise)) for rise in (0, 1)], 2)
