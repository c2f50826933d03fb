"""Counts timers down, and lets rules change them and the counters."""

from dataclasses import dataclass
from typing import Annotated, Any

from ecs_games.components.counters import Counters, CounterSettings, TimerEnded, Timers
from ecs_games.components.expressions import Assignable
from ecs_games.components.rules import Cause
from ecs_games.components.values import Amount, TimerName
from ecs_games.components.variables import Vars
from ecs_games.ecs import Registry, World, ticks
from ecs_games.ecs.declarations import COSMETIC, EVERY_PLANNER, SEARCH
from ecs_games.ecs.fields import Names
from ecs_games.systems.shared.assigning import assign, value_at
from ecs_games.systems.shared.outlook import Circumstances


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
    """Adds to counters, variables and fields: `add: {score: 10, self.ammo: -1}`."""

    amounts: dict[Annotated[Any, Names("added to")], float]
    """What to add to each. It may be negative."""

    bare = "amounts"

    def apply(self, world: World, cause: Cause) -> None:
        assign(world, cause, {key: value_at(world, cause, key) + amount for key, amount in self.amounts.items()})


@dataclass(frozen=True)
class Set:
    """Sets counters, variables and fields: `set: {score: 0, other.Velocity.y: -9}`. It reads all before it writes."""

    values: dict[Annotated[Any, Names("assigned")], Any]
    """The value of each."""

    bare = "values"

    def apply(self, world: World, cause: Cause) -> None:
        assign(world, cause, self.values)


@dataclass(frozen=True)
class StartTimer:
    """Starts timers afresh: `start_timer: {clock: 30}`."""

    seconds: dict[TimerName, Amount]
    """The time of each. 0 stops it."""

    bare = "seconds"

    def apply(self, world: World, cause: Cause) -> None:
        for name, seconds in self.seconds.items():
            world.resource(Timers).ticks_left[name] = timer_ticks(seconds)


def _changes_an_entity(effect: Add | Set, around: Circumstances) -> str | None:
    """A variable, like a counter, matters only through the rules that read it."""
    keys = effect.amounts if isinstance(effect, Add) else effect.values
    kinds = [key.component for key in keys if isinstance(key, Assignable)]
    return None if all(kind is Vars or kind in around.cosmetic for kind in kinds) else "changes an entity"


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
    registry.effect(Add, solver=(COSMETIC, SEARCH), unless={COSMETIC: _changes_an_entity})
    registry.effect(Set, solver=(COSMETIC, SEARCH), unless={COSMETIC: _changes_an_entity})
    registry.effect(StartTimer, solver=COSMETIC)
    registry.system(run_timers, phase="rules", needs=[Timers])
