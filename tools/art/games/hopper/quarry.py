"""A quarry by moonlight: terraces, cranes and lit huts."""

from collections.abc import Callable

from PIL import ImageDraw

from tools.art.games.hopper import distance
from tools.art.games.hopper.brushes import disc, shaded, wrapped
from tools.art.games.hopper.distance import WIDTH, glow, land, mountain, streak
from tools.art.games.hopper.palette import FUR, GOLD, Ramp, drawn, mixed
from tools.art.pixels import Sprite, blank, dot, noise

_HUT = "......0.... ..11110111. .1111111111 00000000000 .000000000. .0ed000ed0. .0dc000dc0. .000000000."
_PINE = "...0... ...0... ..000.. ..000.. .00000. ..000.. .00000. 0000000 .00000. 0000000 ...0..."


def sky() -> Sprite:
    image = distance.sky(240, ("#12133a", "#1f2157", "#3f3478", "#8a4f8f", "#d9788f"))
    for index in range(170):
        x, y = round(noise(index, "x") * WIDTH), round(noise(index, "y") ** 1.3 * 150)
        if index % 17:
            dot(image, x, y, ("#6f6cb0", "#a8a3db", "#fff3d6")[index % 3])
        else:
            image.alpha_composite(drawn("..0.. ..2.. 02420 ..2.. ..0..", FUR), (x, y))
    image.alpha_composite(glow(44, "#b5b8ff", 3, 14), (256, 14))
    disc(image, 300, 58, 18, "#d3cdeb")
    disc(image, 298.5, 56.5, 16, "#fff8e3")
    for x, y, radius in ((293, 52, 3.5), (304, 62, 4.5), (305, 49, 2), (292, 64, 2)):
        disc(image, x, y, radius, "#e6dfe8")
    return image


def clouds() -> Sprite:
    tones = ("#6a5aa3", "#463d85", "#363170")
    return wrapped(
        (WIDTH, 70), ((streak(w, tones, x), x, y) for w, x, y in ((130, 30, 20), (90, 220, 2), (150, 330, 38)))
    )


def peaks() -> Sprite:
    tones = ("#63488f", "#4f3d82", "#b59ccf", "#7f6bb0")
    parts = [
        (mountain(w, h, tones, x, 0.2), x, 90 - h)
        for w, h, x in ((200, 62, 110), (220, 88, -20), (230, 80, 250), (150, 52, 400))
    ]
    return wrapped((WIDTH, 140), [*parts, (land(140, lambda x: 88, [(0, tones[1])]), 0, 0)])


def _crane(colour: str) -> Sprite:
    image = blank(64, 60)
    pen = ImageDraw.Draw(image)
    pen.rectangle((16, 10, 21, 60), outline=colour)
    pen.rectangle((2, 10, 60, 14), outline=colour)
    pen.line([(16 + step % 2 * 5, 14 + step * 5) for step in range(10)], colour)
    pen.line([(2 + step * 4, 10 + step % 2 * 4) for step in range(15)], colour)
    pen.line((3, 10, 18, 1, 50, 10, 18, 1, 18, 10), colour)
    pen.line((52, 14, 52, 32), colour)
    for box in ((47, 33, 57, 39), (2, 14, 8, 19), (21, 15, 27, 21)):
        pen.rectangle(box, colour)
    pen.rectangle((24, 17, 26, 18), GOLD[3])
    pen.point((18, 0), "#ff7a5c")
    return image


def _terraces(height: int, ledge: Callable[[int], int], tones: Ramp) -> Sprite:
    """Cut rock: a lit lip on each bench, and the grooves of the drills below it."""

    def colour_at(x: int, y: int) -> str | None:
        if y < ledge(x):
            return None
        bench, depth = divmod(y, 14)
        if y == ledge(x) or (depth == 0 and noise(bench, (x + bench * 9) // 32 % 16) < 0.7):
            return tones[3]
        if y < ledge((x - 2) % WIDTH):
            return tones[2]
        return tones[0 if depth < noise(bench, x // 2) ** 4 * 13 or depth > 11 + x % 2 else 1]

    return shaded(WIDTH, height, colour_at)


def _benches(steps: str, height: int, tones: Ramp, cranes: tuple[int, ...], huts: tuple[int, ...]) -> Sprite:
    def ledge(x: int) -> int:
        return 70 + int(steps[x * len(steps) // WIDTH]) * 14

    shadow = mixed(tones[0], "#12133a", 0.5)
    flat = (shadow, tones[3], *tones[:3])
    parts = [
        (drawn(_PINE, flat), x, ledge(x + 3) - 10 + x % 3)
        for x in range(0, WIDTH - 4, 5)
        if noise(x // 20, steps) < 0.3
    ]
    parts += [(_crane(shadow), x - 18, ledge(x) - 59) for x in cranes]
    parts += [(drawn(_HUT, flat, GOLD), x, ledge(x + 5) - 8) for x in huts]
    return wrapped((WIDTH, height), [*parts, (_terraces(height, ledge, tones), 0, 0)])


def far() -> Sprite:
    return _benches("1001122333221112", 190, ("#332b66", "#3c3372", "#4f4285", "#66549c"), (140, 430), (40, 280, 330))


def near() -> Sprite:
    return _benches("0112222110122321", 150, ("#211f4d", "#282557", "#353066", "#473f7d"), (300,), (100, 170))
