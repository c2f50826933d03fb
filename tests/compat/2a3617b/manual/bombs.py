# bombs.py
from dataclasses import dataclass
from typing import Annotated

from annotated_types import Ge

from ecs_games import DT, Internal, Registry, World
from ecs_games.components import Actions, Cause, Position
from ecs_games.systems import select, spawn_template


@dataclass
class Bomber:
    """Drops one bomb with the action `drop`."""

    spent: Internal[bool] = False


@dataclass
class Fuse:
    """Burns down, and then the entity blows up."""

    seconds: Annotated[float, Ge(0)] = 1.0
    """How long it has left."""


@dataclass
class BlewUp:
    """The entity's fuse has run out."""

    entity: int


@dataclass(frozen=True)
class Detonate:
    """Cuts fuses short."""

    target: str
    """A template or a tag."""

    bare = "target"

    def apply(self, world: World, cause: Cause) -> None:
        for entity in select(world, self.target, cause):
            world.add(entity, Fuse(0))


@dataclass(frozen=True)
class Yard:
    """One row, with the hero somewhere on it."""

    length: Annotated[int, Ge(1)] = 8
    """In tiles."""

    def generate(self, random):
        return ["." * self.length], [("hero", (random.below(self.length), 0))]


def drop_bombs(world: World) -> None:
    for _, bomber, actions, at in world.query(Bomber, Actions, Position):
        if actions.held.get("drop") and not bomber.spent:
            bomber.spent = True
            spawn_template(world, "bomb", (at.x, at.y))


def burn_fuses(world: World) -> None:
    for entity, fuse in world.query(Fuse):
        fuse.seconds -= DT
        if fuse.seconds <= 0:
            world.remove(entity, Fuse)
            world.emit(BlewUp(entity))


def register(registry: Registry) -> None:
    registry.component(Bomber)
    registry.component(Fuse)
    registry.event(BlewUp)
    registry.effect(Detonate)
    registry.generator(Yard)
    registry.action("drop")
    registry.system(drop_bombs, phase="decide", needs=[Bomber])
    registry.system(burn_fuses, phase="contact", needs=[Fuse])
