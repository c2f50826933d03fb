"""Warns of a velocity that `Walk` overwrites before the body has moved by it."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ecs_games.components.expressions import Assignable
from ecs_games.components.gravity import Footing, Gravity
from ecs_games.components.rules import Rule
from ecs_games.components.space import Velocity
from ecs_games.components.stepping import Step
from ecs_games.components.walking import Walk
from ecs_games.systems.shared.cast import Member, cast_of, may_have, members_meant
from ecs_games.systems.shared.level import Culprit, Level
from ecs_games.systems.shared.mentions import templates_in, values_in


class _Write(NamedTuple):
    """Values that an effect gives to the fields of one component."""

    kind: type
    values: Mapping[str, Any]
    target: Any
    """A selector, `self`, `other` or an expression; or None for what the effect makes."""
    effect: Any


def velocities_last(level: Level) -> None:
    """A check. Where a rule's `if` or its event may spare the walkers, it stays silent."""
    if not may_have(level, Walk):
        return
    cast = cast_of(level)
    writes = [(rule, write) for rule in level.rules for effect in rule.effects for write in _writes(effect)]
    may_change = {
        member.template
        for rule, write in writes
        if (write.kind is Walk and "acceleration" in write.values) or write.kind is Gravity
        for member in _or_all(_written_to(level, cast, rule, write), cast)
    }

    def lost_axis(member: Member, values: Mapping[str, Any]) -> str | None:
        axes = () if member.template in may_change else _overwritten(level, member, values)
        return next((axis for axis in axes if values.get(axis, 0) != 0), None)

    for member in cast:
        velocity = member.parts.get(Velocity)
        if velocity and (axis := lost_axis(member, {"x": velocity.x, "y": velocity.y})):
            _warn(level, member.culprit, member, axis)
    for rule, write in writes:
        if write.kind is Velocity:
            meant = _written_to(level, cast, rule, write)
            bodies = [member for member in _or_all(meant, cast) if Velocity in member.parts]
            losers = [(member, axis) for member in bodies if (axis := lost_axis(member, write.values))]
            if losers and (len(losers) == len(bodies) or (meant is not None and rule.if_ is None)):
                _warn(level, rule, *losers[0])


def _overwritten(level: Level, member: Member, values: Mapping[str, Any]) -> str:
    """Up is -y from the side and +z from above, so a rule for any view sets both, and means to lose one."""
    legs = member.parts.get(Walk)
    if legs is None or (legs.acceleration is not None and Step not in member.parts):
        return ""
    return "x" if (Footing in member.parts and level.tilemap.side_view) or values.get("z", 0) != 0 else "xy"


def _warn(level: Level, culprit: Culprit, member: Member, axis: str) -> None:
    if Step in member.parts:
        cause, remedy = "Step", 'use the effect "move"'
    else:
        cause, remedy = "Walk", 'give it a Walk.acceleration, as in "Walk: {acceleration: 30}", so that a push lasts'
    level.warn(culprit, f'setting Velocity.{axis} does nothing to "{member.template}": {cause} overwrites it', remedy)


def _writes(effect: Any) -> Iterator[_Write]:
    within = values_in(effect)
    targets = [value for value, form in within if form and form.names == "target"]
    by_owner: dict[tuple[type, str], dict[str, Any]] = {}
    for mapping in (value for value, _ in within if isinstance(value, dict)):
        for key, value in mapping.items():
            if isinstance(key, Assignable):
                by_owner.setdefault((key.component, key.text.rsplit(".", 2)[0]), {})[key.name] = value
            elif isinstance(key, type):
                yield _Write(key, value, targets[0] if targets and not templates_in(effect) else None, effect)
    yield from (_Write(kind, values, owner, effect) for (kind, owner), values in by_owner.items())


def _written_to(level: Level, cast: list[Member], rule: Rule, write: _Write) -> list[Member] | None:
    """None if it may be anyone, as after a `become` in the same rule."""
    if write.target is None:
        return [
            member
            for member in cast
            if isinstance(member.culprit, str) and member.template in templates_in(write.effect)
        ]
    turned = any(getattr(effect, "target", None) == write.target and templates_in(effect) for effect in rule.effects)
    if turned or not isinstance(write.target, str):
        return None
    return members_meant(level, cast, rule, write.target)


def _or_all(members: list[Member] | None, cast: list[Member]) -> list[Member]:
    return cast if members is None else members
