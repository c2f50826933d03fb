"""What actions, keys and buttons are called for a player."""

from collections.abc import Callable, Mapping

Say = Callable[[str], str]
"""Puts a `$key` into the player's language."""
ControlRow = tuple[str, list[str]]
_MOVES = (("up", "left", "down", "right"), ("forward", "left", "back", "right"))
_ARROWS = ("UP", "LEFT", "DOWN", "RIGHT")
_KEY_NAMES = {
    "mouse.x": "$key_mouse",
    "mouse.y": "$key_mouse",
    "mouse.left": "$key_click",
    "mouse.right": "$key_right_click",
    "mouse.middle": "$key_middle_click",
    "SPACE": "$key_space",
    **{arrow: f"$key_{arrow.lower()}" for arrow in _ARROWS},
}


def named(kind: str, name: str, say: Say) -> str:
    """The text `$action_jump`, say, and where the game has no such text, the name itself."""
    text = say(f"${kind}_{name}")
    return name.replace("_", " ").capitalize() if text.startswith("$") else text


def key_name(key: str, say: Say, labels: Mapping[str, str]) -> str:
    """`labels` are what the player's keyboard prints on the keys where a US one prints something else."""
    if key in labels or key in _KEY_NAMES:
        return labels.get(key) or say(_KEY_NAMES[key])
    if key.startswith("pad."):
        button = key.removeprefix("pad.")
        way = button.removeprefix("look_")
        name = say(f"$action_{way}").lower() if way.upper() in _ARROWS else button.upper()
        return f"{say('$key_pad' if way == button else '$key_right_stick')} {name}"
    return (key[1:] if key[1:] in ("SHIFT", "CTRL", "ALT") else key.replace("_", " ")).title()


def _listed(names: list[str]) -> str:
    return (", " if any(" " in name for name in names) else " ").join(names)


def describe_controls(
    controls: Mapping[str, tuple[str, ...]], players: int, say: Say, labels: Mapping[str, str]
) -> list[ControlRow]:
    """What each action is called and the keys for it, with the four directions as one."""
    rows: list[ControlRow] = []
    for seat in range(1, players + 1):
        prefix = "" if seat == 1 else f"p{seat}."
        keys = {
            name.removeprefix(prefix): [key for key in inputs if not key.startswith("pad.")]
            for name, inputs in controls.items()
            if name.rpartition(".")[0] == prefix[:-1]
        }
        who = f"{say('$player')} {seat} · " if players > 1 else ""
        for group in _MOVES:
            if all(keys.get(action) for action in group):
                sets = zip(*(keys.pop(action) for action in group), strict=False)
                names = [
                    say("$key_arrows") if found == _ARROWS else _listed([key_name(key, say, labels) for key in found])
                    for found in sets
                ]
                rows.append((who + say("$action_move"), names))
                who = ""
        for action, inputs in keys.items():
            if names := list(dict.fromkeys(key_name(key, say, labels) for key in inputs)):
                rows.append((who + named("action", action, say), names))
                who = ""
    merged: list[ControlRow] = []
    for label, names in rows:
        same = merged.pop()[1] if merged and merged[-1][0] == label else []
        merged.append((label, list(dict.fromkeys([*same, *names]))))
    return merged
