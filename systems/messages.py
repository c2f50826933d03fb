"""Shows one message at a time."""

from dataclasses import dataclass

from ecs_games.components.messages import Messages, Notice
from ecs_games.components.rules import Cause
from ecs_games.components.values import Positive, Text
from ecs_games.ecs import Clock, Registry, World, ticks
from ecs_games.ecs.declarations import COSMETIC
from ecs_games.systems.shared.cues import cues
from ecs_games.systems.shared.placeholders import values_of_the_moment


def cue_messages(world: World) -> None:
    for entity, text in cues(world, Messages):
        Message(text).apply(world, Cause(entity))


def clear_old_message(world: World) -> None:
    notice = world.resource(Notice)
    if notice.text and notice.until < world.resource(Clock).tick:
        notice.text, notice.until, notice.values = None, 0, ()


@dataclass(frozen=True)
class Message:
    """Shows a text for a while, in place of the last one."""

    text: Text
    """It may hold values in braces, as the HUD's lines do."""
    seconds: Positive = 3.0
    """How long."""

    bare = "text"

    def apply(self, world: World, cause: Cause) -> None:
        notice = world.resource(Notice)
        notice.text, notice.until = self.text, world.resource(Clock).tick + ticks(self.seconds)
        notice.values = values_of_the_moment(world, self.text, cause)


def register(registry: Registry) -> None:
    registry.mechanic("messages", solver=COSMETIC)
    registry.component(Messages)
    registry.resource(Notice)
    registry.effect(Message)
    registry.system(cue_messages, phase="clean-up", needs=[Messages])
    registry.system(clear_old_message, phase="clean-up", needs=[Notice])
