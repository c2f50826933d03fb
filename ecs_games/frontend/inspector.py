"""What F3 shows: coordinates, the components under the pointer, the last rules reached, and the time of each system."""

import math
import time
from pathlib import PurePath
from typing import Any

from ecs_games.components.identity import Template
from ecs_games.components.space import Hitbox, Position
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import Clock
from ecs_games.ecs.processors import time_systems
from ecs_games.frontend.rounds import Round
from ecs_games.runtime.state import entity_data
from ecs_games.systems.rendering import widgets
from ecs_games.systems.rendering.frame import PixelSize
from ecs_games.systems.rendering.overlay import text_unit
from ecs_games.systems.rendering.picking import pick_entity
from ecs_games.systems.rendering.widgets import OverlayItem, place
from ecs_games.systems.shared.trace import Reached, Trace, set_trace, trace_of

_REFRESH_SECONDS = 0.25
_MOST_NUMBERS = 80
_MOST_RULES = 5
_HELP = "F3 closes · F5 freezes · F6 steps"


class Inspector:
    def __init__(self) -> None:
        self.pointer: tuple[float, float] | None = None
        self._round: Round | None = None
        self._timings: dict[str, float] = {}
        self._texts = ("", "", "")
        self._refreshed = 0.0

    def attach(self, played: Round | None) -> None:
        """Inspect this round, or none."""
        if self._round is not played:
            for item, on in ((self._round, False), (played, True)):
                if item:
                    item.scene.view.shows_hitboxes = on
                    self._timings = time_systems(item.simulation.world._processors, on)
                    set_trace(item.simulation.world, Trace() if on else None)
            self._round, self._refreshed = played, 0.0

    @property
    def on(self) -> bool:
        return self._round is not None

    def lay_out(self, size: PixelSize, aims_at_centre: bool) -> list[OverlayItem]:
        played = self._round
        if played is None:
            return []
        pointer = (size[0] / 2, size[1] / 2) if aims_at_centre or self.pointer is None else self.pointer
        # Painting text is slow, so it is redone only now and then, or at once when the world is frozen.
        if played.frozen or time.monotonic() > self._refreshed + _REFRESH_SECONDS:
            self._texts = (
                self.describe(played, *pointer),
                self.describe_systems(played),
                self.describe_rules(played, *pointer),
            )
            self._refreshed = time.monotonic()
        unit = text_unit(size)
        small, top = max(10, round(unit * 0.58)), unit * 2.6
        parts, systems, rules = (
            widgets.listing(text, small, size[0] // 2 - unit, round(size[1] - top)) for text in self._texts
        )
        # The panels keep to the side that the pointer is not on.
        on_left, is_high = pointer[0] > size[0] / 2, pointer[1] < size[1] / 2

        def x_of(width: int, left: bool) -> float:
            return unit / 2 if left else size[0] - width - unit / 2

        panels = [
            place(systems, x_of(systems.width, on_left), size[1] - systems.height - unit / 2, 0.9),
            place(parts, x_of(parts.width, on_left), top, 0.95),
            # That side is full, so the rules go above or below the pointer.
            place(rules, x_of(rules.width, not on_left), size[1] - rules.height - unit / 2 if is_high else top, 0.9),
        ]
        return [*_rulers(played, small, size), *panels]

    def describe(self, played: Round, x: float, y: float) -> str:
        world, (spot, entity) = played.simulation.world, _under_pointer(played, x, y)
        lines = []
        if spot:
            column, row = math.floor(spot[0]), math.floor(spot[1])
            terrain = world.resource(TileMap).find(column, row, Template)
            lines.append(f"tile [{column}, {row}]: {terrain.name if terrain else 'none'}")
        if entity is not None:
            data = entity_data(world, played.simulation.registry, entity)
            lines.append(f"entity {data.pop('id')}: {data.pop('template')}")
            lines += [f"Vars: {_brief(data.pop('Vars'))}"] if "Vars" in data else []
            lines += [f"{name}: {_brief(fields)}"[:100] for name, fields in data.items()]
        return "\n".join(lines) or "nothing under the pointer"

    def describe_rules(self, played: Round, x: float, y: float) -> str:
        trace, (_, entity) = trace_of(played.simulation.world), _under_pointer(played, x, y)
        last = trace.last(_MOST_RULES, entity) if trace else []
        heading = "last rules reached" + ("" if entity is None else f" for entity {entity}")
        return "\n".join([heading + (":" if last else ": none yet"), *map(_brief_rule, last)])

    def describe_systems(self, played: Round) -> str:
        tick = played.simulation.world.resource(Clock).tick
        slowest = sorted(self._timings.items(), key=lambda item: -item[1])
        total = f"tick {tick}{' (frozen)' * played.frozen}: {sum(self._timings.values()) * 1e6:.0f} µs"
        rows = [f"{name} {seconds * 1e6:.0f}" for name, seconds in slowest]
        return "\n".join([_HELP, total, *(" · ".join(rows[start : start + 3]) for start in range(0, len(rows), 3))])


def _under_pointer(played: Round, x: float, y: float) -> tuple[tuple[float, float] | None, int | None]:
    """The point of the map, and the entity that is drawn there or else has its hitbox there."""
    world, view = played.simulation.world, played.scene.view
    spot, entity = view.lens.on_map(view.space, x, y) if view.lens else None, pick_entity(world, view, x, y)
    if spot and entity is None:
        boxes = world.query(Position, Hitbox)
        inside = (item for item, at, box in boxes if abs(at.x - spot[0]) <= box.rx and abs(at.y - spot[1]) <= box.ry)
        entity = next(inside, None)
    return spot, entity if entity is not None and world.has(entity) else None


def _brief_rule(line: Reached) -> str:
    place = line.rule.place
    where = f"{PurePath(place.source.name).name}:{place.line}" if place else "a rule"
    return f"tick {line.tick} · {where} · {line.event}: {line.verdict}"


def _brief(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_brief(item)}" for key, item in value.items() if item not in (None, [], {})) or "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_brief, value))}]"
    return f"{round(value, 2):g}" if isinstance(value, float) else str(value)


def _rulers(played: Round, height: int, size: PixelSize) -> list[OverlayItem]:
    """The number of each column and row in sight, along the map's first row and column or the picture's edge."""
    view, grid = played.scene.view, played.simulation.world.resource(TileMap).grid
    if view.lens is None or view.focus is None or view.wearer is not None:
        return []
    left, top, right, bottom = view.focus
    columns, rows = (
        range(math.floor(left), min(grid.width, math.ceil(right))),
        range(math.floor(top), min(grid.height, math.ceil(bottom))),
    )
    spots = [(number, number + 0.5, top + 0.2) for number in columns[:: 1 + len(columns) // _MOST_NUMBERS]]
    spots += [(number, left + 0.2, number + 0.5) for number in rows[:: 1 + len(rows) // _MOST_NUMBERS]]
    placed = []
    for number, x, y in spots:
        bitmap, at = (
            widgets.words(str(number), height, size[0], outline=True),
            view.lens.project(view.space.to_scene((x, y, 0))),
        )
        placed.append(place(bitmap, at[0] - bitmap.width / 2, at[1] - bitmap.height / 2))
    return placed
