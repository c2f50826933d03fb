"""Chooses each sprite's frame: by what its body is doing, or by what an event or a rule has it play."""

import functools
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from ecs_games.components.appearance import Animated, Shaken
from ecs_games.components.scenery import Assets
from ecs_games.components.sheets import DOINGS, WAYS, animation_key
from ecs_games.ecs import World
from ecs_games.ecs.fields import snake_name
from ecs_games.systems.rendering.actors import AIR, CLIMB, Column, Group
from ecs_games.systems.rendering.models import is_sprite
from ecs_games.systems.rendering.reels import Clip, Reel, Reels
from ecs_games.systems.rendering.space import Array
from ecs_games.systems.rendering.view import View

_FALLING = AIR + 1
_RIGHT, _DOWN, _LEFT, _UP = range(4)
_PROGRESS = Column(2)
"""What it is doing, and for how many seconds it has."""


@dataclass
class _Played:
    name: str
    began: float
    seconds: float | None = None


@dataclass
class Playback:
    states: dict[int, str] = field(default_factory=dict)
    """A mechanic's word for what an entity is doing in this tick, such as `hang`. It counts if the look has it."""
    played: dict[int, _Played] = field(default_factory=dict)


def reel_of(world: World, view: View, group: Group) -> Reel:
    return view.state(Reels).of(group.look, world.resource(Assets))


def forget_states(world: World, view: View) -> None:
    view.state(Playback).states.clear()


def take_cues(world: World, view: View) -> None:
    """An animation that has an event's name plays when that is about its entity."""
    played, actors = view.state(Playback).played, view.actors
    for entity in [entity for entity in played if entity not in actors.row_of]:
        del played[entity]
    for event in world.events():
        if isinstance(event, Shaken):
            view.shake = max(view.shake, event.strength)
        elif (row := actors.row_of.get(entity := getattr(event, "entity", 0))) is not None:
            group = next(group for group in actors.groups if row < group.rows.stop)
            name = animation_key(event.name) if isinstance(event, Animated) else snake_name(type(event))
            if is_sprite(group.look) and any(_find(reel_of(world, view, group), (name,), way) for way in range(4)):
                played[entity] = _Played(name, view.clock, event.seconds if isinstance(event, Animated) else None)


def run_clips(world: World, view: View, seconds: float) -> None:
    """A climber that holds still stops on its frame."""
    actors = view.actors
    if not any(is_sprite(group.look) and reel_of(world, view, group).clips for group in actors.groups):
        return
    progress, doing = actors.column(_PROGRESS), actors.gait[:, 1].argmax(axis=1)
    doing[(doing == AIR) & (actors.now[:, 1] < actors.before[:, 1])] = _FALLING
    progress[:, 1] = np.where(
        doing == progress[:, 0], progress[:, 1] + seconds * ((doing != CLIMB) | (actors.moved() > 0)), 0
    )
    progress[:, 0] = doing


def frames_of(world: World, view: View, group: Group) -> tuple[Array, Array]:
    """For each of its actors, the cell to show, and whether to mirror it."""
    reel, rows = reel_of(world, view, group), group.rows
    # What spins is mirrored as it turns. Anything else turns round at once.
    mirrored = np.sin((view.stance.yaw if group.look.spin or not reel.is_cut else view.actors.aim)[rows]) < -0.1
    cells = np.full(len(mirrored), reel.still.cells[0])
    if not reel.clips:
        return cells, mirrored
    ways, (doing, seconds) = _ways(view, rows), view.actors.column(_PROGRESS)[rows].T
    cases = doing.astype(int) * 4 + ways
    for case in np.flatnonzero(np.bincount(cases)):
        if found := _find(reel, DOINGS[case // 4], int(case % 4)):
            alike = cases == case
            cells[alike] = found[0].cells_at(seconds[alike])
            mirrored[alike] = mirrored[alike] if found[1] is None else found[1]
    for index, cell, mirror in _exceptions(view, reel, rows, ways, seconds):
        cells[index], mirrored[index] = cell, mirrored[index] if mirror is None else mirror
    return cells, mirrored


def _exceptions(
    view: View, reel: Reel, rows: slice, ways: Array, seconds: Array
) -> Iterator[tuple[int, Array, bool | None]]:
    playback, row_of = view.state(Playback), view.actors.row_of
    for entity, name in playback.states.items():
        index = row_of.get(entity, -1) - rows.start
        if 0 <= index < len(ways) and (found := _find(reel, (name,), int(ways[index]))):
            yield index, found[0].cells_at(seconds[index]), found[1]
    for entity, played in playback.played.items():
        index, since = row_of.get(entity, -1) - rows.start, view.clock - played.began
        found = _find(reel, (played.name,), int(ways[index])) if 0 <= index < len(ways) else None
        if found and since < (played.seconds or found[0].seconds):
            yield index, found[0].cells_at(since), found[1]


def _ways(view: View, rows: slice) -> Array:
    aim = view.actors.aim[rows]
    if view.space.side_view:
        return np.where(np.sin(aim) < -0.1, _LEFT, _RIGHT)
    across = np.abs(np.sin(aim)) > np.abs(np.cos(aim)) - 0.01
    return np.where(across, np.where(np.sin(aim) < 0, _LEFT, _RIGHT), np.where(np.cos(aim) < 0, _UP, _DOWN))


@functools.lru_cache(maxsize=1024)
def _find(reel: Reel, names: tuple[str, ...], way: int) -> tuple[Clip, bool | None] | None:
    """The clip, and whether to mirror it; None for that if the clip is not for one way."""
    for name in names:
        choices: list[tuple[str, bool | None]] = [(f"{name}_{WAYS[way]}", False)]
        if way in (_LEFT, _RIGHT):
            choices += [(f"{name}_{WAYS[2 - way]}", True), (f"{name}_side", way == _LEFT)]
        for key, mirror in (*choices, (name, None)):
            if key in reel.clips:
                return reel.clips[key], mirror
    return None
