"""Turns nodes into the dataclasses that their fields declare, reporting every mistake on the way."""

import functools
import re
from collections.abc import Callable, Iterable
from typing import Annotated, Any, NoReturn, TypeVar

from ecs_games.components.rules import Trigger, chooser_of
from ecs_games.ecs import forms
from ecs_games.ecs.fields import (
    Mark,
    Names,
    all_fields,
    bare_field,
    is_always_bare,
    snake_name,
    unwrap,
    visible_fields,
    writable_fields,
)
from ecs_games.ecs.forms import Form, form_of
from ecs_games.errors import Place, suggest
from ecs_games.loading.names import NameBook
from ecs_games.loading.nodes import EMPTY, Node, to_python
from ecs_games.loading.scalars import BadValue, example, read_scalar, wanted

T = TypeVar("T")


class Invalid(Exception):
    """The value could not be read, and the report says why."""


def each(steps: Iterable[Callable[[], T]]) -> list[T]:
    """Run every step, so that all mistakes are reported, and fail at the end if any did."""
    results, failed = [], False
    for step in steps:
        try:
            results.append(step())
        except Invalid:
            failed = True
    if failed:
        raise Invalid
    return results


def _shape_of(form: Form) -> type:
    """Whether a form is written as a mapping, a list or a scalar."""
    match form:
        case forms.Verbatim():
            return _shape_of(form.written_as)
        case forms.MappingOf() | forms.Record():
            return dict
        case forms.ListOf() | forms.FixedTuple():
            return list
        case _:
            return str


class Reader:
    def __init__(self, names: NameBook) -> None:
        self.names = names
        self.report = names.report
        self.registry = names.registry

    def fail(self, place: Place, message: str, remedy: str = "") -> NoReturn:
        self.report.error(place, message, remedy)
        raise Invalid

    def refuse(self, node: Node, place: Place, message: str, remedy: str = "") -> NoReturn:
        """Fail without reading the node, so that the names it would have defined are not missed."""
        self.report.skipped.update(node.words())
        self.fail(place, message, remedy)

    def require_sound(self, node: Node) -> None:
        if node.fault:
            self.report.skipped.update(node.words())
            self.report.add(node.fault)
            raise Invalid

    def attempt(self, node: Node, hint: Any, what: str) -> Any:
        """The value, or None if it is wrong."""
        try:
            return self.read(node, hint, what)
        except Invalid:
            return None

    def attempt_once(self, node: Node, hint: Any, what: str) -> Any:
        """As `attempt`, for what every level of the game reads. They share the value, so it must never be changed."""
        return self.names.recall(node, (hint, what), lambda: self.attempt(node, hint, what))

    def build_once(self, node: Node, kind: type[T], what: str) -> T:
        """As `build`, and shared in the same way."""
        return self.names.recall(node, (kind, what), lambda: self.build(node, kind, what))

    def read(self, node: Node, hint: Any, what: str) -> Any:
        """The value of a node, where `what` names it in messages. Raises Invalid."""
        self.require_sound(node)
        match form := form_of(hint):
            case forms.Verbatim():
                return node
            case forms.Union():
                return self._read_union(node, form, what)
            case forms.Registered():
                return self._read_one_of(node, form.table)
            case forms.Record():
                return self.build(node, form.kind, what)
            case forms.FixedTuple():
                return self._read_tuple(node, form, what)
            case forms.ListOf():
                return self._read_list(node, form, what)
            case forms.MappingOf():
                return self._read_mapping(node, form, what)
            case forms.Anything():
                return to_python(node)
            case _:
                return self._read_scalar(node, form, what)

    def _read_scalar(self, node: Node, form: Form, what: str) -> Any:
        hint, kind, named = form.hint, form.kind, form.names
        if not isinstance(node.value, str):
            remedy = "put text that starts with { or [ in quotes" if node.value and kind is str else example(hint)
            if node.value is None and (cut := re.match(r"\s*(#\w+)", node.rest_of_line())):
                remedy = f'# starts a comment; put it in quotes: "{cut[1]}"'
            self.refuse(node, node.place, f"{what} must be {wanted(hint)}, not {node.describe()}", remedy)
        try:
            value = read_scalar(node.value, hint)
        except BadValue as error:
            self.fail(node.place, f"{what} {error.complaint}", error.remedy)
        if named == "text" and re.match(r" #\S", node.rest_of_line()):
            self.names.warn(node.place, "this text ends at the #, which starts a comment", "put it all in quotes")
        if named and (value := self.names.resolve(named, value, node.place)) is None:
            raise Invalid
        return value

    def build(self, node: Node, kind: type[T], what: str) -> T:
        values = self.read_fields(node, kind, what, whole=True)
        try:
            return kind(**values)
        except ValueError as error:
            message, _, remedy = str(error).partition("\n")
            self.fail(node.key, message, remedy)

    def read_fields(self, node: Node, kind: type, what: str, whole: bool = False) -> dict[str, Any]:
        """The values that a node gives for a dataclass. With `whole`, none that is required may be missing."""
        self.require_sound(node)
        fields, bare = writable_fields(kind), bare_field(kind)
        entries = node.entries
        if bare and node.value is not None and (is_always_bare(kind) or not isinstance(node.value, dict)):
            entries = {bare.key: node}
        elif node.value is not None and not isinstance(node.value, dict):
            remedy = f"for example {{{next(iter(fields))}: ...}}" if fields else "write {}"
            remedy = _missing_space(node.value) or remedy
            self.refuse(node, node.place, f"{what} must be a mapping of fields, not {node.describe()}", remedy)
        rest = next((item for item in fields.values() if Mark.COMPONENTS in item.marks), None)
        components = {key: item for key, item in entries.items() if rest and key[:1].isupper()}
        values: dict[str, Any] = {item.name: node.place for item in all_fields(kind) if _wants_place(item)}

        def take(key: str, item: Node) -> None:
            if key not in fields or fields[key] is rest:
                self.refuse_field(kind, key, item, what)
            label = what if item is node else f"{what}.{key}" if what[:1].isupper() else f'"{key}"'
            values[fields[key].name] = self.read(item, fields[key].hint, label)
            if item.style == EMPTY and item is not node and Mark.VERBATIM not in fields[key].marks:
                self.fail(item.key, f"{label} has no value", "give it one, or delete the key")

        def take_components() -> None:
            if rest and components:
                verbatim = Mark.VERBATIM in rest.marks
                values[rest.name] = node.holding(components) if verbatim else self._read_patch(components)

        def require() -> None:
            unknown = any(key not in fields and key not in components for key in entries)
            missing = [key for key, item in fields.items() if whole and item.required and key not in entries]
            if missing and not unknown:
                needs = " and ".join(f'"{key}"' for key in missing)
                self.fail(node.key, f"{what} needs {needs}", f'add "{missing[0]}: ..."')

        plain = [pair for pair in entries.items() if pair[0] not in components]
        each([*[_later(take, *pair) for pair in plain], take_components, require])
        return values

    def refuse_field(self, kind: type, key: str, node: Node, what: str) -> NoReturn:
        choices = [item.key for item in writable_fields(kind).values() if Mark.COMPONENTS not in item.marks]
        if key in visible_fields(kind) and key not in writable_fields(kind):
            self.fail(node.key, f"{what}.{key} is set by the game as it runs, not by content", suggest("", choices))
        if len(choices) < len(writable_fields(kind)):
            choices += self.registry.components
        remedy = getattr(kind, "_wrong_fields", {}).get(key) or suggest(key, choices)
        if node.style == EMPTY:
            after_comma = "" if "?" in remedy else "if this is part of a text with a comma, put that text in quotes"
            remedy = _missing_space(key) or "; ".join(filter(None, [remedy, after_comma]))
        self.report.skipped.add(key)
        self.refuse(node, node.key, f'{what} has no field "{key}"', remedy)

    def component_type(self, name: str, node: Node) -> type:
        if name not in self.registry.components:
            known, remedy = self.registry.components, suggest(name, self.registry.components)
            owners = [key for key, kind in known.items() if name in writable_fields(kind)]
            if owners and name.capitalize() not in known:
                remedy = f"it is a field: indent it under its component ({', '.join(owners)})"
            elif "?" not in remedy:
                remedy += "\nif a plug-in adds it, name that with --plugin FILE"
            self.refuse(node, node.key, f'there is no component "{name}"', remedy)
        return self.registry.components[name]

    def _read_patch(self, entries: dict[str, Node]) -> dict[type, dict[str, Any]]:
        def read_one(name: str, node: Node) -> tuple[type, dict[str, Any]]:
            kind = self.component_type(name, node)
            return kind, self.read_fields(node, kind, name)

        return dict(each(_later(read_one, *pair) for pair in entries.items()))

    def _read_union(self, node: Node, form: forms.Union, what: str) -> Any:
        real = form.without_none
        if node.value is None and len(real) < len(form.options):
            return None
        *others, last = [option for option in real if isinstance(node.value, _shape_of(option))] or real
        for option in others:
            try:
                if not isinstance(node.value, str) or read_scalar(node.value, option.hint) is not None:
                    return self.read(node, option.hint, what)
            except BadValue:
                continue
        return self.read(node, last.hint, what)

    def _read_tuple(self, node: Node, form: forms.FixedTuple, what: str) -> tuple[Any, ...]:
        parts = form.parts
        items = [node] * len(parts) if form.spreads and isinstance(node.value, str) else node.items
        if len(items) != len(parts):
            given = f"of {len(items)}" if isinstance(node.value, list) else node.describe()
            remedy = f"write [{', '.join('...' for _ in parts)}]"
            if form.spreads and len(parts) == 3:
                remedy = "write [x, y, z], such as [2, 0.5, 1], or one number for all three"
            remedy += "; decimals take a point, not a comma" if len(items) > len(parts) else ""
            remedy += "; put commas between them" if len(items) == 1 and " " in str(items[0].value) else ""
            self.fail(node.place, f"{what} must be a list of {len(parts)} values, not {given}", remedy)
        return tuple(each(_later(self.read, item, part.hint, what) for item, part in zip(items, parts, strict=True)))

    def _read_list(self, node: Node, form: forms.ListOf, what: str) -> Any:
        if len(node.items) < form.fewest:
            self.fail(node.place, f"{what} has too few values", "add one")
        return form.container(each(_later(self.read, item, form.item.hint, what) for item in node.items))

    def _read_mapping(self, node: Node, form: forms.MappingOf, what: str) -> dict[Any, Any]:
        if node.value is not None and not isinstance(node.value, dict):
            remedy = _missing_space(node.value) or 'write "name: value" pairs'
            self.refuse(node, node.place, f"{what} must be a mapping, not {node.describe()}", remedy)

        def read_one(key: str, item: Node) -> tuple[Any, Any]:
            name = _later(self.read, Node(key, item.key, item.key), form.key.hint, f"a key of {what}")
            return tuple(each([name, _later(self.read, item, form.value.hint, f'"{key}" in {what}')]))

        keeps_null = isinstance(form.value, forms.Anything | forms.Verbatim)
        kept = [
            (key, item)
            for key, item in node.entries.items()
            if keeps_null or item.value is not None or item.style or item.fault
        ]
        return dict(each(_later(read_one, *pair) for pair in kept))

    def _read_one_of(self, node: Node, table: str) -> Any:
        known: dict[str, type] = getattr(self.registry, table)
        what = table.removesuffix("s")
        if isinstance(node.value, str):
            name, settings = node.value, node.holding(None)
        elif len(node.entries) == 1:
            name, settings = next(iter(node.entries.items()))
        else:
            remedy = "give each its own list item" if table == "effects" and node.entries else suggest("", known)
            self.refuse(node, node.place, f"this must be one {what}: its name, or {{name: settings}}", remedy)
        if name not in known:
            place = node.place if isinstance(node.value, str) else settings.key
            advice = [getattr(kind, "_wrong_names", {}).get(name) for kind in known.values()]
            remedy = next(filter(None, advice), "") or _missing_space(name) or suggest(name, known)
            self.refuse(node, place, f'there is no {what} "{name}"', remedy)
        self.require_sound(settings)
        if table == "events":
            return self._read_trigger(known[name], settings)
        return self.build(settings, known[name], f'"{name}"')

    def _read_trigger(self, event: type, filters: Node) -> Trigger:
        fields, name = visible_fields(event), snake_name(event)
        named = [fields[key].hint for key in ("entity", "other") if key in fields and "entity" in fields]
        hints: list[Any] = [_name_hint(form_of(hint).names or "selector") for hint in named]
        if self.names.owner and len(filters.items) == 1:
            hints = hints[-1:]  # in a template's rule, a name that stands alone is the other's
        if chooser := chooser_of(event):
            hints = [fields[chooser].hint] * len(filters.items)
            if not hints and hasattr(event, "needs_a_choice"):
                self.fail(filters.place, f'the event "{name}" needs its {chooser}', f"write {{{name}: ...}}")
        if len(filters.items) > len(hints):
            self.fail(
                filters.place,
                f'the event "{name}" takes at most {len(hints)} names, not {len(filters.items)}',
                "write a rule for each" if hints else f'write "{name}" alone',
            )
        steps = (_later(self.read, *pair, f'"{name}"') for pair in zip(filters.items, hints, strict=False))
        return Trigger(event, tuple(each(steps)))


@functools.cache
def _name_hint(kind: str) -> Any:
    return Annotated[str, Names(kind)]


def _missing_space(text: object) -> str:
    found = isinstance(text, str) and re.fullmatch(r"([\w.]+):(\S.{0,40})", text)
    return f'put a space after the colon: "{found[1]}: {found[2]}"' if found else ""


def _later(function: Callable[..., T], *arguments: Any) -> Callable[[], T]:
    return lambda: function(*arguments)


def _wants_place(field: Any) -> bool:
    return bool(field.name == "place" and unwrap(field.hint)[0] == Place | None)
