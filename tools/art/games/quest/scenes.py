"""The pictures of the title and the finale. Menus cover the bottom of their middle, and a phone crops their sides."""

import math

import numpy as np
from PIL import Image, ImageColor, ImageDraw

from tools.art.games.quest import chargers, ground, hero, houses, people, things, trees
from tools.art.games.quest.drawing import cell_of, drawn, oval
from tools.art.games.quest.palette import PALETTE
from tools.art.pixels import Sprite, blank, dot, layered, noise, sheet

_SIZE = _WIDTH, _HEIGHT = 320, 180
_DITHER = np.tile(np.array([[0, 0.5], [0.75, 0.25]]), (_HEIGHT // 2, _WIDTH // 2))
_NIGHT = (0.36, 0.38, 0.62)
"""What is left of red, green and blue where no light falls."""


def warden_portrait(cell: int) -> Sprite:
    figure = cell_of(chargers.warden(), (36, 40), cell)
    return people.framed(figure.crop(figure.getbbox()), 26, "vv")


def _sky(colours: str, horizon: int) -> Sprite:
    ramp = np.array([ImageColor.getcolor(colour, "RGBA") for colour in colours.split()], np.uint8)
    depth = np.arange(_HEIGHT)[:, None] / horizon * (len(ramp) - 1)
    steps = np.floor(depth + 0.3 + _DITHER * 0.4).astype(int).clip(0, len(ramp) - 1)
    image = Image.fromarray(ramp[steps])
    for star in range(110):
        x, y = int(noise("star", star) * _WIDTH), int(noise("high", star) ** 1.5 * horizon * 0.75)
        if star % 14:
            dot(image, x, y, PALETTE["wFfe"[star % 4]])
        else:
            image.alpha_composite(drawn(".f. fwf .f."), (x, y))
    return image


def _ridge(image: Sprite, level: int, swell: float, colour: str, pines: int = 0) -> None:
    """Hills from side to side, with pines up to so many pixels tall."""
    pen = ImageDraw.Draw(image)
    for x in range(_WIDTH):
        top = round(level + swell * (math.sin(x / 37 + level) + 0.45 * math.sin(x / 13 + level * 2)))
        pen.line((x, top, x, _HEIGHT), colour)
        if pines and x % 3 == 0 and noise("pine", level, x) < 0.7:
            tall = round(pines * (0.5 + noise("tall", x) / 2))
            pen.polygon([(x, top - tall), (x - tall // 3, top + 1), (x + tall // 3, top + 1)], colour)


def _lit(image: Sprite, x: int, y: int, reach: float) -> Sprite:
    """By night, but for rings of warm light around a point."""
    rows, columns = np.indices((_HEIGHT, _WIDTH))
    near = 1 - np.hypot(columns - x, (rows - y) * 1.5) / reach
    light = (np.floor(near * 8 + _DITHER * 0.5) / 5).clip(0, 1)[..., None]
    pixels = np.array(image, float)
    pixels[..., :3] *= np.array(_NIGHT) * (1 - light) + np.array([1.12, 1.0, 0.8]) * light
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def _shine(image: Sprite, x: int, y: int, *radii: int) -> None:
    for radius in radii:
        image.alpha_composite(oval(2 * radius, 2 * radius, "#ffc85a24"), (x - radius, y - radius))


def _keep(image: Sprite, x: int, foot: int) -> None:
    """On its crag, with the lantern in its highest window."""
    pen = ImageDraw.Draw(image)
    crag = ((-75, 62), (-52, 30), (-44, 24), (-36, 0), (36, 0), (42, 16), (56, 28), (80, 62))
    pen.polygon([(x + across, foot + down) for across, down in crag], "#2a2450")
    pen.line([(x, foot), (x - 14, foot + 9), (x + 12, foot + 19), (x - 20, foot + 33), (x, foot + 50)], "#4a3f78", 2)
    for left, width, height in ((-24, 48, 17), (-32, 11, 29), (21, 11, 29), (-8, 16, 44)):
        pen.rectangle((x + left, foot - height, x + left + width, foot), "#1f1a3c")
        pen.line((x + left, foot - height, x + left, foot), "#4a3f78")
        for tooth in range(0, width, 5):
            pen.rectangle((x + left + tooth, foot - height - 3, x + left + tooth + 1, foot - height), "#1f1a3c")
    pen.polygon([(x - 10, foot - 45), (x, foot - 60), (x + 10, foot - 45)], "#3a1f4a")
    _shine(image, x, foot - 35, 32, 22, 14, 8)
    image.alpha_composite(drawn(".gGg. gGwGg gwwwg gwwwg gGwGg ogggo"), (x - 2, foot - 38))


def title() -> Sprite:
    """Wren looks out from the dark village to the one light that is left."""
    image = _sky("#12102c #1b1a44 #28265c #3f3272 #653f80 #9a5482 #d07a7c", 135)
    image.alpha_composite(layered((18, 18), (oval(18, 18, "#fff4d0"), 0, 0), (oval(4, 4, "#e0d0b8"), 9, 4)), (140, 78))
    _ridge(image, 116, 9, "#553c7c")
    _keep(image, 250, 98)
    _ridge(image, 140, 4, "#222650", pines=11)
    near = blank(*_SIZE)
    _ridge(near, 163, 2, PALETTE["3"])
    wood, cottages = trees.trees(), houses.cottages()
    for index, x in enumerate((-12, 44, 126, 196, 222, 268, 292, 306)):
        near.alpha_composite(cell_of(wood, (32, 40), (4, 0, 5, 1)[index % 4]), (x, 130 + index % 3 * 3))
    near.alpha_composite(cell_of(cottages, (60, 64), 8), (-2, 106))
    near.alpha_composite(cell_of(cottages, (60, 64), 1), (138, 106))
    near.alpha_composite(cell_of(houses.lamp_post(), (40, 42), 0), (78, 130))
    image.alpha_composite(_lit(near, 84, 170, 55))
    image.alpha_composite(cell_of(hero.hero(), (20, 24), 12), (68, 151))
    return image


def finale() -> Sprite:
    """Everybody, under the lantern."""
    image = _sky("#12102c #1b1a44 #28265c #3f3272 #653f80", 70)
    _ridge(image, 50, 6, "#2a2450", pines=9)
    green, lawn, wood = blank(*_SIZE), ground.grass(PALETTE), trees.trees()
    tiles = [cell_of(lawn, (16, 16), int(noise("lawn", index) * 12)) for index in range(160)]
    green.paste(sheet(tiles, 20), (0, 66))
    green.alpha_composite(oval(140, 46, PALETTE["y"]), (90, 86))
    green.alpha_composite(oval(134, 42, PALETTE["Y"]), (93, 88))
    for index in range(18):
        green.alpha_composite(cell_of(wood, (32, 40), index * 3 % 7), (index * 19 - 16, 34 + index % 2 * 5))
    for cell, x, y in ((8, 22, 36), (4, 236, 38), (0, 84, 22)):
        green.alpha_composite(cell_of(houses.cottages(), (60, 64), cell), (x, y))
    for index in range(36):
        flowers = cell_of(ground.flowers(), (16, 16), index % 4)
        green.alpha_composite(flowers, (index * 9, 132 + int(noise("bed", index) * 36)))
    green.alpha_composite(cell_of(houses.lamp_post(), (40, 42), 1), (132, 58))
    folk = ((2, 206, 84), (0, 122, 82), (5, 184, 80), (3, 96, 92), (4, 196, 104), (1, 114, 102), (6, 130, 106))
    for who, x, y in folk:
        green.alpha_composite(cell_of(people.people(), (20, 24), who * 2), (x, y))
    green.alpha_composite(cell_of(hero.hero(), (20, 24), 0), (156, 98))
    image.alpha_composite(_lit(green, 162, 92, 175))
    _shine(image, 163, 73, 30, 20, 13)
    image.alpha_composite(things.lantern(), (156, 64))
    for spark in range(40):
        dot(image, 60 + int(noise("fly", spark) * 200), 30 + int(noise("up", spark) * 110), PALETTE["Gg"[spark % 2]])
    return image
