"""Reads one scalar by its field's type. What is unusual or wrong goes to pydantic, which is slow to import."""

import dataclasses
import enum
import functools
import operator
import re
import typing
from typing import Any, Literal

from annotated_types import Ge, Gt, Le, Lt

from ecs_games.ecs.fields import Mark, Means, Names, unwrap
from ecs_games.errors import suggest

_WANTED = {float: "a number", int: "a whole number", bool: "true or false", str: "text"}
_EXAMPLES = {float: "write digits, such as 2.5", int: "write digits, such as 3", bool: "write true or false"}
_MOST_DIGITS = 20
_USUAL_NUMBERS = {int: re.compile(r"-?[0-9]{1,15}"), float: re.compile(r"-?[0-9]{1,15}(\.[0-9]+)?")}
_BOUNDS = {
    "greater_than": "more than",
    "greater_than_equal": "at least",
    "less_than": "less than",
    "less_than_equal": "at most",
}


class BadValue(Exception):
    """A complaint that follows the name of the field, and a remedy."""

    def __init__(self, complaint: str, remedy: str = "") -> None:
        super().__init__(complaint, remedy)
        self.complaint, self.remedy = complaint, remedy


def wanted(hint: Any) -> str:
    kind = unwrap(hint)[0]
    if typing.get_origin(kind) is Literal:
        return "one of " + ", ".join(map(str, typing.get_args(kind)))
    return _WANTED.get(kind, "a single value")


def example(hint: Any) -> str:
    """A remedy for a value of the wrong kind."""
    return _EXAMPLES.get(unwrap(hint)[0], "write one value here, or delete the key")


def adapter(hint: Any) -> Any:
    from pydantic import ConfigDict, TypeAdapter

    return TypeAdapter(hint, config=ConfigDict(allow_inf_nan=False, arbitrary_types_allowed=True))


@functools.cache
def _limits(hint: Any) -> list[tuple[str, Any]] | None:
    """Such as `("ge", 0)`. None unless the type is a plain value with no other constraint."""
    kind, marks = unwrap(hint)
    bounds = [mark for mark in marks if not isinstance(mark, Mark | Names | Means)]
    if kind not in _WANTED or not all(isinstance(mark, Ge | Gt | Le | Lt) for mark in bounds):
        return None
    return [limit for mark in bounds for limit in dataclasses.asdict(mark).items()]


@functools.cache
def _validator(hint: Any) -> Any:
    """Plain values go straight to pydantic's core, which is all of it that most exported games have."""
    from pydantic_core import SchemaValidator

    if (limits := _limits(hint)) is None:
        return adapter(hint)
    kind = unwrap(hint)[0]
    schema: Any = {"type": kind.__name__} | ({"allow_inf_nan": False} if kind is float else {})
    return SchemaValidator(schema | dict(limits))


def read_scalar(text: str, hint: Any) -> Any:
    kind = unwrap(hint)[0]
    if typing.get_origin(kind) is Literal or isinstance(kind, enum.EnumMeta):
        choices = {str(getattr(choice, "value", choice)): choice for choice in typing.get_args(kind) or kind}
        if text not in choices:
            raise BadValue(f'cannot be "{text[:40]}"', suggest(text, choices))
        return choices[text]
    value = _usual(text, kind, _limits(hint))
    return _validated(text, kind, hint) if value is None else value


def _usual(text: str, kind: Any, limits: list[tuple[str, Any]] | None) -> Any:
    """A sound value that is written in the usual way, or None."""
    if limits is None:
        return None
    if kind in _USUAL_NUMBERS and _USUAL_NUMBERS[kind].fullmatch(text):
        number = kind(text)
        return number if all(getattr(operator, relation)(number, limit) for relation, limit in limits) else None
    if kind is bool and not limits:
        return {"true": True, "false": False}.get(text)
    return text if kind is str and not limits else None


def _validated(text: str, kind: Any, hint: Any) -> Any:
    from pydantic_core import ValidationError

    if kind is int and re.fullmatch(r"[-+]?\d+(\.\d*)?[eE]\+?\d{1,2}", text):
        text = f"{float(text):f}"
    try:
        value = _validator(hint).validate_python(text if kind is str else text.strip().replace("\u2212", "-"))
    except ValidationError as error:
        raise _explain(text[:40], hint, error.errors()[0]) from None
    if kind is int and abs(value) >= 10**_MOST_DIGITS:
        raise BadValue(f"must have at most {_MOST_DIGITS} digits", "write a smaller number")
    return value


def _explain(text: str, hint: Any, error: Any) -> BadValue:
    if error["type"] == "finite_number" or text.lower().lstrip("+-") in (".nan", ".inf", "nan", "inf"):
        return BadValue(f'must be a finite number, not "{text}": NaN and infinity are not allowed', example(hint))
    if error["type"] in _BOUNDS:
        bound = next(iter(error["ctx"].values()))
        remedy = "raise it" if error["type"].startswith("greater") else "lower it"
        return BadValue(f"must be {_BOUNDS[error['type']]} {bound:,.10g}, not {text}", remedy)
    if unwrap(hint)[0] in (int, float) and re.fullmatch(r"-?\d+,\d+", text):
        thousands = f"{text.replace(',', '')} for thousands" if text[-4:-3] == "," else ""
        if unwrap(hint)[0] is int:
            remedy = f"write {thousands or 'one whole number'}, or [{text.replace(',', ', ')}] where a list may stand"
            return BadValue(f'must be {wanted(hint)}, and "{text}" has a comma', remedy)
        remedy = ", or ".join(filter(None, [f"write {text.replace(',', '.')}", thousands]))
        return BadValue(f'must be {wanted(hint)}, and "{text}" has a decimal comma', remedy)
    if error["type"].endswith(("_parsing", "_from_float", "_size")):
        return BadValue(f'must be {wanted(hint)}, not "{text}"', example(hint))
    return BadValue(f'cannot be "{text}": {error["msg"]}')
