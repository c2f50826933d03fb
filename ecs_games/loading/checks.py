"""What can be wrong with a level although each value in it is right. One small function a check."""

from collections.abc import Iterator

from ecs_games.algorithms.grid import LADDER, SOLID, is_wall
from ecs_games.components.identity import Template
from ecs_games.components.space import Hitbox, Velocity
from ecs_games.components.terrain import Tile
from ecs_games.errors import Problem
from ecs_games.loading.layout import Layout, spot_of
from ecs_games.loading.stage import Stage


def entities_in_place(stage: Stage, layout: Layout) -> Iterator[Problem]:
    grid = layout.tilemap.grid
    written = {placement.place for placement, _ in stage.cast}
    for entry in layout.entries:
        name = entry.find(Template).name
        if entry.find(Tile):
            yield Problem(entry.place, f'"{name}" is terrain, not an entity', "draw it on the map")
        if entry.tile is None:
            continue
        (x, y), hitbox = spot_of(layout, entry), entry.find(Hitbox)
        what = f'"{name}" at [{entry.tile[0]:g}, {entry.tile[1]:g}]'
        if not (0 <= x < grid.width and 0 <= entry.tile[1] + 0.5 < grid.height):
            remedy = f"columns run from 0 to {grid.width - 1} and rows from 0 to {grid.height - 1}"
            yield Problem(entry.place, f"{what} is outside the map", remedy)
        elif (entry.place in written or entry.find(Velocity)) and is_wall(grid.at(int(x), int(y))):
            yield Problem(entry.place, f"{what} is inside a wall", "move it to a free tile; [column, row] count from 0")
        elif hitbox and entry.find(Velocity) and grid.overlaps_wall(x, y, hitbox.rx, hitbox.ry):
            yield Problem(entry.place, f"the hitbox of {what} reaches into a wall or off the map", "give it more room")


def ladder_tops_have_room(stage: Stage, layout: Layout) -> Iterator[Problem]:
    if stage.drawing and layout.tilemap.side_view:
        for column, flags in enumerate(layout.tilemap.grid.rows[0][:-1]):
            if flags & (SOLID | LADDER) == SOLID | LADDER:
                message = "nobody can stand on a ladder top in the first row"
                yield Problem(stage.drawing.place_of(column, 0), message, "add a row of air above it", warning=True)


CHECKS = (entities_in_place, ladder_tops_have_room)


def check_layout(stage: Stage, layout: Layout) -> None:
    for check in CHECKS:
        for problem in check(stage, layout):
            stage.report.add(problem)
