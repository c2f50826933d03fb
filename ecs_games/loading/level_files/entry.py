"""One of the levels that a file holds."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ecs_games.errors import Place, Report
from ecs_games.loading.nodes import Node


class Entry(NamedTuple):
    read: Callable[[Report], Node]
    """Raises ContentError. The work is left to this, so that a file of thousands opens quickly."""
    names: Sequence[str] = ()
    """What may follow the file's `#`, besides its number."""
    key: str = ""
    """A name that outlasts a change of order, if the format gives one. Saves use it in place of the number."""


def titled(drawn: Node, title: str, place: Place) -> Node:
    """A level of a map and its title. Such a title is plain words, so it must not read as a `$key` or a `{value}`."""
    shown = title.replace("{", "(").replace("}", ")")
    heading = {"title": Node(f'"{shown}"' if shown.startswith("$") else shown, place, place, '"')}
    return Node({"map": drawn} | (heading if title and not title.isdecimal() else {}), place, place)
