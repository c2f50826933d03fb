"""Reads what a dataclass's docstrings say of it and of its fields."""

import ast
import dataclasses
import inspect
import itertools
import textwrap
from collections.abc import Callable
from typing import Any

from ecs_games.ecs.fields import per_class


def summary_of(kind: Callable[..., Any]) -> str:
    text = kind.__doc__ or ""
    # `dataclass` gives a class with no docstring its signature for one.
    return "" if text.startswith(f"{kind.__name__}(") else _one_line(text)


@per_class
def field_docs(kind: type) -> dict[str, str]:
    """The text under each field, by the field's name. Python keeps it only in the source."""
    found: dict[str, str] = {}
    for parent in filter(dataclasses.is_dataclass, reversed(kind.__bases__)):
        found |= field_docs(parent)
    for pair in itertools.pairwise(_statements(kind)):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                found[name] = _one_line(text)
    return found


def _statements(kind: type) -> list[ast.stmt]:
    try:
        definition = ast.parse(textwrap.dedent(inspect.getsource(kind))).body[0]
    except (OSError, TypeError, SyntaxError):
        return []
    return definition.body if isinstance(definition, ast.ClassDef) else []


def _one_line(text: str) -> str:
    return " ".join(text.split())
