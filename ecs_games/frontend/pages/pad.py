"""Chooses the on-screen controls from a game's own."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

_ARROWS = {"up": ("up", "forward"), "down": ("down", "back"), "left": ("left",), "right": ("right",)}
_DRAGGED = {"turn": ("turn_left", "turn_right"), "look": ("look_up", "look_down")}
"""The actions that a drag makes needless."""
_MOTION = {"mouse.x", "mouse.y"}


@dataclass(frozen=True)
class Button:
    label: str
    key: str


@dataclass(frozen=True)
class Pad:
    arrows: dict[str, str]
    """The key that each direction presses."""
    buttons: list[Button]


def _dragged_actions(controls: Mapping[str, tuple[str, ...]]) -> list[str]:
    return [action for action, keys in controls.items() if _MOTION & set(keys)]


def drag_hint(controls: Mapping[str, tuple[str, ...]], say: Callable[[str], str]) -> str | None:
    """What to tell a player whose finger is to stand in for the mouse's motion."""
    return say("$drag_to_look") if _dragged_actions(controls) else None


def design_pad(controls: Mapping[str, tuple[str, ...]], on_hud: Collection[str], say: Callable[[str], str]) -> Pad:
    """A control for each of the first seat's actions that neither a tap, a drag nor a button of the HUD gives."""
    uses = Counter(key for keys in controls.values() for key in keys)
    own = {name.removeprefix("p1."): keys for name, keys in controls.items() if "." not in name.removeprefix("p1.")}
    dragged = _dragged_actions(own)
    given = {"tap", *on_hud, *dragged, *(other for action in dragged for other in _DRAGGED.get(action, ()))}
    # A key that does nothing else is best, and a gamepad's is last since it may belong to another seat.
    key_of = {
        action: min(keys, key=lambda key: (uses[key], key.startswith("pad.")))
        for action, keys in own.items()
        if keys and action not in given
    }
    arrows = {}
    for direction, actions in _ARROWS.items():
        if action := next((action for action in actions if action in key_of), ""):
            arrows[direction] = key_of.pop(action)
    labels = {action: say(f"$action_{action}") for action in key_of}
    shared = Counter(labels.values())
    for action, label in labels.items():
        if label.startswith("$") or shared[label] > 1:
            labels[action] = action.replace("_", " ").capitalize()
    return Pad(arrows, [Button(labels[action], key_of[action]) for action in _from_the_right(list(key_of))])


def _from_the_right(actions: list[str]) -> list[str]:
    """The first button is the rightmost, so `dig_right` goes just before `dig_left`."""
    places = {action.replace("right", "left"): index for index, action in enumerate(actions)}
    return sorted(actions, key=lambda action: (places[action.replace("right", "left")], "right" not in action))
