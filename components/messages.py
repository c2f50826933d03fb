"""Short texts shown to the player."""

from dataclasses import dataclass, field

from ecs_games.components.values import EventName, Text


@dataclass(frozen=True, slots=True)
class Messages:
    """Shows a message when an event is about this entity: `Messages: {locked: $needs_red}`."""

    by_event: dict[EventName, Text] = field(default_factory=dict)
    """Each event's text."""

    bare = "by_event"


@dataclass(slots=True)
class Notice:
    """The message that is showing, if any."""

    text: str | None = None
    until: int = 0
    """The last tick that it shows."""
    values: tuple[tuple[str, str], ...] = ()
    """Its placeholders about `self`, `other` or the event, as they were then."""
