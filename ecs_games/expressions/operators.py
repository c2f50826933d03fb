"""The closures of operators and calls, once their operands are compiled and checked."""

import ast
import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ecs_games.components.expressions import Run

ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}
EQUALITY: dict[type, Callable[[Any, Any], Any]] = {ast.Eq: operator.eq, ast.NotEq: operator.ne}
ORDER: dict[type, Callable[[Any, Any], Any]] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


@dataclass(frozen=True)
class Constant:
    """A class, so that what takes one can use its value and spare the call."""

    value: Any

    def __call__(self, world: Any, cause: Any) -> Any:
        return self.value


def unary(function: Callable[[Any], Any], operand: Run) -> Run:
    return lambda world, cause: function(operand(world, cause))


def binary(function: Callable[[Any, Any], Any], left: Run, right: Run) -> Run:
    if isinstance(right, Constant):
        value = right.value
        return lambda world, cause: function(left(world, cause), value)
    return lambda world, cause: function(left(world, cause), right(world, cause))


def chain(tests: Sequence[Callable[[Any, Any], Any]], operands: Sequence[Run]) -> Run:
    """As `a < b < c`, which works `b` out once."""
    if len(tests) == 1:
        return binary(tests[0], *operands)

    def run(world: Any, cause: Any) -> bool:
        left = operands[0](world, cause)
        for test, operand in zip(tests, operands[1:], strict=True):
            if not test(left, left := operand(world, cause)):
                return False
        return True

    return run


def until(wanted: bool, operands: Sequence[Run]) -> Run:
    """The first value that is true, as for `or`, or false, as for `and`; or else the last."""

    def run(world: Any, cause: Any) -> Any:
        for operand in operands:
            if bool(value := operand(world, cause)) is wanted:
                break
        return value

    return run


def choice(test: Run, then: Run, otherwise: Run) -> Run:
    return lambda world, cause: then(world, cause) if test(world, cause) else otherwise(world, cause)


def call(function: Callable[..., Any], context: Sequence[str], arguments: Sequence[Run]) -> Run:
    """The usual shapes are spelt out, since a list of arguments takes as long to build as most functions to run."""
    match tuple(context), arguments:
        case ("world",), [a]:
            return lambda world, cause: function(world, a(world, cause))
        case ("world",), [a, Constant(second)]:
            return lambda world, cause: function(world, a(world, cause), second)
        case (), [a, Constant(second), Constant(third)]:
            return lambda world, cause: function(a(world, cause), second, third)
        case ("world",), [a, b]:
            return lambda world, cause: function(world, a(world, cause), b(world, cause))
        case (), [a, b, c]:
            return lambda world, cause: function(a(world, cause), b(world, cause), c(world, cause))
    first = [(lambda world, cause: world) if name == "world" else (lambda world, cause: cause) for name in context]
    everything: list[Run] = [*first, *arguments]
    return lambda world, cause: function(*[argument(world, cause) for argument in everything])
