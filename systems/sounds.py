"""Turns events into sounds. The front end plays them; the simulation only names them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ecs_games.components.rules import Cause
from ecs_games.components.sounds import Sound, Sounds
from ecs_games.components.values import SoundFile
from ecs_games.ecs import World
from ecs_games.ecs.fields import snake_name


def cues(world: World, kind: type[Any]) -> Iterator[tuple[int, Any]]:
    """For each event whose entity lists it in a `by_event` component: that entity, and what is listed."""
    for event in world.events():
        entity = getattr(event, "entity", None)
        component = None if entity is None else world.find(entity, kind)
        if entity and component and (cue := component.by_event.get(snake_name(type(event)))):
            yield entity, cue


def cue_sounds(world: World) -> None:
    """A sound plays once a tick however many cue it, since copies in step would only be louder."""
    sources: dict[str, int] = {}
    for entity, name in cues(world, Sounds):
        sources.setdefault(name, entity)
    for name, entity in sources.items():
        world.emit(Sound(name, entity))


@dataclass(frozen=True)
class PlaySound:
    """Plays a sound."""

    file: SoundFile
    """A WAV in `sounds/`."""

    called = "sound"
    bare = "file"

    def apply(self, world: World, cause: Cause) -> None:
        world.emit(Sound(self.file))
