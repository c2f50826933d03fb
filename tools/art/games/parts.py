"""The starters' kit: a night sky, and the face of a board's cell, near white so that it takes any tint."""

import random

from tools.art.canvas import Canvas
from tools.art.paints import vertical
from tools.art.shapes import box, circle, ellipse


def stars() -> Canvas:
    canvas = Canvas(1280, 720, samples=1)
    canvas.fill(box(-2, -2, 1282, 722), vertical(0, 720, "#0d0f2e", "#1b1b4f", "#3a2a70"))
    canvas.fill(ellipse(330, 430, 260, 110), "#6a3aa8", 0.22, blur=130)
    canvas.fill(ellipse(980, 210, 240, 100), "#1f6aa8", 0.2, blur=130)
    dice = random.Random(4)
    for number in range(260):
        x, y, radius = dice.random() * 1280, dice.random() * 720, 0.7 + dice.random() ** 3 * 1.3
        canvas.fill(circle(x, y, radius), ("#ffffff", "#bcd4ff", "#ffe6c0")[number % 3], 0.3 + dice.random() * 0.5)
        if number % 20 == 0:
            canvas.fill(ellipse(x, y, 7, 0.8) | ellipse(x, y, 0.8, 7), "#dfe8ff", 0.6)
    planet = circle(1130, 560, 64)
    canvas.fill(planet.grown(8), "#8f6ad8", 0.25, blur=16)
    canvas.fill(planet, "#40307e")
    canvas.fill(planet & planet.moved(-16, -14), vertical(490, 620, "#8468c8", "#5a449e"))
    for x, y, radius in ((1105, 535, 11), (1140, 570, 8), (1098, 578, 5), (1146, 522, 5)):
        canvas.fill(circle(x, y, radius), "#4d3a90", 0.6)
    return canvas


def cell() -> Canvas:
    canvas = Canvas(192, 192)
    hole = circle(96, 96, 74)
    canvas.fill(box(-4, -4, 196, 196) - hole, "#e4e4ec")
    canvas.bevel(hole.grown(9) - hole, 5, "#ffffff", "#9a9ab4")
    canvas.harden()
    return canvas


IMAGES = {"stars": stars, "cell": cell}
