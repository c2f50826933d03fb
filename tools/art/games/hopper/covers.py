"""The pictures of the title screen and the finale. An upright phone shows only the middle of each."""

from itertools import product

from PIL import Image

from tools.art.games.hopper import folk, ground, heights, hero, landmarks, meadow, props, trees
from tools.art.games.hopper.brushes import TILE, Part, shaded
from tools.art.games.hopper.palette import WOOD, inked
from tools.art.games.hopper.plants import FLOWERS
from tools.art.pixels import Sprite, layered, mirrored

SIZE = (427, 240)


def _meadow(sky: Sprite, grass: int, mountains: int, *figures: Part) -> Sprite:
    """`grass` and `mountains` are how far down those begin."""
    turf, soil = (ground.tile(ground.MEADOW, frozenset(bare)) for bare in ([(0, -1)], []))
    tiles = product(range(0, SIZE[0], TILE), range(grass, SIZE[1], TILE))
    return layered(
        SIZE,
        (sky, -42, 0),
        (meadow.mountains(), -60, mountains),
        (meadow.fields(), 0, grass - 72),
        (meadow.wood(), 0, grass - 26),
        *figures,
        *((turf if y == grass else soil, x, y) for x, y in tiles),
        *((FLOWERS[x % 4], x, grass - 9) for x in range(7, SIZE[0], 37)),
    )


def _doubled(figure: Sprite) -> Sprite:
    return figure.resize((figure.width * 2, figure.height * 2), Image.Resampling.NEAREST)


def _burrow() -> Sprite:
    return landmarks.burrow().crop((0, 0, *landmarks.BURROW))


def _friends() -> list[Sprite]:
    """Granny and the mole."""
    return [folk.folk().crop((x, 0, x + 32, 36)) for x in (0, 64)]


def title() -> Sprite:
    """The magpie makes off with the bell, and Hopper leaps after her."""
    grass = 208
    return _meadow(
        meadow.sky(),
        grass,
        84,
        (meadow.clouds().crop((0, 0, 130, 104)), -6, 6),
        (trees.trees().crop((80, 0, 160, 96)), 352, grass - 96),
        (_burrow(), 4, grass - 64),
        (_friends()[0], 84, grass - 35),
        (_doubled(hero.posed(hero.BIG, hero.POSES[10])), 182, 78),
        (_doubled(props.bell()), 332, 68),
        (_doubled(folk.bird(0)), 314, 12),
    )


def finale() -> Sprite:
    """Sunrise. The bell is back on its beam, and the magpie is its ringer. The words cover only the earth."""
    grass = 160
    post = inked(shaded(4, 52, lambda x, y: WOOD[(3, 2, 2, 1)[x]]))
    beam = inked(shaded(56, 4, lambda x, y: WOOD[(4, 3, 2, 1)[y]]))
    granny, mole = _friends()
    return _meadow(
        heights.sunrise().crop((0, 62, 512, 240)),
        grass,
        80,
        (_burrow(), 34, grass - 64),
        (trees.trees().crop((0, 0, 80, 96)), 326, grass - 96),
        (post, 189, grass - 53),
        (post, 231, grass - 53),
        (props.bell(), 197, grass - 54),
        (beam, 184, grass - 57),
        (mirrored(folk.bird(3)), 191, grass - 92),
        (granny, 118, grass - 35),
        (mirrored(mole), 244, grass - 35),
        (hero.posed(hero.BIG, hero.POSES[11]), 156, grass - 48),
    )
