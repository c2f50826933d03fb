"""The lesser foes, four cells of each, and what they spit."""

from tools.art.games.quest.drawing import ball, centred, doubled, drawn, inked, stacked, standing
from tools.art.games.quest.palette import MARSH, recoloured
from tools.art.pixels import Sprite, layered, mirrored, sheet

_CELL = (24, 24)
_BAT = (
    "t........ Tt....... TTt...p.. TTTt..pp. tTTTtpPPP .tTtTpGkP .t.t.pPPP ......pwp .......pp",
    "......... ......... ......p.. ..ttt.pp. .tTTTpPPP tTTTTpGkP TtTtTpPPP t.t.t.pwp .......pp",
    "......... ......... ......p.. ......pp. ....tpPPP ..ttTpGkP .tTTTpPPP .TTtt.pwp .Tt....pp",
)
_HELMET = """.....Rr..... ....RRrm.... ...fFFffe... ..fFwFffee.. .fFFFfffeed. .eeeeeedddd. ..wkkwwkkF.. ..wkRwwRkF..
             ..FwwkkwFf.. ...wfwfwf..."""
_RIBS = """F...ffff..gggg.. w.fwwwwFfgrRrmo. w.FkkwkkFgrGgmo. wf.wwwwF.grgomo. ggw.kwk..grrrmo. u..uuguu..ormo..
           ...w...F...oo..."""
_SHELL_FEET = ("oo..oo..oo..oo U...U....U...U", ".oo..oooo..oo. ..U..U..U..U..")
_SPOUT = """..fFFFFFfffe.. .fFwFFFffffee. .fFFFFffffeee. .fddfFfffddee. .fgGdfffdGgee. .fFffFffeffee. .fFffkkkkfeed.
            .fFfkkkkkkeed. .ffekkmmkkeed. .ffeekkkkeedd. FFFFFffffffeee feeeeeeeeddddd"""


def _jelly(width: int, ramp: str) -> list[Sprite]:
    cells, eye = [], drawn("wk kk kk" if width > 14 else "k k")
    for wider, lift in ((0, 0), (2, 0), (0, 1), (-2, 2)):
        across, tall = width + wider, width - 2 - wider
        body = ball(across, tall + 2, ramp).crop((0, 0, across, tall))
        middle, gap, y = across // 2, width // 6, tall // 2
        face = (eye, middle - gap - eye.width, y), (eye, middle + gap, y), (drawn("kk"), middle - 1, y + eye.height)
        body = layered(body.size, (body, 0, 0), (drawn(".ww ww. w.."), across // 5, tall // 6), *face)
        cells.append(standing(body, _CELL, width + 2, lift))
    return cells


def _shellback(frame: int) -> Sprite:
    shell = ball(16, 16, "ndefF").crop((0, 0, 16, 11))
    spikes = [(drawn(".w. wFe .d."), x, y) for x, y in ((2, 2), (7, 0), (12, 2), (5, 5), (10, 5))]
    face = drawn(".oggggo. owkggkwo oooooooU .UkkkkU.")
    claw = inked(drawn("R.R RRr .rm" if frame % 2 else ".RR RRr .rm"))
    parts = (drawn(_SHELL_FEET[frame % 2]), 3, 12), (shell, 2, 1), (inked(face), 5, 8)
    body = layered((20, 14), *parts, *((s, x + 2, y) for s, x, y in spikes), (claw, 0, 8), (mirrored(claw), 15, 8))
    return standing(body, _CELL, 18, frame // 2 * (frame % 2))


def _guard(frame: int) -> Sprite:
    legs = (
        "...w...F........ ..ww...FF.......",
        "...w...FF....... ..ww............",
        "..ww...F........ .......FF.......",
    )
    head = layered((16, 10), (drawn(_HELMET), 0, 0))
    return standing(stacked(head, drawn(_RIBS), drawn(legs[(0, 1, 0, 2)[frame]]), sink=1 - frame % 2), _CELL, aside=2)


def _spitter(frame: int) -> Sprite:
    petals = doubled(drawn("......iw .iw..Iii .Iii.Iii ..IIi... iw.I.... IiiI.... .III.... ..mII... ....mIII"))
    mouth = drawn((".kk.", ".kk. .kk.", ".kk. kmmk .kk.", ".kk. .kk.")[frame])
    head = layered((16, 11), (petals, 0, 0), (ball(10, 9, "oogG"), 3, 2), (drawn("k....k k....k"), 5, 4), (mouth, 6, 7))
    pad = drawn("....56633555.... .56665533555554. 5665555555555443 .44555..5554433. ...444...3333...", MARSH)
    return standing(stacked(head, pad, sink=1 + frame // 2), _CELL, 18)


def foes() -> Sprite:
    """A row each: jelly, big jelly, bat, shellback, guard, spitter and spout."""
    frames = range(4)
    bats = [standing(doubled(drawn(_BAT[wing])), _CELL, 8, 5 + wing) for wing in (0, 1, 2, 1)]
    spouts = [standing(drawn(_SPOUT, recoloured("gG", eyes)), _CELL, 16) for eyes in ("gG", "og", "Ro", "og")]
    others = [paint(frame) for paint in (_shellback, _guard, _spitter) for frame in frames]
    return sheet([*_jelly(12, "vppP"), *_jelly(19, "mIIi"), *bats, *others, *spouts], 4)


def seeds() -> Sprite:
    """Two cells each of a seed, an ember and a seed that has been struck."""
    kinds = (("uogG", "#4a2a35"), ("rRgw", "#7d2146"), ("Bcww", "#2f66b8"))
    return sheet([centred(inked(ball(n, n, ramp), line), (10, 10)) for ramp, line in kinds for n in (6, 7)], 6)
