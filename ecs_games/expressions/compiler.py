"""Checks the names and types in an expression's tree, and makes its closure."""

import ast
import math
import operator
import re
from typing import Any, NoReturn

from ecs_games.components.expressions import ENTITY, NUMBER, PLACE, TEXT, TRUTH, Reads, Run
from ecs_games.components.space import Position
from ecs_games.components.values import LARGEST_COUNTER, Number
from ecs_games.components.variables import Vars
from ecs_games.ecs import forms
from ecs_games.ecs.fields import Field, snake_name, visible_fields
from ecs_games.errors import suggest
from ecs_games.expressions import operators, reading
from ecs_games.expressions.signatures import Parameter, Signature, signature_of
from ecs_games.expressions.syntax import Mistake, Tree
from ecs_games.expressions.terms import ACTION, SELECTOR, WORDS, Scope, Term, Vocabulary, choices_of, kind_of
from ecs_games.systems.shared.selectors import SEAT_NAME

_NUMERIC = (NUMBER, TRUTH)
_TRUTHS = {"true": True, "false": False}
_BARE_NAME = re.compile(r"[\w-]+(/[\w-]+)?")
_REFUSED = {
    ast.Pow: "write a * a",
    ast.BitXor: "write a * a",
    ast.BitAnd: 'write "and"',
    ast.BitOr: 'write "or"',
    ast.In: 'compare with "==", and join with "or"',
    ast.Is: 'write "=="',
    ast.Tuple: "for a place, write tile(column, row); decimals take a point, not a comma",
    ast.List: "for a place, write tile(column, row)",
}
PLACE_FIELDS = ("column", "row")
ENTITY_FIELDS = ("x", "y", *PLACE_FIELDS)


class Compiler:
    """Its methods raise Mistake."""

    def __init__(self, text: str, scope: Scope, names: Vocabulary) -> None:
        self.tree, self.reads = Tree(text), Reads()
        self._scope, self._names, self._registry = scope, names, names.registry

    def compile(self, node: ast.expr, *wanted: str) -> Term:
        """As one of the wanted kinds, if any are given. An entity serves for its tile, and for whether it is there."""
        if wanted and {ENTITY, PLACE}.issuperset(wanted) and (named := self._named_entity(node)):
            term = named
        else:
            term = self._term(node)
        if not wanted or term.kind in wanted or (term.kind in _NUMERIC and (NUMBER in wanted or TRUTH in wanted)):
            return term
        if term.kind == ENTITY and PLACE in wanted:
            return Term(PLACE, reading.tile_of(term.run))
        if term.kind == ENTITY and TRUTH in wanted:
            return Term(TRUTH, reading.exists(term.run))
        remedy = {
            (PLACE, TRUTH): "ask something of it, such as free(...) or at(..., name)",
            (PLACE, ENTITY): "the entity there is first(..., name)",
            (PLACE, NUMBER): "add .column or .row",
            (ENTITY, NUMBER): "add one of its variables or fields, such as .x; or count them with count(...)",
            (TEXT, TRUTH): 'compare it with "=="',
        }.get((term.kind, wanted[0]), "")
        needed = " or ".join(WORDS[kind] for kind in wanted)
        self._refuse(
            node, f'"{self.tree.text_of(node)[:60]}" is {WORDS[term.kind]}, but {needed} is needed here', remedy
        )

    def assignable(self, node: ast.expr) -> tuple[Term, type, str, Any]:
        """Of `E.variable` or `E.Component.field`: the entity, the component, the name within it, and its type."""
        if not isinstance(node, ast.Attribute):
            self._refuse(node, "this names no counter, variable or field", "write score, self.ammo or other.Velocity.y")
        if isinstance(node.value, ast.Attribute) and node.value.attr in self._registry.components:
            kind = self._registry.components[node.value.attr]
            if kind is not Vars:
                item = self._field_of(node, kind)
                if not item.writable:
                    self._refuse_attribute(
                        node,
                        f"{kind.__name__}.{item.key} is set by the game as it runs",
                        'to move it, use "move"' * (kind is Position),
                    )
                return self.compile(node.value.value, ENTITY), kind, item.name, item.hint
            node = ast.copy_location(ast.Attribute(node.value.value, node.attr), node)
        if node.attr in ENTITY_FIELDS:
            self._refuse_attribute(node, f'"{node.attr}" cannot be set', 'use "move"')
        owner = self.compile(node.value, ENTITY)
        return owner, Vars, self._resolve("set variable", node.attr, self._start_of_attribute(node)), Number

    def _term(self, node: ast.expr) -> Term:
        self.reads.size += 1
        match node:
            case ast.Constant(value=bool(value)):
                return Term(TRUTH, operators.Constant(value))
            case ast.Constant(value=int(value) | float(value)):
                if not abs(value) < LARGEST_COUNTER:
                    self._refuse(node, "this number passes the limit of 20 digits")
                return Term(NUMBER, operators.Constant(value))
            case ast.Constant(value=str(value)):
                return Term(TEXT, operators.Constant(value))
            case ast.Name(id=name) if name in _TRUTHS:
                return Term(TRUTH, operators.Constant(_TRUTHS[name]))
            case ast.Name() | ast.Attribute() | ast.Call():
                return self._noted(node)
            case ast.UnaryOp(op=ast.Not()):
                return Term(TRUTH, operators.unary(operator.not_, self.compile(node.operand, TRUTH).run))
            case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int(value))) if value < LARGEST_COUNTER:
                return Term(NUMBER, operators.Constant(-value))
            case ast.UnaryOp(op=ast.USub() | ast.UAdd()):
                sign = operator.neg if isinstance(node.op, ast.USub) else operator.pos
                return Term(NUMBER, operators.unary(sign, self.compile(node.operand, NUMBER).run))
            case ast.BinOp() if type(node.op) in operators.ARITHMETIC:
                return self._arithmetic(node)
            case ast.BoolOp():
                terms = [self.compile(value, TRUTH) for value in node.values]
                kind = TRUTH if all(term.kind == TRUTH for term in terms) else NUMBER
                return Term(kind, operators.until(isinstance(node.op, ast.Or), [term.run for term in terms]))
            case ast.Compare() if all(type(test) in operators.EQUALITY | operators.ORDER for test in node.ops):
                return self._comparison(node)
            case ast.IfExp():
                test, (then, otherwise) = self.compile(node.test, TRUTH), self._alike([node.body, node.orelse])
                return Term(
                    then.kind if then.kind == otherwise.kind else NUMBER,
                    operators.choice(test.run, then.run, otherwise.run),
                )
        culprit = getattr(node, "op", None) or next(iter(getattr(node, "ops", ())), node)
        remedy = _REFUSED.get(
            type(culprit), "it has numbers, quoted text, + - * / // %, comparisons, and, or, not, and functions"
        )
        self._refuse(node, f'"{self.tree.text_of(node)[:60]}" is not allowed in an expression', remedy)

    def _noted(self, node: ast.Name | ast.Attribute | ast.Call) -> Term:
        """A name, a field or a call, whose value a trace shows."""
        before = len(self.reads.functions)
        if isinstance(node, ast.Call):
            term = self._call(node)
        else:
            self.reads.is_constant = False
            term = self._name(node) if isinstance(node, ast.Name) else self._attribute(node)
        by_chance = any(function.uses_chance for function in self.reads.functions[before:])
        if not by_chance and self.tree.text_of(node) not in ("self", "other"):
            self.reads.parts.append((self.tree.text_of(node), term.kind, term.run))
        return term

    def _arithmetic(self, node: ast.BinOp) -> Term:
        if self._names.has("counter", text := self.tree.text_of(node)):
            self.reads.counters.add(text)  # such as hi-score
            self.reads.is_constant = False
            return Term(NUMBER, reading.counter(text))
        left, right = self.compile(node.left, NUMBER), self.compile(node.right, NUMBER)
        if (
            isinstance(node.op, ast.Div | ast.FloorDiv | ast.Mod)
            and isinstance(node.right, ast.Constant)
            and not node.right.value
        ):
            self._refuse(node.right, "this divides by zero")
        return Term(NUMBER, operators.binary(operators.ARITHMETIC[type(node.op)], left.run, right.run))

    def _comparison(self, node: ast.Compare) -> Term:
        sides = [node.left, *node.comparators]
        ordered = any(type(test) in operators.ORDER for test in node.ops)
        terms = [self.compile(side, NUMBER) for side in sides] if ordered else self._alike(sides)
        choices = next((term.choices for term in terms if term.choices), ())
        for side in sides if choices else ():
            if isinstance(side, ast.Constant) and side.value not in choices:
                self._refuse(side, f"this is never {self.tree.text_of(side)}", suggest(str(side.value), choices))
        tests = [(operators.EQUALITY | operators.ORDER)[type(test)] for test in node.ops]
        return Term(TRUTH, operators.chain(tests, [term.run for term in terms]))

    def _alike(self, nodes: list[ast.expr]) -> list[Term]:
        """All of one kind. Beside a place, an entity stands for its tile."""
        terms: list[Term] = []
        for node in nodes:
            if terms and terms[0].choices and isinstance(node, ast.Name) and node.id in terms[0].choices:
                self._refuse(node, f'there is no counter "{node.id}"', f"for the word, write '{node.id}' in quotes")
            spatial = terms and terms[0].kind in (ENTITY, PLACE)
            terms.append(
                self.compile(node, ENTITY, PLACE) if spatial else self.compile(node, *(term.kind for term in terms[:1]))
            )
            if terms[0].kind == TRUTH and terms[-1].kind not in _NUMERIC:
                self._refuse(node, f"this is {WORDS[terms[-1].kind]}, and cannot stand beside true or false")
        if any(term.kind == PLACE for term in terms):
            return [Term(PLACE, reading.tile_of(term.run)) if term.kind == ENTITY else term for term in terms]
        return terms

    def _name(self, node: ast.Name) -> Term:
        name, scope, has = node.id, self._scope, self._names.has
        if name in ("self", "other"):
            if not (scope.has_self if name == "self" else scope.has_other):
                remedy = (
                    'add "each", or name the entity, as in p1.x' if name == "self" else "name the entity, as in p1.x"
                )
                self._refuse(node, f'there is no "{name}" here', remedy)
            return Term(ENTITY, reading.own if name == "self" else reading.other)
        if has("counter", name):
            self.reads.counters.add(name)
            return Term(NUMBER, reading.counter(name))
        if has("timer", name):
            return Term(NUMBER, reading.timer(name))
        if SEAT_NAME.fullmatch(name) or has("template", name):
            return Term(ENTITY, reading.first_of(self._resolve("selector", name, self.tree.start_of(node))))
        if has("variable", name):
            self._refuse(node, f'"{name}" is a variable of some entity', f"write self.{name}")
        if name in self._registry.functions:
            self._refuse(node, f'"{name}" is a function', f"write {signature_of(self._registry.functions[name])}")
        if name == "event":
            self._refuse(node, "the event has no value of its own", "name one of its fields, as in event.side")
        self._resolve("value", name, self.tree.start_of(node))
        raise Mistake(0)

    def _named_entity(self, node: ast.expr) -> Term | None:
        """Where an entity is wanted, any selector stands for the first that it names."""
        text = self.tree.text_of(node)
        is_a_word = isinstance(node, ast.Name | ast.BinOp) and _BARE_NAME.fullmatch(text)
        has = self._names.has
        is_taken = text in ("self", "other", "event", *_TRUTHS) or has("counter", text) or has("timer", text)
        if not is_a_word or (is_taken and not has("template", text)):
            return None
        self.reads.is_constant = False
        return Term(ENTITY, reading.first_of(self._resolve("entity", text, self.tree.start_of(node))))

    def _attribute(self, node: ast.Attribute) -> Term:
        match node.value:
            case ast.Name(id="event"):
                return self._event_field(node, "")
            case ast.Attribute(value=ast.Name(id="event"), attr="place") if node.attr in PLACE_FIELDS:
                owner = self._event_field(node.value, f".{node.attr}")
            case ast.Attribute(attr=name) if name in self._registry.components:
                return self._component_field(node, node.value, self._registry.components[name])
            case ast.Attribute(attr=name) if name[:1].isupper() and not self._names.has("variable", name):
                self._refuse_attribute(
                    node.value, f'there is no component "{name}"', suggest(name, self._registry.components)
                )
            case _:
                owner = self.compile(node.value, ENTITY, PLACE)
        if node.attr in PLACE_FIELDS:
            place = reading.tile_of(owner.run) if owner.kind == ENTITY else owner.run
            return Term(NUMBER, operators.unary(operator.itemgetter(PLACE_FIELDS.index(node.attr)), place))
        if owner.kind == PLACE:
            self._refuse_attribute(
                node, f'a place has no "{node.attr}"', "it has column and row; first(place, name) is an entity there"
            )
        if node.attr in ENTITY_FIELDS:
            return Term(NUMBER, reading.component_field(owner.run, Position, node.attr, float))
        if node.attr in self._registry.components and not self._names.has("variable", node.attr):
            fields = visible_fields(self._registry.components[node.attr])
            self._refuse_attribute(
                node, f"{node.attr} is a component, and needs one of its fields", suggest("", fields)
            )
        name = self._resolve("variable", node.attr, self._start_of_attribute(node))
        return Term(NUMBER, reading.variable(owner.run, name))

    def _component_field(self, node: ast.Attribute, component: ast.Attribute, kind: type) -> Term:
        owner = self.compile(component.value, ENTITY)
        if kind is Vars:
            return Term(
                NUMBER,
                reading.variable(owner.run, self._resolve("variable", node.attr, self._start_of_attribute(node))),
            )
        item = self._field_of(node, kind)
        self.reads.components.add(kind)
        if isinstance(forms.form_of(item.hint), forms.ListOf | forms.MappingOf):
            return Term(NUMBER, reading.component_field(owner.run, kind, item.name, len))
        if (found := kind_of(item.hint)) is None:
            self._refuse_attribute(node, f"{kind.__name__}.{item.key} is neither a number nor a text")
        return Term(found, reading.component_field(owner.run, kind, item.name, reading.plain), choices_of(item.hint))

    def _field_of(self, node: ast.Attribute, kind: type) -> Field:
        fields = visible_fields(kind)
        if node.attr not in fields:
            self._refuse_attribute(node, f'{kind.__name__} has no field "{node.attr}"', suggest(node.attr, fields))
        return fields[node.attr]

    def _event_field(self, node: ast.Attribute, part: str) -> Term:
        event = self._scope.event
        if event is None:
            self._refuse(node, "there is no event here", 'only a rule with a "when" has one')
        fields = visible_fields(event)
        kind = node.attr in fields and (ENTITY if node.attr in ("entity", "other") else kind_of(fields[node.attr].hint))
        if not kind:
            self._refuse_attribute(
                node, f'the event "{snake_name(event)}" has no field "{node.attr}"', suggest(node.attr, fields)
            )
        self.reads.event.add(node.attr + part)
        self.reads.is_constant = False
        return Term(kind, reading.event_field(fields[node.attr].name, kind), choices_of(fields[node.attr].hint))

    def _call(self, node: ast.Call) -> Term:
        name, functions = self.tree.text_of(node.func), self._registry.functions
        if name not in functions:
            self._refuse(node, f'there is no function "{name[:60]}"', suggest(name, functions))
        function, signature = functions[name], signature_of(functions[name])
        if function.uses_chance and not self._scope.in_rule:
            self._refuse(
                node,
                f'"{name}" uses chance, which only a rule\'s "if" and effects may',
                "let a rule put its value in a counter or a variable",
            )
        self.reads.functions.append(function)
        self.reads.is_constant &= function.declared.built_in and not signature.context
        arguments = [
            operators.Constant(parameter.default) if given is None else self._argument(given, parameter)
            for parameter, given in self._matched(node, signature)
        ]
        return Term(signature.result, operators.call(function.call, signature.context, arguments))

    def _matched(self, node: ast.Call, signature: Signature) -> list[tuple[Parameter, ast.expr | None]]:
        """Each parameter with its argument, if it is given one."""
        listed, usage = signature.parameters, f"write {signature}"
        given = dict(zip((item.name for item in listed), node.args, strict=False))
        for keyword in node.keywords:
            if keyword.arg in given or keyword.arg not in [item.name for item in listed]:
                self._refuse(keyword.value, f'"{signature.name}" takes no further "{keyword.arg or "**"}"', usage)
            given[keyword.arg] = keyword.value
        others = node.args[len(listed) :]
        if others and not signature.rest:
            self._refuse(
                others[0], f'"{signature.name}" takes at most {len(listed)} arguments, not {len(node.args)}', usage
            )
        for item in listed[: signature.fewest]:
            if item.name not in given:
                self._refuse(node, f'"{signature.name}" lacks its argument "{item.name}"', usage)
        return [
            *((item, given.get(item.name)) for item in listed),
            *((signature.rest or listed[0], other) for other in others),
        ]

    def _argument(self, node: ast.expr, parameter: Parameter) -> Run:
        if parameter.kind == SELECTOR and (isinstance(node, ast.Call) or self.tree.text_of(node) in ("self", "other")):
            return reading.template_of(self.compile(node, ENTITY).run)
        if parameter.kind in (SELECTOR, ACTION):
            quoted = isinstance(node, ast.Constant) and isinstance(node.value, str)
            name = self.tree.text_of(node)[1:-1] if quoted else self.tree.text_of(node)
            if not _BARE_NAME.fullmatch(name):
                self._refuse(
                    node,
                    f"this must be the name of {'an action' if parameter.kind == ACTION else 'a template or a tag'}",
                )
            kind = "held action" if parameter.kind == ACTION else "selector"
            return operators.Constant(self._resolve(kind, name, self.tree.start_of(node) + quoted))
        run = self.compile(node, parameter.kind).run
        is_whole = isinstance(run, operators.Constant) and isinstance(run.value, int)
        return operators.unary(math.floor, run) if parameter.whole and not is_whole else run

    def _resolve(self, kind: str, name: str, offset: int) -> str:
        if (found := self._names.resolve(kind, name, offset)) is None:
            raise Mistake(offset)
        return found

    def _start_of_attribute(self, node: ast.Attribute) -> int:
        return self.tree.end_of(node) - len(node.attr)

    def _refuse_attribute(self, node: ast.Attribute, message: str, remedy: str = "") -> NoReturn:
        raise Mistake(self._start_of_attribute(node), message, remedy)

    def _refuse(self, node: ast.expr, message: str, remedy: str = "") -> NoReturn:
        raise Mistake(self.tree.start_of(node), message, remedy)
