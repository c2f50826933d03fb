"""The tile set of the level that is drawn in Tiled. levels/quarry.tsx counts on the order of its tiles."""

from itertools import product

from tools.art.games.hopper import ground, water
from tools.art.games.hopper.brushes import TILE, shaded, standing
from tools.art.games.hopper.distance import glow
from tools.art.games.hopper.ground import AROUND, QUARRY, Way
from tools.art.games.hopper.palette import BARK, BLUE, GOLD, MINT, ORANGE, PINK, STONE, WOOD, Ramp, drawn, hazy, inked
from tools.art.games.hopper.plants import TUFTS
from tools.art.pixels import Sprite, layered, noise, sheet

COLUMNS = 12
_WALL = hazy(STONE, "#1c1a3d", 0.68)
_TIMBER = hazy(BARK, WOOD[1], 0.2)
_CRYSTALS = """
    ....443.....
    ...44322....
    ...43321....
    ...43321.43.
    .4314321432.
    43321321321.
    43321221211."""
_LANTERN = "...c... ..bdb.. .cdddc. ccccccb .c{}b. .c{}b. .c{}b. .c{}b. .cccbb. ..bbb.."
_FLAMES = (
    ("232", "343", "4w4", "343"),
    ("223", "334", "4w4", "343"),
    ("222", "232", "343", "3w3"),
    ("322", "433", "4w4", "343"),
)
_CART = """
    ....ED..D.....
    ..DEDCDEDC.D..
    .CDDCBCDCBCDB.
    44444444444443
    .232222222321.
    .222222222221.
    .132222222311.
    ..1111111111..
    ..cdc....cdc..
    ..dad....dad..
    ..cdc....cdc.."""
_RAIL = "3333333333333333 1111111111111111 .cdc.....cdc...."
_BARREL = (
    "..444443.. .43333322. .cddcccbb. 4433233221 4333233221 4333233221 3333232221 .cddcccbb. .33323221. ..222111.."
)
_DRIP = "1222212221112221 .2321.221..1231 .2321.21....221 ..21..1.....21 ..21.........1 ..2 ..1"
_CHAIN = " ".join(["..3.. .323. .3.2. .221."] * 4)
_RUBBLE = "......443..... .....43322.... .43..332221.3. 43221322211321"
_WEB = "3.2.2..2.2 .3..2..2.. 2.32..2... ..23..2... 22..32.... ....23.... ..22...... 22........ .......... 2........."


def neighbourhoods() -> list[frozenset[Way]]:
    """The 47 sets of bare ways that look different. A corner is bare if a side beside it is."""
    every = (
        frozenset(way for way, bare in zip(AROUND, flags, strict=True) if bare) for flags in product((0, 1), repeat=8)
    )
    return [ways for ways in every if all((x, y) in ways for x, y in AROUND[1::2] if (x, 0) in ways or (0, y) in ways)]


def _deepened(tile: Sprite, bare: frozenset[Way]) -> Sprite:
    return layered(tile.size, (tile, 0, 0), (ground.gloom(bare, 8), 0, 0))


def _wall(seed: int) -> Sprite:
    def colour_at(x: int, y: int) -> str:
        level = QUARRY.grain(x, y)
        return _WALL[level - (level > 1 and seed > 0 and noise(seed, y // 8) < 0.5 and (x > 8 if y < 8 else x > 3))]

    return shaded(TILE, TILE, colour_at)


def _woodwork() -> list[Sprite]:
    """A post, a beam, a post with its beam and braces, and a cross."""
    post = shaded(6, TILE, lambda x, y: _TIMBER[(0, 3, 2, 2, 1, 0)[x] - (x == 2 and y % 8 < 3)])
    beam = shaded(TILE, 6, lambda x, y: _TIMBER[(0, 3, 2, 2, 1, 0)[y] - (y == 2 and x % 8 < 3)])
    braces = shaded(TILE, TILE, lambda x, y: {0: _TIMBER[2], 1: _TIMBER[1], 2: _TIMBER[0]}.get(y - 4 - min(x, 15 - x)))
    cross = shaded(TILE, TILE, lambda x, y: {0: _TIMBER[2], 1: _TIMBER[1]}.get(min((y - x) % 16, (y + x) % 16)))
    bolt = drawn("43 32", STONE)
    size = (TILE, TILE)
    return [
        standing(post),
        layered(size, (beam, 0, 0)),
        layered(size, (braces, 0, 0), (post, 5, 0), (beam, 0, 0), (bolt, 7, 2)),
        cross,
    ]


def _hung(part: Sprite) -> Sprite:
    return layered((TILE, TILE), (part, (TILE - part.width) // 2, 0))


def _crystals(ramp: Ramp) -> Sprite:
    return standing(inked(drawn(_CRYSTALS, ramp), ramp[0]), sunk=1)


def tiles() -> Sprite:
    """Four rows of ground, a row of water and variants, two rows of dressing, and a lantern's light in nine parts."""
    light = glow(24, ORANGE[3], 3, 24)
    return sheet(
        [
            *(_deepened(ground.tile(QUARRY, ways), ways) for ways in neighbourhoods()),
            None,
            *water.waves(water.NIGHT),
            *(_deepened(variant, frozenset()) for variant in ground.variants(QUARRY)),
            *(_hung(drawn(_LANTERN.format(*flame), GOLD, STONE)) for flame in _FLAMES),
            *_woodwork(),
            *map(_wall, range(4)),
            *(_crystals(hazy(ramp, STONE[1], 0.4)) for ramp in (BLUE, PINK)),
            standing(inked(drawn(_CART, STONE, BARK, GOLD)), sunk=-1),
            standing(drawn(_RAIL, STONE, BARK)),
            standing(inked(drawn(_BARREL, _TIMBER, STONE)), sunk=1),
            standing(drawn(_RUBBLE, STONE)),
            *(standing(drawn(text, hazy(MINT, STONE[2], 0.55))) for text in TUFTS[:2]),
            _hung(drawn(_DRIP, STONE)),
            _hung(drawn(_CHAIN, STONE)),
            layered((TILE, TILE), (drawn(_WEB, STONE), 0, 0)),
            None,
            *(light.crop((x, y, x + TILE, y + TILE)) for y in (0, 16, 32) for x in (0, 16, 32)),
        ],
        COLUMNS,
    )
