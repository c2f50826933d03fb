"""Turns keys, buttons and sticks into each seat's actions."""

from collections.abc import Mapping

from ecs_games.runtime.script import Held


class Controls:
    """Takes input by the names that a game's `controls` use."""

    def __init__(self, bindings: Mapping[str, tuple[str, ...]], players: int) -> None:
        self._players = players
        self.rebind(bindings)
        self._down: dict[tuple[str, int], float] = {}
        self._tapped: dict[tuple[str, int], float] = {}
        """What was pressed since the last tick. It counts even if it is already up again."""
        self._moved: dict[str, float] = {}
        self._steps: list[str] = []
        self.pads = 0

    def rebind(self, bindings: Mapping[str, tuple[str, ...]]) -> None:
        self.bindings = bindings
        self._actions: dict[str, list[tuple[int, str]]] = {}
        for name, inputs in bindings.items():
            seat, _, action = name.rpartition(".")
            for item in inputs:
                self._actions.setdefault(item, []).append((int(seat[1:] or 1), action))

    def actions_of(self, name: str) -> list[str]:
        return [action for _, action in self._actions.get(name, ())]

    def set(self, name: str, value: float, pad: int = 0) -> None:
        if value:
            self._down[name, pad] = self._tapped[name, pad] = value
        else:
            self._down.pop((name, pad), None)

    def move(self, name: str, amount: float) -> None:
        """Motion of the mouse, which adds up until the next tick."""
        self._moved[name] = self._moved.get(name, 0.0) + amount

    def add_step(self, word: str) -> None:
        """Such as a tap, which p1 holds for the next tick."""
        self._steps.append(word)

    def release_all(self) -> None:
        self._moved.clear()
        self._down.clear()
        self._tapped.clear()

    def take(self) -> Held:
        """What each seat holds for one tick."""
        held: dict[int, dict[str, float]] = {}
        for (name, pad), value in (self._tapped | self._down).items():
            for seat, action in self._actions.get(name, ()) if self._players else ():
                actions = held.setdefault(self._seat(name, pad, seat), {})
                actions[action] = max(actions.get(action, 0.0), value)
        for name, amount in self._moved.items():
            for seat, action in self._actions.get(name, ()) if self._players else ():
                held.setdefault(self._seat(name, 0, seat), {})[action] = amount
        for word in self._steps if self._players else ():
            held.setdefault(1, {})[word] = 1.0
        self._steps.clear()
        self._tapped.clear()
        self._moved.clear()
        return held

    def _seat(self, name: str, pad: int, seat: int) -> int:
        """Pads go to the last seats, leaving the keyboard to the first. Keys of an empty seat serve p1."""
        if name.startswith("pad."):
            return min(self._players, max(0, self._players - self.pads) + pad + 1)
        return seat if seat <= self._players else 1
