"""The levels that the player has reached and won, and the best results. Merging two copies' only ever adds."""

import contextlib
import math
from collections.abc import Mapping
from typing import Any

from ecs_games.components.counters import Counters
from ecs_games.ecs.plain import Misfit
from ecs_games.ecs.time import TICKS_PER_SECOND
from ecs_games.frontend.keeping.documents import Documents, as_json
from ecs_games.frontend.keeping.ledger import Entry, Ledger
from ecs_games.runtime.arrival import Arrival
from ecs_games.runtime.simulation import Simulation

_BETTER = {"most": max, "least": min}
_TIME = "time"


class Progress:
    """Levels go by their names. Those from outside the game leave no progress."""

    def __init__(self, documents: Documents, series: str) -> None:
        self._documents = documents
        self.ledger = Ledger(documents, series, _is_sound, _merge)

    def has_reached(self, level: str) -> bool:
        return level in self.ledger.entries

    def has_won(self, level: str) -> bool:
        return bool(self.ledger.entries.get(level, {}).get("won"))

    def reached(self) -> list[str]:
        """In the order that they were last come to. Some may have left the game since."""
        return sorted(self.ledger.entries, key=lambda level: self.ledger.entries[level]["reached"])

    def arrival(self, level: str) -> Arrival | None:
        """What the players last brought to a listed level from another."""
        with contextlib.suppress(KeyError, Misfit):
            return Arrival.from_data(self.ledger.entries[level]["arrival"])
        return None

    def bests(self, level: str, difficulty: str | None, ways: Mapping[str, str]) -> dict[str, float]:
        """`ways` is the level's `best`. The time is in seconds."""
        kept = self.ledger.entries.get(level, {}).get("bests", {}).get(difficulty or "", {})
        return {name: kept[name][way] for name, way in ways.items() if way in kept.get(name, ())}

    def note_reached(self, simulation: Simulation) -> None:
        origin = simulation.origin
        level, arrival = origin.level_name or "", origin.choice.arrival
        # The menu starts a listed level from its beginning, and not from a return out of one of its rooms.
        brought = {"arrival": arrival.to_data()} if arrival and level == origin.stage != arrival.stage else {}
        known = self.ledger.entries.get(level)
        if _counts(simulation) and (known is None or known | brought != known):
            self.ledger.refresh()
            self.ledger.add({level: {"reached": self._documents.stamp(), **brought}})

    def note_won(self, simulation: Simulation) -> list[str]:
        """A win in an unlisted level is one of its stage. Gives the names of the bests that were set or beaten."""
        if not _counts(simulation):
            return []
        self.note_reached(simulation)
        self.ledger.refresh()
        choice, ways = simulation.origin.choice, simulation.level.settings.best
        level = simulation.origin.stage or str(choice.level)
        before = self.bests(level, choice.difficulty, ways)
        # With `--set`, any result can be had.
        results = {} if choice.overrides else results_of(simulation)
        bests = {name: {ways[name]: value} for name, value in results.items()}
        won = {"reached": 0, "won": True} | ({"bests": {choice.difficulty or "": bests}} if bests else {})
        self.ledger.add({level: won})
        return [name for name, best in self.bests(level, choice.difficulty, ways).items() if best != before.get(name)]


def results_of(simulation: Simulation) -> dict[str, float]:
    """What the level's `best` names, as it stands now."""
    values: dict[str, float] = {_TIME: round(simulation.stage_ticks / TICKS_PER_SECOND, 2)}
    values |= simulation.world.resource(Counters).values
    return {name: values[name] for name in simulation.level.settings.best if name in values}


def _counts(simulation: Simulation) -> bool:
    return simulation.players > 0 and not simulation.origin.is_from_elsewhere


def _is_sound(level: str, entry: Any) -> bool:
    if not (isinstance(entry, dict) and isinstance(entry.get("reached"), int)):
        return False
    return isinstance(entry.get("arrival", {}), dict) and _holds_numbers(entry.get("bests", {}), 3)


def _holds_numbers(value: Any, depth: int) -> bool:
    if not depth:
        return type(value) is int or (type(value) is float and math.isfinite(value))
    return isinstance(value, dict) and all(_holds_numbers(item, depth - 1) for item in value.values())


def _merge(one: Entry, other: Entry) -> Entry:
    earlier, later = sorted((one, other), key=lambda entry: (entry["reached"], as_json(entry.get("arrival"))))
    merged = earlier | later
    if one.get("won") or other.get("won"):
        merged["won"] = True
    if "bests" in merged:
        merged["bests"] = _best_of(earlier.get("bests", {}), later.get("bests", {}))
    return merged


def _best_of(one: dict[str, Any], other: dict[str, Any]) -> dict[str, Any]:
    """By difficulty, then by name, then by the way that is better."""
    merged = one | other
    for key in one.keys() & other.keys():
        better = _best_of if isinstance(one[key], dict) else _BETTER.get(key, max)
        merged[key] = better(one[key], other[key])
    return merged
