"""The shapes that pair a key with its door for players who cannot tell the colours apart."""

from collections.abc import Callable

from tools.art.canvas import Canvas
from tools.art.paints import mix, vertical
from tools.art.shapes import Shape, box, circle, polygon

Figure = Callable[[float], Shape]


def triangle(radius: float) -> Shape:
    corners = [(0, -0.86), (0.88, 0.66), (-0.88, 0.66)]
    return polygon([(x * radius, y * radius) for x, y in corners]).grown(radius * 0.14)


def ring(radius: float) -> Shape:
    return circle(0, 0, radius * 0.76).outline(radius * 0.48)


def square(radius: float) -> Shape:
    half = radius * 0.86
    return box(-half, -half, half, half, radius * 0.16)


def symbol(figure: Figure) -> Canvas:
    canvas = Canvas(128, 128)
    canvas.fill(figure(56).moved(64, 64), "white")
    return canvas


def key(figure: Figure, colour: str) -> Canvas:
    outer = figure(24)
    inner = outer.grown(-9) if figure is not ring else circle(0, 0, 12.5)
    blade = box(-5.5, 14, 5.5, 61, 4) | box(0, 37, 18, 45, 2) | box(0, 51, 21, 59, 2) | box(-10, 26, 10, 32, 3)
    shape = ((outer | blade) - inner).moved(48, 29.5)
    canvas = Canvas(96, 96)
    canvas.fill(shape.grown(3.5), mix(colour, "#12101f", 0.85))
    canvas.fill(shape, vertical(6, 90, mix(colour, "white", 0.2), colour, mix(colour, "black", 0.1)))
    canvas.bevel(shape, 3.2, mix(colour, "white", 0.75), mix(colour, "black", 0.45))
    return canvas
