"""Resolves `extends`, and builds each template's components."""

import graphlib
from collections.abc import Mapping
from typing import Annotated, Any

from ecs_games.components.appearance import Part
from ecs_games.components.identity import Template
from ecs_games.ecs.fields import Names, with_brought
from ecs_games.loading.nodes import EMPTY, Node, merge
from ecs_games.loading.reader import Invalid, Reader

Parents = tuple[Annotated[str, Names("parent")], ...]


class Templates:
    """Every template, with what it inherits. One that is wrong is reported and left out of `built`."""

    def __init__(self, written: Mapping[str, Node], reader: Reader) -> None:
        self._reader = reader
        self.parents = {name: self._read_parents(name, node) for name, node in written.items()}
        self.resolved: dict[str, Node] = {}
        for name in self._parents_first(written):
            inherited = None
            for parent in self.parents[name]:
                inherited = merge(inherited, self.resolved[parent])
            self.resolved[name] = merge(inherited, written[name].without("extends"))
        built = {name: self._build(name, self.resolved[name]) for name in written}
        self.built = {name: parts for name, parts in built.items() if parts is not None}

    def variant(self, name: str, changes: Node | None) -> tuple[Any, ...] | None:
        """The components of a template with some changes of one entity's own."""
        if changes is None:
            return self.built.get(name)
        node = merge(self.resolved[name], changes)
        if (parts := self._build(name, node)) is not None:
            self._check_wants(name, node, parts)
        return parts

    def check_wants(self) -> None:
        """A template that is only ever extended may leave to its heirs what its components want."""
        extended = {parent for parents in self.parents.values() for parent in parents}
        for name, parts in self.built.items():
            if name not in extended or name in self._reader.names.used_templates:
                self._check_wants(name, self.resolved[name], parts)

    def _check_wants(self, name: str, node: Node, parts: tuple[Any, ...]) -> None:
        present = set(map(type, parts))
        for key, item in node.entries.items():
            kind = self._reader.registry.components[key]
            if item.value is None:
                continue
            owners = with_brought(part for part in parts if type(part) is kind)
            for wanted in (want for owner in owners for want in getattr(owner, "wants", ())):
                if wanted not in present:
                    message = f'{key} needs {wanted.__name__}, which "{name}" does not have'
                    self._reader.report.error(item.key, message, f'add "{wanted.__name__}: {{}}"')

    def _read_parents(self, name: str, node: Node) -> tuple[str, ...]:
        reader = self._reader
        reader.names.is_free(name.removeprefix(f"{node.key.source.game}/"), "template", node.key)
        if not isinstance(node.value, dict):
            message = f'the template "{name}" must be a mapping of components, not {node.describe()}'
            reader.report.error(node.key, message, 'indent its components under it, or write "{}"')
        extends = node.entries.get("extends")
        return (reader.attempt(extends, Parents, '"extends"') or ()) if extends else ()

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

    def _build(self, name: str, node: Node) -> tuple[Any, ...] | None:
        reader = self._reader
        parts: list[Any] = [Template(name)]
        failed = False
        for key, item in node.entries.items():
            try:
                if key == "extend" or key.lower() == "extends":
                    reader.fail(item.key, f'there is no component "{key}"', 'did you mean "extends"?')
                kind = reader.component_type(key, item)
                if item.style == EMPTY:
                    remedy = f'write "{key}: {{}}" for its defaults, or "{key}: null" to remove it'
                    reader.fail(item.key, f"{key} has no value", remedy)
                if item.value is not None:
                    parts.append(reader.build(item, kind, key))
            except Invalid:
                failed = True
        return None if failed else tuple(with_brought(parts).values())


def read_models(written: Mapping[str, Node], reader: Reader) -> dict[str, tuple[Part, ...]]:
    """A model is a list of parts. A list within it, such as an alias of another model, is taken in whole."""

    def flatten(node: Node) -> list[Node]:
        return [part for item in node.value for part in flatten(item)] if isinstance(node.value, list) else [node]

    return {
        name: reader.attempt(node.holding(flatten(node)), tuple[Part, ...], "Part") or ()
        for name, node in written.items()
    }
