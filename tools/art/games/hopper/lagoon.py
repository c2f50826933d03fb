"""A sunset over the sea, with islands."""

from PIL import Image, ImageDraw

from tools.art.games.hopper import distance
from tools.art.games.hopper.brushes import disc, foliage, shaded, wrapped
from tools.art.games.hopper.distance import WIDTH, glow, mountain, streak
from tools.art.games.hopper.palette import FUR, GOLD, RED, drawn, hazy
from tools.art.games.hopper.trees import palm
from tools.art.pixels import Sprite, blank, layered, noise

SEA = 72
"""How far the horizon is above the picture's lower edge."""
_SUN = 268
_BOAT = ".....a..... .....44.... ....344.... ....3444... ...33444... ..3334444.. .....a..... aaaaaaaaaaa .aaaaaaaaa."
_LIGHTHOUSE = "..a.. .aaa. .EED. aaaaa .443. .ccb. .ccb. .443. .443. cccbb cccbb 44433 44433"


def sky() -> Sprite:
    above = distance.sky(240 - SEA, ("#4a3d94", "#8a55ab", "#e0709e", "#ffa182", "#ffdc9c"))
    above.alpha_composite(glow(64, "#fff0b5", 4, 20), (_SUN - 64, above.height - 82))
    disc(above, _SUN, above.height - 18, 26, "#fff6cf")
    sea = distance.sky(SEA, ("#f7a897", "#b877ab", "#6463ab", "#3a5a9e"))
    pen = ImageDraw.Draw(sea)
    for y in range(0, SEA, 2):
        half, off = (24 - y / 5) * (0.35 + noise(y)), (noise(y, 1) - 0.5) * (4 + y / 2)
        pen.line(
            (_SUN + off - half, y, _SUN + off + half, y), "#fff0bf" if y < 20 else "#ffc79c" if y < 42 else "#e895a1"
        )
    ImageDraw.Draw(above).point([(noise(n, "x") * WIDTH, noise(n, "y") ** 2 * 60) for n in range(50)], "#d9c2f2")
    return layered((WIDTH, 240), (above, 0, 0), (sea, 0, above.height))


def ripples() -> Sprite:
    dashes = []
    for index in range(170):
        y = 2 + round(noise(index, "y") ** 1.4 * (SEA - 4))
        colour = "#ffe3d155" if index % 3 else "#3a3d8a44"
        dashes.append(
            (Image.new("RGBA", (3 + round(noise(index) * (4 + y / 4)), 1), colour), round(noise(index, "x") * WIDTH), y)
        )
    return wrapped((WIDTH, SEA), dashes)


def clouds() -> Sprite:
    high, low = ("#f593a1", "#c46ea8", "#a862ab"), ("#ffe0ad", "#ffb594", "#f5909c")
    places = (
        (120, 10, 14, high),
        (80, 190, 2, high),
        (140, 330, 24, high),
        (110, 110, 66, low),
        (70, 290, 82, low),
        (90, 430, 74, low),
    )
    return wrapped((WIDTH, 110), ((streak(width, tones, x), x, y) for width, x, y, tones in places))


def _mirrored_in_the_sea(image: Sprite) -> Sprite:
    """With a broken reflection of 12 rows below it."""

    def colour_at(x: int, y: int) -> str | None:
        source = (x + round(noise(y) * 4) - 2) % image.width, max(0, image.height - 1 - y * 3)
        return "#4a3d8a55" if y % 3 != 2 and shape.getpixel(source) else None

    shape = image.getchannel("A")
    return layered(
        (image.width, image.height + 12), (image, 0, 0), (shaded(image.width, 12, colour_at), 0, image.height)
    )


def isles() -> Sprite:
    pale, dark = ("#dd8ca6", "#c27aa6"), ("#b56f9e", "#94609e")
    peaks = ((130, 34, 20, pale), (110, 50, 70, dark), (70, 20, 150, dark), (120, 28, 360, pale), (80, 38, 420, dark))
    boat = drawn(_BOAT, hazy(FUR, "#ffb594", 0.4), hazy(RED, "#6463ab", 0.6))
    parts = [(mountain(width, height, tones, x), x, 56 - height) for width, height, x, tones in peaks]
    return _mirrored_in_the_sea(wrapped((WIDTH, 56), [*parts, (boat, 320, 47)]))


def _stack(width: int, height: int, seed: int) -> Sprite:
    def colour_at(x: int, y: int) -> str | None:
        half = width / 2 * (0.66 + 0.34 * (y / height) ** 2) - noise(seed, y // 4) * 3
        off = x - width / 2
        if abs(off) > half:
            return None
        return (
            "#c4789c"
            if off < 1.5 - half
            else "#5e4a8c"
            if off > half / 3 + noise(y // 3) * 6 or y % 7 == 6
            else "#75559c"
        )

    return shaded(width, height, colour_at)


def stacks() -> Sprite:
    green, image = ("#474f8a", "#474f8a", "#4f6394", "#66809c", "#8a9c9e"), blank(WIDTH, 120)
    for width, height, x in ((64, 14, 30), (26, 8, 104), (46, 24, 320), (22, 10, 372)):
        top = image.height - height
        if width > 60:
            tree = palm(green, (green[0], "#5e4a8c", "#5e4a8c", "#75559c", "#75559c"), 9)
            image.alpha_composite(tree.crop((0, 0, tree.width, 60)), (x - 14, top - 56))
        elif width > 40:
            image.alpha_composite(
                drawn(_LIGHTHOUSE, hazy(FUR, "#e0709e", 0.3), hazy(RED, "#75559c", 0.4), GOLD), (x + 22, top - 17)
            )
        image.alpha_composite(_stack(width, height, x), (x, top))
        lobes = [(left, 8 + noise(left, x) * 2, 6.0) for left in range(width // 4, width * 3 // 4 + 3, 6)]
        image.alpha_composite(foliage((width, 18), lobes, green[1:4]), (x, top - 8))
    haze = Image.new("RGBA", image.size, "#d183a6")  # or they would look near enough to jump on
    haze.putalpha(image.getchannel("A"))
    return _mirrored_in_the_sea(Image.blend(image, haze, 0.25))
