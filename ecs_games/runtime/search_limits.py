"""Finds what in a game the searching bot cannot model, so that it refuses and does not play blind."""

from collections.abc import Iterator
from typing import Any

import ecs_games.components as c
from ecs_games.components.identity import Blueprints
from ecs_games.ecs import World
from ecs_games.ecs.fields import snake_name
from ecs_games.errors import Place, Problem
from ecs_games.loading.levels import CompiledLevel
from ecs_games.systems.counters import Add, Set, StartTimer
from ecs_games.systems.messages import Message
from ecs_games.systems.shared.terrain import cell_of, current_grid
from ecs_games.systems.sounds import PlaySound

DECORATION = (
    c.Template,
    c.Tags,
    c.Position,
    c.Heading,
    c.Hitbox,
    c.Sensor,
    c.Appearance,
    c.Icon,
    c.Particles,
    c.Sounds,
    c.Messages,
)
"""Components that change nothing by themselves."""
HARMLESS_EFFECTS = (PlaySound, Message, Add, Set, StartTimer)
"""Effects that change nothing but what is shown, so long as no other kind of effect depends on them."""

_SIDE = (c.Side, c.Seat, c.Actions, c.SearchBot)
_PIECE = (c.GridMove, c.Team, c.Infectious)
_REMEDY = "take that out, or remove SearchBot from the sides"


def unmodelled(compiled: CompiledLevel, world: World) -> Iterator[Problem]:
    for place, what in _obstacles(compiled, world):
        yield Problem(place, f"SearchBot cannot model {what}", _REMEDY)


def _obstacles(compiled: CompiledLevel, world: World) -> Iterator[tuple[Place | None, str]]:
    def place_of(entity: int, kind: type) -> Place:
        node = compiled.templates.resolved[world.get(entity, c.Template).name]
        return node.entries.get(kind.__name__, node).key

    for rule in compiled.settings.rules:
        for effect in rule.do:
            if not isinstance(effect, HARMLESS_EFFECTS):
                yield rule.place, f'a rule that does "{snake_name(type(effect))}"'
    teams = [side.team for _, side in world.query(c.Side)]
    if len(set(teams)) != 2 or len(world.query(c.Seat)) != 2:
        yield place_of(world.query(c.SearchBot)[0][0], c.SearchBot), "a game that is not between exactly two sides"
    free = set(current_grid(world).open_cells)
    for entity, _, position in world.query(c.GridMove, c.Position):
        if (cell := cell_of(position)) not in free:
            yield place_of(entity, c.GridMove), f"the piece at {list(cell)}, which has no free tile of its own"
        free.discard(cell)
    first: dict[type, Any] = {}
    for entity in world.entities():
        parts = {type(part): part for part in world.components(entity)}
        name = parts[c.Template].name
        allowed = _SIDE if c.Side in parts else _PIECE if c.GridMove in parts else (c.Solid,)
        written = compiled.templates.resolved[name].entries
        strange = [kind for kind in parts if kind not in (*DECORATION, *allowed)]
        for kind in [kind for kind in strange if kind.__name__ in written] or strange:
            yield place_of(entity, kind), f'{kind.__name__} on "{name}"'
        if c.GridMove not in parts:
            continue
        if parts[c.Team].name not in teams:
            yield place_of(entity, c.Team), f'"{name}", whose team has no side'
        germ, template = (
            parts.get(c.Infectious),
            {type(part): part for part in world.resource(Blueprints).by_name[name]},
        )
        if germ and (germ.by != "landing" or germ.targets or germ.into):
            yield place_of(entity, c.Infectious), 'infection by touch, or with "targets" or "into"'
        for kind in _PIECE:
            shared = parts.get(kind) if kind is c.Team else first.setdefault(kind, parts.get(kind))
            if not parts.get(kind) == shared == template.get(kind):
                yield place_of(entity, kind), f"pieces that differ in {kind.__name__}"
