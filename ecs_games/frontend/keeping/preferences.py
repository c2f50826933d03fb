"""What the player has set in the menus. Of two changes to one setting, the later wins."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from ecs_games.frontend.keeping.documents import Documents, as_json
from ecs_games.frontend.keeping.ledger import Entry, Ledger


@dataclass(frozen=True)
class Preferences:
    """The last three are of one game, and the others of all. None leaves a choice to the game or the system."""

    music_volume: float = 1.0
    sound_volume: float = 1.0
    muted: bool = False
    language: str | None = None
    fullscreen: bool = False
    mouse_sensitivity: float = 1.0
    """Times the game's own."""
    mouse_inverted: bool = False
    """The other way than the game has it."""
    difficulty: str | None = None
    players: int | None = None
    bindings: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The inputs of each action that the player has rebound, named as in the game's `controls`."""


def _between(least: float, most: float) -> Callable[[Any], bool]:
    return lambda value: type(value) in (int, float) and least <= value <= most


def _a(kind: type) -> Callable[[Any], bool]:
    return lambda value: type(value) is kind


_OF_ALL_GAMES = {
    "music_volume": _between(0, 1),
    "sound_volume": _between(0, 1),
    "muted": _a(bool),
    "language": _a(str),
    "fullscreen": _a(bool),
    "mouse_sensitivity": _between(0, 100),
    "mouse_inverted": _a(bool),
}
_OF_ONE_GAME = {"difficulty": _a(str), "players": lambda value: type(value) is int and value >= 0}
_CHECKS = _OF_ALL_GAMES | _OF_ONE_GAME
_BINDING = "bindings."


class KeptPreferences:
    def __init__(self, documents: Documents, of_all_games: str, of_this_game: str) -> None:
        self._documents = documents
        self._shared = Ledger(documents, of_all_games, _is_sound, _later)
        self._own = Ledger(documents, of_this_game, _is_sound, _later)
        self.ledgers = (self._shared, self._own)
        entries = self._shared.entries | self._own.entries
        values = {key: entry["value"] for key, entry in entries.items() if entry["value"] is not None}
        self.current = Preferences(
            **{key: value for key, value in values.items() if key in _CHECKS},
            bindings={key.removeprefix(_BINDING): tuple(values[key]) for key in values if key.startswith(_BINDING)},
        )
        """What another copy changes shows at the next start, and not in the middle of play."""

    def set(self, preferences: Preferences) -> None:
        """Writes only what differs, so that it undoes nothing of another copy's. Raises ValueError."""
        old, new = _flat(self.current), _flat(preferences)
        changed = {key: new.get(key) for key in old | new if old.get(key) != new.get(key)}
        if wrong := [key for key, value in changed.items() if not _fits(key, value)]:
            raise ValueError(f"{wrong[0]} cannot be {changed[wrong[0]]!r}")
        self.current = preferences
        for ledger in self.ledgers:
            if keys := [key for key in changed if (key in _OF_ALL_GAMES) == (ledger is self._shared)]:
                ledger.refresh()
                ledger.add({key: {"value": changed[key], "changed": self._documents.stamp()} for key in keys})


def _flat(preferences: Preferences) -> dict[str, Any]:
    bindings = {_BINDING + action: list(inputs) for action, inputs in preferences.bindings.items()}
    return {key: getattr(preferences, key) for key in _CHECKS} | bindings


def _fits(key: str, value: Any) -> bool:
    """A setting of a later version is passed on as it is."""
    if key.startswith(_BINDING) and value is not None:
        return isinstance(value, list) and all(isinstance(item, str) for item in value)
    return value is None or key not in _CHECKS or _CHECKS[key](value)


def _is_sound(key: str, entry: Any) -> bool:
    match entry:
        case {"value": value, "changed": int()}:
            return _fits(key, value)
    return False


def _later(one: Entry, other: Entry) -> Entry:
    return max(one, other, key=lambda entry: (entry["changed"], as_json(entry["value"])))
