"""Query results that are kept up to date, since esper drops all of its own at every spawn."""

from collections.abc import Mapping
from typing import Any


class Query:
    """The entities that have some component types and lack some others, in id order."""

    __slots__ = ("_in_order", "_kinds", "_rows", "_without", "listed")

    def __init__(self, kinds: tuple[type, ...], without: tuple[type, ...]) -> None:
        self._kinds = kinds
        self._without = without
        self._rows: dict[int, tuple[Any, ...]] = {}
        self._in_order = True
        self.listed: list[Any] | None = None
        """The rows as last handed out. Never changed, so that a system can spawn while it loops."""

    def consider(self, entity: int, components: Mapping[type, Any]) -> None:
        """Take note of all that an entity now has."""
        rows = self._rows
        if components.keys().isdisjoint(self._without) and all(kind in components for kind in self._kinds):
            if rows and entity not in rows and entity < next(reversed(rows)):
                self._in_order = False
            rows[entity] = (entity, *[components[kind] for kind in self._kinds])
            self.listed = None
        else:
            self.forget(entity)

    def forget(self, entity: int) -> None:
        if self._rows.pop(entity, None) is not None:
            self.listed = None

    def relist(self) -> list[Any]:
        if not self._in_order:
            self._rows = {entity: self._rows[entity] for entity in sorted(self._rows)}
            self._in_order = True
        self.listed = list(self._rows.values())
        return self.listed
