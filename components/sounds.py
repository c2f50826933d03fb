"""Sound effects."""

from dataclasses import dataclass, field

from ecs_games.components.values import EventName, SoundFile
from ecs_games.ecs import Internal


@dataclass(frozen=True, slots=True)
class Sounds:
    """Plays a sound when an event is about this entity: `Sounds: {died: ouch.wav}`."""

    by_event: dict[EventName, SoundFile] = field(default_factory=dict)
    """Each event's sound."""

    bare = "by_event"


@dataclass(slots=True)
class Sound:
    """The sound `name` plays."""

    name: SoundFile
    source: Internal[int | None] = None


@dataclass(frozen=True)
class Music:
    """What a rule has put in place of the level's own."""

    file: SoundFile | None = None
