"""What a level's rules and plug-ins could do, which decides what the solver may take as proven."""

from collections.abc import Iterator
from typing import Any

import ecs_games.components as c
from ecs_games.components.identity import Blueprints
from ecs_games.components.rules import Condition, Rule, Rules
from ecs_games.ecs import World
from ecs_games.search_limits import HARMLESS_EFFECTS
from ecs_games.simulation import Simulation
from ecs_games.systems.entities import SEAT_NAME, Become, Change, Remove
from ecs_games.systems.health import Damage, Heal
from ecs_games.systems.outcome import Draw, Lose

HARMFUL_EFFECTS = (Lose, Draw, Damage)
_LOOKS = (c.Appearance, c.Particles, c.Sounds, c.Messages, c.Icon)
_ON_THE_WAY = (c.Seat, c.Solid, c.Door, c.KeyItem, c.Goal, c.Inventory)
"""What a plan over tiles and keys is made of."""


def has_plugin_systems(simulation: Simulation) -> bool:
    modules = (str(getattr(system.run, "__module__", "")) for system in simulation.registry.schedule())
    return not all(module.startswith("ecs_games.systems.") for module in modules)


def is_cosmetic(effect: Any) -> bool:
    return isinstance(effect, HARMLESS_EFFECTS) or (
        isinstance(effect, Change) and set(effect.components) <= set(_LOOKS)
    )


def conditions(world: World) -> Iterator[Condition]:
    yield from (rule.if_ for rule in world.resource(Rules).rules if rule.if_)
    blueprints = (part for parts in world.resource(Blueprints).by_name.values() for part in parts)
    hidden = (
        *(part for _, part in world.query(c.Hidden)),
        *(part for part in blueprints if isinstance(part, c.Hidden)),
    )
    yield from (part.until for part in hidden if part.until)


def unplanned_help(simulation: Simulation) -> str | None:
    """Something beside walking, keys and doors that might win the level or open a way, in an author's words."""
    world = simulation.world
    if has_plugin_systems(simulation):
        return "a plug-in's system"
    for rule in world.resource(Rules).rules:
        if not all(_cannot_help(world, rule, effect) for effect in rule.do):
            return f"the rule at {rule.place}"
    for entity, germ in world.query(c.Infectious):
        strain = germ.into or world.get(entity, c.Template).name
        if _matters(world, strain) or not germ.targets or any(_matters(world, name) for name in germ.targets):
            return "infection"
    for entity in world.entities():
        parts = set(map(type, world.components(entity)))
        if c.Seat not in parts and parts & set(_ON_THE_WAY) and parts & {c.Velocity, c.Bullet, c.Health}:
            return f'"{world.get(entity, c.Template).name}", which can move or die,'
    guns = [gun.bullet for _, gun in world.query(c.Gun)]
    return "a bullet" if any(_matters(world, name) for name in guns) else None


def _cannot_help(world: World, rule: Rule, effect: Any) -> bool:
    if is_cosmetic(effect) or isinstance(effect, (*HARMFUL_EFFECTS, Heal)):
        return True
    if not isinstance(effect, Remove | Become) or (isinstance(effect, Become) and _matters(world, effect.template)):
        return False
    known = dict(zip(("self", "other"), rule.when.filters if rule.when else (), strict=False))
    target = known.get(effect.target, effect.target)
    return target not in ("self", "other") and not _matters(world, target)


def _matters(world: World, selector: str) -> bool:
    """Whether the selector could ever name a seat, a wall, a key or a goal."""
    made = [world.components(entity) for entity in world.entities()]
    for parts in (*made, *world.resource(Blueprints).by_name.values()):
        found = {type(part): part for part in parts}
        names = (*found.get(c.Tags, c.Tags()).names, found.get(c.Template, c.Template("")).name)
        if selector in names and not found.keys().isdisjoint(_ON_THE_WAY):
            return True
    return bool(SEAT_NAME.fullmatch(selector))
