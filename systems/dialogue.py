"""Opens dialogues, and turns their pages. The runtime plays no tick while one is open."""

from dataclasses import dataclass, replace
from typing import Annotated

from ecs_games.components.dialogue import Dialogue, Speech
from ecs_games.components.rules import Cause
from ecs_games.components.signals import Signal
from ecs_games.components.values import ImageFile, Text
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import COSMETIC
from ecs_games.ecs.fields import Names
from ecs_games.ecs.world import WORLD_ENTITY
from ecs_games.errors import error_at
from ecs_games.systems.shared.outlook import Circumstances
from ecs_games.systems.shared.placeholders import fill, values_of_the_moment

SignalName = Annotated[str, Names("sent signal")]
MOST_CHOICES = 8
MOST_WAITING = 100


@dataclass(frozen=True)
class Reply:
    """One of a dialogue's choices."""

    text: Text
    """Its words."""
    signal: SignalName | None = None
    """What taking it sends."""
    if_: bool = True
    """Whether it is offered. It may be an expression, which is worked out as the dialogue opens."""

    bare = "text"


@dataclass(frozen=True)
class Talk:
    """Stops play and shows pages of text, each until a key is pressed. Its signals are about `self`, with `other`."""

    pages: tuple[Text, ...]
    """One text, or a list. They may hold values in braces."""
    speaker: Text = ""
    """A name above the text."""
    portrait: ImageFile | None = None
    """A picture beside it."""
    choices: tuple[Reply, ...] = ()
    """Up to 8, shown with the last page."""
    signal: SignalName | None = None
    """What it sends as it closes, after a choice's."""

    bare = "pages"

    def __post_init__(self) -> None:
        if not self.pages:
            raise ValueError('"talk" needs at least one page')
        if len(self.choices) > MOST_CHOICES:
            raise ValueError(f'"talk" takes at most {MOST_CHOICES} choices\nlet one of them open another dialogue')

    def apply(self, world: World, cause: Cause) -> None:
        offered = tuple((reply.text, reply.signal) for reply in self.choices if reply.if_)
        texts = (self.speaker, *self.pages, *(text for text, _ in offered))
        values = tuple(sorted({pair for text in texts for pair in values_of_the_moment(world, text, cause)}))
        speech = Speech(
            self.pages, self.speaker, self.portrait, offered, self.signal, cause.entity, cause.other, values
        )
        before = world.find(WORLD_ENTITY, Dialogue)
        if before and len(before.speeches) >= MOST_WAITING:
            raise error_at(None, f"this passes the limit of {MOST_WAITING} dialogues that wait to be shown")
        world.add(WORLD_ENTITY, replace(before, speeches=(*before.speeches, speech)) if before else Dialogue((speech,)))


@dataclass(frozen=True)
class Page:
    """What a dialogue shows now, in some language."""

    speaker: str
    text: str
    choices: tuple[str, ...]
    portrait: str | None


def open_page(world: World, lang: str) -> Page | None:
    if (dialogue := world.find(WORLD_ENTITY, Dialogue)) is None:
        return None
    speech = dialogue.speeches[0]
    speaker, text, *choices = (
        fill(world, text, lang, known=dict(speech.values))
        for text in (speech.speaker, speech.pages[dialogue.page], *(text for text, _ in dialogue.choices))
    )
    return Page(speaker, text, tuple(choices), speech.portrait)


def turn_page(world: World, choice: int = 0) -> bool:
    """Go on from the open page, with that choice if it has any. Whether this sent a signal."""
    dialogue = world.get(WORLD_ENTITY, Dialogue)
    if not dialogue.is_on_last_page:
        world.add(WORLD_ENTITY, replace(dialogue, page=dialogue.page + 1))
        return False
    speech, *waiting = dialogue.speeches
    if waiting:
        world.add(WORLD_ENTITY, Dialogue(tuple(waiting)))
    else:
        world.remove(WORLD_ENTITY, Dialogue)
    names = [name for name in (speech.choices[choice][1] if speech.choices else None, speech.signal) if name]
    for name in names:
        world.emit(Signal(name, speech.entity, speech.other))
    return bool(names)


def _sends_signals(effect: Talk, around: Circumstances) -> str | None:
    return "sends a signal" if effect.signal or any(reply.signal for reply in effect.choices) else None


def register(registry: Registry) -> None:
    registry.mechanic("dialogue", solver=COSMETIC)
    registry.resource(Dialogue, lambda world: None)
    registry.effect(Talk, unless={COSMETIC: _sends_signals})
