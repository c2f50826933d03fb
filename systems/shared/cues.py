"""What an entity shows or sounds when an event is about it."""

from collections.abc import Iterator
from typing import Any

from ecs_games.ecs import World
from ecs_games.ecs.fields import snake_name


def cues(world: World, kind: type[Any]) -> Iterator[tuple[int, Any]]:
    """For each event whose entity lists it in a `by_event` component: that entity, and what is listed."""
    for event in world.events():
        entity = getattr(event, "entity", None)
        component = None if entity is None else world.find(entity, kind)
        if entity and component and (cue := component.by_event.get(snake_name(type(event)))):
            yield entity, cue
