"""What a level's rules and plug-ins could do, which decides what the solver may take as proven."""

from collections.abc import Iterable, Iterator
from typing import Any

import ecs_games.components as c
from ecs_games.components.identity import Blueprints
from ecs_games.components.rules import Condition, Rule, Rules
from ecs_games.ecs import Registry, World
from ecs_games.runtime.search_limits import HARMLESS_EFFECTS
from ecs_games.runtime.simulation import Simulation
from ecs_games.systems import schedule
from ecs_games.systems.entities import SEAT_NAME, Become, Change, Remove
from ecs_games.systems.health import Damage, Heal
from ecs_games.systems.outcome import Draw, Lose

HARMFUL_EFFECTS = (Lose, Draw, Damage)
_LOOKS = {c.Appearance, c.Particles, c.Sounds, c.Messages, c.Icon}
_ON_THE_WAY = {c.Seat, c.Solid, c.Door, c.KeyItem, c.Goal, c.Inventory}
"""What a plan over tiles and keys is made of."""

_Parts = dict[type, Any]


def has_plugin_systems(simulation: Simulation) -> bool:
    """Whether the systems or the moves differ in any way from ours."""
    ours, used = Registry(), simulation.registry
    schedule.register(ours)
    return used.schedule() != ours.schedule() or used.move_sources != ours.move_sources


def is_cosmetic(effect: Any) -> bool:
    """By its exact type, since a plug-in's subclass may do anything."""
    return type(effect) in HARMLESS_EFFECTS or (type(effect) is Change and set(effect.components) <= _LOOKS)


def tested_counters(world: World) -> set[str]:
    """The counters on which anything could ever depend."""
    rules = world.resource(Rules).rules
    tests: list[Condition | None] = [rule.if_ for rule in rules]
    tests += [parts[c.Hidden].until for parts in _everything(world) if c.Hidden in parts]
    given = (getattr(effect, "components", {}) for rule in rules for effect in rule.do)
    tests += [values[c.Hidden].get("until") for values in given if c.Hidden in values]
    return {name for test in tests if test for name in (*test.at_least, *test.at_most, *test.exactly)}


def has_plugin_effects(world: World) -> bool:
    effects = (effect for rule in world.resource(Rules).rules for effect in rule.do)
    return any(type(effect) not in schedule.EFFECTS for effect in effects)


def unplanned_help(simulation: Simulation) -> str | None:
    """Something beside walking, keys and doors that might win the level or open a way, in an author's words."""
    world = simulation.world
    if has_plugin_systems(simulation):
        return "a plug-in's system"
    vital = {name for parts in _everything(world) if parts.keys() & _ON_THE_WAY for name in _names(parts)}
    for rule in world.resource(Rules).rules:
        if not all(_cannot_help(rule, effect, vital) for effect in rule.do):
            return f"the rule at {rule.place}"
    for parts in _cast(world):
        if trait := _unplanned_trait(parts, vital):
            return f'"{_names(parts)[0]}", which {trait},'
    return None


def _cannot_help(rule: Rule, effect: Any, vital: set[str]) -> bool:
    if is_cosmetic(effect) or type(effect) in (*HARMFUL_EFFECTS, Heal):
        return True
    if type(effect) not in (Remove, Become) or (type(effect) is Become and effect.template in vital):
        return False
    known = dict(zip(("self", "other"), rule.when.filters if rule.when else (), strict=False))
    landmark = known.get(effect.target, effect.target)
    return landmark not in ("self", "other") and not _is_vital(landmark, vital)


def _unplanned_trait(parts: _Parts, vital: set[str]) -> str | None:
    if germ := parts.get(c.Infectious):
        involved = (germ.into or _names(parts)[0], *germ.targets)
        if not germ.targets or any(_is_vital(name, vital) for name in involved):
            return "is infectious"
    if c.Gun in parts and parts[c.Gun].bullet in vital:
        return f'shoots "{parts[c.Gun].bullet}"'
    if c.Seat in parts:
        return "is more than a walker" if parts.keys() & {c.Solid, c.Bullet, c.Side} else None
    if c.Inventory in parts:
        return "can use keys"
    if parts.keys() & _ON_THE_WAY and parts.keys() & {c.Velocity, c.Bullet, c.Health, c.Dead}:
        return "can move or die"
    return None


def _is_vital(selector: str, vital: set[str]) -> bool:
    """Whether the selector could ever name a seat, a wall, a key or a goal."""
    return selector in vital or bool(SEAT_NAME.fullmatch(selector))


def _cast(world: World) -> Iterator[_Parts]:
    """The entities, and the templates that shooting, infection and `become` can bring in."""
    waiting = [_by_type(world.components(entity)) for entity in world.entities()]
    effects = (effect for rule in world.resource(Rules).rules for effect in rule.do)
    wanted, seen = [effect.template for effect in effects if type(effect) is Become], set[str]()
    while waiting or wanted:
        if waiting:
            yield (parts := waiting.pop())
            wanted += [parts[c.Gun].bullet] if c.Gun in parts else []
            wanted += [parts[c.Infectious].into or _names(parts)[0]] if c.Infectious in parts else []
        elif (name := wanted.pop()) not in seen:
            seen.add(name)
            waiting.append(_by_type(world.resource(Blueprints).by_name.get(name, ())))


def _everything(world: World) -> Iterator[_Parts]:
    made = (world.components(entity) for entity in world.entities())
    return map(_by_type, (*made, *world.resource(Blueprints).by_name.values()))


def _by_type(components: Iterable[Any]) -> _Parts:
    return {type(part): part for part in components}


def _names(parts: _Parts) -> tuple[str, ...]:
    """Its template's name, then its tags."""
    return parts.get(c.Template, c.Template("")).name, *parts.get(c.Tags, c.Tags()).names
