"""Menus and the card of controls: what they hold, and where it goes on the picture."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from ecs_games.components.fonts import Faces
from ecs_games.components.hud import Hud
from ecs_games.systems.hud import hud_lines
from ecs_games.systems.rendering import widgets
from ecs_games.systems.rendering.frame import PixelSize
from ecs_games.systems.rendering.overlay import Row, place_row, row_width, text_unit
from ecs_games.systems.rendering.painting import Bitmap
from ecs_games.systems.rendering.scene import Scene
from ecs_games.systems.rendering.widgets import OverlayItem, place

_BUTTON = "#3d4873"
_KEY = "#e9edf8"
_MOVES = (("up", "left", "down", "right"), ("forward", "left", "back", "right"))
_KEY_NAMES = {
    "mouse.x": "$key_mouse",
    "mouse.y": "$key_mouse",
    "mouse.left": "$key_click",
    "SPACE": "$key_space",
}

ControlRow = tuple[str, list[str]]


@dataclass(frozen=True)
class Item:
    command: str
    label: str
    value: str | None = None
    """For a setting, what it is now. Left and right change it."""


def lay_out_menu(heading: str, items: Sequence[Item], chosen: int, size: PixelSize, faces: Faces) -> list[OverlayItem]:
    unit = text_unit(size)
    width, height, gap = min(unit * 17, size[0] - unit * 3), round(unit * 2.3), round(unit * 0.35)
    title = widgets.words(heading, round(unit * 1.7), width, widgets.ACCENT, faces=faces)
    total = title.height + len(items) * (height + gap) + round(unit * 1.7)
    left = (size[0] - width) / 2
    y = (size[1] - total) / 2
    placed = [place(widgets.panel(width + unit * 2, total, widgets.corner(unit, faces)), left - unit, y, command="")]
    placed.append(place(title, (size[0] - title.width) / 2, y + unit * 0.6))
    y += title.height + unit
    for index, item in enumerate(items):
        text = item.label if item.value is None else f"‹   {item.label}: {item.value}   ›"
        button = widgets.pill(
            text, unit, width, widgets.ACCENT if index == chosen else _BUTTON, least=(width, height), faces=faces
        )
        placed.append(place(button, left, y, command=item.command))
        y += height + gap
    return placed


def lay_out_ending(scene: Scene, lang: str, items: Sequence[Item], chosen: int, size: PixelSize) -> list[OverlayItem]:
    """The result, over a row of buttons. In a turn game it sits low, so that the final position shows."""
    unit, faces = text_unit(size), scene.world.resource(Hud).faces
    heading = widgets.words(
        hud_lines(scene.world, lang)[-1].text, unit * 2, size[0] - unit, widgets.ACCENT, outline=True, faces=faces
    )
    widest, least = (size[0] - unit * 2) // max(1, len(items)), (unit * 5, round(unit * 2.5))
    row: Row = [
        (
            widgets.pill(
                item.label, unit, widest, widgets.ACCENT if index == chosen else _BUTTON, least=least, faces=faces
            ),
            item.command,
        )
        for index, item in enumerate(items)
    ]
    low = size[1] - scene.view.insets[1] - least[1] - unit * 0.8
    y = low if scene.view.turn_based else size[1] / 2
    title = place(heading, (size[0] - heading.width) / 2, y - heading.height - unit * 0.2)
    dimming = [] if scene.view.turn_based else [OverlayItem(widgets.wash(widgets.DARK), 0, 0, *size, 0.4)]
    return [*dimming, title, *place_row(row, (size[0] - row_width(row, unit)) / 2, y, unit)]


def describe_controls(
    controls: Mapping[str, tuple[str, ...]], players: int, say: Callable[[str], str], labels: Mapping[str, str]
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
                    say("$key_arrows") if "LEFT" in found else " ".join(labels.get(key, key) for key in found)
                    for found in sets
                ]
                rows.append((who + say("$action_move"), names))
                who = ""
        for action, inputs in keys.items():
            label = say(f"$action_{action}")
            label = action.replace("_", " ").capitalize() if label.startswith("$") else label
            if names := list(dict.fromkeys(labels.get(key) or _key_name(key, say) for key in inputs)):
                rows.append((who + label, names))
                who = ""
    merged: list[ControlRow] = []
    for label, names in rows:
        same = merged.pop()[1] if merged and merged[-1][0] == label else []
        merged.append((label, list(dict.fromkeys([*same, *names]))))
    return merged


def _key_name(key: str, say: Callable[[str], str]) -> str:
    if key in ("LEFT", "RIGHT", "UP", "DOWN"):
        return say(f"$key_{key.lower()}")
    return (
        say(_KEY_NAMES[key])
        if key in _KEY_NAMES
        else key[1:].title()
        if key[1:] in ("SHIFT", "CTRL", "ALT")
        else key.title()
    )


def lay_out_card(
    title: str, help_text: str, rows: Sequence[ControlRow], size: PixelSize, bottom: float, faces: Faces
) -> list[OverlayItem]:
    """The level's name, its goal and its controls, on a panel whose lower edge is at `bottom`."""
    unit = text_unit(size)
    small, widest = round(unit * 0.8), min(size[0] - unit * 3, unit * 34)
    lines = [[widgets.words(title, round(unit * 1.15), widest, widgets.ACCENT, faces=faces)]] if title else []
    lines += [[widgets.words(help_text, small, widest, faces=faces)]] if help_text else []
    lines.append([])
    gap = unit * 0.3

    def length(line: Sequence[Bitmap]) -> float:
        return sum(bitmap.width + gap for bitmap in line) - gap

    for label, keys in rows:
        group = [
            widgets.words(f"  {label}", small, widest, "#c6cdea", faces=faces),
            *(widgets.pill(key, small, widest, _KEY, faces=faces) for key in keys),
        ]
        if lines[-1] and length([*lines[-1], *group]) > widest:
            lines.append([])
        lines[-1] += group
    heights = [max((bitmap.height for bitmap in line), default=0) for line in lines]
    width, height = (
        round(max(map(length, lines)) + unit * 2),
        round(sum(heights) + gap * len(lines) + unit * 0.7),
    )
    y = bottom - height
    placed = [place(widgets.panel(width, height, widgets.corner(unit, faces), 0.8), (size[0] - width) / 2, y)]
    y += unit * 0.45
    for line, line_height in zip(lines, heights, strict=True):
        x = (size[0] - length(line)) / 2
        for bitmap in line:
            placed.append(place(bitmap, x, y + (line_height - bitmap.height) / 2))
            x += bitmap.width + gap
        y += line_height + gap
    return placed


def lay_out_error(text: str, size: PixelSize) -> list[OverlayItem]:
    unit = text_unit(size)
    bitmap = widgets.listing(text, max(9, round(unit * 0.7)), size[0] - unit, size[1] // 2, "#6e1626")
    return [place(bitmap, unit / 2, size[1] - unit / 2 - bitmap.height)]
