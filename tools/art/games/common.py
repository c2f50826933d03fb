"""Images that any game may use."""

from tools.art.canvas import Canvas
from tools.art.paints import vertical
from tools.art.shapes import circle, union


def cloud() -> Canvas:
    canvas = Canvas(256, 128)
    back = ((112, 52, 44), (168, 60, 34), (68, 70, 29), (212, 86, 25), (35, 91, 23))
    front = ((72, 96, 23), (176, 94, 25), (124, 90, 31))
    whole = union(circle(*puff) for puff in (*back, *front))
    canvas.fill(whole, "#d7e6f8", blur=1)
    canvas.fill(whole.grown(-1) & whole.moved(-2, -8), vertical(30, 115, "#ffffff", "#ebf3fd"), blur=2)
    for x, y, radius in front:
        puff = circle(x, y, radius)
        canvas.fill(puff & whole.grown(-3) & puff.moved(-2, -radius * 0.45), "white", 0.85, blur=2.5)
    return canvas


IMAGES = {"cloud": cloud}
