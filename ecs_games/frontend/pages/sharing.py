"""How many people can play at one browser."""

from collections.abc import Mapping


def movable_seats(controls: Mapping[str, tuple[str, ...]], turns: bool, keyboard: bool) -> int | None:
    """None is any number: in a turn game, they pass the phone round. Otherwise each further seat needs keys."""
    if turns:
        return None
    keyed = {name.rpartition(".")[0] for name, keys in controls.items() if any(map(_is_key, keys))}
    seats = 1
    while keyboard and f"p{seats + 1}" in keyed:
        seats += 1
    return seats


def _is_key(name: str) -> bool:
    return not name.startswith("pad.")
