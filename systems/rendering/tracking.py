"""Presentation systems that run after each tick: they note what the picture has to catch up with."""

import math

import numpy as np

from ecs_games.algorithms.grid import DOWN, SOLID
from ecs_games.algorithms.navigation import DIRECTIONS
from ecs_games.components.appearance import Particles
from ecs_games.components.climbing import Climb
from ecs_games.components.doors import Door
from ecs_games.components.gravity import Footing
from ecs_games.components.health import Hurt
from ecs_games.components.respawn import Respawned
from ecs_games.components.scenery import Camera
from ecs_games.components.space import Heading
from ecs_games.components.terrain import Solid, TileMap
from ecs_games.ecs import World
from ecs_games.ecs.fields import snake_name
from ecs_games.systems.input import is_player
from ecs_games.systems.rendering.space import rgb
from ecs_games.systems.rendering.view import View

_IDLE, _WALK, _CLIMB, _AIR = range(4)
_GAITS = {"ground": _IDLE, "ladder": _CLIMB, "air": _AIR}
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
    for event in world.events(Respawned):
        if (row := actors.row_of.get(event.entity)) is not None:
            actors.before[row], actors.slack[row], actors.age[row] = actors.now[row], 0, 0


def choose_gaits(world: World, view: View) -> None:
    actors = view.actors
    gaits = np.where(actors.moved() > 1e-4, _WALK, _IDLE)
    rows, footings = actors.having(world, Footing)
    gaits[rows] = np.maximum(gaits[rows], [_GAITS[footing.state] for footing in footings])
    actors.gait[:, 1] = np.identity(4)[gaits]


def choose_facings(world: World, view: View) -> None:
    """Seen from the side, a body shows three quarters of its face, and its back on a ladder."""
    actors = view.actors
    rows, headings = actors.having(world, Heading)
    angles = np.radians([heading.degrees for heading in headings])
    if view.space.side_view:
        facing = np.where(np.cos(angles) < 0, -1.0, 1.0)
        actors.aim[rows] = facing * np.where(actors.gait[rows, 1, _CLIMB], math.pi - 0.55, _THREE_QUARTERS)
    else:
        actors.aim[:] = math.radians(world.resource(Camera).angles[0])
        actors.aim[rows] = math.pi / 2 - angles
    actors.yaw[actors.fresh] = actors.aim[actors.fresh]


def centre_climbers(world: World, view: View) -> None:
    """Eases the snap onto a ladder, and draws whoever rests on a ladder's top in its middle."""
    actors, grid = view.actors, world.resource(TileMap).grid
    for row in actors.having(world, Climb)[0] if view.space.side_view else ():
        x, feet = actors.now[row, 0], -actors.now[row, 1]
        if actors.gait[row, 1, _CLIMB]:
            actors.slack[row, 0] += actors.before[row, 0] - x
            actors.before[row, 0] = x
        rests_on_top = actors.gait[row, 1, _IDLE] and grid.at(math.floor(x), round(feet)) & DOWN
        actors.slack[row, 1] = math.floor(x) + 0.5 - x if rests_on_top else 0.0


def hang_doors(world: World, view: View) -> None:
    """A door stands across its corridor, and slides into the floor when it no longer blocks it."""
    actors, grid = view.actors, world.resource(TileMap).grid
    for row in actors.having(world, Door)[0]:
        actors.sunk[row, 1] = not world.has(actors.ids[row], Solid)
        column, line = math.floor(actors.now[row, 0]), math.floor(actors.now[row, 2])
        walls = [grid.at(column + dx, line + dy) & SOLID for dx, dy in DIRECTIONS]
        if not view.space.side_view:
            actors.yaw[row] = actors.aim[row] = math.pi / 2 * (walls[1] + walls[3] > walls[0] + walls[2])


def flash_the_hurt(world: World, view: View) -> None:
    for event in world.events(Hurt):
        if (row := view.actors.row_of.get(event.entity)) is not None:
            view.actors.flash[row] = 1.0


def burst_sparks(world: World, view: View) -> None:
    """Whoever respawns in this tick has its earlier events where it was, and its later ones where it is."""
    yet_to_move = {event.entity for event in world.events(Respawned)}
    for event in world.events():
        entity = getattr(event, "entity", 0)
        if isinstance(event, Respawned):
            yet_to_move.discard(entity)
        cue, middle = view.cues.get(entity), view.middle_of(entity)
        if middle is not None and entity not in yet_to_move:
            particles = world.find(entity, Particles)
            cue = (particles, middle, view.actors.color[view.actors.row_of[entity], 1]) if particles else None
        if cue and (burst := cue[0].by_event.get(snake_name(type(event)))):
            view.sparks.burst(
                burst, cue[1], np.array(rgb(burst.color)) if burst.color else cue[2], view.delays.get(entity, 0.0)
            )
            if is_player(world, entity):
                view.shake = max(view.shake, burst.shake)
