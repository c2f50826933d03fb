"""The names that one level knows and uses. Each is checked against what exists, and spelt in full: `maze/red_key`."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar, cast

from ecs_games.components.bumps import MAP_EDGE
from ecs_games.components.expressions import Expression
from ecs_games.components.fonts import Face
from ecs_games.components.sheets import Sheet
from ecs_games.ecs import Registry
from ecs_games.errors import Place, Report, suggest
from ecs_games.expressions.terms import Scope
from ecs_games.loading import asset_names, name_kinds, text_names
from ecs_games.loading.folder import GameSources
from ecs_games.loading.nodes import Node
from ecs_games.loading.readings import Reading, Step
from ecs_games.loading.usage import Usage
from ecs_games.systems.shared.selectors import SEAT_NAME

T = TypeVar("T")
_EDGE_ADVICE = f'only "bumped" meets the edge of the map, as its second name: "bumped: [hero, {MAP_EDGE}]"'
_RESOLVERS: dict[str, Callable[..., str | None]] = {
    name.removeprefix("resolve_").replace("_", " "): function
    for module in (name_kinds, asset_names, text_names)
    for name, function in vars(module).items()
    if name.startswith("resolve_")
}
"""By the kind of name: `Names("new tag")` goes to `resolve_new_tag`."""


class NameBook:
    """A reader asks and tells it everything through `_step`, which is what lets `recall` stand in for the reader."""

    def __init__(self, sources: GameSources, registry: Registry, report: Report) -> None:
        self.sources = sources
        self.registry = registry
        self.report = report
        self.templates: set[str] = set(sources.templates)
        self.declared: defaultdict[str, set[str]] = defaultdict(set)
        """The names that settings bring in, such as the counters, by their kind."""
        self.tags: set[str] = set()
        self.used_templates: set[str] = set()
        self.used_terrains: set[str] = set()
        """Those that rules put on the map."""
        self.used_events: set[str] = set()
        """Those that components have cues for."""
        self.usage = Usage()
        self.owner: str | None = None
        """The template whose rules are being read."""
        self.scope = Scope()
        """What an expression may be about, where the reader now is."""
        self.formulas: dict[str, Expression] = {}
        """The expressions that components hold, by how a save spells them."""
        self._steps: list[Step] | None = None
        self.assets: dict[str, Path] = {}
        self.faces: dict[str, Face] = {}
        self.texts: dict[Place, str] = {}
        """What is shown to players."""
        self.asset_places: dict[tuple[str, Path], Place] = {}
        """Where each asset, by its kind and its file, is first named."""
        self.sheets: dict[str, Sheet] = {}
        self.check_expression: Callable[[str, Place], None] = lambda placeholder, place: None
        """The reader of expressions takes those that stand in texts."""
        self.selectors: list[tuple[str, Place, tuple[str, ...]]] = []
        """Each with the other words that could stand there."""
        for gap in sources.gaps.get("template", ()):
            report.add(gap)
            report.skipped.update(line.partition(":")[0] for line in (gap.place.source.lines if gap.place else ()))

    def resolve(self, kind: str, name: str, place: Place) -> str | None:
        """The full name, or None once the mistake is reported."""
        return self._step(_RESOLVERS[kind], name, place)

    def has(self, kind: str, name: str) -> bool:
        """Whether there is a template, a counter, a timer or a variable of this full name."""
        return self._step(NameBook._has, kind, name)

    def warn(self, place: Place, message: str, remedy: str) -> None:
        self._step(NameBook._warn, place, message, remedy)

    def keep_formula(self, expression: Expression) -> None:
        self._step(NameBook._keep_formula, expression)

    def recall(self, node: Node, read_as: tuple[Any, str], read: Callable[[], T]) -> T:
        """What `read` makes of the node, where None or an exception means a mistake.

        If an earlier level of this game read the same, only its steps are taken again: they note the names for this
        level, and report what is wrong in it. At the first answer that differs, the node is read anew.
        """
        readings = self.sources.readings
        if (written := readings.identify(node)) is None:
            return read()
        key = (written, read_as, self.owner)
        if (known := readings.known.get(key)) and self._answers_alike(known.steps):
            return cast("T", known.value)
        steps = self._steps = []
        try:
            value = read()
        finally:
            self._steps = None
        if value is not None:
            readings.known[key] = Reading(value, steps)
        return value

    def _answers_alike(self, steps: list[Step]) -> bool:
        before = self.scope
        try:
            for method, arguments, scope, answer in steps:
                self.scope = scope
                if method(self, *arguments) != answer:
                    return False
            return True
        finally:
            self.scope = before

    def _step(self, method: Callable[..., T], *arguments: Any) -> T:
        steps, self._steps = self._steps, None  # what a step does in turn, it will do again
        answer = method(self, *arguments)
        if steps is not None:
            steps.append(Step(method, arguments, self.scope, answer))
        self._steps = steps
        return answer

    def _has(self, kind: str, name: str) -> bool:
        return name in (self.templates if kind == "template" else self.declared[kind])

    def _warn(self, place: Place, message: str, remedy: str) -> None:
        self.report.warn(place, message, remedy)

    def _keep_formula(self, expression: Expression) -> None:
        self.formulas[expression.saved_as] = expression

    @property
    def sounds(self) -> tuple[Path, ...]:
        return tuple(path for kind, path in self.asset_places if kind == "sounds")

    def check_selectors(self) -> None:
        """Call this last: a selector may name a tag that is only given further on."""
        for name, place, others in self.selectors:
            if name not in self.tags and not self.excused(name, "template"):
                known = [*self.local(self.templates, place), *sorted(self.tags), *others]
                remedy = _EDGE_ADVICE if name == MAP_EDGE else suggest(name, known)
                self.report.error(place, f'there is no template or tag "{name}"', remedy)
        self.selectors.clear()

    def excused(self, name: str, what: str) -> bool:
        """Whether another mistake may be why the name is unknown. If so, that one is in the report."""
        game = name.rpartition("/")[0]
        gaps = self.sources.gaps.get(what, [])
        if game and game not in self.sources.folders:
            gaps = self.sources.gaps.get("game", [])
        self.report.add(*gaps)
        return bool(gaps) or not self.report.skipped.isdisjoint({name, game} - {""})

    def among(self, what: str, name: str, known: Iterable[str], place: Place, hint: str = "") -> str | None:
        if name in known:
            return name
        if what in ("template", "model", "counter", "timer", "counter or timer", "variable") and self.excused(
            name, what
        ):
            return None
        remedy = suggest(name, sorted(known))
        self.report.error(place, f'there is no {what} "{name}"', hint if hint and "?" not in remedy else remedy)
        return None

    def local(self, known: Iterable[str], place: Place) -> list[str]:
        return sorted(name.removeprefix(f"{place.source.game}/") for name in known)

    def in_games(self, what: str, name: str, known: Iterable[str], place: Place) -> str | None:
        full = self.sources.full_name(name, place)
        if full in known:
            return full
        game = name.rpartition("/")[0]
        missing = game and game not in self.sources.folders
        hint = f'add "include: [{game}]" to game.yaml' if missing else ""
        return self.among(what, name, self.local(known, place), place, hint)

    def is_free(self, name: str, what: str, place: Place) -> bool:
        """Whether a new template or tag may be called this."""
        if name in ("self", "other", "random", "count") or SEAT_NAME.fullmatch(name):
            message = f'a {what} cannot be called "{name}", which has a meaning of its own'
            self.report.error(place, message, "choose another name")
        elif not re.fullmatch(r"[\w-]+", name):
            self.report.error(place, f'a {what} cannot be called "{name}"', "use letters, digits, _ and -")
        else:
            return True
        return False
