"""A summer's day: mountains, fields and a wood."""

from tools.art.games.hopper import distance
from tools.art.games.hopper.brushes import disc, foliage, swell, wrapped
from tools.art.games.hopper.distance import WIDTH, cloud, glow, land, mountain, thicket
from tools.art.games.hopper.palette import FUR, RED, WOOD, drawn, hazy
from tools.art.pixels import Sprite, noise

AIR = "#b5e3e8"
_MILL = """
    dd...........dd
    ddd.........ddd
    .ddb.......bdd.
    ..d.b..C..b.d..
    .....bCCBb.....
    .....CbCbB.....
    ....CCCaBBB....
    .....4b4b2.....
    .....b443b.....
    ..d.b44432b.d..
    .ddb.44432.bdd.
    ddd.4444322.ddd
    dd..4404322..dd
    ....4444322....
    ...444443222...
    ...444003222...
    ...444003222..."""
_COTTAGE = "..CCCCCCB.. .CCCCCCB4B. CCCCCCB444B .333332444. .303032404. .333332404."


def sky() -> Sprite:
    image = distance.sky(240, ("#3f8fe8", "#62b8f5", "#a3e0fa", "#e8f7e8", "#e8f7e8"))
    image.alpha_composite(glow(34, "#fffbd9"), (296, 22))
    disc(image, 330, 56, 12, "#fffde8")
    return image


def clouds() -> Sprite:
    tones = ("#b8d9f7", "#e3f1fc", "#ffffff")
    places = ((84, 20, 30), (44, 140, 8), (110, 205, 46), (56, 350, 20), (70, 420, 62))
    return wrapped((WIDTH, 104), ((cloud(width, tones, x), x, y) for width, x, y in places))


def mountains() -> Sprite:
    far, near = ("#b0d3f2", "#a0c3ed", "#f2faff", "#cfe2fa"), ("#94bde8", "#7fa3de", "#ffffff", "#c4d7f7")
    peaks = [(mountain(190, 80, far, x, 0.2), x, 24 + x % 13) for x in (-30, 125, 290)]
    peaks += [
        (mountain(w, h, near, x, 0.26), x, 112 - h) for w, h, x in ((220, 108, 30), (170, 78, 215), (210, 96, 345))
    ]
    mist = thicket(88, 16, ("#bfe0f2", "#d4edf7"), 3)
    return wrapped((WIDTH, 150), [*peaks, (land(150, lambda x: 104, [(0, "#bfe0f2")]), 0, 0), *mist])


def fields() -> Sprite:
    def far(x: int) -> float:
        return 30 + swell(x, WIDTH, (2, 8), (5, 5))

    def near(x: int) -> float:
        return 52 + swell(x, WIDTH, (3, 9), (4, 4))

    def copse(x: int, y: float, radius: int, tones: tuple[str, ...]) -> tuple[Sprite, int, int]:
        return foliage((20, 20), [(10 + noise(x), 10, radius)], tones), x - 10, round(y) - 8 - radius // 2

    mill, cottage = (
        drawn(text, hazy(FUR, AIR, 0.2), hazy(WOOD, AIR, 0.35), hazy(RED, AIR, 0.35)) for text in (_MILL, _COTTAGE)
    )
    parts = [
        copse(x, far(x), 4 + x % 2, ("#6fb8a8", "#86c9ab")) for x in range(0, WIDTH, 7) if noise(x // 30, 1) < 0.45
    ]
    parts += [
        (land(120, far, [(0, "#c4ebb5"), (2, "#a3dbab"), (12, "#95d1ab")]), 0, 0),
        (mill, 250, round(far(257)) - 13),
    ]
    parts += [(land(120, near, [(0, "#d1f09e"), (2, "#a1db8c"), (9, "#8fd18a"), (18, "#7fc48c")]), 0, 0)]
    parts += [
        copse(x, near(x) + x % 9, 5 + x % 3, ("#56a68c", "#6fbd8a", "#92d48a"))
        for x in range(0, WIDTH, 11)
        if noise(x // 25, 2) < 0.3
    ]
    return wrapped((WIDTH, 120), [*parts, *((cottage, x, round(near(x + 5)) - 3) for x in (96, 110, 400))])


def wood() -> Sprite:
    floor = land(80, lambda x: 30, [(0, "#3f8f7a")])
    rows = thicket(2, 14, ("#4c9e82", "#5cb085", "#78c487"), 1, 18) + thicket(
        24, 12, ("#38857a", "#43947d", "#54a680"), 2
    )
    return wrapped((WIDTH, 80), [(floor, 0, 0), *rows])
