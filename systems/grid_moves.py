"""Clones, jumps and passes. A clone is written as its target (`b7`), and a jump with its origin (`a8c6`)."""

from collections.abc import Iterator
from dataclasses import dataclass

from ecs_games.algorithms.grid import HOLE, SOLID, Cell
from ecs_games.algorithms.squares import SQUARE, offsets, read_squares, square_name
from ecs_games.components.grid_moves import Cloned, GridMove
from ecs_games.components.identity import Blueprints, Template
from ecs_games.components.infection import Infectious, Team
from ecs_games.components.input import Input
from ecs_games.components.jumping import Jumped
from ecs_games.components.selection import Selected
from ecs_games.components.space import Position
from ecs_games.components.terrain import TileMap
from ecs_games.components.turns import Moved, Passed, Side, Turn
from ecs_games.ecs import Registry, World
from ecs_games.ecs.declarations import BOARD, SEARCH, WALKING
from ecs_games.systems.shared.level import works_in_turns
from ecs_games.systems.shared.seats import seat_to_move
from ecs_games.systems.shared.spawning import spawn_copy, spawn_template
from ecs_games.systems.shared.terrain import cell_of, current_grid

PASS = "0000"
MOVE_PATTERN = f"{PASS}|({SQUARE}){{1,2}}"


@dataclass(frozen=True, slots=True)
class Option:
    """One piece's way to one tile."""

    piece: int
    origin: Cell
    target: Cell
    clones: bool

    def word(self, height: int) -> str:
        return ("" if self.clones else square_name(self.origin, height)) + square_name(self.target, height)


def team_to_move(world: World) -> str | None:
    side = world.find(seat_to_move(world) or 0, Side)
    return side.team if side else None


def options(world: World, team: str | None) -> Iterator[Option]:
    grid = current_grid(world)
    taken = {cell_of(position) for _, _, position in world.query(Team, Position)}
    for piece, reach, own, position in world.query(GridMove, Team, Position):
        if own.name != team:
            continue
        column, row = origin = cell_of(position)
        for clones, nearest, farthest in ((True, 1, reach.clone), (False, reach.clone + 1, reach.jump)):
            for dx, dy in offsets(nearest, farthest, reach.neighbourhood):
                target = (column + dx, row + dy)
                if target not in taken and not grid.at(*target) & (SOLID | HOLE):
                    yield Option(piece, origin, target, clones)


def list_grid_moves(world: World) -> list[str]:
    team, height = team_to_move(world), current_grid(world).height
    if team is None:
        return []
    return list(dict.fromkeys(option.word(height) for option in options(world, team))) or [PASS]


def every_grid_move(world: World) -> Iterator[str]:
    """On this board, for a piece of any template."""
    grid, blueprints = world.resource(TileMap).grid, world.resource(Blueprints).by_name.values()
    reaches = [part for parts in blueprints for part in parts if isinstance(part, GridMove)]
    reaches += [reach for _, reach in world.query(GridMove)]
    jumps = sorted({way for reach in reaches for way in offsets(reach.clone + 1, reach.jump, reach.neighbourhood)})
    cells = [(column, row) for row in range(grid.height) for column in range(grid.width)]
    yield PASS
    yield from (square_name(cell, grid.height) for cell in cells)
    for column, row in cells:
        for target in ((column + dx, row + dy) for dx, dy in jumps if grid.contains(column + dx, row + dy)):
            yield square_name((column, row), grid.height) + square_name(target, grid.height)


def make_grid_move(world: World) -> None:
    """An illegal move does nothing."""
    word, seat, team = world.resource(Input).move, seat_to_move(world), team_to_move(world)
    if word is None or seat is None or team is None:
        return
    turn, height = world.resource(Turn), current_grid(world).height
    if word == PASS:
        if next(options(world, team), None) is None:
            turn.quiet += 1
            world.emit(Moved(seat, word))
            world.emit(Passed(seat))
        return
    target = read_squares(word, height)[-1:]
    fitting = [option for option in options(world, team) if option.target in target and option.word(height) == word]
    if not fitting:
        return
    option = next((option for option in fitting if world.has(option.piece, Selected)), fitting[0])
    world.emit(Moved(seat, word))
    centre = (option.target[0] + 0.5, option.target[1] + 0.5)
    if option.clones:
        turn.quiet = 0
        world.emit(Cloned(_copy_piece(world, option.piece, centre), option.piece))
    else:
        turn.quiet += 1
        position = world.get(option.piece, Position)
        position.x, position.y = centre
        world.emit(Jumped(option.piece))


def _copy_piece(world: World, piece: int, at: tuple[float, float]) -> int:
    if template := world.find(piece, Template):
        inherited = [part for part in world.components(piece) if isinstance(part, Team | GridMove | Infectious)]
        return spawn_template(world, template.name, at, *inherited)
    return spawn_copy(world, world.components(piece), at)


def register(registry: Registry) -> None:
    registry.mechanic("grid_moves", solver=(BOARD, SEARCH))
    registry.component(GridMove, solver=(WALKING, BOARD, SEARCH))
    registry.event(Cloned)
    registry.moves(
        MOVE_PATTERN, list_grid_moves, needs=Side, examples=["b7", "a8c6", PASS], forced=[PASS], every=every_grid_move
    )
    registry.system(make_grid_move, phase="move", needs=[Side])
    registry.check(works_in_turns(GridMove))
    registry.visuals("ecs_games.systems.rendering.visuals.grid_moves")
