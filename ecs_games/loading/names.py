"""Checks each name in content against what exists, and spells it in full: `maze/red_key`."""

import keyword
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar, cast

from ecs_games.components.bumps import MAP_EDGE
from ecs_games.components.expressions import Expression
from ecs_games.components.fonts import Face
from ecs_games.components.identity import FAMILY
from ecs_games.components.sheets import Sheet
from ecs_games.components.travel import CARRIED_TEMPLATE
from ecs_games.ecs import Registry
from ecs_games.ecs.fields import visible_fields
from ecs_games.errors import Place, Report, suggest
from ecs_games.expressions.compiler import ENTITY_FIELDS
from ecs_games.expressions.terms import Scope
from ecs_games.loading.assets import find_asset
from ecs_games.loading.bindings import BINDINGS
from ecs_games.loading.folder import GameSources, qualify, shipped_games, subfolder_names
from ecs_games.loading.media import media
from ecs_games.loading.nodes import Node
from ecs_games.loading.readings import Reading, Step
from ecs_games.loading.usage import Usage
from ecs_games.systems.shared.placeholders import CLOCK_FORMAT, PLACEHOLDER, WORDS
from ecs_games.systems.shared.selectors import SEAT_NAME

T = TypeVar("T")
_NAME_ALONE = re.compile(r"\w*|count\.[\w/-]*|[\w/-]+\.[A-Z]\w*\.\w*")
"""The placeholders that need no expression."""
_OTHER_FORMAT = re.compile(rf"^[^:'\"]*:(?!{CLOCK_FORMAT}$)")
_EDGE_ADVICE = f'only "bumped" meets the edge of the map, as its second name: "bumped: [hero, {MAP_EDGE}]"'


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
        self._selectors: list[tuple[str, Place, tuple[str, ...]]] = []
        """Each with the other words that could stand there."""
        for gap in sources.gaps.get("template", ()):
            report.add(gap)
            report.skipped.update(line.partition(":")[0] for line in (gap.place.source.lines if gap.place else ()))

    def resolve(self, kind: str, name: str, place: Place) -> str | None:
        """The full name, or None once the mistake is reported."""
        resolver: Callable[..., str | None] = getattr(NameBook, "_" + kind.replace(" ", "_"))
        return self._step(resolver, name, place)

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
        for name, place, others in self._selectors:
            if name not in self.tags and not self._excused(name, "template"):
                known = [*self._local(self.templates, place), *sorted(self.tags), *others]
                remedy = _EDGE_ADVICE if name == MAP_EDGE else suggest(name, known)
                self.report.error(place, f'there is no template or tag "{name}"', remedy)
        self._selectors.clear()

    def _excused(self, name: str, what: str) -> bool:
        """Whether another mistake may be why the name is unknown. If so, that one is in the report."""
        game = name.rpartition("/")[0]
        gaps = self.sources.gaps.get(what, [])
        if game and game not in self.sources.folders:
            gaps = self.sources.gaps.get("game", [])
        self.report.add(*gaps)
        return bool(gaps) or not self.report.skipped.isdisjoint({name, game} - {""})

    def _among(self, what: str, name: str, known: Iterable[str], place: Place, hint: str = "") -> str | None:
        if name in known:
            return name
        if what in ("template", "model", "counter", "timer", "counter or timer", "variable") and self._excused(
            name, what
        ):
            return None
        remedy = suggest(name, sorted(known))
        self.report.error(place, f'there is no {what} "{name}"', hint if hint and "?" not in remedy else remedy)
        return None

    def _local(self, known: Iterable[str], place: Place) -> list[str]:
        return sorted(name.removeprefix(f"{place.source.game}/") for name in known)

    def _in_games(self, what: str, name: str, known: Iterable[str], place: Place) -> str | None:
        full = self.sources.full_name(name, place)
        if full in known:
            return full
        game = name.rpartition("/")[0]
        missing = game and game not in self.sources.folders
        hint = f'add "include: [{game}]" to game.yaml' if missing else ""
        return self._among(what, name, self._local(known, place), place, hint)

    def _template(self, name: str, place: Place) -> str | None:
        full = self._in_games("template", name, self.templates, place)
        self.used_templates.update([full] if full else [])
        return full

    def _parent(self, name: str, place: Place) -> str | None:
        return self._in_games("template", name, self.templates, place)

    def _model(self, name: str, place: Place) -> str | None:
        return self._in_games("model", name, self.sources.models, place)

    def _selector(self, name: str, place: Place, others: tuple[str, ...] = ()) -> str | None:
        if (full := self.sources.full_name(name, place)) in self.templates:
            return full + FAMILY * (full == self.owner)
        if name in ("self", "other", ""):
            self.report.error(place, f'"{name}" cannot stand here', "name a template or a tag")
            return None
        # An included game's templates may name tags that only its own rules give.
        if not SEAT_NAME.fullmatch(name) and not place.source.game:
            self._selectors.append((name, place, others))
        return name

    def _far_selector(self, name: str, place: Place) -> str | None:
        """It is another level's, so it is checked on arriving there."""
        full = self.sources.full_name(name, place)
        return full if full in self.templates else name or self._selector(name, place)

    def _carried(self, name: str, place: Place) -> str | None:
        if name in ("Position", "Seat"):
            self.report.error(place, f"a player cannot carry {name}", 'the level gives it, or "at" does')
            return None
        hint = 'counters go under "keep", and variables come along as "Vars"' if name.islower() else ""
        return self._among("component", name, [*self.registry.components, CARRIED_TEMPLATE], place, hint)

    def _target(self, name: str, place: Place) -> str | None:
        return name if name in ("self", "other") else self._selector(name, place, ("self", "other"))

    def _obstacle(self, name: str, place: Place) -> str | None:
        return name if name == MAP_EDGE else self._selector(name, place, (MAP_EDGE,))

    def _entity(self, name: str, place: Place) -> str | None:
        return self._selector(name, place, ("self", "other", "event"))

    def _terrain(self, name: str, place: Place) -> str | None:
        full = self._template(name, place)
        self.used_terrains.update([full] if full else [])
        return full

    def _value(self, name: str, place: Place) -> str | None:
        """Only for a name that is none of these."""
        known = {*self.declared["counter"], *self.declared["timer"], "self", "other", "true", "false"}
        return self._among("counter or timer", name, known, place, f'declare it: "counters: {{{name}: 0}}"')

    def _new_variable(self, name: str, place: Place) -> str | None:
        if not name.isidentifier() or keyword.iskeyword(name) or name in ENTITY_FIELDS:
            remedy = f"use letters, digits and _, but none of {', '.join(ENTITY_FIELDS)} and no word of Python's"
            self.report.error(place, f'a variable cannot be called "{name}"', remedy)
            return None
        self.usage.offer("variable", name, place)
        return self._set_variable(name, place)

    def _set_variable(self, name: str, place: Place) -> str | None:
        hint = f'give a template "Vars: {{{name}: 0}}"'
        return self._among("variable", name, self.declared["variable"], place, hint)

    def _variable(self, name: str, place: Place) -> str | None:
        self.usage.use("variable", name, place)
        return self._set_variable(name, place)

    def _sent_signal(self, name: str, place: Place) -> str | None:
        self.usage.offer("signal", name, place)
        return name

    def _heard_signal(self, name: str, place: Place) -> str | None:
        self.usage.use("signal", name, place)
        return name

    def _used_action(self, name: str, place: Place) -> str | None:
        self.usage.use("action", name, place)
        return name if self._can_be_an_action(name, place) else None

    def _held_action(self, name: str, place: Place) -> str | None:
        self.usage.use("held action", name, place)
        return self._used_action(name, place)

    def _can_be_an_action(self, name: str, place: Place) -> bool:
        if name in self.registry.actions or (re.fullmatch(r"[\w-]+", name) and name != "wait"):
            return True
        remedy = 'scripts use that word; call it "rest"' if name == "wait" else "use letters, digits, _ and -"
        self.report.error(place, f'an action cannot be called "{name}"', remedy)
        return False

    def _new_tag(self, name: str, place: Place) -> str | None:
        if not self.is_free(name, "tag", place):
            self.report.skipped.add(name)
            return None
        self.tags.add(name)
        return name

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

    def _counter(self, name: str, place: Place) -> str | None:
        return self._among("counter", name, self.declared["counter"], place, f'declare it: "counters: {{{name}: 0}}"')

    def _timer(self, name: str, place: Place) -> str | None:
        return self._among("timer", name, self.declared["timer"], place, f'declare it: "timers: {{{name}: 60}}"')

    def _event(self, name: str, place: Place) -> str | None:
        self.used_events.update({name} & self.registry.events.keys())
        return self._among("event", name, self.registry.events, place)

    def _field(self, name: str, place: Place) -> str | None:
        component, _, field = name.partition(".")
        if not self._among("component", component, self.registry.components, place):
            return None
        fields = [f"{component}.{key}" for key in visible_fields(self.registry.components[component])]
        return self._among("field", f"{component}.{field}", fields, place)

    def _action(self, name: str, place: Place) -> str | None:
        seat, _, action = name.rpartition(".")
        if seat and not SEAT_NAME.fullmatch(seat):
            self.report.error(
                place, f'"{seat}" is not a seat', f'write "{action}", or "p2.{action}" for a second player'
            )
            return None
        self.usage.offer("action", action, place)
        return name.removeprefix("p1.") if self._can_be_an_action(action, place) else None

    def _binding(self, name: str, place: Place) -> str | None:
        return BINDINGS.get(name.casefold()) or self._among("key or button", name, BINDINGS.values(), place)

    def _color(self, name: str, place: Place) -> str | None:
        parts = media().color(name.strip())
        if parts and parts[3:] in ((), (255,)) and all(0 <= part <= 255 for part in parts):
            return "#{:02x}{:02x}{:02x}".format(*parts[:3])
        remedy = 'give a CSS name, or "#rrggbb" in quotes'
        if parts or re.fullmatch("[0-9a-fA-F]{6}", name):
            self.report.error(place, f'"{name}" is not an opaque colour that can be shown', remedy)
            return None
        return self._among("colour", name, media().color_names(), place, remedy)

    def _sound(self, name: str, place: Place) -> str | None:
        return self._asset("sounds", name, place)

    def _image(self, name: str, place: Place) -> str | None:
        return self._asset("images", name, place)

    def _font(self, name: str, place: Place) -> str | None:
        if full := self._asset("fonts", name, place):
            self.faces[full] = media().face(self.assets.pop(full))
        return full

    def _icon(self, name: str, place: Place) -> str | None:
        return self._image(name, place) if "." in name else self._in_games("template", name, self.templates, place)

    def _asset(self, kind: str, name: str, place: Place) -> str | None:
        game, _, file = name.partition("/")
        if not (game and file and game in self.sources.folders):
            if game and file and self._is_missing_game(game, kind, name, place):
                return None
            game, file = place.source.game, name
        folder = self.sources.folders[game]
        full = qualify(folder.prefix, file)
        if not (self.assets.get(full) and self._is_found_as(kind, full, folder.path)):
            if kind == "images" and file.lower().endswith(".json"):
                from ecs_games.loading.aseprite import find_sheet  # Its models take time to build.

                if (found := find_sheet(folder.path, file, place, self.report)) is None:
                    return None
                self.sheets[full], path = found
            elif found_path := find_asset(
                folder.path, kind, file, place, self.report, self.sources.found_assets.get((kind, full))
            ):
                path = self.sources.found_assets[kind, full] = found_path
            else:
                return None
            self.assets[full] = path
            self.asset_places.setdefault((kind, path), place)
        return full

    def _is_found_as(self, kind: str, full: str, game: Path) -> bool:
        path = self.assets[full]
        return path is self.sources.found_assets.get((kind, full)) or path.is_relative_to(game / kind)

    def _is_missing_game(self, game: str, kind: str, name: str, place: Place) -> bool:
        """Whether an asset's name starts with a game that is not included, as against a subfolder."""
        if game in subfolder_names(self.sources.folders[place.source.game].path / kind):
            return False
        if self._excused(f"{game}/", kind):
            return True
        if game in shipped_games(playable=False):
            self.report.error(place, f'"{name}" is in another game', f'add "include: [{game}]" to game.yaml')
            return True
        return False

    def _text(self, text: str, place: Place) -> str | None:
        if not re.fullmatch(r"\$[^\W\d][\w/-]*", text):
            self._check_placeholders(text, place)
            return text
        texts = self.sources.texts
        full = self.sources.full_name(text[1:], place)
        key = full if full in texts else text[1:]
        if key not in texts:
            if self._excused(key, "text"):
                return None
            remedy = suggest(text, ["$" + name for name in self._local(texts, place)])
            remedy = remedy if "?" in remedy else f'add "{key}: ..." to text/{self.sources.language}.yaml'
            self.report.error(place, f'there is no text "{text}"', remedy)
            return None
        for lang in self.sources.folders[key.rpartition("/")[0]].languages:
            if lang not in texts[key] and not self.sources.is_built_in(key) and not self._excused(key, "text"):
                self.report.error(place, f'the text "{text}" is missing from text/{lang}.yaml', "add it there")
        for node in texts[key].values():
            self._check_placeholders(str(node.value), node.place)
        return f"${key}"

    def _check_placeholders(self, text: str, place: Place) -> None:
        self.texts[place] = text
        if re.search(r"\{\w", PLACEHOLDER.sub("", text)):
            self.report.warn(place, "a { in this text is never closed, so it is shown as it stands", "add the }")
        for placeholder in PLACEHOLDER.findall(text):
            name, _, style = placeholder.partition(":")
            subject, _, rest = name.partition(".")
            declared = name in self.declared["counter"] or name in self.declared["timer"]
            if not declared and not _NAME_ALONE.fullmatch(name) and not _OTHER_FORMAT.search(placeholder):
                self.check_expression(placeholder, place)
            elif style not in ("", CLOCK_FORMAT):
                self.report.error(
                    place, f'there is no format "{style}"', f"write {{{name}}} or {{{name}:{CLOCK_FORMAT}}}"
                )
            elif not rest:
                self._among(
                    "counter or timer", name, {*self.declared["counter"], *self.declared["timer"], *WORDS}, place
                )
            elif subject == "count":
                self._selector(rest, place)
            else:
                self._target(subject, place)
                self._field(rest, place)
