"""Taking damage, and what becomes of the dead."""

from dataclasses import dataclass

from ecs_games.components.expressions import Assignable
from ecs_games.components.health import Dead, Died, Health, Hit, Hurt
from ecs_games.components.identity import Removed
from ecs_games.components.input import Seat
from ecs_games.components.invulnerability import Invulnerable
from ecs_games.components.rules import Cause
from ecs_games.components.space import Hitbox, Velocity
from ecs_games.components.values import Count, Target
from ecs_games.ecs import Registry, World, ticks
from ecs_games.ecs.declarations import SEARCH, WALKING
from ecs_games.ecs.fields import snake_name
from ecs_games.systems.shared.cast import cast_of, is_changed_by_rules, members_meant
from ecs_games.systems.shared.level import Level
from ecs_games.systems.shared.mentions import templates_in, values_in
from ecs_games.systems.shared.outlook import moves_a_landmark
from ecs_games.systems.shared.selectors import select


def take_hits(world: World) -> None:
    for hit in world.events(Hit):
        _hurt(world, hit)


def bury_the_dead(world: World) -> None:
    """A seat stays, with no body, so that the HUD and the camera still have it."""
    for entity, _ in world.query(Dead):
        if world.has(entity, Seat):
            for kind in (Hitbox, Velocity):
                world.remove(entity, kind)
        else:
            world.add(entity, Removed())


def _hurt(world: World, hit: Hit) -> None:
    entity = hit.entity
    health = world.find(entity, Health)
    if not (health and hit.damage) or world.has(entity, Dead) or world.vetoes(entity, Hit):
        return
    _take_points(world, entity, health, hit.damage, hit.other)


def _take_points(world: World, entity: int, health: Health, damage: int, by: int | None = None) -> None:
    lost = min(health.points, damage)
    health.points -= lost
    world.emit(Hurt(entity, lost, by))
    if health.points == 0:
        world.add(entity, Dead())
        world.emit(Died(entity, by))
    elif grace := ticks(health.grace):
        world.add(entity, Invulnerable(grace + 1))  # one wears off before this tick ends


@dataclass(frozen=True)
class Damage:
    """Takes health from entities that are not invulnerable."""

    amount: Count = 1
    """In points."""
    target: Target = "self"
    """From whom."""

    bare = "amount"

    def apply(self, world: World, cause: Cause) -> None:
        for entity in select(world, self.target, cause):
            _hurt(world, Hit(entity, self.amount))


@dataclass(frozen=True)
class Kill:
    """Takes all the health of entities, even of invulnerable ones: for pits and presses."""

    target: Target = "self"
    """Whom."""

    bare = "target"

    def apply(self, world: World, cause: Cause) -> None:
        for entity in select(world, self.target, cause):
            if (health := world.find(entity, Health)) and not world.has(entity, Dead):
                _take_points(world, entity, health, health.points)


@dataclass(frozen=True)
class Heal:
    """Gives health back to the living, up to their most."""

    amount: Count = 1
    """In points."""
    target: Target = "self"
    """To whom."""

    bare = "amount"

    def apply(self, world: World, cause: Cause) -> None:
        for entity in select(world, self.target, cause):
            if (health := world.find(entity, Health)) and not world.has(entity, Dead):
                health.points = min(health.max, health.points + self.amount)


def _points_go_through_hits(level: Level) -> None:
    for rule in level.rules:
        for key, _ in values_in(rule.effects):
            if isinstance(key, Assignable) and (key.component, key.name) == (Health, "points"):
                level.warn(
                    rule, f"writing {key.text} neither kills at 0 nor stops at the most", 'use "damage" or "heal"'
                )


def _self_can_be_hurt(level: Level) -> None:
    """Only of `self`: a trap's rule may rightly meet others that cannot be hurt."""
    harms = [
        (rule, effect)
        for rule in level.rules
        for effect in rule.effects
        if isinstance(effect, Damage | Kill) and effect.target == "self"
    ]
    cast = cast_of(level) if harms and not is_changed_by_rules(level, Health) else []
    for rule, effect in harms:
        victims = members_meant(level, cast, rule, "self")
        may_turn = any(getattr(item, "target", None) == "self" and templates_in(item) for item in rule.effects)
        if victims and not may_turn and not any(Health in victim.parts for victim in victims):
            message = (
                f'"{snake_name(type(effect))}" does nothing here: self is "{victims[0].template}", which has no Health'
            )
            level.warn(rule, message, 'give it "Health: {}", name another target, or use "remove: self"')


def register(registry: Registry) -> None:
    registry.mechanic("health", solver=(WALKING, SEARCH))
    registry.component(Health, unless={WALKING: moves_a_landmark})
    registry.component(Dead, unless={WALKING: moves_a_landmark})
    registry.event(Hit)
    registry.event(Hurt)
    registry.event(Died)
    registry.effect(Damage)
    registry.effect(Kill)
    registry.effect(Heal)
    registry.system(take_hits, phase="rules", needs=[Health], adds=[Dead, Invulnerable])
    registry.system(bury_the_dead, phase="clean-up", needs=[Dead], adds=[Removed])
    registry.check(_points_go_through_hits)
    registry.visuals("ecs_games.systems.rendering.visuals.health")
    registry.check(_self_can_be_hurt)
