"""Landmarks, in colours that no key uses."""

from tools.art.canvas import Canvas
from tools.art.paints import horizontal, mix, vertical
from tools.art.shapes import Shape, box, circle, lens, line, polar, polygon, star, union


def _banner(cloth: str, shade: str, trim: str, emblem: Shape) -> Canvas:
    canvas = Canvas(128, 192)
    rod = box(6, 8, 122, 16) | circle(8, 12, 7) | circle(120, 12, 7)
    canvas.fill(rod, vertical(5, 19, "#b08a5c", "#7a5535", "#442c1c"))
    sheet = polygon([(17, 21), (111, 21), (111, 189), (64, 156), (17, 189)]).grown(1)
    loops = union(box(x, 5, x + 18, 26, 3) for x in (16, 55, 94))
    fold = mix(cloth, shade, 0.3)
    canvas.fill(sheet | loops, horizontal(16, 112, fold, cloth, cloth, fold, cloth, cloth, fold, cloth, fold))
    canvas.bevel(sheet | loops, 2.5, mix(cloth, "white", 0.35), shade, 0.8)
    canvas.fill(sheet.grown(-7).outline(3), trim)
    emblem = emblem.moved(64, 86)
    canvas.fill(emblem.grown(1.2).moved(0.5, 1.5), shade, 0.8, blur=0.8)
    canvas.fill(emblem, vertical(50, 122, mix(trim, "white", 0.5), trim))
    canvas.fill(star(2, 7, 5).moved(64, 135), trim)
    canvas.harden()
    return canvas


def sun() -> Canvas:
    rays = union(polygon([(-5, -23), (0, -35), (5, -23)]).grown(0.6).turned(a) for a in range(0, 360, 36))
    return _banner("#efbb1f", "#96600a", "#fff7d6", circle(0, 0, 18) | rays)


def moon() -> Canvas:
    crescent = circle(0, 0, 32) - circle(14, -8, 27)
    return _banner("#8c42cc", "#431a72", "#f0e2ff", crescent | star(4, 11, 3.6).moved(16, -8))


def five_pointed_star() -> Canvas:
    return _banner("#f7801e", "#a3440a", "#fff0d8", star(5, 33, 14).grown(2).moved(0, 2))


def eye() -> Canvas:
    white = lens(70, 40) - circle(0, 0, 15)
    lashes = union(line([polar(45, a), polar(53, a)], 4).moved(0, 19) for a in (-32, -16, 0, 16, 32))
    iris = circle(0, 0, 9.5).outline(2.5) | circle(-4, -4, 3.5)
    return _banner("#303034", "#08080a", "#f2f2f2", white | iris | lashes)
