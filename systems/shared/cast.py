"""The kinds of entity that a level may come to have, and which of them a rule acts on. For checks."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ecs_games.components.expressions import Assignable
from ecs_games.components.identity import FAMILY, Tags
from ecs_games.components.input import Seat
from ecs_games.components.rules import Rule, chooser_of
from ecs_games.systems.shared.level import Culprit, Level
from ecs_games.systems.shared.mentions import templates_in, values_in
from ecs_games.systems.shared.outlook import by_type
from ecs_games.systems.shared.rulebook import is_about_the_other
from ecs_games.systems.shared.selectors import SEAT_NAME


class Member(NamedTuple):
    template: str
    parts: Mapping[type, Any]
    culprit: Culprit
    """Its template, or the first such entity where the level gives it values of its own."""


def cast_of(level: Level) -> list[Member]:
    """What it starts with, and what effects and components make. A template that is only extended is not among them."""
    if not level._cast:
        level._cast.extend(_find_cast(level))
    return list(level._cast)


def _find_cast(level: Level) -> list[Member]:
    cast: list[Member] = []
    for entity in {id(entity.prototype): entity for entity in reversed(level.entities)}.values():
        name, parts = entity.template, by_type(entity.prototype)
        cast.insert(0, Member(name, parts, name if parts == level.templates.get(name) else entity))
    made: set[str] = set()

    def invite(thing: Any) -> None:
        for name in sorted(templates_in(thing).intersection(level.templates) - made):
            made.add(name)
            cast.append(Member(name, level.templates[name], name))

    invite([rule.effects for rule in level.rules])
    looked_at = set()
    for member in cast:  # which grows meanwhile
        if member.template not in looked_at:
            looked_at.add(member.template)
            invite(list(member.parts.values()))
    return cast


def may_have(level: Level, kind: type) -> bool:
    """Whether any template or entity has this component. It is much quicker than `cast_of`."""
    prototypes = {id(entity.prototype): entity for entity in level.entities}.values()
    return any(kind in level.templates[name] for name in level.used_templates) or any(
        entity.find(kind) for entity in prototypes
    )


def is_changed_by_rules(level: Level, kind: type) -> bool:
    """Whether any effect gives this component or sets a field of it, so that the cast may not tell."""
    values = (value for rule in level.rules for value, _ in values_in(rule.effects))
    return any(value is kind or (isinstance(value, Assignable) and value.component is kind) for value in values)


def members_meant(level: Level, cast: Iterable[Member], rule: Rule, target: str) -> list[Member] | None:
    """Those whom a selector, `self` or `other` can stand for in a rule. None if the rule does not say."""
    if target not in ("self", "other"):
        return [member for member in cast if _is_named(level, member, target)]
    if rule.each and target == "self":
        return members_meant(level, cast, rule, rule.each)
    filters = rule.when.filters if rule.when and not chooser_of(rule.when.event) else ()
    first, second = (*(filters[::-1] if is_about_the_other(rule) else filters), None, None)[:2]
    selector, owners = (first, rule.owners) if target == "self" or rule.each else (second, None)
    if selector is None and owners is None:
        return None
    owned = [member for member in cast if owners is None or member.template in owners]
    return [member for member in owned if selector is None or _is_named(level, member, selector)]


def _is_named(level: Level, member: Member, selector: str) -> bool:
    if selector.endswith(FAMILY):
        return member.template in level.heirs_of(selector.removesuffix(FAMILY))
    if SEAT_NAME.fullmatch(selector):
        return Seat in member.parts
    return selector == member.template or selector in member.parts.get(Tags, Tags()).names
