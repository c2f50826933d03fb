"""Bounds the work that content can ask for in one go, by counting and never by time."""

from ecs_games.ecs import World
from ecs_games.errors import error_at

MOST_STEPS = 1_000_000


class Effort:
    def __init__(self, world: World) -> None:
        self.left = MOST_STEPS


def begin_counting(world: World) -> None:
    world.derived(Effort).left = MOST_STEPS


def spend(world: World, steps: int) -> None:
    """A step is about as much as one short rule for one entity. Raises ContentError past the limit."""
    effort = world._derived.get(Effort) or world.derived(Effort)
    effort.left -= steps
    if effort.left < 0:
        message = f"this passes the limit of {MOST_STEPS:,} steps of work in one tick"
        raise error_at(None, message, 'run it less often, or for fewer entities; "nearest" and "toward" cost the most')
