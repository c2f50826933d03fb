"""Ramps of five colours, from dark to light. Shadows lean to violet, and lights to yellow."""

from PIL import ImageColor

from tools.art.pixels import Sprite, outlined, sprite

Ramp = tuple[str, ...]

INK, WHITE = "#2a1b3d", "#ffffff"
FUR = ("#6f5c99", "#a394c7", "#d3c9e8", "#f6f1f7", "#ffffff")
PINK = ("#7a2f63", "#c4527f", "#f57fa5", "#ffb0c0", "#ffe0de")
RED = ("#5e1a45", "#a3234b", "#e23c48", "#ff7a5c", "#ffbe94")
ORANGE = ("#6e2a35", "#b8472c", "#f07a28", "#ffa947", "#ffdc91")
GOLD = ("#7a3a2e", "#c9722a", "#f5ab2e", "#ffd94a", "#fff8b8")
LEAF = ("#17404a", "#1f6b4f", "#37994a", "#74c946", "#c2ec63")
MOSS = ("#12303d", "#185046", "#287548", "#55a347", "#a3d45c")
MINT = ("#124d55", "#16855f", "#26c272", "#7bf08f", "#dcffcf")
BLUE = ("#1f2d70", "#2253b0", "#2f8ae0", "#62c6f2", "#c9f6ff")
VIOLET = ("#33205e", "#5236a1", "#7c5ae0", "#ac8cfa", "#e3d1ff")
SOIL = ("#3d2238", "#63343b", "#85493e", "#a86746", "#d1955c")
WOOD = ("#4a2638", "#7d4438", "#b06d42", "#dda05a", "#f7d48a")
BARK = ("#2e1f35", "#4d2f3b", "#73483f", "#9c6a48", "#c7985f")
SAND = ("#5c2f52", "#96505a", "#c4745f", "#eba870", "#ffe0a3")
STONE = ("#24213f", "#3b3860", "#585883", "#8286ab", "#bcc2da")
SNOW = ("#3a4a85", "#7f8fd1", "#b8c9f0", "#e3edfc", "#ffffff")
ICE = ("#1f4f8f", "#3f94d1", "#74cdf0", "#b3eefc", "#f2ffff")
SHALE = ("#1c2838", "#2d3d4a", "#42575a", "#5f786b", "#8fa385")


def drawn(text: str, main: Ramp, second: Ramp = LEAF, third: Ramp = PINK) -> Sprite:
    """0 to 4 are the main ramp, a to e the second, and A to E the third. k is ink, and w white."""
    colours = dict(zip("01234abcdeABCDE", (*main, *second, *third), strict=True))
    return sprite(text, {**colours, "k": INK, "w": WHITE})


def inked(image: Sprite, colour: str = INK) -> Sprite:
    """Outlined, and so a pixel larger on each side."""
    return outlined(image.crop((-1, -1, image.width + 1, image.height + 1)), colour)


def mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in pairs).hex()


def hazy(ramp: Ramp, air: str, share: float) -> Ramp:
    """As it looks from afar."""
    return tuple(mixed(colour, air, share) for colour in ramp)
