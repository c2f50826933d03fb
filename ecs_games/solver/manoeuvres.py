"""Ways to get past an enemy. They are drawn at random, and the real systems judge them."""

from dataclasses import dataclass

import ecs_games.components as c
from ecs_games.ecs import Stream
from ecs_games.systems.bots import aim_at, is_in_line
from ecs_games.systems.shared.terrain import current_grid
from ecs_games.systems.shared.wayfinding import Traveller

_TRIES_BEFORE_A_HIT = 80


@dataclass(frozen=True)
class Manoeuvre:
    waits: int = 0
    """In ticks: where it is, or at the end of its retreat."""
    retreats: int = 0
    """It first goes to one of this many nearest tiles."""
    jumps_at: int | None = None
    """The tick."""
    fights_within: float = 6.0
    """It stops to shoot whatever is this many tiles away or nearer, from now on."""
    takes_a_hit: bool = False


def invent(random: Stream, tries: int, jumps: bool) -> Manoeuvre:
    """The more tries have failed, the bolder it is."""
    trick = random.choice(["wait", "retreat", *(["jump", "jump"] if jumps else [])])
    waits = random.below(1 + tries) if trick == "jump" else 1 + random.below(20 + 6 * tries)
    return Manoeuvre(
        waits=waits,
        retreats=2 + random.below(10 + tries) if trick == "retreat" else 0,
        jumps_at=waits + random.below(14) if trick == "jump" else None,
        fights_within=random.below(10),
        takes_a_hit=tries > _TRIES_BEFORE_A_HIT and random.below(4) == 0,
    )


def fight(body: Traveller, reach: float) -> dict[str, float] | None:
    """What to hold to shoot the nearest thing in the line of fire that can be hurt, if there is one."""
    world, here, grid = body.world, body.position, current_grid(body.world)
    if not world.has(body.entity, c.Gun) or (body.footing and body.footing.state != "ground"):
        return None
    others = world.query(c.Position, c.Health, c.Hitbox, without=(c.Seat, c.Hidden))
    offsets = [(at.x - here.x, at.y - here.y) for _, at, _, _ in others]
    in_line = [offset for offset in offsets if is_in_line(grid, body, reach, *offset)]
    return aim_at(body, in_line) if in_line else None
