"""What can be wrong with a level although each value in it is right. One small function a check."""

import math
from collections.abc import Iterator
from typing import Any

from ecs_games.algorithms.grid import LADDER, SOLID, is_wall
from ecs_games.components import (
    Checkpoint,
    ContactDamage,
    Door,
    Goal,
    GridMove,
    Hitbox,
    Infectious,
    Inventory,
    KeyItem,
    Pusher,
    Seat,
    Side,
    Template,
    Tile,
    Touched,
    TouchEnded,
    Velocity,
)
from ecs_games.errors import Place, Problem
from ecs_games.loading.levels import CompiledLevel
from ecs_games.loading.starting import StartingState, spot_of
from ecs_games.systems.doors import Open
from ecs_games.systems.entities import Become, Change, Spawn
from ecs_games.systems.gifts import Give


def entities_in_place(compiled: CompiledLevel, starting: StartingState) -> Iterator[Problem]:
    grid = starting.tilemap.grid
    written = {placement.place for placement, _ in compiled.cast}
    for entry in starting.entries:
        name = entry.find(Template).name
        if entry.find(Tile):
            yield Problem(entry.place, f'"{name}" is terrain, not an entity', "draw it on the map")
        if entry.tile is None:
            continue
        (x, y), hitbox = spot_of(starting, entry), entry.find(Hitbox)
        what = f'"{name}" at [{entry.tile[0]:g}, {entry.tile[1]:g}]'
        if not (0 <= x < grid.width and 0 <= entry.tile[1] + 0.5 < grid.height):
            remedy = f"columns run from 0 to {grid.width - 1} and rows from 0 to {grid.height - 1}"
            yield Problem(entry.place, f"{what} is outside the map", remedy)
        elif (entry.place in written or entry.find(Velocity)) and is_wall(grid.at(int(x), int(y))):
            yield Problem(entry.place, f"{what} is inside a wall", "move it to a free tile; [column, row] count from 0")
        elif hitbox and entry.find(Velocity) and grid.overlaps_wall(x, y, hitbox.rx, hitbox.ry):
            yield Problem(entry.place, f"the hitbox of {what} reaches into a wall or off the map", "give it more room")


def ladder_tops_have_room(compiled: CompiledLevel, starting: StartingState) -> Iterator[Problem]:
    if compiled.drawing and starting.tilemap.side_view:
        for column, flags in enumerate(starting.tilemap.grid.rows[0][:-1]):
            if flags & (SOLID | LADDER) == SOLID | LADDER:
                message = "nobody can stand on a ladder top in the first row"
                yield Problem(compiled.drawing.place_of(column, 0), message, "add a row of air above it", warning=True)


def doors_have_keys(compiled: CompiledLevel, starting: StartingState) -> Iterator[Problem]:
    """Rules can bring a key or open a door, so with those about there is no telling."""
    if any(
        isinstance(effect, Spawn | Become | Open | Change | Give)
        for rule in compiled.settings.rules
        for effect in rule.do
    ):
        return
    colors = {key.key_color for entry in starting.entries if (key := entry.find(KeyItem))}
    colors.update(color for entry in starting.entries if (held := entry.find(Inventory)) for color in held.keys)
    for entry in starting.entries:
        if (door := entry.find(Door)) and not door.open and door.key_color not in (None, *colors):
            message = f"this door needs a {door.key_color} key, and the level has none"
            yield Problem(entry.place, message, "place the key, or remove the door", warning=True)


def mechanics_fit_the_game(compiled: CompiledLevel, starting: StartingState) -> Iterator[Problem]:
    for entry in starting.entries:
        for kind in (GridMove, Pusher):
            if entry.find(kind) and compiled.settings.turns is None:
                message = f"{kind.__name__} does nothing outside a turn game"
                yield Problem(entry.place, message, 'add "turns: {}" to game.yaml', warning=True)
                return


def rules_make_sound_entities(compiled: CompiledLevel, starting: StartingState) -> Iterator[Problem]:
    grid = starting.tilemap.grid
    for rule, effect in [(item, effect) for item in compiled.settings.rules for effect in item.do]:
        if isinstance(effect, Spawn | Become) and Tile in _kinds(compiled, effect.template):
            yield Problem(rule.place, f'"{effect.template}" is terrain, not an entity', "name a template with no Tile")
        if isinstance(effect, Spawn) and isinstance(effect.at, tuple):
            column, row = (math.floor(number + 0.5) for number in effect.at)
            what = f'this rule spawns "{effect.template}" at [{effect.at[0]:g}, {effect.at[1]:g}], which is'
            if not (0 <= column < grid.width and 0 <= row < grid.height):
                yield Problem(rule.place, f"{what} outside the map", f"the map is {grid.width} by {grid.height} tiles")
            elif is_wall(grid.at(column, row)):
                yield Problem(rule.place, f"{what} inside a wall", "choose a free tile; [column, row] count from 0")


def what_should_touch_can(compiled: CompiledLevel, starting: StartingState) -> Iterator[Problem]:
    def slip(place: Place | None, name: str) -> Iterator[Problem]:
        kinds = _kinds(compiled, name)
        if Tile in kinds:
            yield Problem(place, f'"{name}" is terrain, which nothing touches', "take its Tile away", warning=True)
        elif kinds and Hitbox not in kinds:
            yield Problem(place, f'"{name}" has no Hitbox, so it touches nothing', 'add "Hitbox: {}"', warning=True)

    for rule in compiled.settings.rules:
        for name in rule.when.filters if rule.when and rule.when.event in (Touched, TouchEnded) else ():
            yield from slip(rule.place, name)
    by_touch = (ContactDamage, Goal, KeyItem, Checkpoint, Door)
    wanted = any(entry.find(Goal) for entry in starting.entries)
    for name in sorted(compiled.reader.names.used_templates & compiled.templates.built.keys()):
        kinds = _kinds(compiled, name)
        catching = Infectious in kinds and kinds[Infectious].by == "touch"
        if catching or not kinds.keys().isdisjoint(by_touch) or (wanted and Seat in kinds and Side not in kinds):
            yield from slip(compiled.templates.resolved[name].key, name)


def _kinds(compiled: CompiledLevel, template: str) -> dict[type, Any]:
    return {type(part): part for part in compiled.templates.built.get(template, ())}


CHECKS = (
    *(entities_in_place, ladder_tops_have_room, doors_have_keys, mechanics_fit_the_game),
    *(rules_make_sound_entities, what_should_touch_can),
)


def check_level(compiled: CompiledLevel, starting: StartingState) -> None:
    for check in CHECKS:
        for problem in check(compiled, starting):
            compiled.report.add(problem)
