"""Runs the checks of a level in which each value by itself is right: the loader's own, then each mechanic's."""

from ecs_games.algorithms.collider import Collider
from ecs_games.algorithms.grid import Grid, is_wall
from ecs_games.algorithms.obstacles import Obstacles
from ecs_games.algorithms.torus import FLAT
from ecs_games.components.identity import Families
from ecs_games.components.input import Bindings
from ecs_games.components.rules import Rule, Rules
from ecs_games.components.space import Hitbox, Velocity
from ecs_games.components.terrain import Tile
from ecs_games.components.wrapping import Wrap
from ecs_games.errors import Place, Problem
from ecs_games.loading.art_checks import check_art
from ecs_games.loading.compiled import CompiledLevel
from ecs_games.loading.starting import StartingState
from ecs_games.systems.shared.level import Culprit, Level, StartingEntity
from ecs_games.systems.shared.outlook import by_type
from ecs_games.systems.shared.terrain import spot_of


def check_level(compiled: CompiledLevel, starting: StartingState) -> None:
    def report(culprit: Culprit, message: str, remedy: str, warning: bool) -> None:
        compiled.report.add(Problem(_place_of(culprit, compiled), message, remedy, warning))

    built, resources = compiled.templates.built, by_type(compiled.resources)
    used = compiled.reader.names.used_templates & built.keys()
    level = Level(
        starting.tilemap,
        starting.entities,
        tuple(rule for rule in resources[Rules].rules if rule.owners is None or rule.owners & used),
        {name: by_type(parts) for name, parts in built.items()},
        tuple(sorted(used)),
        compiled.settings.turns,
        resources[Bindings].actions,
        resources[Families],
        resources,
        report,
    )
    _entities_have_room(level, {placement.place for placement, _ in compiled.cast})
    check_art(compiled, level)
    for check in compiled.reader.registry.checks:
        check(level)


def _place_of(culprit: Culprit, compiled: CompiledLevel) -> Place | None:
    whole = compiled.node.place if compiled.node else None
    if isinstance(culprit, StartingEntity | Rule):
        return culprit.place or whole
    if isinstance(culprit, str) and culprit in compiled.templates.resolved:
        return compiled.templates.resolved[culprit].key
    if isinstance(culprit, tuple) and compiled.drawing and 0 <= culprit[1] < len(compiled.drawing.rows):
        return compiled.drawing.place_of(int(culprit[0]), int(culprit[1]))
    return whole


def _entities_have_room(level: Level, listed: set[Place | None]) -> None:
    """A map may draw a still thing in a wall, but one that is `listed` under `entities` there is a slip."""
    grid = level.tilemap.grid
    for entity in level.entities:
        if entity.find(Tile):
            level.error(entity, f'"{entity.template}" is terrain, not an entity', "draw it on the map")
        if entity.tile is None:
            continue
        hitbox, moves = entity.find(Hitbox), entity.find(Velocity)
        x, y = spot_of(level.tilemap, entity.tile, hitbox)
        what = f'"{entity.template}" at [{entity.tile[0]:g}, {entity.tile[1]:g}]'
        if not (0 <= x < grid.width and 0 <= entity.tile[1] + 0.5 < grid.height):
            remedy = f"columns run from 0 to {grid.width - 1} and rows from 0 to {grid.height - 1}"
            level.error(entity, f"{what} is outside the map", remedy)
        elif (entity.place in listed or moves) and is_wall(grid.at(int(x), int(y))):
            level.error(entity, f"{what} is inside a wall", "move it to a free tile; [column, row] count from 0")
        elif hitbox and moves and _reaches_into_a_wall(grid, x, y, hitbox, entity.find(Wrap)):
            level.error(entity, f"the hitbox of {what} reaches into a wall or off the map", "give it more room")


def _reaches_into_a_wall(grid: Grid, x: float, y: float, hitbox: Hitbox, wrap: Wrap | None) -> bool:
    collider = Collider(Obstacles(grid), hitbox.rx, hitbox.ry, torus=wrap.torus(grid) if wrap else FLAT)
    return any(is_wall(block[4]) for block in collider.overlapped(x, y))
