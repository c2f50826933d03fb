"""The people, and the signs that are read like them."""

from tools.art.games.quest.drawing import drawn, stacked, standing
from tools.art.pixels import Sprite, sheet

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
_CELL = (20, 24)


def people() -> Sprite:
    """Two cells of each as they breathe, and then a sign."""
    cells = [
        standing(stacked(drawn(head), drawn(body), sink=sink), _CELL)
        for head, body in (_ELDER, _CHILD, _FERRYMAN, _MINER, _PEDLAR)
        for sink in (0, 1)
    ]
    return sheet([*cells, standing(drawn(_SIGN), _CELL, 10)], 11)
