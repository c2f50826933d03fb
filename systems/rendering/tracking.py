"""Presentation systems that run after each tick: they note what the picture has to catch up with."""

import math

import numpy as np

from ecs_games.components.appearance import Particles, Profile
from ecs_games.components.space import Heading
from ecs_games.components.turns import Moved
from ecs_games.ecs import World
from ecs_games.ecs.fields import snake_name
from ecs_games.systems.rendering.actors import IDLE, WALK, Group
from ecs_games.systems.rendering.models import is_sprite
from ecs_games.systems.rendering.space import rgb
from ecs_games.systems.rendering.view import View

_STEP_SECONDS = 0.13
_THREE_QUARTERS = math.radians(52)


def remember_cues(world: World, view: View) -> None:
    actors = view.actors
    rows, bursts = actors.having(world, Particles)
    middles, colors = actors.now[rows] + actors.centre[rows], actors.color[rows, 1]
    view.cues = dict(zip(actors.ids[rows].tolist(), zip(bursts, middles, colors, strict=True), strict=True))


def follow_bodies(world: World, view: View) -> None:
    actors = view.actors
    if view.turn_based:
        # A new move may cut the last one short, so it starts from where things are drawn.
        actors.now = actors.before + (actors.now - actors.before) * view.blend
    actors.capture(world)
    view.teleports = []


def pace_turns(world: World, view: View) -> None:
    """In a turn game a tick takes a step's time to show, unless a mechanic takes longer. Only a move is waited for."""
    if view.turn_based:
        view.delays, view.elapsed, view.travel = {}, 0.0, _STEP_SECONDS
        view.busy = _STEP_SECONDS if world.events(Moved) else 0.0


def choose_gaits(world: World, view: View) -> None:
    actors = view.actors
    gaits = np.maximum(np.where(actors.moved() > 1e-4, WALK, IDLE), actors.posture)
    actors.gait[:, 1] = np.identity(4)[gaits]


def choose_facings(world: World, view: View) -> None:
    """Seen from the side, a body shows three quarters of its face."""
    actors = view.actors
    rows, headings = actors.having(world, Heading)
    angles = np.radians([heading.degrees for heading in headings])
    if view.space.side_view:
        actors.aim[rows] = np.where(np.cos(angles) < 0, -_THREE_QUARTERS, _THREE_QUARTERS)
        if world.query(Profile):
            rows, profiles = actors.having(world, Profile)
            turns = np.radians([profile.degrees for profile in profiles])
            actors.aim[rows] = np.sign(actors.aim[rows]) * turns
    else:
        actors.aim[:] = math.radians(view.angles[0])
        actors.aim[rows] = math.pi / 2 - angles
    for group in actors.groups:
        if _is_just_its_hitbox(group):
            actors.aim[group.rows] = 0.0
    actors.yaw[actors.fresh] = actors.aim[actors.fresh]


def _is_just_its_hitbox(group: Group) -> bool:
    """A hitbox never turns, so a plain shape that takes an oblong one's size must not either."""
    look = group.look
    return group.body[0] != group.body[2] and not (look.model or look.size or look.eyes or is_sprite(look))


def burst_sparks(world: World, view: View) -> None:
    """Whoever teleports in this tick has its earlier events where it was, and its later ones where it is."""
    yet_to_move = {event.entity for event in view.teleports}
    for event in world.events():
        entity = getattr(event, "entity", 0)
        if yet_to_move and event in view.teleports:
            yet_to_move.discard(entity)
        cue, middle = view.cues.get(entity), view.middle_of(entity)
        if middle is not None and entity not in yet_to_move:
            particles = world.find(entity, Particles)
            cue = (particles, middle, view.actors.color[view.actors.row_of[entity], 1]) if particles else None
        if cue and (burst := cue[0].by_event.get(snake_name(type(event)))):
            view.sparks.burst(
                burst, cue[1], np.array(rgb(burst.color)) if burst.color else cue[2], view.delays.get(entity, 0.0)
            )
            if view.is_own(world, entity):
                view.shake = max(view.shake, burst.shake)
