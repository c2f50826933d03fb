"""Resolves `extends`, and builds each template's components."""

import contextlib
import difflib
import graphlib
from collections.abc import Mapping
from typing import Annotated, Any

from ecs_games.components.appearance import Part
from ecs_games.components.identity import Template
from ecs_games.ecs.fields import Names, bare_field, is_always_bare, per_class, with_brought
from ecs_games.loading.nodes import EMPTY, Node, merge
from ecs_games.loading.reader import Invalid, Reader

Parents = tuple[Annotated[str, Names("parent")], ...]
_Parts = tuple[Part, ...]


class Templates:
    """Every template, with what it inherits. One that is wrong is reported and left out of `built`."""

    def __init__(self, written: Mapping[str, Node], reader: Reader) -> None:
        self._reader = reader
        self._orphans: set[str] = set()
        """Those that lack some of what they should inherit, and so cannot be blamed for what they lack."""
        self._components: dict[Node, Any] = {}
        """What is inherited unchanged is the same node, and so is read only once."""
        self._blamed: set[tuple[str, type]] = set()
        self.parents = {name: self._read_parents(name, node) for name, node in written.items()}
        self.resolved: dict[str, Node] = {}
        for name in self._parents_first(written):
            inherited = None
            for parent in self.parents[name]:
                inherited = merge(inherited, self.resolved[parent])
                self._orphans.update([name] if parent in self._orphans else [])
            self.resolved[name] = merge(inherited, self._spelt_out(written[name].without("extends", "rules")))
        built = {name: self._build(name, self.resolved[name]) for name in written}
        self.built = {name: parts for name, parts in built.items() if parts is not None}

    def variant(self, name: str, changes: Node | None) -> tuple[Any, ...] | None:
        """The components of a template with some changes of one entity's own."""
        if changes is None:
            return self.built.get(name)
        node = merge(self.resolved[name], self._spelt_out(changes))
        self._check_wants(name, node)
        return self._build(name, node)

    def check_wants(self) -> None:
        """A template that is only ever extended may leave to its heirs what its components want."""
        extended = {parent for parents in self.parents.values() for parent in parents}
        for name, node in self.resolved.items():
            if name not in extended or name in self._reader.names.used_templates:
                self._check_wants(name, node)

    def _check_wants(self, name: str, node: Node) -> None:
        known = self._reader.registry.components
        if name in self._orphans or not known.keys() >= node.entries.keys():
            return
        given = {key: item for key, item in node.entries.items() if item.value is not None or item.style}
        present = {kind for key in given for kind in _with_brought_kinds(known[key])}
        for key, item in given.items():
            for wanted in (want for kind in _with_brought_kinds(known[key]) for want in getattr(kind, "wants", ())):
                if wanted not in present and (str(item.key), wanted) not in self._blamed:
                    self._blamed.add((str(item.key), wanted))
                    message = f'{key} needs {wanted.__name__}, which "{name}" does not have'
                    self._reader.report.error(item.key, message, f'add "{wanted.__name__}: {{}}"')

    def _spelt_out(self, node: Node) -> Node:
        """With the field named where a component is given as one bare value, so that it merges as that field."""
        entries = dict(node.entries)
        for key, item in node.entries.items():
            kind = self._reader.registry.components.get(key)
            bare = bare_field(kind) if kind and not is_always_bare(kind) else None
            if bare and isinstance(item.value, str | list):
                entries[key] = item.holding({bare.key: item})
        return node.holding(entries)

    def _read_parents(self, name: str, node: Node) -> tuple[str, ...]:
        reader = self._reader
        game, _, local = name.partition("/")
        included = game in reader.names.sources.folders and name in reader.names.sources.templates
        reader.names.is_free(local if included and game else name, "template", node.key)
        if node.fault or not isinstance(node.value, dict):
            self._orphans.add(name)
            message = f'the template "{name}" must be a mapping of components, not {node.describe()}'
            with contextlib.suppress(Invalid):
                reader.require_sound(node)
                reader.refuse(node, node.key, message, 'indent its components under it, or write "{}"')
        extends = node.entries.get("extends")
        parents = reader.attempt_once(extends, Parents, '"extends"') if extends else ()
        strange = [
            key for key in node.entries if key not in ("extends", "rules") and key not in reader.registry.components
        ]
        if parents is None or any(map(_looks_like_extends, strange)):
            self._orphans.add(name)
        return parents or ()

    def _parents_first(self, written: Mapping[str, Node]) -> list[str]:
        while True:
            try:
                return list(graphlib.TopologicalSorter(self.parents).static_order())
            except graphlib.CycleError as error:
                cycle = error.args[1][::-1]
                message = f"templates extend each other in a cycle: {' -> '.join(cycle)}"
                place = written[cycle[0]].entries["extends"].place
                self._reader.report.error(place, message, 'remove one "extends"')
                self.parents[cycle[0]] = ()
                self._orphans.add(cycle[0])

    def _build(self, name: str, node: Node) -> tuple[Any, ...] | None:
        reader = self._reader
        parts: list[Any] = [Template(name)]
        failed = name in self._orphans
        for key, item in node.entries.items():
            try:
                reader.require_sound(item)
                if key not in reader.registry.components and _looks_like_extends(key):
                    reader.fail(item.key, f'there is no component "{key}"', 'did you mean "extends"?')
                if key.lower() in ("rule", "rules") and key not in reader.registry.components:
                    reader.refuse(item, item.key, f'there is no component "{key}"', 'did you mean "rules"?')
                kind = reader.component_type(key, item)
                if item.style == EMPTY:
                    remedy = f'write "{key}: {{}}" for its defaults, or "{key}: null" to remove it'
                    reader.fail(item.key, f"{key} has no value", remedy)
                if item.value is not None and name in self._orphans:
                    reader.read_fields(item, kind, key)
                elif item.value is not None:
                    if item not in self._components:
                        self._components[item] = reader.build_once(item, kind, key)
                    parts.append(self._components[item])
            except Invalid:
                failed = True
        return None if failed else tuple(with_brought(parts).values())


def _looks_like_extends(key: str) -> bool:
    return key.lower() in ("inherits", "parent", "base") or bool(
        difflib.get_close_matches(key.lower(), ["extends"], cutoff=0.8)
    )


@per_class
def _with_brought_kinds(kind: type) -> tuple[type, ...]:
    kinds = [kind]
    for owner in kinds:
        kinds.extend(brought for brought in getattr(owner, "brings", ()) if brought not in kinds)
    return tuple(kinds)


def read_models(written: Mapping[str, Node], reader: Reader) -> dict[str, tuple[Part, ...]]:
    """A model is a list of parts. A list within it, such as an alias of another model, is taken in whole."""

    def flatten(node: Node) -> list[Node]:
        return [part for item in node.value for part in flatten(item)] if isinstance(node.value, list) else [node]

    def read(name: str, node: Node) -> tuple[Part, ...]:
        parts: tuple[Part, ...] = reader.attempt(node.holding(flatten(node)), _Parts, "Part") or ()
        if not any(part.image for part in parts):
            known[name] = parts
        return parts

    known = reader.names.sources.read_models
    return {name: known.get(name) or read(name, node) for name, node in written.items()}
