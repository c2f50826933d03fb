"""A plug-in whose names a later release might want for itself."""

from dataclasses import dataclass

from ecs_games.components import Position, Target
from ecs_games.systems import select


@dataclass
class Timer:
    ticks: int = 1


@dataclass
class Vars:
    fuse: str = "short"


@dataclass
class Rang:
    entity: int


@dataclass(frozen=True)
class Move:
    target: Target = "self"
    by: int = 1

    def apply(self, world, cause):
        for entity in select(world, self.target, cause):
            world.get(entity, Position).x += self.by


def ring_timers(world):
    for entity, timer in world.query(Timer):
        timer.ticks -= 1
        if timer.ticks == 0:
            world.emit(Rang(entity))


def register(registry):
    registry.component(Timer)
    registry.component(Vars)
    registry.event(Rang)
    registry.effect(Move)
    registry.action("dig")
    registry.system(ring_timers, after="move_bodies", before="fire_guns", needs=[Timer])
