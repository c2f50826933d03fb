"""Rings entities' own timers, and beats time for `every`."""

from ecs_games.components.clocks import Every, Rang, Timer
from ecs_games.components.turns import Turns
from ecs_games.ecs import TICKS_PER_SECOND, Clock, Registry, World
from ecs_games.ecs.declarations import EVERY_PLANNER
from ecs_games.ecs.world import WORLD_ENTITY
from ecs_games.systems.shared.level import Level
from ecs_games.systems.shared.mentions import components_named_in
from ecs_games.systems.shared.rulebook import rulebook_of


def ring_timers(world: World) -> None:
    in_turns = world.has(WORLD_ENTITY, Turns)
    if in_turns and any(hasattr(event, "begins_a_move") for event in world.events()):
        return
    for entity, timer in world.query(Timer):
        if timer.running:
            timer.elapsed += 1
            if timer.elapsed >= (timer.turns if in_turns else timer.seconds * TICKS_PER_SECOND - 0.5):
                timer.running, timer.elapsed = timer.repeat, 0
                world.emit(Rang(entity))


def beat_time(world: World) -> None:
    """A period that is no whole number of ticks is kept on average."""
    now, runners = world.resource(Clock).tick, rulebook_of(world).by_event.get(Every, ())
    if not world.has(WORLD_ENTITY, Turns):
        for seconds in sorted(
            {period for runner in runners if runner.rule.when for period in runner.rule.when.filters}
        ):
            period = max(1.0, round(seconds * TICKS_PER_SECOND, 6))
            if now // period != (now - 1) // period:
                world.emit(Every(seconds))


def _clocks_can_ring(level: Level) -> None:
    given = any(Timer in components_named_in(effect) for rule in level.rules for effect in rule.effects)
    timed = {name for name, parts in level.templates.items() if Timer in parts}
    timed.update(entity.template for entity in level.entities if entity.find(Timer))
    for rule in level.rules:
        if rule.waits_for(Every) and level.turns:
            level.warn(
                rule, "this rule can never run: no time passes in a turn game", 'use "moved", or a Timer with "turns"'
            )
        elif rule.waits_for(Rang) and not given and not (timed & rule.owners if rule.owners else timed):
            level.warn(
                rule, "this rule can never run: nothing that it is about has a Timer", 'add "Timer: {seconds: 1}"'
            )
    for name in level.used_templates:
        if (timer := level.templates[name].get(Timer)) is None:
            continue
        if level.turns and timer.seconds != Timer().seconds and timer.turns == Timer().turns:
            level.warn(name, 'in a turn game a Timer counts "turns", and not "seconds"', 'write "Timer: {turns: 3}"')
        elif not level.turns and timer.turns != Timer().turns and timer.seconds == Timer().seconds:
            level.warn(name, 'in real time a Timer counts "seconds", and not "turns"', 'write "Timer: {seconds: 3}"')


def register(registry: Registry) -> None:
    registry.mechanic("clocks", solver=EVERY_PLANNER)
    registry.component(Timer)
    registry.event(Rang)
    registry.event(Every)
    registry.system(ring_timers, phase="rules", needs=[Timer])
    registry.system(beat_time, phase="rules", needs=[Every])
    registry.check(_clocks_can_ring)
