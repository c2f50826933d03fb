"""Reads rules, and expressions wherever they may stand."""

import contextlib
import functools
import re
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from ecs_games.components.expressions import ENTITY, NUMBER, PLACE, TRUTH, Assignable, Computed, Expression
from ecs_games.components.rules import Condition, Rule
from ecs_games.components.search_bot import SearchBot
from ecs_games.components.values import CounterName
from ecs_games.ecs import forms
from ecs_games.ecs.fields import bare_field, visible_fields, writable_fields
from ecs_games.ecs.forms import form_of
from ecs_games.errors import ContentError, Place
from ecs_games.expressions.terms import Scope, fitting, kind_of
from ecs_games.loading.names import NameBook
from ecs_games.loading.nodes import Node
from ecs_games.loading.reader import Invalid, Reader, each
from ecs_games.loading.scalars import BadValue, read_scalar
from ecs_games.loading.vocabulary import Written
from ecs_games.systems.shared.conditions import NO_CAUSE
from ecs_games.systems.shared.placeholders import CLOCK_FORMAT
from ecs_games.systems.shared.selectors import BY_ID

T = TypeVar("T")
_A_NAME = re.compile(r"[\w/-]*")
_MEANT_AS_A_NUMBER = re.compile(r"\s*[-+\u2212]?([\d.,_ ]*([eE][-+]?\d+)?|\.?(nan|inf|infinity))\s*", re.IGNORECASE)


class RuleReader(Reader):
    def __init__(self, names: NameBook) -> None:
        super().__init__(names)
        self.in_texts: dict[str, Expression] = {}
        self._in_effect = False
        """Only there may an expression stand for a number, a place or a target."""
        names.check_expression = self._read_placeholder

    def read(self, node: Node, hint: Any, what: str) -> Any:
        form = form_of(hint)
        if isinstance(node.value, str) and not node.fault:
            if form.kind is Expression:
                return self._read_formula(node, kind_of(hint) or NUMBER)
            if self._in_effect and (computed := self._read_computed(node, form, what)):
                return computed
        elif form.kind is Expression:
            self.require_sound(node)
            remedy = 'join the parts with "and", on one line or under ">"'
            self.refuse(node, node.place, f"{what} must be an expression, not {node.describe()}", remedy)
        if isinstance(form, forms.MappingOf) and form.key.names in ("added to", "assigned") and node.entries:
            self.require_sound(node)
            pairs = [(key, item) for key, item in node.entries.items() if item.value is not None or item.style]
            adds = form.key.names == "added to"
            return dict(each(functools.partial(self._read_assignment, *pair, adds, what) for pair in pairs))
        return super().read(node, hint, what)

    def build(self, node: Node, kind: type[T], what: str) -> T:
        if kind is Rule:
            with self._within(self._scope_of(node), in_effect=False):
                return super().build(node, kind, what)
        if kind is Condition and self._in_effect:
            with self._within(Scope(), in_effect=False):  # one that a component keeps, and tests later
                return super().build(node, kind, what)
        bare = bare_field(kind) if node.value in ("self", "other") and "target" in writable_fields(kind) else None
        if bare and kind_of(bare.hint) == NUMBER:
            self.fail(node.place, f"{what} alone takes its {bare.key}, and not whom", f"write {{target: {node.value}}}")
        if kind is SearchBot:
            with self._within(Scope(has_other=True), self._in_effect):
                return super().build(node, kind, what)
        if kind not in self.registry.effects.values() and not self._in_effect:
            return super().build(node, kind, what)
        with self._within(self.names.scope, in_effect=True):
            try:
                return super().build(node, kind, what)
            except TypeError as error:
                if "Computed" not in str(error):
                    raise
                self.fail(node.key, f"{what} checks its values as it loads, so it takes no expression", "write numbers")

    @contextlib.contextmanager
    def _within(self, scope: Scope, in_effect: bool) -> Iterator[None]:
        before, (self.names.scope, self._in_effect) = (self.names.scope, self._in_effect), (scope, in_effect)
        try:
            yield
        finally:
            self.names.scope, self._in_effect = before

    def _scope_of(self, rule: Node) -> Scope:
        when = rule.entries.get("when")
        name = when and (when.value if isinstance(when.value, str) else next(iter(when.entries), ""))
        event = self.registry.events.get(name or "")
        if name and event is None:
            return Scope(_Unknown, True, True, in_rule=True)
        fields = visible_fields(event) if event else {}
        about_one = "entity" in fields or self.names.owner is not None
        each_one = "each" in rule.entries
        return Scope(event, about_one or each_one, about_one if each_one else "other" in fields, in_rule=True)

    def _compile(self, text: str, place: Place, scope: Scope, *wanted: str) -> Expression:
        if scope.event is _Unknown and "event" in text:
            raise Invalid  # the event's name is wrong, which is reported
        written = Written(self.names, text, place)
        with written.compiler(scope) as compiler:
            term = compiler.compile(compiler.tree.root, *wanted)
        expression = Expression(text.strip(), written.place, term.kind, term.run, compiler.reads)
        if compiler.reads.is_constant:
            try:
                expression.value(None, NO_CAUSE)
            except ContentError as error:
                self.report.add(*error.problems)
                raise Invalid from None
        return expression

    def _read_formula(self, node: Node, kind: str) -> Expression:
        scope = Scope(has_other=True) if self._in_effect else self.names.scope
        expression = self._compile(str(node.value), node.place, scope, kind)
        if not scope.in_rule:
            self.names.keep_formula(expression)
        return expression

    def _read_computed(self, node: Node, form: forms.Form, what: str) -> Computed | None:
        """None if the text is a plain value, or is meant as one."""
        text, options = str(node.value), form.without_none if isinstance(form, forms.Union) else (form,)
        if any(option.names == "target" for option in options):
            if _A_NAME.fullmatch(text):
                return None
            takes_a_tile = any(isinstance(option, forms.FixedTuple) for option in options)
            found = self._compile(text, node.place, self.names.scope, *(ENTITY, PLACE)[: 1 + takes_a_tile])
            return _converted(found, (lambda entity: f"{BY_ID}{entity}") if found.kind == ENTITY else tuple)
        kind = kind_of(form.hint)
        if kind in (PLACE, ENTITY):
            found = self._compile(text, node.place, self.names.scope, kind)
            return Computed(found.text, found.place, found.kind, found._run, found.reads)
        if kind not in (NUMBER, TRUTH) or isinstance(form, forms.Choice | forms.Union):
            return None
        if _MEANT_AS_A_NUMBER.fullmatch(text):
            return None
        with contextlib.suppress(BadValue):
            read_scalar(text, form.hint)
            return None
        return _converted(self._compile(text, node.place, self.names.scope, kind), fitting(form.hint, what))

    def _read_assignment(self, key: str, node: Node, adds: bool, what: str) -> tuple[Any, Any]:
        label = f'"{key}" in {what}'
        if "." not in key or self.names.has("counter", key):
            if self.names.has("variable", key) and not self.names.has("counter", key):
                self.fail(node.key, f'"{key}" is a variable of some entity', f"write self.{key}")
            steps = ((Node(key, node.key, node.key), CounterName, f"a key of {what}"), (node, int, label))
            name, value = each(functools.partial(self.read, *step) for step in steps)
            return name, value
        written = Written(self.names, key, node.key)
        with written.compiler(self.names.scope) as compiler:
            term, component, name, hint = compiler.assignable(compiler.tree.root)
        is_a_number = kind_of(hint) == NUMBER and not isinstance(form_of(hint), forms.Choice)
        if adds and not is_a_number:
            self.fail(node.key, f"{key} is no number, so nothing can be added to it", 'use "set"')
        owner = Expression(key, written.place, ENTITY, term.run, compiler.reads)
        target = Assignable(owner, component, name, key, fitting(hint, key) if is_a_number else lambda value: value)
        return target, self.read(node, float if adds else hint, label)

    def _read_placeholder(self, placeholder: str, place: Place) -> None:
        """It is kept by its text alone, so a template's own name in it covers no heirs."""
        source = placeholder.removesuffix(f":{CLOCK_FORMAT}")
        wanted = (NUMBER,) if source != placeholder else ()
        owner, self.names.owner = self.names.owner, None
        with contextlib.suppress(Invalid):
            found = self._compile(
                source, _place_within(placeholder, place), self.names.scope._replace(in_rule=False), *wanted
            )
            if not (place.source.game and placeholder in self.in_texts):
                self.in_texts[placeholder] = found
        self.names.owner = owner


class _Unknown:
    """Stands for an event whose name is wrong."""


def _converted(expression: Expression, convert: Callable[[Any], Any]) -> Computed:
    def run(world: Any, cause: Any) -> Any:
        try:
            return convert(expression.value(world, cause))
        except ValueError as error:
            raise expression.error(str(error)) from None

    return Computed(expression.text, expression.place, expression.kind, run, expression.reads)


def _place_within(placeholder: str, place: Place) -> Place:
    line = place.source.lines[place.line - 1] if 0 < place.line <= len(place.source.lines) else ""
    index = line.find(f"{{{placeholder}}}", max(0, place.column - 1))
    return place if index < 0 else Place(place.source, place.line, index + 2)
