"""Giving an action another key or button."""

import functools
from collections import Counter
from collections.abc import Mapping
from typing import TYPE_CHECKING

from ecs_games.frontend.menus import Item
from ecs_games.frontend.menus.key_names import key_name, named
from ecs_games.frontend.session.screen import Screen
from ecs_games.loading.bindings import BINDINGS

if TYPE_CHECKING:
    from ecs_games.frontend.session.session import Session

Table = Mapping[str, tuple[str, ...]]
"""Each action's keys and buttons, as in a game's `controls`."""
_MOTION = {"mouse.x", "mouse.y"}
_BINDABLE = set(BINDINGS.values()) - _MOTION
_MOST_SHOWN = 2


def bindable_actions(controls: Table) -> list[str]:
    """All but those that need the pointer's place or motion."""
    return [action for action, keys in controls.items() if action != "tap" and not _MOTION.intersection(keys)]


def with_changes(controls: Table, changes: Table) -> Table:
    """The author may have dropped an action since the player changed it."""
    known = bindable_actions(controls)
    kept = {action: tuple(filter(_BINDABLE.__contains__, keys)) for action, keys in changes.items() if action in known}
    return {**controls, **kept}


def rebound(controls: Table, action: str, key: str) -> Table:
    """The key replaces the action's others on its device. Whoever had it, and so has none there, gets those."""

    def is_on_its_device(other: str) -> bool:
        return other.startswith("pad.") == key.startswith("pad.")

    table = dict(controls)
    freed = tuple(other for other in controls[action] if is_on_its_device(other) and other != key)
    table[action] = (key, *(other for other in controls[action] if not is_on_its_device(other)))
    for loser in bindable_actions(controls):
        if loser != action and key in table[loser]:
            table[loser] = tuple(other for other in table[loser] if other != key)
            if not any(map(is_on_its_device, table[loser])):
                table[loser], freed = (*freed, *table[loser]), ()
    return table


class Bindings(Screen):
    def heading(self) -> str:
        return self.say("$key_bindings")

    def items(self) -> list[Item]:
        session, labels = self.session, self.session.key_labels()
        items = [
            Item(
                f"bind:{action}",
                label,
                functools.partial(session.show, Listening(session, action)),
                value=", ".join(key_name(key, self.say, labels) for key in self._shown_keys(action)) or "–",
            )
            for action, label in _labels(self).items()
        ]
        return [*items, self.button("reset_bindings", lambda: session.prefer(bindings={})), self.way_back()]

    def _shown_keys(self, action: str) -> list[str]:
        """A gamepad's only for someone who has one."""
        keys = self.session.bindings[action]
        buttons = [key for key in keys if key.startswith("pad.")]
        others = [key for key in keys if key not in buttons]
        return [*others[:1], *buttons[:1]] if buttons and (self.session.pads or not others) else others[:_MOST_SHOWN]


class Listening(Screen):
    """Takes the next key or button. Escape and Start are never bound, and they cancel."""

    def __init__(self, session: "Session", action: str) -> None:
        super().__init__(session)
        self._action = action

    def heading(self) -> str:
        return _labels(self)[self._action]

    def lines(self) -> list[str]:
        return [self.say("$press_to_bind")]

    def items(self) -> list[Item]:
        return [Item("cancel", self.say("$cancel"), self.back, value="Esc, Start" if self.session.pads else "Esc")]

    def press(self, key: str) -> None:
        if key in _BINDABLE:
            self._bind(key)
        if key in _BINDABLE or key in ("ESCAPE", "pad.start"):
            self.back()

    def _bind(self, key: str) -> None:
        session, before = self.session, self.session.bindings
        after, own = rebound(before, self._action, key), session.game.base.settings.controls
        session.prefer(bindings={action: keys for action, keys in after.items() if set(keys) != set(own[action])})
        for action, label in _labels(self).items():
            if action != self._action and after[action] != before[action]:
                name = key_name(key, self.say, session.key_labels())
                session.notices.add(f"{name} {self.say('$key_taken_from')} {label}")


def _labels(screen: Screen) -> dict[str, str]:
    """Two actions that share a label, as `turn_left` and `turn_right` do, get their last words added."""
    say, actions = screen.say, bindable_actions(screen.session.bindings)
    labels = {}
    for action in actions:
        seat, _, name = action.rpartition(".")
        labels[action] = (f"{say('$player')} {seat[1:]} · " if seat else "") + named("action", name, say)
    uses = Counter(labels.values())
    return {
        action: label if uses[label] == 1 else f"{label} {_side(action, screen)}" for action, label in labels.items()
    }


def _side(action: str, screen: Screen) -> str:
    return named("action", action.rpartition("_")[2], screen.say).lower()
