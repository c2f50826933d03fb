"""A dim vaulted hall of specimen tanks, taken over by plants."""

from random import Random

from tools.art.canvas import Canvas
from tools.art.foliage import vine
from tools.art.paints import horizontal, mix, smoothstep, vertical
from tools.art.scenery import HEIGHT, WIDTH, backdrop, rolling
from tools.art.shapes import EVERYWHERE, below, box, circle, ellipse, lens, line, polygon

HAZE = "#28575a"
FLOOR = 760


def lab() -> Canvas:
    canvas = backdrop(FLOOR, "#142a36", "#1d3f49", HAZE)
    for x in range(0, WIDTH + 1, 400):
        _window(canvas, x)
    canvas.fill(box(-1, 700, WIDTH + 1, HEIGHT + 1), vertical(700, HEIGHT, HAZE, "#1b3c45"))
    for x in (50, 470, 610, 990, 1130, 1550):
        _tank(canvas, x, 715, 0.52, 0.62)
    for x, scale in ((250, 1.0), (800, 1.18), (1350, 1.0)):
        _tank(canvas, x, FLOOR + 40 * scale, scale, 0.2)
    canvas.fill(EVERYWHERE, "#326b66", lambda x, y: 0.4 * smoothstep(520, 860, y))
    rng = Random(4)
    for x in (20, 75, 130, 340, 400, 520, 660, 930, 1040, 1090, 1240, 1450, 1520, 1580):
        vine(canvas, x, -10, rng.uniform(110, 280) + abs(x - 800) * 0.2, 30, "#2f6a55", "#1c463f")
    for x in (30, 140, 390, 620, 990, 1210, 1470, 1580):
        _fern(canvas, x, 880, rng.uniform(90, 130) + abs(x - 800) * 0.09, rng)
    canvas.fill(below(rolling(868, 11, 70, 3)), "#1b4140")
    return canvas


def _window(canvas: Canvas, x: float) -> None:
    arch = box(x - 120, 90, x + 120, 760, 120) & box(x - 140, 0, x + 140, 560)
    canvas.fill(arch.grown(16), vertical(70, 600, "#1b3743", "#224b51"))
    bars = line([(x, 90), (x, 560)], 8) | circle(x, 210, 62).outline(8)
    for side in (-1, 1):
        bars |= box(x + side * 60 - 60, 290, x + side * 60 + 60, 760, 60).outline(8)
    canvas.fill(arch - (bars - circle(x, 210, 58)), vertical(90, 560, "#264f5c", "#2c5e61"))


def _tank(canvas: Canvas, x: float, y: float, scale: float, haze: float) -> None:
    def hazy(*colours: str) -> list[str]:
        return [mix(colour, HAZE, haze) for colour in colours]

    half, top, bottom = 84 * scale, y - 430 * scale, y - 70 * scale
    steel = hazy("#1c3a45", "#3a6870", "#2b525c", "#18323d")
    glass = box(x - half, top, x + half, bottom)
    canvas.fill(box(*glass.bounds, half).grown(26 * scale), "#4fd88a", 0.26 * (1 - haze), blur=70 * scale)
    canvas.fill(ellipse(x, y, half * 2.1, 22 * scale), "#4fd88a", 0.16 * (1 - haze))
    pipe = 15 * scale
    canvas.fill(box(x - pipe, -1, x + pipe, top), horizontal(x - pipe, x + pipe, *steel), 1 - haze)
    canvas.fill(glass, hazy("#2a6a5e")[0])
    liquid = glass & below(rolling(top + 42 * scale, 3 * scale, 16 * scale, round(x)))
    canvas.fill(liquid, horizontal(x - half, x + half, *hazy("#2f8562", "#50b976", "#58c27a", "#2f8562")))
    _specimen(canvas, x, bottom, scale, hazy("#2f8660")[0])
    rng = Random(x)
    for _ in range(13):
        bubble = circle(x + rng.uniform(-0.8, 0.8) * half, rng.uniform(top, bottom), rng.uniform(3, 8) * scale)
        canvas.fill(bubble.outline(2 * scale) & liquid, hazy("#a5f0b0")[0], 0.5)
    glint = line([(x - half * 0.72, top + 26 * scale), (x - half * 0.72, bottom - 90 * scale)], 11 * scale)
    canvas.fill(glint, "#d8ffe6", 0.2 * (1 - haze))
    casing = horizontal(x - half * 1.2, x + half * 1.2, *steel)
    dome = ellipse(x, top, half, 66 * scale) & box(x - half, 0, x + half, top)
    canvas.fill(dome | box(x - half * 1.08, bottom, x + half * 1.08, y, 8 * scale), casing)
    for level in (top - 6 * scale, bottom + 4 * scale, y - 4 * scale):
        collar = box(x - half * 1.18, level - 11 * scale, x + half * 1.18, level + 11 * scale, 8 * scale)
        canvas.fill(collar, casing)
        canvas.bevel(collar, 4 * scale, steel[1], steel[3], 0.8)
    for offset, colour in ((-24, "#6fe098"), (0, "#6fe098"), (24, "#d8b25e")):
        canvas.fill(circle(x + offset * scale, y - 35 * scale, 5 * scale), hazy(colour)[0])


def _specimen(canvas: Canvas, x: float, y: float, scale: float, colour: str) -> None:
    """A snapping plant, in silhouette."""
    side = 1 if x < WIDTH / 2 else -1
    stem = [(x + side * dx * scale, y - dy * scale) for dx, dy in ((0, 0), (8, 50), (2, 95), (-14, 150), (-8, 200))]
    jaws = [
        (0, 0),
        (14, -14),
        (20, -6),
        (30, -28),
        (38, -20),
        (60, -44),
        (60, 16),
        (36, 2),
        (30, 13),
        (18, 1),
    ]
    head = circle(0, 0, 44 * scale) - polygon([(side * dx * scale, dy * scale) for dx, dy in jaws])
    canvas.fill(line(stem, 11 * scale) | head.moved(x, y - 225 * scale), colour)
    for at, angle in ((stem[1], 55), (stem[2], -55)):
        leaf = lens(62 * scale, 26 * scale).moved(31 * scale, 0)
        canvas.fill(leaf.turned(side * angle - 90).moved(*at), colour)


def _fern(canvas: Canvas, x: float, y: float, size: float, rng: Random) -> None:
    for angle in (-160, -20, -138, -42, -114, -66, -90):
        length = size * rng.uniform(0.8, 1.15)
        frond = lens(length, length * 0.2).moved(length / 2, 0).turned(angle + rng.uniform(-7, 7))
        canvas.fill(frond.moved(x, y), vertical(y - size, y, mix("#2f7058", "#225448", rng.random()), "#1b4140"))
