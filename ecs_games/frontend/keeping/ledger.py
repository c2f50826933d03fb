"""Entries that any number of copies of a game change at once. Each copy merges all that it finds, and writes that."""

from collections.abc import Callable, Mapping
from typing import Any

from ecs_games.frontend.keeping.documents import FORMAT, Document, Documents, as_json

Entry = dict[str, Any]


class Ledger:
    """`merge` must give the same whatever the order, and however often it meets an entry."""

    def __init__(
        self,
        documents: Documents,
        series: str,
        is_sound: Callable[[str, Any], bool],
        merge: Callable[[Entry, Entry], Entry],
    ) -> None:
        self.entries: dict[str, Entry] = {}
        self._documents, self._series, self._is_sound, self._merge = documents, series, is_sound, merge
        self._merged: set[str] = set()
        self.refresh()

    def refresh(self) -> list[str]:
        """Take in what other copies have written. Gives the documents that hold nothing more, the oldest first."""
        tried = set(self._merged)
        # One that is gone before it is read has been replaced, so look again.
        while unread := (names := set(self._documents.names(self._series))) - tried:
            tried.update(unread)
            for name in sorted(unread):
                if document := self._documents.read(name, self._has_sound_entries):
                    self._take(document["entries"])
                    self._merged.add(name)
        self._merged.intersection_update(names)
        return sorted(self._merged)

    def add(self, entries: Mapping[str, Entry]) -> None:
        self.refresh()
        if self._take(entries):
            self._write()

    def retry(self) -> None:
        if self._documents.take_failure(self._series):
            self._write()

    def _write(self) -> None:
        merged = self.refresh()
        text = as_json({"format": FORMAT, "entries": self.entries})
        # The last one stays, in case this is ever damaged.
        self._merged.add(self._documents.write(self._series, text, merged[:-1]))

    def _take(self, entries: Mapping[str, Entry]) -> bool:
        """Whether anything changed."""
        changed = False
        for key, entry in entries.items():
            old = self.entries.get(key)
            self.entries[key] = entry if old is None or old == entry else self._merge(old, entry)
            changed |= self.entries[key] != old
        return changed

    def _has_sound_entries(self, document: Document) -> bool:
        entries = document.get("entries")
        return isinstance(entries, dict) and all(self._is_sound(*pair) for pair in entries.items())
