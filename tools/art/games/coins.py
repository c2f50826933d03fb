"""The ghost, near white so that it takes any tint."""

from tools.art.canvas import Canvas
from tools.art.paints import vertical
from tools.art.shapes import box, circle, ellipse, line, union

INK = "#272440"


def ghost() -> Canvas:
    hem = union(circle(x, 106, 14) for x in (36, 64, 92))
    arms = line([(26, 72), (14, 80)], 15) | line([(102, 72), (114, 62)], 15)
    body = circle(64, 52, 42) | box(22, 52, 106, 106) | hem | arms
    canvas = Canvas(128, 128)
    canvas.fill(body.grown(4.5), INK)
    canvas.fill(body, "#d2d3e4")
    canvas.fill(body & body.moved(-4, -6), vertical(20, 115, "#fafaff", "#ececf6"))
    canvas.fill(ellipse(0, 0, 11, 5).turned(-38).moved(43, 27), "white")
    for side in (-1, 1):
        x = 64 + 16 * side
        canvas.fill(ellipse(x + 10 * side, 70, 7, 4.5), "#f5b5c8", 0.8, blur=1)
        canvas.fill(ellipse(x, 55, 8, 11), vertical(50, 68, INK, "#4c4778"))
        canvas.fill(circle(x - 2.4, 50.5, 3.4) | circle(x + 3, 60, 1.6), "white")
    mouth = ellipse(64, 71, 8, 11) & box(50, 71, 78, 90)
    canvas.fill(mouth.grown(1), INK)
    canvas.fill(circle(64, 83, 6) & mouth.grown(-0.8), "#f08fa8")
    return canvas


IMAGES = {"ghost": ghost}
