"""What an entity is, and the effects that make, change and remove one."""

import math
from dataclasses import dataclass, field
from typing import Literal

from ecs_games.algorithms.grid import is_wall
from ecs_games.components.expressions import NOBODY, Entity, Skipped
from ecs_games.components.identity import Maker, Removed, Spawned, Tags, Template
from ecs_games.components.rules import Cause
from ecs_games.components.space import Heading, Hitbox, Position
from ecs_games.components.terrain import Tile, TileMap
from ecs_games.components.values import ComponentValues, Number, Target, TemplateName
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import COSMETIC, EVERY_PLANNER, SEARCH, WALKING
from ecs_games.systems.shared.fields import change_fields
from ecs_games.systems.shared.level import Level
from ecs_games.systems.shared.mentions import expressions_in
from ecs_games.systems.shared.outlook import Circumstances
from ecs_games.systems.shared.selectors import select
from ecs_games.systems.shared.spawning import become, spawn_template
from ecs_games.systems.shared.spots import random_spot


def despawn_removed(world: World) -> None:
    for entity, _ in world.query(Removed):
        world.despawn(entity)


@dataclass(frozen=True)
class Remove:
    """Removes entities at once. Later rules about them are not reached."""

    target: Target
    """Whom."""

    bare = "target"

    def apply(self, world: World, cause: Cause) -> None:
        for entity in select(world, self.target, cause):
            world.despawn(entity)


@dataclass(frozen=True)
class Spawn:
    """Makes an entity."""

    template: TemplateName
    """Of what."""
    at: tuple[Number, Number] | Literal["random"] | Target = "random"
    """A tile as `[column, row]` or as a place, `random`, or where each of some entities is."""
    components: ComponentValues = field(default_factory=dict)
    """Values for fields of the components that it has."""

    bare = "template"
    _effort = 100

    def apply(self, world: World, cause: Cause) -> None:
        if isinstance(self.at, tuple):
            spots, grid = [(self.at[0] + 0.5, self.at[1] + 0.5)], world.resource(TileMap).grid
            if not grid.contains(*spots[0]):
                raise Skipped(f"[{self.at[0]:g}, {self.at[1]:g}] is outside the map")
        elif self.at == "random":
            spots = [spot] if (spot := random_spot(world, world.random("spawn"))) else []
        else:
            places = [world.find(entity, Position) for entity in select(world, self.at, cause)]
            spots = [(place.x, place.y) for place in places if place]
        made_by = [Maker(cause.entity)] if cause.entity else []
        for spot in spots:
            change_fields(world, spawn_template(world, self.template, spot, *made_by), self.components)


def maker(world: World, entity: Entity) -> Entity:
    """The `self` of the rule that spawned it, which may be gone by now. Of any other entity it is nobody."""
    return (world.find(entity, Maker) or Maker(NOBODY)).entity


@dataclass(frozen=True)
class Become:
    """Turns entities into another template. They keep their id, place, heading and seat."""

    template: TemplateName
    """What they become."""
    target: Target = "self"
    """Who."""

    bare = "template"
    _effort = 100

    def apply(self, world: World, cause: Cause) -> None:
        for entity in select(world, self.target, cause):
            become(world, entity, self.template)


@dataclass(frozen=True)
class Change:
    """Sets fields of components that entities already have: `change: {target: self, Walk: {speed: 8}}`."""

    target: Target = "self"
    """Whose."""
    components: ComponentValues = field(default_factory=dict)
    """The new values."""

    def apply(self, world: World, cause: Cause) -> None:
        for entity in select(world, self.target, cause):
            change_fields(world, entity, self.components)


def _removes_the_vital(effect: Remove, around: Circumstances) -> str | None:
    return "may remove a wall" if around.may_be_vital(effect.target) else None


def _turns_the_vital(effect: Become, around: Circumstances) -> str | None:
    return "may make or unmake a wall" if any(map(around.may_be_vital, (effect.target, effect.template))) else None


def _changes_more_than_looks(effect: Change, around: Circumstances) -> str | None:
    return None if all(kind in around.cosmetic for kind in effect.components) else "changes more than looks"


def _rules_make_sound_entities(level: Level) -> None:
    grid = level.tilemap.grid
    for rule, effect in [(item, effect) for item in level.rules for effect in item.effects]:
        if isinstance(effect, Spawn | Become) and Tile in level.templates.get(effect.template, ()):
            level.error(rule, f'"{effect.template}" is terrain, not an entity', "name a template with no Tile")
        if isinstance(effect, Spawn) and (parts := level.templates.get(effect.template)):
            for kind in [kind for kind in effect.components if kind not in parts and kind is not Position]:
                level.error(rule, f'"{effect.template}" has no {kind.__name__}', "add it to the template")
        if isinstance(effect, Spawn) and isinstance(effect.at, tuple) and not expressions_in(effect.at):
            column, row = (math.floor(number + 0.5) for number in effect.at)
            what = f'this rule spawns "{effect.template}" at [{effect.at[0]:g}, {effect.at[1]:g}], which is'
            if not grid.contains(column, row):
                level.error(rule, f"{what} outside the map", f"the map is {grid.width} by {grid.height} tiles")
            elif is_wall(grid.at(column, row)):
                level.error(rule, f"{what} inside a wall", "choose a free tile; [column, row] count from 0")


def register(registry: Registry) -> None:
    registry.mechanic("entities", solver=EVERY_PLANNER)
    registry.component(Template, internal=True)
    registry.component(Removed, internal=True)
    registry.component(Maker, internal=True)
    registry.component(Tags)
    registry.component(Position)
    registry.component(Hitbox)
    registry.component(Heading)
    registry.event(Spawned)
    registry.function(maker)
    registry.effect(Remove, solver=(WALKING, SEARCH), unless={WALKING: _removes_the_vital})
    registry.effect(Spawn, solver=SEARCH)
    registry.effect(Become, solver=(WALKING, SEARCH), unless={WALKING: _turns_the_vital})
    registry.effect(Change, solver=(COSMETIC, SEARCH), unless={COSMETIC: _changes_more_than_looks})
    registry.system(despawn_removed, phase="clean-up", needs=[Removed])
    registry.check(_rules_make_sound_entities)
