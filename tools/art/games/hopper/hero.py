"""The rabbit, small and big. Both are put together from parts, in the same poses."""

from dataclasses import dataclass
from typing import NamedTuple

from tools.art.games.hopper.palette import BLUE, FUR, INK, RED, Ramp, drawn
from tools.art.pixels import Sprite, layered, outlined, sheet

FRAME = (32, 36)
Point = tuple[int, int]


class Pose(NamedTuple):
    ears: str = "up"
    scarf: int = 0
    lift: int = 0
    """Of the body. The feet and the paw are placed from the middle of the ground, to the right and up."""
    lean: int = 0
    near_foot: Point = (-2, 0)
    far_foot: Point = (2, 0)
    paw: Point = (0, 0)
    blinks: bool = False


POSES = (
    Pose(),
    Pose(lift=-1),
    Pose(blinks=True),
    Pose("bent"),
    Pose("back", 1, 0, 1, (3, 0), (-4, 1), (-2, 0)),
    Pose("back", 2, -1, 1, (0, 0), (-1, 1), (0, 0)),
    Pose("flat", 1, 2, 2, (-5, 2), (4, 3), (3, 1)),
    Pose("back", 2, 0, 1, (-4, 1), (3, 0), (2, 0)),
    Pose("back", 1, -1, 1, (-1, 1), (0, 0), (0, 0)),
    Pose("flat", 2, 2, 2, (4, 3), (-5, 2), (-3, 1)),
    Pose("flat", 0, 2, 1, (-3, 1), (4, 3), (5, 2)),
    Pose("wide", 3, 1, 0, (-3, 1), (4, 2), (-4, 2)),
    Pose("up", 2, 1, 0, (-3, 2), (4, 1), (-4, 3)),
    Pose("wide", 1, -2, 0, (-3, 0), (3, 0), blinks=True),
)
"""0 to 3 stand, 4 to 9 run, 10 jumps, 11 and 12 fall, and 13 lands."""

SCARVES = ("..... ..... ...22 ..221 ..21. ..1..", "..... 33... 22322 .1221 ..... .....",
           "..... ..33. .3222 221.1 1.... .....", ".3... .23.. ..232 ...21 ..... .....")  # fmt: skip


@dataclass(frozen=True)
class Build:
    ears: dict[str, str]
    """Each has the head's crown at the middle of its lower edge."""
    head: str
    collar: str
    body: str
    foot: str
    paw: str
    tail: str
    scarf: Ramp = RED


SMALL = Build(
    ears={
        "up": """
            .....4...2......
            ....444.221.....
            ....4D4.2B1.....
            ....4C4.2B1.....
            ....4C3.2B1.....
            ....3C3.221.....
            .....33.21......""",
        "bent": """
            .....4..........
            ....444..222....
            ....4D4.22222...
            ....4C4.2B.12...
            ....4C3.2B......
            ....3C3.221.....
            .....33.21......""",
        "back": """
            .....22.........
            .44..2221.......
            .4444.2B21......
            ..4DC4.2B1......
            ...3CC4.21......
            ....333321......""",
        "flat": """
            ..2222..........
            ...11222........
            .4444.122.......
            44DCC4432.......""",
        "wide": """
            ..44.......22...
            ..444.....221...
            ..4D44...2B21...
            ...4C4...2B1....
            ...3CC4.2B1.....
            ....333.221.....""",
    },
    head="""
        ..4444443..
        .344444444.
        23444k44k4.
        23444k44k44
        233DD44C444
        12333444433
        .122233332.""",
    collar=".12333322. ..12221...",
    body=".123332. 12334443 12344443 12233432 .112221.",
    foot=".443. 23444",
    paw="44 23",
    tail=".4. 443 32.",
)

BIG = Build(
    ears={
        "up": """
            ......44...22.......
            .....4444.2221......
            .....4D44.2B21......
            .....4DC4.2B21......
            .....4CC4.2B21......
            .....4CC3.2B21......
            .....3CC3.2B1.......
            ......333.221.......""",
        "bent": """
            ......44............
            .....4444..2222.....
            .....4D44.222222....
            .....4DC4.2B2.122...
            .....4CC4.2B2..11...
            .....4CC3.2B21......
            .....3CC3.2B1.......
            ......333.221.......""",
        "back": """
            ......222...........
            .444..22221.........
            .44444.2BB21........
            .4DDC44.2B21........
            ..4CCC44.2B1........
            ...33CC43221........
            .....3333221........""",
        "flat": """
            ...22222............
            ...1122222..........
            .44444.1222.........
            44DDC444322.........
            .33CCC33332.........""",
        "wide": """
            ..444.........222...
            ..4444.......2221...
            ..4DD44.....2BB21...
            ...4CC44...2BB21....
            ...3CCC4...2B21.....
            ....33C34.2B21......
            ......333.221.......""",
    },
    head="""
        ...4444443...
        .33444444444.
        .34444444444.
        234444kw44k4.
        234444kk44k44
        234444kk44k44
        233DDD44CC444
        1233334444443
        .12223334133.
        ...1222222...""",
    collar=".1233333322. ..1222221...",
    body="""
        ..233443..
        .2b3444b3.
        12cddddc32
        12wdddcw32
        bccddddccb
        bccdbbdccb
        bcccccccbb
        abbccbccba
        .abb.abba.""",
    foot=".344.. 334444 223333",
    paw="34. 344 233",
    tail=".44. 4443 3432 .22.",
)


def posed(build: Build, pose: Pose) -> Sprite:
    face = build.head
    if pose.blinks:
        eyes = [row for row in face.split() if "k" in row]
        face = face.replace(eyes[0], eyes[0].replace("k", "4"), 1)
        face = face.replace(eyes[1], eyes[1].replace("k", "4"), len(eyes) - 2)
    ears, head, foot, paw, tail = (
        drawn(text, FUR) for text in (build.ears[pose.ears], face, build.foot, build.paw, build.tail)
    )
    body, collar = drawn(build.body, FUR, BLUE), drawn(build.collar, build.scarf)
    far_foot = drawn(build.foot, (FUR[0], *FUR[:3], FUR[2]))
    middle, ground = FRAME[0] // 2, FRAME[1] - 1
    left, neck = middle - body.width // 2, ground - foot.height + 1 - body.height - pose.lift - 1
    crown, nose = neck - head.height, middle + pose.lean

    def on_ground(part: Sprite, at: Point) -> tuple[Sprite, int, int]:
        return part, middle + at[0] - part.width // 2, ground - part.height - at[1]

    parts = (
        on_ground(far_foot, pose.far_foot),
        (tail, left - tail.width + 1, neck + body.height - tail.height),
        (drawn(SCARVES[pose.scarf], build.scarf), left - 4, neck - 3),
        (body, left, neck + 1),
        on_ground(foot, pose.near_foot),
        (ears, nose - ears.width // 2, crown - ears.height + 1 - (pose.ears != "flat")),
        (head, nose - head.width // 2, crown),
        (collar, nose - collar.width // 2, neck),
        (paw, middle - 2 + pose.paw[0], neck + paw.height - pose.paw[1]),
    )
    return outlined(layered(FRAME, *parts), INK)


def small() -> Sprite:
    return sheet((posed(SMALL, pose) for pose in POSES), 7)


def big() -> Sprite:
    return sheet((posed(BIG, pose) for pose in POSES), 7)
