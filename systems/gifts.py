"""Gives tags and components, for good or for a while."""

from dataclasses import dataclass, field, replace
from typing import Any

from ecs_games.components.gifts import Gift, Gifts
from ecs_games.components.identity import Tags
from ecs_games.components.input import Seat
from ecs_games.components.rules import Cause
from ecs_games.components.values import ComponentValues, NewTag, Positive, Selector, Target
from ecs_games.ecs import Clock, Registry, World, ticks
from ecs_games.ecs.copying import duplicate
from ecs_games.ecs.declarations import SEARCH
from ecs_games.ecs.fields import with_brought, writable_fields
from ecs_games.systems.shared.fields import change_fields, set_tag
from ecs_games.systems.shared.outlook import Circumstances
from ecs_games.systems.shared.selectors import select
from ecs_games.systems.shared.spawning import next_seat
from ecs_games.systems.shared.unsettling import room_taken, unsettle_if_grown

_Fields = tuple[tuple[str, Any], ...]


def take_back_gifts(world: World) -> None:
    now = world.resource(Clock).tick
    for entity, gifts in world.query(Gifts):
        due = _due(world, entity, [gift for gift in gifts.items if gift.until <= now])
        for gift in due:
            if isinstance(gift.what, str):
                set_tag(world, entity, gift.what, False)
            elif gift.replaced is None:
                size = room_taken(world, entity)
                world.remove(entity, gift.what)
                unsettle_if_grown(world, entity, size)
            else:
                change_fields(world, entity, {gift.what: dict(gift.replaced)})
        gifts.items = tuple(gift for gift in gifts.items if gift not in due)
        if not gifts.items:
            world.remove(entity, Gifts)


def _due(world: World, entity: int, expired: list[Gift]) -> list[Gift]:
    """A lent component stays past its time for as long as another one needs it."""
    lent = {gift.what for gift in expired if gift.replaced is None}
    needed = with_brought(part for part in world.components(entity) if type(part) not in lent) if lent else {}
    return [gift for gift in expired if gift.replaced is not None or gift.what not in needed]


@dataclass(frozen=True)
class Give:
    """Gives a tag or components: `give: {to: self, tag: mighty, Walk: {speed: 8}, seconds: 5}`."""

    to: Target = "self"
    """To whom."""
    tag: NewTag | None = None
    """The tag."""
    seconds: Positive | None = None
    """How long it lasts; by default for good. Giving it again starts the time again."""
    components: ComponentValues = field(default_factory=dict)
    """Components to add. Of one that the entity has already, only these fields change."""

    def __post_init__(self) -> None:
        if not (self.tag or self.components):
            raise ValueError('"give" needs a tag or a component')
        for kind, values in self.components.items():
            for item in writable_fields(kind).values():
                if item.required and item.name not in values:
                    raise ValueError(f'{kind.__name__} needs "{item.key}"')

    def apply(self, world: World, cause: Cause) -> None:
        for entity in select(world, self.to, cause):
            if self.tag:
                tags = world.find(entity, Tags)
                self._note(world, entity, self.tag, () if tags and self.tag in tags.names else None)
                set_tag(world, entity, self.tag, True)
            for kind, values in self.components.items():
                old = world.find(entity, kind)
                replaced = None if old is None else tuple((name, getattr(old, name)) for name in values)
                self._note(world, entity, kind, replaced)
                if old is None:
                    new = duplicate(kind(**values))
                    for needed in with_brought([new]):
                        if needed is not kind and not world.has(entity, needed):
                            self._note(world, entity, needed, None, brought=True)
                    size = room_taken(world, entity)
                    world.add(entity, new)
                    unsettle_if_grown(world, entity, size)
                    if kind is Seat:
                        world.get(entity, Seat).number = next_seat(world)
                else:
                    change_fields(world, entity, {kind: values})

    def _note(
        self, world: World, entity: int, what: str | type, replaced: _Fields | None, brought: bool = False
    ) -> None:
        """Record when to take the gift back. `replaced` is None if the entity lacks it, and else the old values."""
        before = (world.find(entity, Gifts) or Gifts()).items
        items = [gift for gift in before if gift.what != what]
        earlier = [gift for gift in before if gift.what == what]
        if self.seconds:
            until = world.resource(Clock).tick + ticks(self.seconds)
            items += _after_loan(earlier, Gift(what, until, replaced, brought))
        else:
            items += _after_gift_for_good(earlier, replaced)
        if items or before:
            world.add(entity, Gifts(tuple(items)))


def _after_loan(earlier: list[Gift], loan: Gift) -> list[Gift]:
    """What there is to take back of one tag or component, once it is lent again."""
    brought = [replace(gift, until=max(gift.until, loan.until)) for gift in earlier if gift.brought]
    by_field = _loans_by_field(earlier)
    if loan.replaced is None or _is_lent_whole(earlier):
        return [*brought, replace(loan, replaced=None), *by_field.values()]
    # Each field has a time of its own, and goes back to what it was before the first loan.
    renewed = []
    for name, value in loan.replaced:
        first = by_field.pop(name, None)
        renewed.append(Gift(loan.what, loan.until, first.replaced if first else ((name, value),)))
    return [*brought, *renewed, *by_field.values()]


def _after_gift_for_good(earlier: list[Gift], replaced: _Fields | None) -> list[Gift]:
    """The tag or component stays, and so do the fields that were given. Loans of its other fields still end."""
    given = {} if _is_lent_whole(earlier) else dict(replaced or ())
    return [gift for name, gift in _loans_by_field(earlier).items() if name not in given]


def _is_lent_whole(gifts: list[Gift]) -> bool:
    return any(gift.replaced is None and not gift.brought for gift in gifts)


def _loans_by_field(gifts: list[Gift]) -> dict[str, Gift]:
    return {name: gift for gift in gifts for name, _ in gift.replaced or ()}


@dataclass(frozen=True)
class Take:
    """Takes a tag away."""

    tag: Selector
    """The tag."""
    from_: Target = "self"
    """From whom."""

    bare = "tag"

    def apply(self, world: World, cause: Cause) -> None:
        for entity in select(world, self.from_, cause):
            set_tag(world, entity, self.tag, False)


def _is_timed(effect: Give, around: Circumstances) -> str | None:
    return "lasts a while" if effect.seconds else None


def register(registry: Registry) -> None:
    registry.mechanic("gifts")
    registry.component(Gifts, internal=True)
    registry.effect(Give, solver=SEARCH, unless={SEARCH: _is_timed}, adds=[Tags])
    registry.effect(Take, solver=SEARCH, adds=[Tags])
    registry.system(take_back_gifts, phase="clean-up", needs=[Gifts])
