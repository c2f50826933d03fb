"""Being carried is not walking: a rider keeps its legs still, and is drawn wherever its platform is."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from ecs_games.algorithms.spatial_hash import Box, overlapping
from ecs_games.components.platforms import Platform
from ecs_games.components.space import Hitbox, Position, Velocity
from ecs_games.ecs import World
from ecs_games.systems.rendering.glides import Jumps, is_gliding, lag_of
from ecs_games.systems.rendering.hooks import Visuals
from ecs_games.systems.rendering.view import View
from ecs_games.systems.shared.obstacles import carrier_of, obstacles_of, torus_of

_NEAR = 0.1
"""A box is raised by this much, to overlap what stands on it."""


@dataclass
class Rides:
    places: dict[int, tuple[float, float]] = field(default_factory=dict)
    """Where each platform was after the last tick, drawn or not."""
    carriers: dict[int, int] = field(default_factory=dict)
    """For each rider of a platform that moves, that platform."""


def add_visuals(visuals: Visuals) -> None:
    visuals.after_tick(note_rides, "place")
    visuals.after_tick(jump_with_platforms, "pose")
    visuals.each_frame(glide_with_platforms)


def note_rides(world: World, view: View) -> None:
    rides, actors = view.state(Rides), view.actors
    old, rides.places = rides.places, {entity: (at.x, at.y) for entity, _, at in world.query(Platform, Position)}
    trips = {
        entity: torus_of(world, entity).shortest(x - old[entity][0], y - old[entity][1])
        for entity, (x, y) in rides.places.items()
        if old.get(entity, (x, y)) != (x, y)
    }
    stacks = (_under(rider, rides.carriers) for rider in rides.carriers)
    moving = set(trips).union(*(stack for stack in stacks if any(is_gliding(view, entity) for entity in stack)))
    rides.carriers = dict(_riders(world, view, moving)) if moving else {}
    for rider, carrier in rides.carriers.items():
        row, velocity = actors.row_of[rider], world.get(rider, Velocity)
        if actors.fresh[row] or view.has_teleported(rider):
            continue
        trip = np.array(trips.get(carrier, (0.0, 0.0)))
        went = torus_of(world, rider).shortest(*view.space.to_map(actors.now[row] - actors.before[row])[:2])
        # A wall may have held it back, and the platform slid on under it.
        passive = np.clip(went, np.minimum(trip, 0), np.maximum(trip, 0))
        actors.carried[row] = view.space.to_scene((*np.where((velocity.x, velocity.y), trip, passive), 0))


def jump_with_platforms(world: World, view: View) -> None:
    actors, jumps, carriers = view.actors, view.state(Jumps).entities, view.state(Rides).carriers
    for rider in carriers if jumps else ():
        if rider not in jumps and not jumps.isdisjoint(_under(rider, carriers)):
            row = actors.row_of[rider]
            actors.before[row] += actors.carried[row]
            actors.carried[row] = 0


def glide_with_platforms(world: World, view: View, seconds: float) -> None:
    row_of, carriers = view.actors.row_of, view.state(Rides).carriers
    for rider in carriers:
        for platform in _under(rider, carriers):
            if is_gliding(view, platform):
                view.stance.feet[row_of[rider]] += lag_of(view, row_of[platform])


def _riders(world: World, view: View, moving: set[int]) -> Iterator[tuple[int, int]]:
    """Each drawn body on one of those platforms, and its platform. Only bodies near one are asked."""
    decks = (box for entity in moving if world.has(entity, Hitbox) for box in _boxes(world, entity))
    bodies = (box for entity, *_ in world.query(Velocity, Position, Hitbox) for box in _boxes(world, entity))
    obstacles = obstacles_of(world)
    for body in {body for platform, body in overlapping(decks, bodies) if body != platform}:
        if body in view.actors.row_of and (carrier := carrier_of(world, body, obstacles)) in moving:
            yield body, carrier


def _boxes(world: World, entity: int) -> Iterator[Box]:
    at, hitbox = world.get(entity, Position), world.get(entity, Hitbox)
    left, top, right, bottom = at.x - hitbox.rx, at.y - hitbox.ry - _NEAR, at.x + hitbox.rx, at.y + hitbox.ry
    for dx, dy in torus_of(world, entity).images(left, top, right, bottom, 1):
        yield entity, left + dx, top + dy, right + dx, bottom + dy


def _under(rider: int, carriers: dict[int, int]) -> list[int]:
    """Its platform, the one that carries that, and so on. On a map that wraps, they can form a ring."""
    platforms = [carriers[rider]]
    while (below := carriers.get(platforms[-1])) and below not in platforms:
        platforms.append(below)
    return platforms
