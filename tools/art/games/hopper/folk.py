"""Those who speak: Granny, the mole and the magpie, and their portraits."""

from dataclasses import replace

from PIL import ImageDraw

from tools.art.games.hopper import hero
from tools.art.games.hopper.brushes import ball, disc, standing
from tools.art.games.hopper.palette import BLUE, FUR, GOLD, INK, MINT, STONE, VIOLET, WOOD, drawn, inked
from tools.art.pixels import Sprite, blank, layered, outlined, sheet

MAGPIE = (48, 36)
PLUMAGE = ("#15122b", "#23204a", "#34346b", "#4d5599", "#7f8fd1")
GLASSES = "111.111 1.111.1 1.1.1.1 111.111"
SHAWL = ".2333333322. 233343433221 .2233333221. ..22333221.. ...223221... .....21....."
MOLE = """
    .....cddddc.......
    ....cdeeeddcww....
    ...cddeddddcwew...
    ...cddddddccww....
    ..bbbbbbbbbbbbb...
    ...2333333332.....
    ..23333k333k32....
    ..23333333333DDE..
    ..2233333344DDCCC.
    .122333333333BB...
    .12223333w332.....
    1222333444332.....
    122EDD444443ED....
    122DDC444443DC....
    1222C34444332.....
    .122233333322.....
    ..1DDC1111DDC....."""
_WINGS = (
    ((27, 19), (25, 8), (17, 1), (13, 3), (15, 11), (19, 20)),
    ((28, 19), (22, 13), (10, 11), (9, 15), (18, 21)),
    ((28, 19), (27, 27), (20, 34), (16, 32), (18, 20)),
    ((28, 19), (23, 17), (11, 21), (13, 24), (24, 23)),
)
"""Up, level, down and folded."""


def _granny(pose: hero.Pose) -> Sprite:
    rabbit = hero.posed(replace(hero.BIG, scarf=VIOLET), pose)
    stick = inked(drawn("333 3.2 ..2 ..2 ..2 ..2 ..2 ..2 ..2 ..1", WOOD))
    top = 18 - pose.lift
    return layered(
        hero.FRAME,
        (rabbit, 0, 0),
        (drawn(SHAWL, VIOLET), 10, top + 4),
        (drawn(GLASSES, GOLD), 15, top - 4),
        (stick, 22, 24),
    )


def _mole(text: str) -> Sprite:
    return standing(inked(drawn(text, STONE, GOLD)), *hero.FRAME)


def folk() -> Sprite:
    """Granny, and then the mole. Each stands, and blinks."""
    granny = [_granny(hero.Pose("bent", blinks=blinks)) for blinks in (False, True)]
    return sheet([*granny, _mole(MOLE), _mole(MOLE.replace("k", "1"))], 4)


def bird(wing: int, sorry: bool = False) -> Sprite:
    image = blank(*MAGPIE)
    pen = ImageDraw.Draw(image)
    pen.polygon(((17, 20), (1, 16), (1, 20), (16, 26)), BLUE[1])
    pen.line((2, 17, 15, 21), MINT[2])
    pen.line((2, 20, 15, 25), VIOLET[2])
    for foot in (23, 28) if wing == 3 else ():
        pen.line((foot, 29, foot, 34, foot + 2, 34), GOLD[2])
    image.alpha_composite(ball(22, 15, PLUMAGE), (14, 16))
    pen.ellipse((18, 23, 31, 30), FUR[2])
    pen.ellipse((19, 22, 31, 28), FUR[4])
    down = 3 * sorry
    image.alpha_composite(ball(13, 12, PLUMAGE), (28, 10 + down))
    image.alpha_composite(drawn("4433... 3333332 11111.. 222....", GOLD), (40, 15 + down))
    eye = "..33 3www wwkw .ww. .d.. .c.." if sorry else "33.. w333 wwkw .ww."
    image.alpha_composite(drawn(eye, PLUMAGE, BLUE), (35, 13 + down))
    if not sorry:
        image.alpha_composite(drawn("4..4..3 43.4.33 4333332 33C3322", GOLD), (31, 7))
    feathers = blank(*MAGPIE)
    root, *_, back = _WINGS[wing]
    quill = ImageDraw.Draw(feathers)
    quill.polygon(_WINGS[wing], BLUE[1])
    for tip in _WINGS[wing][2:-1]:
        quill.line((tip, ((root[0] + back[0]) // 2, root[1])), BLUE[3])
    disc(feathers, 24, 20, 3, FUR[4])
    image.alpha_composite(outlined(feathers, PLUMAGE[0]))
    return outlined(image, INK)


def magpie() -> Sprite:
    """Four beats of her wings; then she sits, proud and sorry."""
    return sheet([bird(0), bird(1), bird(2), bird(1), bird(3), bird(3, sorry=True)], 6)


def _portrait(figure: Sprite, left: int, top: int, colour: str) -> Sprite:
    image = blank(24, 24)
    image.paste(colour, (0, 0, 24, 24))
    image.alpha_composite(figure.crop((left, top, left + 24, top + 24)))
    return image


def hopper_face() -> Sprite:
    return _portrait(hero.posed(hero.BIG, hero.Pose()), 4, 2, "#62b8f5")


def granny_face() -> Sprite:
    return _portrait(_granny(hero.Pose("bent")), 4, 3, "#a1db8c")


def mole_face() -> Sprite:
    return _portrait(_mole(MOLE), 4, 12, "#c4745f")


def magpie_face() -> Sprite:
    return _portrait(bird(3), 24, 4, "#f5a3b0")


def sorry_magpie_face() -> Sprite:
    return _portrait(bird(3, sorry=True), 24, 6, "#a0c3ed")
