"""The functions of expressions that take only numbers."""

import math

from ecs_games.algorithms.angles import direction
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import EVERY_PLANNER


def least(first: float, second: float, *others: float) -> float:
    """The smallest."""
    return min(first, second, *others)


def most(first: float, second: float, *others: float) -> float:
    """The largest."""
    return max(first, second, *others)


def magnitude(number: float) -> float:
    """Without its sign."""
    return abs(number)


def sign(number: float) -> int:
    """-1, 0 or 1."""
    return (number > 0) - (number < 0)


def floor(number: float) -> int:
    """Rounded down."""
    return math.floor(number)


def nearest_whole(number: float) -> int:
    """The nearest whole number. A half goes up."""
    return math.floor(number + 0.5)


def clamp(number: float, low: float, high: float) -> float:
    """The number, but no less than `low` and no more than `high`."""
    return max(low, min(high, number))


def sqrt(number: float) -> float:
    """The square root."""
    if number < 0:
        raise ValueError(f"{number:g} has no square root")
    return math.sqrt(number)


def sin(degrees: float) -> float:
    """The sine."""
    return direction(degrees)[1]


def cos(degrees: float) -> float:
    """The cosine."""
    return direction(degrees)[0]


def chance(world: World, share: float) -> bool:
    """True that often, from 0 for never to 1 for always. It follows the seed."""
    return world.random("rules").random() < share


def random(world: World, low: int, high: int) -> int:
    """A whole number, both ends included. It follows the seed."""
    if high < low:
        raise ValueError(f"there is no whole number from {low} to {high}")
    return low + world.random("rules").below(high - low + 1)


def register(registry: Registry) -> None:
    registry.mechanic("arithmetic", solver=EVERY_PLANNER)
    for name, function in (("min", least), ("max", most), ("abs", magnitude), ("round", nearest_whole)):
        registry.function(function, name=name)
    for plain in (sign, floor, clamp, sqrt, sin, cos):
        registry.function(plain)
    registry.function(chance, uses_chance=True)
    registry.function(random, uses_chance=True)
