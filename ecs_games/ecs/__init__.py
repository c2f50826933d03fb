"""The world and the machinery around it. Nothing here knows a mechanic."""

from ecs_games.ecs.fields import Internal, ReadOnly
from ecs_games.ecs.registry import Registry
from ecs_games.ecs.streams import Stream
from ecs_games.ecs.time import DT, TICKS_PER_SECOND, Clock, ticks
from ecs_games.ecs.world import World

__all__ = ["DT", "TICKS_PER_SECOND", "Clock", "Internal", "ReadOnly", "Registry", "Stream", "World", "ticks"]
