"""The pictures of the title screen and the finale. The middle of each is left clear for words."""

from PIL import Image

from tools.art.games.hopper import folk, ground, heights, hero, landmarks, meadow, props, trees
from tools.art.games.hopper.brushes import TILE, Part, shaded
from tools.art.games.hopper.palette import WOOD, inked
from tools.art.games.hopper.plants import FLOWERS
from tools.art.pixels import Sprite, layered, mirrored

SIZE = (427, 240)
GRASS = 208


def _meadow(sky: Sprite, *figures: Part, mountains: int = 84) -> Sprite:
    turf, soil = (ground.tile(ground.MEADOW, frozenset(bare)) for bare in ([(0, -1)], []))
    return layered(
        SIZE,
        (sky, -42, 0),
        (meadow.mountains(), -60, mountains),
        (meadow.fields(), 0, 136),
        (meadow.wood(), 0, 182),
        *figures,
        *((tile, x, y) for x in range(0, SIZE[0], TILE) for tile, y in ((turf, GRASS), (soil, GRASS + TILE))),
        *((FLOWERS[x % 4], x, GRASS - 9) for x in range(7, SIZE[0], 37)),
    )


def _doubled(figure: Sprite) -> Sprite:
    return figure.resize((figure.width * 2, figure.height * 2), Image.Resampling.NEAREST)


def _burrow() -> Sprite:
    return landmarks.burrow().crop((0, 0, *landmarks.BURROW))


def title() -> Sprite:
    """The magpie makes off with the bell, and Hopper leaps after her."""
    return _meadow(
        meadow.sky(),
        (meadow.clouds().crop((0, 0, 130, 104)), -6, 6),
        (trees.trees().crop((80, 0, 160, 96)), 352, GRASS - 96),
        (_burrow(), -8, GRASS - 64),
        (_doubled(hero.posed(hero.BIG, hero.POSES[10])), 52, 112),
        (_doubled(props.bell()), 332, 68),
        (_doubled(folk.bird(0)), 314, 12),
    )


def finale() -> Sprite:
    """Sunrise. The bell is back on its beam, and the magpie is its ringer."""
    post = inked(shaded(4, 52, lambda x, y: WOOD[(3, 2, 2, 1)[x]]))
    beam = inked(shaded(56, 4, lambda x, y: WOOD[(4, 3, 2, 1)[y]]))
    people = folk.folk()
    granny, mole = (people.crop((x, 0, x + 32, 36)) for x in (0, 64))
    return _meadow(
        heights.sunrise(),
        (_burrow(), 14, GRASS - 64),
        (trees.trees().crop((0, 0, 80, 96)), 366, GRASS - 96),
        (post, 306, GRASS - 53),
        (post, 348, GRASS - 53),
        (props.bell(), 314, GRASS - 54),
        (beam, 301, GRASS - 57),
        (mirrored(folk.bird(3)), 308, GRASS - 92),
        (granny, 92, GRASS - 36),
        (mole, 122, GRASS - 36),
        (hero.posed(hero.BIG, hero.POSES[11]), 268, GRASS - 52),
        mountains=128,
    )
