"""Under tall trees: three ranks of trunks in the mist, and shafts of light."""

import math

from PIL import ImageDraw

from tools.art.games.hopper import distance
from tools.art.games.hopper.brushes import Part, disc, foliage, swell, wrapped
from tools.art.games.hopper.distance import WIDTH, land, thicket
from tools.art.games.hopper.palette import Ramp
from tools.art.pixels import Sprite, blank, noise


def sky() -> Sprite:
    return distance.sky(300, ("#7fc9a8", "#8fd9b0", "#d1f0b5", "#f2fac4", "#b5e3b0"))


def _giant(height: int, girth: int, tones: Ramp, seed: int) -> Sprite:
    """A trunk that flares into roots, with two leafy boughs."""
    image = blank(180, height)
    pen, tufts = ImageDraw.Draw(image), []
    for way, fork in ((-1, 0.3 + noise(seed) * 0.3), (1, 0.25 + noise(seed, 1) * 0.4)):
        reach = 18 + girth
        for step in range(reach):
            disc(
                image,
                90 + way * step,
                height * fork - step**1.5 / 7,
                max(1.2, girth / 5 * (1.2 - step / reach)),
                tones[0],
            )
        x, y = 90 + way * reach, height * fork - reach**1.5 / 7
        tufts += [(x, y - 6, 7 + girth / 3), (x - 12, y, 6 + girth / 5), (x + 12, y + 1, 6 + girth / 5)]
    for y in range(height):
        middle, half = 90 + math.sin(y / 45 + seed) * 3, girth / 2 + max(0, y - height + 90) ** 2 / 350
        pen.line((middle - half, y, middle + half, y), tones[0])
        pen.line((middle - half, y, middle - half * 0.3 + (noise(seed, y // 7) - 0.5) * 3, y), tones[1])
        pen.line((middle - half, y, middle - half + girth // 14, y), tones[2])
        for groove in range(girth // 5):
            if noise(seed, groove, (y + groove * 9) // 17) < 0.5:
                pen.point((middle + half * (groove / (girth // 5) * 1.5 - 0.7), y), tones[groove > girth // 16])
    image.alpha_composite(foliage(image.size, tufts, tones))
    return image


def _rank(height: int, count: int, girth: int, tones: Ramp, floor: int) -> Sprite:
    gap = WIDTH // count
    parts: list[Part] = [
        (
            _giant(height, round(girth * (0.7 + noise(girth, x) * 0.5)), tones, x + girth),
            x + round(noise(x, count) * gap / 2),
            0,
        )
        for x in range(0, gap * count, gap)
    ]
    roof = land(height, lambda x: height - 16, [(0, tones[0])]).rotate(180)
    parts += [(roof, 0, 0), *reversed(thicket(-12, 18, tones, girth, 30))]
    parts += [(land(height, lambda x: height - floor + 20 + swell(x, WIDTH, (3, 3)), [(0, tones[0])]), 0, 0)]
    return wrapped((WIDTH, height), [*parts, *thicket(height - floor - 8, 14, tones, girth + 1)])


def far() -> Sprite:
    return _rank(290, 9, 10, ("#9cd6ab", "#addfb0", "#c2eab5"), 100)


def middle() -> Sprite:
    """The light falls in front of this rank."""
    image = _rank(310, 5, 18, ("#62b096", "#72bd99", "#8ccf9e"), 82)
    light = blank(*image.size)
    for x, width in ((10, 26), (46, 8), (190, 16), (215, 30), (350, 12)):
        for y in range(40, image.height):
            opacity = min(y - 32, image.height - y, 64) // 16 * 11
            ImageDraw.Draw(light).line((x + y // 3, y, x + y // 3 + width, y), f"#fffbc2{opacity:02x}")
    image.alpha_composite(light)
    return image


def near() -> Sprite:
    """Its undergrowth darkens toward the water."""
    middle_row = thicket(292, 13, ("#286b66", "#30786b", "#3d8a70"), 7)
    last_row = thicket(314, 12, ("#1d525c", "#245f61", "#2d7066"), 8, 8)
    trunks, floor = _rank(340, 3, 30, ("#35806f", "#408f75", "#58a67d"), 66), land(340, lambda x: 314, [(0, "#1d525c")])
    return wrapped(trunks.size, [(trunks, 0, 0), (floor, 0, 0), *middle_row, *last_row])
