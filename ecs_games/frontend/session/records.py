"""Puts results and bests into words."""

from collections.abc import Mapping

from ecs_games.frontend.menus.key_names import Say, named

TIME = "time"


def show_value(name: str, value: float) -> str:
    if name != TIME:
        return str(value)
    minutes, tenths = divmod(round(value * 10), 600)
    return f"{minutes}:{tenths / 10:04.1f}"


def show_values(values: Mapping[str, float], say: Say) -> str:
    """On one short line. A time needs no label."""
    labels = {name: f"{named('counter', name, say)} " for name in values if name != TIME}
    return " · ".join(labels.get(name, "") + show_value(name, value) for name, value in values.items())
