"""Acts out a move that the rules resolved at once: a clone buds from its parent, and a jump flies in an arc."""

import math
from dataclasses import dataclass, field

from ecs_games.components.grid_moves import Cloned
from ecs_games.components.jumping import Jumped
from ecs_games.ecs import World
from ecs_games.systems.rendering.hooks import Visuals
from ecs_games.systems.rendering.view import View

HOP_SECONDS = 0.42
_JUMP_HEIGHT, _CLONE_HEIGHT = 1.15, 0.12


@dataclass
class Hops:
    heights: dict[int, float] = field(default_factory=dict)
    """How high each entity that hopped in the last tick flies."""
    budding: int | None = None
    """The last to hop, if it is a clone."""


def add_visuals(visuals: Visuals) -> None:
    visuals.after_tick(start_hops, "pose")
    visuals.each_frame(act_out_hops)


def start_hops(world: World, view: View) -> None:
    if not view.turn_based:
        return
    actors, row_of, hops = view.actors, view.actors.row_of, view.state(Hops)
    hops.heights, hops.budding = {}, None
    for hop in world.events():
        if not (isinstance(hop, Cloned | Jumped) and hop.entity in row_of):
            continue
        view.travel = HOP_SECONDS
        if view.busy:
            view.busy = HOP_SECONDS
        row = row_of[hop.entity]
        actors.wobble[row] = -HOP_SECONDS
        if isinstance(hop, Cloned) and (parent := row_of.get(hop.other)) is not None:
            actors.before[row], actors.age[row] = actors.now[parent], 1.0
            actors.wobble[parent] = -HOP_SECONDS * 0.45
            hops.heights[hop.entity], hops.budding = _CLONE_HEIGHT, hop.entity
        else:
            hops.heights[hop.entity], hops.budding = _JUMP_HEIGHT, None


def act_out_hops(world: World, view: View, seconds: float) -> None:
    hops, stance, progress = view.state(Hops), view.stance, view.blend
    for entity, height in hops.heights.items():
        row = view.actors.row_of[entity]
        stance.feet[row, 1] += height * 4 * progress * (1 - progress)
        stance.squash[row] -= height * math.sin(progress * math.tau) ** 2 * 0.22
    if (bud := view.actors.row_of.get(hops.budding or 0)) is not None:
        stance.scale[bud] *= 0.45 + 0.55 * progress
