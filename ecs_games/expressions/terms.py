"""What a piece of an expression compiles to, and what it is compiled against."""

import math
import operator
from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from annotated_types import Ge, Gt, Le, Lt

from ecs_games.components.expressions import ENTITY, NUMBER, PLACE, TEXT, TRUTH, Run
from ecs_games.components.values import LARGEST_COUNTER
from ecs_games.ecs import Registry, forms
from ecs_games.ecs.fields import Means

SELECTOR, ACTION = "selector", "action"
_KINDS = {int: NUMBER, float: NUMBER, bool: TRUTH, str: TEXT}
WORDS = {NUMBER: "a number", TRUTH: "true or false", TEXT: "a text", ENTITY: "an entity", PLACE: "a place"}


class Term(NamedTuple):
    kind: str
    run: Run
    choices: tuple[str, ...] = ()
    """The texts that it can be, if they are few."""


class Scope(NamedTuple):
    """What an expression can see where it stands."""

    event: type | None = None
    has_self: bool = True
    has_other: bool = False
    in_rule: bool = False
    """Only there may it draw on chance, since reading the HUD must change nothing."""


class Vocabulary(Protocol):
    """The names of one game. The methods report a wrong one themselves, at so many characters into the expression."""

    registry: Registry

    def has(self, kind: str, name: str) -> bool:
        """Whether there is a `counter`, `timer`, `variable` or `template` of this name."""

    def resolve(self, kind: str, name: str, offset: int) -> str | None:
        """The full name, or None."""


def kind_of(hint: Any) -> str | None:
    """The kind of value that a field or a parameter of this type holds. None if expressions have no such kind."""
    form = forms.form_of(hint)
    if meant := next((mark.kind for mark in form.marks if isinstance(mark, Means)), None):
        return meant
    match form:
        case forms.Union():
            kinds = {kind_of(option.hint) for option in form.without_none}
            return kinds.pop() if len(kinds) == 1 else None
        case forms.Choice():
            return _KINDS.get(type(getattr(form.choices[0], "value", form.choices[0])))
    return _KINDS.get(form.kind)


def choices_of(hint: Any) -> tuple[str, ...]:
    form = forms.form_of(hint)
    if isinstance(form, forms.Union) and len(form.without_none) == 1:
        form = form.without_none[0]
    return (
        tuple(str(getattr(choice, "value", choice)) for choice in form.choices)
        if isinstance(form, forms.Choice)
        else ()
    )


def fitting(hint: Any, what: str) -> Callable[[Any], Any]:
    """Makes a result the type of a numeric field. It raises ValueError past the field's bounds."""
    form = forms.form_of(hint)
    form = form.without_none[-1] if isinstance(form, forms.Union) else form
    if form.kind is bool:
        return bool
    signs = (
        (Ge, "ge", operator.ge, "at least"),
        (Gt, "gt", operator.gt, "more than"),
        (Le, "le", operator.le, "at most"),
        (Lt, "lt", operator.lt, "less than"),
    )
    bounds = [
        (test, getattr(mark, name), words)
        for kind, name, test, words in signs
        for mark in form.marks
        if isinstance(mark, kind)
    ]
    whole = form.kind is int

    def fit(value: float) -> float:
        if not abs(value) < LARGEST_COUNTER:
            raise ValueError(f"{what} would pass the limit of 20 digits")
        number = math.floor(value) if whole else float(value)
        for test, bound, words in bounds:
            if not test(number, bound):
                raise ValueError(f"{what} must be {words} {bound:,.10g}, not {number:,.10g}")
        return number

    return fit
