"""Proves that a walker cannot reach a goal, by granting it every move that it could make and some that it could not."""

from functools import partial

import ecs_games.components as c
from ecs_games.algorithms.grid import DOWN, LADDER, SOLID, Cell, Grid, is_wall, span
from ecs_games.algorithms.navigation import DIRECTIONS
from ecs_games.ecs import World
from ecs_games.solver.answers import Budget
from ecs_games.solver.reasons import explain
from ecs_games.solver.routes import Neighbours, Quest, survey
from ecs_games.systems.shared.terrain import cell_of, current_grid
from ecs_games.systems.shared.wayfinding import Traveller

_THINNEST = 0.001
"""A body much thinner than this slips along the seams between walls."""


def disprove(body: Traveller, budget: Budget) -> str | None:
    """Why no way exists, or None if that cannot be shown. It holds only where the outlook has no doubt."""
    world, player = body.world, body.entity
    under_it, falls = _covered(world, player), body.falls and _only_falls(body)
    quest = Quest(world, player, partial(_within_reach if falls else _covered, world))
    if not quest.goals:
        hidden = world.query(c.Goal)
        return "its goal is hidden, and nothing reveals it" if hidden else "it has no goal, and no rule that wins"
    respawn, start = world.find(player, c.Respawn), cell_of(body.position)
    if (respawn and respawn.at in ("random", "checkpoint")) or min(body.hitbox.rx, body.hitbox.ry) < _THINNEST:
        return None
    if respawn and respawn.at == "start" and len(under_it) > 1 and world.query(c.Solid, c.Hidden):
        return None  # walls may appear round its home, and the nearest room for it may then be beyond a door
    if falls:
        bridges = {cell_of(at) for _, _, at in world.query(c.Solid, c.Position)}
        homes = [start] if respawn and respawn.at == "start" else []
        moves = partial(_falling, world.has(player, c.Climb), bridges, homes)
    else:
        moves = partial(_flying, sorted(under_it))
    found = survey(quest, moves, start, budget, one_way=falls)
    return None if found.route else explain(world, quest, moves, start, found)


def _only_falls(body: Traveller) -> bool:
    """Whether it keeps to one column in the air, and rises only by ladders."""
    world, player = body.world, body.entity
    velocity = world.get(player, c.Velocity)
    return not (
        world.has(player, c.Jump)
        or world.get(player, c.Walk).air_control
        or velocity.x
        or velocity.y
        or len(_covered(world, player)) > 1
        or current_grid(world).at(*cell_of(body.position)) & SOLID
    )


def _covered(world: World, entity: int) -> set[Cell]:
    """The tiles that its box overlaps. A solid entity is touched from all around."""
    at, box = world.get(entity, c.Position), world.find(entity, c.Hitbox) or c.Hitbox()
    least = 1.0 if world.has(entity, c.Solid) else 0.0
    rx, ry = max(least, box.rx), max(least, box.ry)
    grid = world.resource(c.TileMap).grid
    columns = span(max(-1, at.x - rx), min(grid.width + 1, at.x + rx))
    rows = span(max(-1, at.y - ry), min(grid.height + 1, at.y + ry))
    return {cell_of(at), *((column, row) for column in columns for row in rows)}


def _within_reach(world: World, entity: int) -> set[Cell]:
    """A body can lean over a ledge, or hang from a ladder's end, touch what is there and come back."""
    grid, cells = world.resource(c.TileMap).grid, _covered(world, entity)
    in_the_air = [(x, y) for x, y in cells if not grid.at(x, y) & SOLID]
    ledges = {(x + dx, y) for x, y in in_the_air for dx in (-1, 1) if not grid.at(x, y + 1) & SOLID}
    reach = cells | ledges | {(x, y - 1) for x, y in in_the_air if grid.at(x, y - 1) & LADDER}
    return reach | _on_the_way_in(grid, cells) if world.has(entity, c.KeyItem) else reach


def _on_the_way_in(grid: Grid, cells: set[Cell]) -> set[Cell]:
    """A body that falls or climbs to a key takes it while still in the tile before, where a goal may then appear."""
    above = {(x, y - 1) for x, y in cells if not is_wall(grid.at(x, y - 1))}
    return above | {(x, y + 1) for x, y in cells if grid.at(x, y + 1) & LADDER}


def _flying(homes: list[Cell], grid: Grid) -> Neighbours:
    """It can always get back to where it began, even if that was inside a wall or a door."""

    def neighbours(cell: Cell) -> list[Cell]:
        near = [(cell[0] + dx, cell[1] + dy) for dx, dy in DIRECTIONS]
        return [*(tile for tile in near if not is_wall(grid.at(*tile))), *homes]

    return neighbours


def _falling(climbs: bool, bridges: set[Cell], homes: list[Cell], grid: Grid) -> Neighbours:
    """A fall goes a tile at a time and never hurts. Dying leads home from anywhere.

    A door or a hidden wall is a bridge, whether or not it is there just then.
    """

    def neighbours(cell: Cell) -> list[Cell]:
        column, row = cell
        under = grid.at(column, row + 1)
        stands = under & SOLID or (column, row + 1) in bridges
        near = [(side, row) for side in (column - 1, column + 1) if stands and not grid.at(side, row) & SOLID]
        if not under & SOLID or (climbs and under & DOWN):
            near.append((column, row + 1))
        if climbs and grid.at(column, row) & LADDER and not is_wall(grid.at(column, row - 1)):
            near.append((column, row - 1))
        return [*near, *homes]

    return neighbours
