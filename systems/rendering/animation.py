"""Presentation systems that run for each frame: they move the picture on by some seconds."""

import math

import numpy as np

from ecs_games.ecs import TICKS_PER_SECOND, World
from ecs_games.systems.rendering.models import is_sprite
from ecs_games.systems.rendering.space import Array
from ecs_games.systems.rendering.view import Stance, View

STRIDES_PER_TILE = 3.6
_POP_SECONDS = 0.25


def eased(rate: float, seconds: float) -> float:
    """The share of a gap that closes in some time, the same at any frame rate."""
    return 1 - math.exp(-rate * seconds)


def smooth(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def overshoot(progress: Array) -> Array:
    """From 0 to 1 by way of a little more."""
    left = np.clip(progress, 0, 1) - 1
    grown: Array = 1 + left * left * (2.7 * left + 1.7)
    return grown


def personal_phase(view: View) -> Array:
    """An angle that differs between actors, so that they do not move in step."""
    return view.actors.ids * 2.399963


def ease_actors(world: World, view: View, seconds: float) -> None:
    actors = view.actors
    view.clock += seconds
    view.shake *= 1 - eased(7, seconds)
    view.sparks.advance(seconds)
    actors.age += seconds
    actors.flash *= 1 - eased(9, seconds)
    actors.yaw += ((actors.aim - actors.yaw + math.pi) % math.tau - math.pi) * eased(18, seconds)
    actors.gait[:, 0] += (actors.gait[:, 1] - actors.gait[:, 0]) * eased(20, seconds)
    actors.hold -= seconds
    actors.color[:, 0] += (actors.color[:, 1] - actors.color[:, 0]) * eased(22, seconds) * (actors.hold <= 0)[:, None]
    speed = actors.moved() * TICKS_PER_SECOND
    actors.stride += np.minimum(speed, 7) * seconds * STRIDES_PER_TILE


def pose_actors(world: World, view: View, seconds: float) -> None:
    actors, phase = view.actors, personal_phase(view)
    feet = actors.before + (actors.now - actors.before) * view.blend
    yaw, scale = actors.yaw.copy(), np.repeat(overshoot(actors.age / _POP_SECONDS + 0.2)[:, None], 3, axis=1)
    for group in actors.groups:
        look, rows = group.look, group.rows
        feet[rows] += look.offset
        if view.flat and is_sprite(look):
            scale[rows] = 1  # popping up would smear its pixels
        if look.faces_camera and view.wearer is not None:
            yaw[rows] = np.arctan2(view.head[1, 0] - feet[rows, 0], view.head[1, 1] - feet[rows, 2])
        if look.spin:
            # It lingers face on, and hurries through the turns that show only its edge.
            turned = math.radians(look.spin * view.clock % 360) + phase[rows]
            yaw[rows] += turned - 0.42 * np.sin(2 * turned)
        if look.model and look.size:
            scale[rows] *= look.size
        if look.bob:
            feet[rows, 1] += look.bob * (1 + np.sin(view.clock * 2.6 + phase[rows])) / 2
        if look.breathe:
            breath = np.sin(view.clock * 3.0 + phase[rows]) * look.breathe
            scale[rows] *= 1 + breath[:, None] * (-0.6, 1.0, -0.6)
    if (worn := actors.row_of.get(view.wearer or 0)) is not None:
        scale[worn] = 0
    gaze = np.zeros_like(feet)
    gaze[:, 2] = np.clip(np.abs((view.clock + phase) % 4.3 - 4.2) * 11, 0.08, 1)
    view.stance = Stance(feet, yaw, scale, gaze, squash=np.zeros_like(yaw), flash=np.zeros_like(yaw))


def wobble_actors(world: World, view: View, seconds: float) -> None:
    wobble = view.actors.wobble
    wobble += seconds
    if view.turn_based or wobble.min(initial=9) <= 1:
        since = np.maximum(wobble, 0)
        view.stance.squash += np.sin(since * 19) * np.exp(-since * 6) * 0.36


def finish_poses(world: World, view: View, seconds: float) -> None:
    stance = view.stance
    if stance.squash.any():
        stance.scale *= 1 + stance.squash[:, None] * (0.7, -1.0, 0.7)
    np.maximum(stance.flash, view.actors.flash, out=stance.flash)
