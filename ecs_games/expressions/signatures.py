"""What a function of expressions takes and gives, read from its annotations."""

import functools
import inspect
import itertools
import typing
from typing import Any, NamedTuple

from ecs_games.components.expressions import TEXT
from ecs_games.ecs import forms
from ecs_games.ecs.declarations import Function
from ecs_games.errors import error_at
from ecs_games.expressions.terms import ACTION, SELECTOR, kind_of

_CONTEXT = ("world", "cause")
_NAMED = {"selector": SELECTOR, "used action": ACTION}


class Parameter(NamedTuple):
    name: str
    kind: str
    whole: bool
    """Whether a number is rounded down for it."""
    default: Any


class Signature(NamedTuple):
    name: str
    context: tuple[str, ...]
    """Which of `world` and `cause` it takes first."""
    parameters: tuple[Parameter, ...]
    rest: Parameter | None
    result: str

    @property
    def fewest(self) -> int:
        return sum(item.default is inspect.Parameter.empty for item in self.parameters)

    def __str__(self) -> str:
        listed = [
            item.name + ("" if item.default is inspect.Parameter.empty else f"={item.default}")
            for item in self.parameters
        ]
        return f"{self.name}({', '.join([*listed, *['...'] * bool(self.rest)])})"


@functools.lru_cache(maxsize=256)
def signature_of(function: Function) -> Signature:
    """Raises ContentError if an annotation is missing, or is of a type that expressions lack."""
    given = list(inspect.signature(function.call).parameters.values())
    context = tuple(item.name for item in itertools.takewhile(lambda item: item.name in _CONTEXT, given))
    try:
        hints = typing.get_type_hints(function.call, include_extras=True)
    except NameError as error:
        raise error_at(None, f'the function "{function.name}" has the unknown type "{error.name}"') from None

    def kind(name: str) -> str:
        found = name in hints and (_NAMED.get(forms.form_of(hints[name]).names or "") or kind_of(hints[name]))
        if not found:
            what = "its result" if name == "return" else f'"{name}"'
            remedy = "annotate it as float, int, bool, str, Entity, MapPlace or Selector"
            raise error_at(None, f'the function "{function.name}" gives {what} no type that expressions have', remedy)
        return found

    listed = [
        Parameter(item.name, kind(item.name), hints[item.name] is int, item.default) for item in given[len(context) :]
    ]
    rest = listed.pop() if given and given[-1].kind is inspect.Parameter.VAR_POSITIONAL else None
    return Signature(
        function.name, context, tuple(listed), rest, TEXT if kind("return") in _NAMED.values() else kind("return")
    )
