"""Counts timers down, and lets rules change them and the counters."""

from dataclasses import dataclass

from ecs_games.components.counters import Counters, CounterSettings, TimerEnded, Timers
from ecs_games.components.rules import Cause
from ecs_games.components.values import Amount, CounterName, TimerName
from ecs_games.ecs import Registry, World, ticks
from ecs_games.ecs.declarations import COSMETIC, EVERY_PLANNER


def run_timers(world: World) -> None:
    timers = world.resource(Timers).ticks_left
    for name, left in timers.items():
        if left > 0:
            timers[name] = left - 1
            if left == 1:
                world.emit(TimerEnded(name))


def timer_ticks(seconds: float) -> int:
    """A running timer lasts at least one tick, so that it does end."""
    return max(1, ticks(seconds)) if seconds else 0


@dataclass(frozen=True)
class Add:
    """Adds to counters: `add: {score: 10}`."""

    amounts: dict[CounterName, int]
    """What to add to each. It may be negative."""

    bare = "amounts"

    def apply(self, world: World, cause: Cause) -> None:
        for name, amount in self.amounts.items():
            world.resource(Counters).values[name] += amount


@dataclass(frozen=True)
class Set:
    """Sets counters: `set: {score: 0}`."""

    values: dict[CounterName, int]
    """The value of each."""

    bare = "values"

    def apply(self, world: World, cause: Cause) -> None:
        world.resource(Counters).values.update(self.values)


@dataclass(frozen=True)
class StartTimer:
    """Starts timers afresh: `start_timer: {clock: 30}`."""

    seconds: dict[TimerName, Amount]
    """The time of each. 0 stops it."""

    bare = "seconds"

    def apply(self, world: World, cause: Cause) -> None:
        for name, seconds in self.seconds.items():
            world.resource(Timers).ticks_left[name] = timer_ticks(seconds)


def _starting_timers(world: World) -> Timers | None:
    declared = world.resource(CounterSettings).timers
    return Timers({name: timer_ticks(seconds) for name, seconds in declared.items()}) if declared else None


def register(registry: Registry) -> None:
    registry.mechanic("counters", solver=EVERY_PLANNER)
    registry.settings(CounterSettings)
    registry.resource(Counters, lambda world: Counters(dict(world.resource(CounterSettings).counters)))
    registry.resource(Timers, _starting_timers)
    registry.event(TimerEnded)
    # By themselves these change only what is shown. A rule that depends on them answers for its own effects.
    registry.effect(Add, solver=COSMETIC)
    registry.effect(Set, solver=COSMETIC)
    registry.effect(StartTimer, solver=COSMETIC)
    registry.system(run_timers, phase="rules", needs=[Timers])
