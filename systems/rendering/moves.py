"""Acts out what the rules resolved at once: budding, arcing, rippling, and eyes that follow it all."""

import math

import numpy as np

from ecs_games.components.grid_moves import Cloned
from ecs_games.components.infection import Infected, Team
from ecs_games.components.jumping import Jumped
from ecs_games.components.selection import Selected
from ecs_games.components.turns import Moved
from ecs_games.ecs import World
from ecs_games.systems.rendering.animation import eased, personal_phase
from ecs_games.systems.rendering.space import Array
from ecs_games.systems.rendering.view import Ripple, View
from ecs_games.systems.selection import selected_options

STEP_SECONDS = 0.13
HOP_SECONDS = 0.42
RIPPLE_SPEED = 5.5
"""In tiles per second."""
_WOBBLE_SECONDS = 0.35


def smooth(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def stage_moves(world: World, view: View) -> None:
    """In a turn game, decides how long the last tick takes to show, and who does what when."""
    if not view.turn_based:
        return
    actors, row_of = view.actors, view.actors.row_of
    hops = [event for event in world.events() if isinstance(event, Cloned | Jumped) and event.entity in row_of]
    actors.arc[:] = 0
    view.delays, view.elapsed = {}, 0.0
    view.travel = view.busy = HOP_SECONDS if hops else STEP_SECONDS
    view.options = selected_options(world)
    if not world.events(Moved):
        view.busy = 0.0
    for hop in hops:
        row = row_of[hop.entity]
        actors.arc[row], actors.wobble[row] = 1.15, -HOP_SECONDS
        view.attention = (hop.entity, view.clock + 2.2)
        if isinstance(hop, Cloned) and hop.other in row_of:
            actors.before[row], actors.arc[row] = actors.now[row_of[hop.other]], 0.12
            actors.age[row], actors.wobble[row_of[hop.other]] = 1.0, -HOP_SECONDS * 0.45
            view.budding = hop.entity
        else:
            view.budding = None


def stage_infections(world: World, view: View) -> None:
    """Each victim turns when the ripple from its infector reaches it."""
    actors, start = view.actors, view.travel if view.turn_based else 0.0
    view.ripples = [ripple for ripple in view.ripples if view.clock < ripple.start + 1]
    sources = set()
    for event in world.events(Infected):
        row, source = actors.row_of.get(event.entity), actors.row_of.get(event.other)
        if row is None or source is None:
            continue
        delay = start + float(np.linalg.norm(actors.now[row] - actors.now[source])) / RIPPLE_SPEED * view.turn_based
        view.delays[event.entity], actors.wobble[row], actors.hold[row] = delay, -delay, delay
        view.busy = max(view.busy, delay + _WOBBLE_SECONDS)
        if view.turn_based and source not in sources:
            sources.add(source)
            view.ripples.append(Ripple(actors.now[source].copy(), actors.color[source, 1].copy(), view.clock + start))


def act_out_moves(world: World, view: View, seconds: float) -> None:
    actors, stance = view.actors, view.stance
    actors.wobble += seconds
    if not view.turn_based and actors.wobble.min(initial=9) > 1:
        return
    since = np.maximum(actors.wobble, 0)
    squash = np.sin(since * 19) * np.exp(-since * 6) * 0.36
    if view.turn_based:
        lift = 4 * view.blend * (1 - view.blend)
        stance.feet[:, 1] += actors.arc * lift
        squash -= actors.arc * math.sin(view.blend * math.tau) ** 2 * 0.22
        if (row := actors.row_of.get(view.budding or 0)) is not None:
            stance.scale[row] *= 0.45 + 0.55 * view.blend
    for row in actors.having(world, Selected)[0]:
        bounce = abs(math.sin(view.clock * 6.5))
        stance.feet[row, 1] += bounce * 0.3
        squash[row] += 0.2 * (1 - bounce) ** 3 - 0.1 * bounce
    stance.scale *= 1 + squash[:, None] * (0.7, -1.0, 0.7)


def follow_with_eyes(world: World, view: View, seconds: float) -> None:
    """Pieces watch the selected one or the last to move. Otherwise they glance between the camera and a rival."""
    actors = view.actors
    rows, teams = actors.having(world, Team)
    if not view.turn_based or not len(rows):
        return
    feet = view.stance.feet[rows]
    selected = actors.having(world, Selected)[0]
    star = (
        selected[0]
        if len(selected)
        else actors.row_of.get(view.attention[0])
        if view.clock < view.attention[1]
        else None
    )
    if star is not None:
        toward = view.stance.feet[star] - feet
    else:
        glancing = (view.clock + personal_phase(view)[rows]) % 5 < 2.6
        toward = _toward_nearest_rival(feet, np.array([team.name for team in teams])) * glancing[:, None]
    sin, cos = np.sin(actors.yaw[rows]), np.cos(actors.yaw[rows])
    seen = np.column_stack(
        [toward[:, 0] * cos - toward[:, 2] * sin, toward[:, 1] - toward[:, 0] * sin - toward[:, 2] * cos]
    )
    goal = seen / np.maximum(0.5, np.linalg.norm(seen, axis=1, keepdims=True)) * (0.55, 0.42)
    actors.gaze[rows] += (goal - actors.gaze[rows]) * eased(12, seconds)
    view.stance.gaze[rows, :2] = actors.gaze[rows]
    view.stance.yaw[rows] += actors.gaze[rows, 0] * 0.4


def _toward_nearest_rival(feet: Array, teams: Array) -> Array:
    offsets = feet[None, :, :] - feet[:, None, :]
    distances = np.where(teams[None, :] != teams[:, None], (offsets * offsets).sum(axis=2), np.inf)
    nearest: Array = (
        offsets[np.arange(len(feet)), distances.argmin(axis=1)] * np.isfinite(distances.min(axis=1))[:, None]
    )
    return nearest
