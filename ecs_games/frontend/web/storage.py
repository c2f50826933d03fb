"""Keeps saves in the browser's storage, which all the pages of one host share."""

from collections.abc import Sequence
from typing import Any

from ecs_games.frontend.keeping.store import Store


class BrowserStore(Store):
    """`storage` calls localStorage's methods. It gives `{value}`, or `{error}` where the browser refuses."""

    def __init__(self, storage: Any, prefix: str) -> None:
        self._storage, self._prefix = storage, prefix

    def names(self, folder: str) -> list[str]:
        names = [key.removeprefix(self._prefix) for key in self._call("keys") if key.startswith(self._prefix)]
        return [name for name in names if name.rpartition("/")[0] == folder]

    def read(self, name: str) -> str | None:
        text = self._call("getItem", self._prefix + name)
        return text if isinstance(text, str) else None

    def write(self, name: str, text: str, replacing: Sequence[str] = ()) -> None:
        self._call("setItem", self._prefix + name, text)
        for old in replacing:
            self.delete(old)

    def delete(self, name: str) -> None:
        self._call("removeItem", self._prefix + name)

    def rename(self, name: str, new_name: str) -> None:
        self.write(new_name, self.read(name) or "", [name])

    def place_of(self, name: str) -> str:
        return f"localStorage: {name}"

    def _call(self, method: str, *arguments: str) -> Any:
        answer = self._storage(method, *arguments)
        if answer.error:
            raise OSError(0, answer.error)
        return answer.value
