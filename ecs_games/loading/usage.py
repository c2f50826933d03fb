"""Notes who offers and who uses each action, variable and signal, to warn of those that lack either."""

from collections.abc import Iterator

from ecs_games.ecs import Registry
from ecs_games.errors import Place, Problem, suggest

Named = tuple[str, str]
"""A kind of name, and the name."""


class Usage:
    def __init__(self) -> None:
        self.offered: dict[Named, Place] = {}
        self.used: dict[Named, Place] = {}

    def offer(self, kind: str, name: str, place: Place) -> None:
        self.offered.setdefault((kind, name), place)

    def use(self, kind: str, name: str, place: Place) -> None:
        self.used.setdefault((kind, name), place)

    def add(self, other: "Usage") -> None:
        self.offered, self.used = other.offered | self.offered, other.used | self.used

    def names_used(self, kind: str) -> list[str]:
        return [name for named, name in self.used if named == kind]

    def warnings(self, registry: Registry) -> Iterator[Problem]:
        """Of the game's own files. A plug-in's systems may use any variable, and send or hear any signal."""
        kinds = ("action", "variable", "signal") if registry.is_all_built_in else ("action",)
        for (kind, name), place in self.offered.items():
            known = [*self.names_used(kind), *(registry.actions if kind == "action" else ())]
            if kind in kinds and name not in known and not place.source.game:
                yield _warning(place, f'nothing uses the {kind} "{name}"', name, known, _HOW_TO_USE[kind])
        sent, bound = ([name for kind, name in self.offered if kind == wanted] for wanted in ("signal", "action"))
        for (kind, name), place in self.used.items():
            if kind == "held action" and bound and name not in bound and not place.source.game:
                yield _warning(place, f'"controls" has no action "{name}"', name, bound, 'add "{}: SPACE" to it')
            if kind == "signal" and kind in kinds and name not in sent and not place.source.game:
                yield _warning(place, f'nothing sends the signal "{name}"', name, sent, 'send it with "signal: {}"')


_HOW_TO_USE = {
    "action": 'wait for it with "when: {{pressed: {}}}", or delete it',
    "variable": "read it as self.{}, or delete it",
    "signal": 'wait for it with "when: {{signal: {}}}"',
}


def _warning(place: Place, message: str, name: str, known: list[str], remedy: str) -> Problem:
    near = suggest(name, known)
    return Problem(place, message, near if "?" in near else remedy.format(name), warning=True)
