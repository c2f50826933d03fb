"""Surfaces, symbols and landmarks for the first-person labyrinth."""

from functools import partial

from tools.art.games.maze import banners, portal, surfaces, symbols

IMAGES = {
    "wall": surfaces.wall,
    "wall_moss": surfaces.wall_moss,
    "floor": surfaces.floor,
    "door": surfaces.door,
    "triangle": partial(symbols.symbol, symbols.triangle),
    "circle": partial(symbols.symbol, symbols.ring),
    "square": partial(symbols.symbol, symbols.square),
    "key_red": partial(symbols.key, symbols.triangle, "#f2483f"),
    "key_blue": partial(symbols.key, symbols.ring, "#3f8ff7"),
    "key_green": partial(symbols.key, symbols.square, "#41c955"),
    "portal": portal.portal,
    "banner_sun": banners.sun,
    "banner_moon": banners.moon,
    "banner_star": banners.five_pointed_star,
    "banner_eye": banners.eye,
}
