"""Expressions, as they stand in rules and components once they are loaded."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

from ecs_games.ecs import Internal
from ecs_games.ecs.declarations import Function
from ecs_games.ecs.fields import Means
from ecs_games.errors import ContentError, Place, error_at

NUMBER, TRUTH, TEXT, ENTITY, PLACE = "number", "truth", "text", "entity", "place"
NOBODY = 0
"""The value of an entity where there is none."""

Entity = Annotated[int, Means(ENTITY)]
"""An entity's id, or 0 for none."""
MapPlace = Annotated[tuple[int, int], Means(PLACE)]
"""A tile's column and row. It may lie outside the map."""

Run = Callable[[Any, Any], Any]
"""Takes a world and a cause."""


class Skipped(Exception):
    """What was to be read is not there, so the rule or the effect is left out. The message says what."""


@dataclass
class Reads:
    """All that an expression's value can depend on."""

    counters: set[str] = field(default_factory=set)
    components: set[type] = field(default_factory=set)
    functions: list[Function] = field(default_factory=list)
    event: set[str] = field(default_factory=set)
    """The event's fields, as `side` or `place.column`."""
    parts: list[tuple[str, str, Run]] = field(default_factory=list)
    """For a trace: the text, the kind and the value of each name and call that involves no chance."""
    size: int = 0
    """How many operations and names it has."""
    is_constant: bool = True


class Expression:
    """It is equal to another of the same text from the same game, and stands as that text in the state and in saves."""

    __slots__ = ("_run", "kind", "place", "reads", "text")

    def __init__(self, text: str, place: Place, kind: str, run: Run, reads: Reads) -> None:
        self.text, self.place, self.kind, self._run, self.reads = text, place, kind, run, reads

    def value(self, world: Any, cause: Any) -> Any:
        """Raises Skipped, or ContentError if it cannot be worked out."""
        try:
            return self._run(world, cause)
        except ZeroDivisionError:
            raise self.error("this divides by zero", 'guard it: "a / b if b else 0"') from None
        except OverflowError:
            raise self.error("a number in this has grown too large") from None
        except ValueError as error:
            raise self.error(f"this cannot be worked out: {error}") from None

    def error(self, message: str, remedy: str = "") -> ContentError:
        return error_at(self.place, message, remedy)

    @property
    def saved_as(self) -> str:
        return f"{self.place.source.game}: {self.text}" if self.place.source.game else self.text

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Expression) and self.saved_as == other.saved_as

    def __hash__(self) -> int:
        return hash(self.text)

    def __repr__(self) -> str:
        return self.text

    def __deepcopy__(self, memo: Any) -> "Expression":
        return self


class Computed(Expression):
    """Stands for a value of an effect, which gets the result in its place each time that it is applied."""

    __slots__ = ()


@dataclass(frozen=True, eq=False)
class Assignable:
    """A variable or a field of some entity, as a key of `set` and `add`."""

    owner: Expression
    component: type
    name: str
    text: Internal[str]
    fit: Internal[Callable[[Any], Any]]
    """Makes a number the field's type, and raises ValueError if it is out of bounds."""


@dataclass(frozen=True, eq=False)
class Formulas:
    """The level's expressions that are found by their text."""

    in_texts: Mapping[str, Expression] = field(default_factory=dict)
    """By what stands between the braces."""
    in_components: Mapping[str, Expression] = field(default_factory=dict)
    """By how a save names them."""
