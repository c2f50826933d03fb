"""All that a level has or may come to have, and whether a planner's picture of it is whole.

It fails closed: whatever is present and has not declared itself to that planner is a doubt.
"""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ecs_games.components.expressions import Formulas
from ecs_games.components.goal import Goal
from ecs_games.components.identity import Blueprints, Template
from ecs_games.components.input import Seat
from ecs_games.components.keys import Inventory, KeyItem
from ecs_games.components.rules import Condition, Rule, Rules, chooser_of
from ecs_games.components.terrain import Solid, TileMap
from ecs_games.ecs import Clock, World
from ecs_games.ecs.declarations import COSMETIC, Declaration
from ecs_games.ecs.registry import Mechanics
from ecs_games.systems.shared.mentions import (
    components_named_in,
    components_read_by,
    expressions_in,
    templates_in,
    values_in,
)
from ecs_games.systems.shared.selectors import SEAT_NAME, names_of

Parts = Mapping[type, Any]
_UNDECLARED = Declaration()
_ON_THE_WAY = (Seat, Solid, KeyItem, Goal, Inventory)
"""What a walk over tiles and keys is made of."""


@dataclass(frozen=True)
class Circumstances:
    """Where a component or an effect stands, for the functions of `unless`."""

    vital: Container[str]
    """The templates and tags of seats, walls, keys, goals and whoever carries keys."""
    cosmetic: Container[type]
    """The components that change only what is shown."""
    parts: Parts = field(default_factory=dict)
    """For a component, all that its entity has."""
    rule: Rule | None = None
    """For an effect, its rule."""

    @property
    def on_the_way(self) -> bool:
        """Whether the entity is a wall, a key or a goal."""
        return Seat not in self.parts and not self.parts.keys().isdisjoint(_ON_THE_WAY)

    def may_be_vital(self, target: str) -> bool:
        """Whether a selector or a target could ever name one of the vital."""
        rule = self.rule
        plain = rule and rule.when and not rule.each and not chooser_of(rule.when.event)
        filters = rule.when.filters if plain and rule and rule.when else ()
        if not isinstance(target, str):
            return True  # an expression
        target = dict(zip(("self", "other"), filters, strict=False)).get(target, target)
        return target in ("self", "other") or target in self.vital or bool(SEAT_NAME.fullmatch(target))


class Outlook:
    def __init__(self, world: World) -> None:
        self._world, self._registry = world, world.resource(Mechanics).registry
        self.rules: list[Rule] = []
        """Those that can run: a template's only if the level may have such an entity."""
        tilemap = world.resource(TileMap)
        terrain = [tilemap.tiles[char] for char in sorted(set().union(*tilemap.rows))]
        self._cast = self._with_newcomers([*terrain, *(by_type(world.components(item)) for item in world.entities())])
        self._effects = [(rule, effect) for rule in self.rules for effect in rule.effects]
        expressions = (*expressions_in(self.rules), *world.peek(Formulas).in_components.values())
        self._reads = [expression.reads for expression in expressions]
        landmarks = (parts for parts in self._cast if not parts.keys().isdisjoint(_ON_THE_WAY))
        vital = {name for parts in landmarks for name in names_of(world, parts)}
        self._cosmetic = {kind for kind, item in self._registry.declarations.items() if COSMETIC in item.planners}
        self._anywhere = Circumstances(vital, self._cosmetic)

    def doubt(self, planner: str, modelled: Container[Any] = ()) -> str | None:
        """The first thing that may act in ways that the planner does not know of, in an author's words.

        `modelled` are effects that the planner has seen to itself.
        """
        for rule, effect in self._effects:
            if (
                effect not in modelled
                and self._objection(effect, planner, replace(self._anywhere, rule=rule)) is not None
            ):
                return f"the rule at {rule.place}"
        for function in (function for reads in self._reads for function in reads.functions):
            if not function.declared.covers(planner):
                return f'the function "{function.name}"'
        for parts in self._cast:
            circumstances, name = replace(self._anywhere, parts=parts), parts.get(Template, Template("")).name
            for kind, part in parts.items():
                if (objection := self._objection(part, planner, circumstances)) is not None:
                    return f'"{name}", which {objection or f"has {kind.__name__}"},'
        return self.doubtful_system(planner)

    def doubtful_system(self, planner: str) -> str | None:
        """Of those that are awake by now, or that the level could wake."""
        kinds = self._kinds_to_come()
        for system in self._registry.replaced:
            if system.is_woken_by(kinds):
                return f'the system "{system.name}", which a plug-in replaces,'
        for system in self._world._systems:
            if system.is_woken_by(kinds) and not system.declared.covers(planner):
                return f'the system "{system.name}" of "{system.mechanic}"'
        return None

    def is_cosmetic(self, effect: Any) -> bool:
        return self._objection(effect, COSMETIC, self._anywhere) is None

    def only_shown(self) -> set[type]:
        """The components and resources on which nothing depends."""
        return (self._cosmetic | {Clock}) - self.read_whole() - self._noticed_by_rules()

    def _noticed_by_rules(self) -> set[type]:
        """What is shown can decide after all: a rule may compare a field of it, or wait for its mechanic's event."""
        rules, declarations = self.rules, self._registry.declarations
        compared = {name for _, effect in self._effects for name in components_read_by(effect)}
        compared.update(kind.__name__ for reads in self._reads for kind in reads.components)
        heard = {declarations[rule.when.event].mechanic for rule in rules if rule.when}
        return {kind for kind in self._cosmetic if kind.__name__ in compared or declarations[kind].mechanic in heard}

    def read_whole(self) -> set[type]:
        """What systems and effects say that they read."""
        kinds = self._kinds_to_come()
        declared = [system.declared for system in self._world._systems if system.is_woken_by(kinds)]
        declared += [self._declared(effect) for _, effect in self._effects]
        declared += [function.declared for reads in self._reads for function in reads.functions]
        return {kind for declaration in declared for kind in declaration.reads}

    def tested_counters(self) -> set[str]:
        """Those on which anything could ever depend."""
        everything = [*self.rules, *(part for parts in self._cast for part in parts.values())]
        tests = (value for thing in everything for value, _ in values_in(thing) if isinstance(value, Condition))
        compared = {name for test in tests for name in (*test.at_least, *test.at_most, *test.exactly)}
        return compared.union(*(reads.counters for reads in self._reads))

    def _declared(self, thing: Any) -> Declaration:
        """By its exact type, since a subclass may do anything."""
        return self._registry.declarations.get(type(thing), _UNDECLARED)

    def _objection(self, thing: Any, planner: str, circumstances: Circumstances) -> str | None:
        """None if the planner may rely on it, and else why not, which may be empty."""
        declared, objection = self._declared(thing), ""
        for name in (COSMETIC, planner):
            if name in declared.planners:
                exception = declared.unless.get(name)
                if not (objection := exception(thing, circumstances) or "" if exception else ""):
                    return None
        return objection

    def _with_newcomers(self, present: list[Parts]) -> list[Parts]:
        """And the templates that effects and components name, and the components that effects give."""
        blueprints, seen = self._world.resource(Blueprints).by_name, set[str]()
        cast = list(present)

        def invite(thing: Any) -> None:
            for name in sorted(templates_in(thing) - seen):
                seen.add(name)
                cast.append(by_type(blueprints.get(name, ())))

        def bring_rules(template: str | None) -> None:
            for number, rule in list(waiting.items()):
                if rule.owners is None or template in rule.owners:
                    del waiting[number]
                    invite(rule.effects)

        rules = self._world.resource(Rules).rules
        waiting = dict(enumerate(rules))
        bring_rules(None)
        for parts in cast:  # which grows meanwhile
            bring_rules(parts.get(Template, Template("")).name)
            for part in parts.values():
                invite(part)
        self.rules += [rule for number, rule in enumerate(rules) if number not in waiting]
        return cast

    def _kinds_to_come(self) -> set[type]:
        kinds = {*self._world._ever_held, *(kind for parts in self._cast for kind in parts)}
        for _, effect in self._effects:
            kinds.update(self._declared(effect).adds, components_named_in(effect))
        while True:
            woken = [system for system in self._world._systems if system.is_woken_by(kinds)]
            more = {kind for system in woken for kind in system.declared.adds}
            more.update(brought for kind in kinds for brought in getattr(kind, "brings", ()))
            if more <= kinds:
                return kinds
            kinds |= more


def by_type(components: Iterable[Any]) -> Parts:
    return {type(part): part for part in components}


def moves_a_landmark(part: Any, around: Circumstances) -> str | None:
    """For `unless`, on a component by which an entity can leave its tile or the world."""
    return "can move or die" if around.on_the_way else None
