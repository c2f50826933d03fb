"""Day, sunset and night landscapes, hazy so that the play in front stays readable."""

from random import Random

import numpy as np

from tools.art.canvas import Canvas
from tools.art.games.ladders.terrain import castle, hill, mountains, oak, pine
from tools.art.paints import horizontal, smoothstep, vertical
from tools.art.scenery import WIDTH, backdrop, cumulus, halo, rolling
from tools.art.shapes import Array, box, circle, star


def hills() -> Canvas:
    canvas = backdrop(620, "#5db2ee", "#8fd0f5", "#d6f0f6")
    halo(canvas, 270, 150, 56, "#fffbe0", 0.13)
    for x, y, size in ((90, 370, 120), (650, 260, 135), (980, 130, 70), (1330, 240, 165), (900, 400, 100)):
        cumulus(canvas, x, y, size * 1.15, "white", 0.75)
    far = [(20, 430), (620, 400), (1010, 440), (1560, 390)]
    mountains(canvas, far, 630, ("#b2d7f0", "#a5cdec"), "#e6f4fc", "#cfebf4")
    near = [(330, 360), (1240, 335), (810, 470)]
    mountains(canvas, near, 670, ("#a2c9e8", "#8db7e0"), "#f0f8fd", "#c6e7ec")
    hill(canvas, rolling(640, 26, 170, 3), ("#a9dac6", "#c6e8d4"), oak, (90, 420, 560, 980, 1290, 1500), 34)
    hill(canvas, rolling(720, 36, 230, 7), ("#9bd5a4", "#bae3b6"), oak, (230, 720, 1130, 1420), 62)
    hill(canvas, rolling(820, 34, 250, 11), ("#88cb88", "#78bf86"), oak, (90, 520, 1500), 125)
    return canvas


def _stars(canvas: Canvas, count: int, lowest: float) -> None:
    rng = Random(2)
    for index in range(count):
        x, y = rng.uniform(0, WIDTH), rng.uniform(0, lowest)
        shape = circle(0, 0, rng.uniform(0.8, 1.8)) if index % 14 else star(4, 7, 1.7)
        canvas.fill(shape.moved(x, y), "#f2f0ff", rng.uniform(0.4, 0.9) * (1 - y / lowest))


def dusk() -> Canvas:
    canvas = backdrop(660, "#41337a", "#6c4594", "#b55f98", "#ee8c84", "#ffc184")
    _stars(canvas, 70, 280)
    halo(canvas, 520, 560, 84, "#ffe3a8", 0.13)
    for x, y, size in ((210, 260, 150), (800, 190, 95), (1450, 290, 140), (830, 440, 115), (130, 490, 90)):
        cumulus(canvas, x, y, size * 1.2, "#ffb4b0", 0.16 + y / 2000)
    far = [(110, 510), (870, 520), (1520, 470), (330, 570)]
    mountains(canvas, far, 680, ("#d68596", "#c47a98"), "#eda0a0", "#eda08e")
    castle(canvas, 230, 650, 0.5, vertical(480, 700, "#b06f98", "#c67e96"), "#ffd79c")
    hill(canvas, rolling(665, 20, 160, 9), ("#bb7696", "#d88f92"), pine, (40, 430, 700, 860, 1500), 40)
    castle(canvas, 1200, 670, 1.15, vertical(300, 720, "#7f5092", "#98608f"), "#ffcb8e")
    hill(canvas, rolling(730, 38, 250, 1), ("#935d90", "#b2728f"), pine, (110, 350, 620, 930, 1480), 72)
    hill(canvas, rolling(835, 28, 210, 4), ("#6d4a86", "#5d427e"), pine, (70, 260, 800, 1360, 1550), 135)
    return canvas


def _aurora(canvas: Canvas, level: float, seed: int, *colours: str) -> None:
    hem = rolling(level, 52, 200, seed)

    def glow(x: Array, y: Array) -> Array:
        above = hem(x) - y
        reach = 150 + 26 * np.sin(x / 31 + 2 * np.sin(x / 83)) + 40 * np.sin(x / 170 + seed)
        return 0.4 * smoothstep(-14, 12, above) * smoothstep(1.3, -0.3, above / reach)

    canvas.fill(box(-1, -1, WIDTH + 1, level + 100), horizontal(0, WIDTH, *colours), glow)


def peaks() -> Canvas:
    canvas = backdrop(640, "#121a45", "#1f3068", "#3d5f96")
    _aurora(canvas, 215, 5, "#8a6cf0", "#5a8cf0", "#2c3f8c", "#1a2658")
    _aurora(canvas, 330, 12, "#3fd0d0", "#52f0b0", "#46d8c8", "#8878f0")
    _stars(canvas, 260, 560)
    halo(canvas, 1290, 140, 50, "#e4ecfc", 0.045)
    for x, y, radius in ((1274, 124, 11), (1309, 152, 8), (1280, 163, 6), (1305, 115, 4)):
        canvas.fill(circle(x, y, radius), "#c7d4ef")
    far = [(60, 430), (590, 440), (1010, 420), (1560, 450)]
    mountains(canvas, far, 680, ("#456299", "#39538b"), "#7f9fce", "#47699f")
    near = [(320, 370), (1280, 360), (800, 470)]
    mountains(canvas, near, 760, ("#405c98", "#2e457e"), "#a3bfe6", "#4d70a6")
    hill(canvas, rolling(745, 24, 190, 6), ("#3c5a92", "#4f71a6"), pine, range(40, WIDTH, 170), 56)
    hill(canvas, rolling(835, 28, 240, 2), ("#2b447a", "#263c70"), pine, (60, 250, 690, 1120, 1400, 1560), 130)
    return canvas
