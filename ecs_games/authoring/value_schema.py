"""The JSON Schema of a field's type. It accepts the forms that `loading/reader.py` reads.

It keeps to the keywords that mean the same in draft 7, which editors know best, and in later drafts.
"""

import contextlib
import functools
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from PIL import ImageColor
from pydantic import PydanticUserError

from ecs_games.authoring.docstrings import field_docs, summary_of
from ecs_games.authoring.entries import how_chosen
from ecs_games.components.expressions import ENTITY, NUMBER, PLACE, TRUTH, Expression
from ecs_games.components.rules import Condition
from ecs_games.ecs import Registry, forms
from ecs_games.ecs.fields import Field, Mark, bare_field, is_always_bare, visible_fields, writable_fields
from ecs_games.ecs.forms import Form, form_of
from ecs_games.expressions.signatures import signature_of
from ecs_games.expressions.terms import kind_of
from ecs_games.loading.bindings import BINDINGS
from ecs_games.loading.scalars import adapter
from ecs_games.runtime.state import to_data

Schema = dict[str, Any]

NULL: Schema = {"type": "null"}
TEXT: Schema = {"type": ["string", "number"]}
"""An editor takes `title: 2048` for a number, where we read its digits."""


def any_of(*options: Schema) -> Schema:
    return options[0] if len(options) == 1 else {"anyOf": list(options)}


def list_of(item: Schema) -> Schema:
    return any_of({"type": ["array", "null"], "items": item}, item)


def closed(properties: Mapping[str, Schema]) -> Schema:
    return {"type": ["object", "null"], "properties": dict(properties), "additionalProperties": False}


def described(schema: Schema, text: str) -> Schema:
    return schema | {"description": text} if text else schema


class ValueSchemas:
    """Makes schemas, and gathers in `definitions` those that they refer to."""

    def __init__(self, registry: Registry, special: Callable[[Any], Schema | None]) -> None:
        """`special` gives the schema of a type whose YAML is read by code that knows more than the type says."""
        self.registry = registry
        self.definitions: dict[str, Schema] = {}
        self._special = special
        self._names: dict[object, str] = {}
        self._in_effect = False
        """There an expression may stand for a number, a truth or a place."""

    def define(self, name: str, make: Callable[[], Schema], identity: object = None) -> Schema:
        """A reference to a definition, which is made once. Two classes of one name get one each."""
        if (name, identity) not in self._names:
            free = re.sub(r"\W", "_", name, flags=re.ASCII)
            while free in self.definitions:
                free += "_"
            self._names[name, identity] = free
            self.definitions[free] = {}  # A type may hold itself.
            self.definitions[free] = make()
        return {"$ref": f"#/$defs/{self._names[name, identity]}"}

    def of(self, hint: Any, whole: bool = False) -> Schema:
        """With `whole`, required fields must be there. Otherwise the value may inherit them."""
        form = form_of(hint)
        if form.kind is Expression:
            return any_of(self._expression(), {"type": ["number", "boolean"]})
        plain = self._special(hint) or self._of_form(form, whole)
        computed = self._in_effect and not isinstance(form, forms.Choice | forms.Union)
        if computed and kind_of(hint) in (NUMBER, TRUTH, PLACE, ENTITY):
            return any_of(plain, self._expression())
        return plain

    def _expression(self) -> Schema:
        calls = ", ".join(str(signature_of(function)) for _, function in sorted(self.registry.functions.items()))
        about = f"An expression, such as `self.ammo > 0`. It may call {calls}."
        return self.define("expression", lambda: described({"type": "string"}, about))

    @contextlib.contextmanager
    def _within(self, in_effect: bool) -> Iterator[None]:
        before, self._in_effect = self._in_effect, in_effect
        try:
            yield
        finally:
            self._in_effect = before

    def _of_form(self, form: Form, whole: bool) -> Schema:
        match form:
            case forms.Verbatim():
                return self._of_form(form.written_as, whole)
            case forms.Union():
                return any_of(*(self.of(option.hint, whole) for option in form.options))
            case forms.Registered(table=table):
                with self._within(in_effect=table == "effects"):
                    return self.define(table, lambda: self._one_of(table))
            case forms.Record():
                return self.record(form.kind, whole)
            case forms.FixedTuple():
                return self._tuple(form)
            case forms.ListOf():
                return list_of(self.of(form.item.hint, whole=True)) | ({"minItems": form.fewest} if form.fewest else {})
            case forms.MappingOf():
                return self._mapping(form)
            case forms.Choice():
                return {"enum": to_data(form.choices)}
            case _:
                return self._name(form.names) or _scalar(form)

    def record(self, kind: type, whole: bool = False) -> Schema:
        with self._within(self._in_effect and kind is not Condition):
            name = kind.__name__ + "_in_effect" * self._in_effect
            reference = self.define(name, lambda: self._record(kind, writable_fields(kind)), kind)
        required = [key for key, item in writable_fields(kind).items() if item.required]
        return (
            {"allOf": [reference], "required": required}
            if whole and required and not is_always_bare(kind)
            else reference
        )

    def state(self, kind: type) -> Schema:
        """A component as a scenario expects it, with the fields that only systems set."""
        if visible_fields(kind).keys() == writable_fields(kind).keys():
            return self.record(kind)
        return self.define(f"{kind.__name__}_state", lambda: self._record(kind, visible_fields(kind)), kind)

    def components(self) -> dict[str, Schema]:
        return {name: self.record(kind) for name, kind in self.registry.components.items()}

    def properties(self, kind: type, fields: Mapping[str, Field]) -> dict[str, Schema]:
        found: dict[str, Schema] = {}
        for key, item in fields.items():
            if Mark.COMPONENTS in item.marks:
                found |= self.components()
            else:
                found[key] = described(self.of(item.hint), field_docs(kind).get(item.name, ""))
                if not item.required and isinstance(default := to_data(item.default), str | int | float):
                    found[key] = found[key] | {"default": default}
        return found

    def _record(self, kind: type, fields: Mapping[str, Field]) -> Schema:
        bare = bare_field(kind)
        ways = [] if is_always_bare(kind) else [closed(self.properties(kind, fields))]
        return described(any_of(*ways, *([self.of(bare.hint)] if bare else [])), summary_of(kind))

    def _tuple(self, form: forms.FixedTuple) -> Schema:
        count = len(form.parts)
        item = any_of(*(self.of(hint, whole=True) for hint in dict.fromkeys(part.hint for part in form.parts)))
        fixed = {"type": "array", "items": item, "minItems": count, "maxItems": count}
        return any_of(fixed, item) if form.spreads or count == 1 else fixed

    def _mapping(self, form: forms.MappingOf) -> Schema:
        item = any_of(self.of(form.value.hint), NULL)
        if form.key.names == "event":
            return closed(dict.fromkeys(self.registry.events, item))
        if form.key.names == "action":
            any_action = r"^(p[1-9][0-9]*\.)?(?!wait$)[^.\s]+$"
            return closed(dict.fromkeys(self.registry.actions, item)) | {"patternProperties": {any_action: item}}
        return {"type": ["object", "null"], "additionalProperties": item}

    def _one_of(self, table: str) -> Schema:
        known: dict[str, type] = getattr(self.registry, table)
        if table == "events":
            settings = {
                name: described(list_of(TEXT), f"{summary_of(kind)} {how_chosen(kind)}".strip())
                for name, kind in known.items()
            }
            alone = [name for name, kind in known.items() if not hasattr(kind, "needs_a_choice")]
        else:
            # A scenario may change one setting of its level's generator.
            settings = {name: self.record(kind, whole=table == "effects") for name, kind in known.items()}
            alone = [name for name in known if not any(f.required for f in writable_fields(known[name]).values())]
        return any_of({"enum": alone}, closed(settings) | {"type": "object", "minProperties": 1, "maxProperties": 1})

    def _name(self, what: str | None) -> Schema | None:
        """Of the names that are the same in every game."""
        if what == "event":
            return self.define("event_name", lambda: {"enum": list(self.registry.events)})
        if what == "field":
            known = self.registry.components.items()
            paths = [f"{name}.{key}" for name, kind in known for key in visible_fields(kind)]
            return self.define("field_name", lambda: {"enum": paths})
        if what == "color":
            return self.define("color", lambda: {"type": "string", "examples": sorted(ImageColor.colormap)})
        return self.define("binding", _binding) if what == "binding" else None


def _binding() -> Schema:
    any_case = re.sub("[a-z]", lambda found: f"[{found[0]}{found[0].upper()}]", "|".join(map(re.escape, BINDINGS)))
    return any_of({"enum": [*BINDINGS.values(), *range(10)]}, {"type": "string", "pattern": f"^({any_case})$"})


@functools.cache
def _scalar(form: Form) -> Schema:
    try:
        found: Schema = adapter(form.hint).json_schema()
    except PydanticUserError:
        return {}
    return found | TEXT if form.kind is str else found
