"""Unlocks, opens and closes doors."""

from dataclasses import dataclass

from ecs_games.algorithms.grid import Cell, span
from ecs_games.components.contacts import Touched
from ecs_games.components.doors import Closed, Door, Locked, Opened
from ecs_games.components.keys import Inventory, KeyItem
from ecs_games.components.rules import Cause
from ecs_games.components.space import Hitbox, Position, Velocity
from ecs_games.components.terrain import Solid
from ecs_games.components.values import Target
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import SEARCH, WALKING
from ecs_games.systems.shared.fields import change_fields
from ecs_games.systems.shared.level import Level, works_by_touch
from ecs_games.systems.shared.meetings import touches_by
from ecs_games.systems.shared.mentions import components_named_in, templates_in
from ecs_games.systems.shared.outlook import Circumstances
from ecs_games.systems.shared.selectors import select
from ecs_games.systems.shared.terrain import cell_of


def unlock_doors(world: World) -> None:
    refused = []
    for entity, visitor in touches_by(world, Door):
        door, inventory = world.find(entity, Door), world.find(visitor, Inventory)
        if not (door and inventory) or door.open or door.key_color is None:
            continue
        if door.key_color in inventory.keys:
            door.open = True
        else:
            refused.append((entity, visitor))
    if refused:
        touches = {(touch.entity, touch.other) for touch in world.events(Touched)}
        for entity, visitor in refused:
            if (min(entity, visitor), max(entity, visitor)) in touches:
                world.emit(Locked(entity, visitor))


def work_doors(world: World) -> None:
    for entity, door, _ in world.query(Door, Solid):
        if door.open:
            world.remove(entity, Solid)
            world.emit(Opened(entity))
    closing = [(entity, at) for entity, door, at in world.query(Door, Position, without=Solid) if not door.open]
    occupied = _tiles_under_bodies(world) if closing else ()
    for entity, position in closing:
        if cell_of(position) not in occupied:
            world.add(entity, Solid())
            world.emit(Closed(entity))


def leave_doors_open(world: World) -> None:
    """Doors that start open do so in silence."""
    for entity, door in world.query(Door):
        if door.open:
            world.remove(entity, Solid)


def _tiles_under_bodies(world: World) -> set[Cell]:
    return {
        (column, row)
        for _, at, hitbox, _ in world.query(Position, Hitbox, Velocity)
        for column in span(at.x - hitbox.rx, at.x + hitbox.rx)
        for row in span(at.y - hitbox.ry, at.y + hitbox.ry)
    }


@dataclass(frozen=True)
class Open:
    """Opens doors, with or without their key."""

    target: Target
    """Which."""

    bare = "target"

    def apply(self, world: World, cause: Cause) -> None:
        for entity in select(world, self.target, cause):
            change_fields(world, entity, {Door: {"open": True}})


@dataclass(frozen=True)
class Close:
    """Closes doors, each as soon as nobody is in its way."""

    target: Target
    """Which."""

    bare = "target"

    def apply(self, world: World, cause: Cause) -> None:
        for entity in select(world, self.target, cause):
            change_fields(world, entity, {Door: {"open": False}})


def _is_open_for_now(door: Door, around: Circumstances) -> str | None:
    return "is yet to close" if not door.open and Solid not in around.parts else None


def _doors_have_keys(level: Level) -> None:
    """Rules can bring a key or open a door, so with those about there is no telling."""
    effects = [effect for rule in level.rules for effect in rule.effects]
    if any(isinstance(effect, Open) or templates_in(effect) or components_named_in(effect) for effect in effects):
        return
    colors = {key.key_color for entity in level.entities if (key := entity.find(KeyItem))}
    colors.update(color for entity in level.entities if (held := entity.find(Inventory)) for color in held.keys)
    for entity in level.entities:
        if (door := entity.find(Door)) and not door.open and door.key_color not in (None, *colors):
            message = f"this door needs a {door.key_color} key, and the level has none"
            level.warn(entity, message, "place the key, or remove the door")


def register(registry: Registry) -> None:
    registry.mechanic("doors", solver=(WALKING, SEARCH))
    registry.component(Door, unless={WALKING: _is_open_for_now})
    registry.event(Locked)
    registry.event(Opened)
    registry.event(Closed)
    registry.effect(Open, solver=SEARCH)
    registry.effect(Close, solver=SEARCH)
    registry.system(leave_doors_open, phase="start", needs=[Door])
    registry.system(unlock_doors, phase="contact", needs=[Door])
    registry.system(work_doors, phase="clean-up", needs=[Door], adds=[Solid])
    registry.check(_doors_have_keys)
    registry.check(works_by_touch(Door))
    registry.visuals("ecs_games.systems.rendering.visuals.doors")
