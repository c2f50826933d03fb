"""Turns events into sounds. The front end plays them; the simulation only names them."""

from dataclasses import dataclass

from ecs_games.components.rules import Cause
from ecs_games.components.sounds import Music, Sound, Sounds
from ecs_games.components.values import SoundFile
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import COSMETIC
from ecs_games.ecs.world import WORLD_ENTITY
from ecs_games.systems.shared.cues import cues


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
    """A WAV, OGG, MP3 or FLAC in `sounds/`."""

    called = "sound"
    bare = "file"

    def apply(self, world: World, cause: Cause) -> None:
        world.emit(Sound(self.file))


@dataclass(frozen=True)
class PlayMusic:
    """Changes the music for the rest of the level."""

    file: SoundFile | None = None
    """A file in `sounds/`, which loops. `music: null` is silence."""

    called = "music"
    bare = "file"

    def apply(self, world: World, cause: Cause) -> None:
        world.add(WORLD_ENTITY, Music(self.file))


def register(registry: Registry) -> None:
    registry.mechanic("sounds", solver=COSMETIC)
    registry.component(Sounds)
    registry.event(Sound)
    registry.resource(Music, lambda world: None)
    registry.effect(PlaySound)
    registry.effect(PlayMusic)
    registry.system(cue_sounds, phase="clean-up", needs=[Sounds])
