"""The drawing systems. Each reads the world and its view, and draws one layer."""

import functools
import itertools
import math
from collections.abc import Callable
from typing import Any

import moderngl
import numpy as np

from ecs_games.components.appearance import Models
from ecs_games.components.scenery import Scenery
from ecs_games.components.space import Position
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import World
from ecs_games.systems.rendering import models, terrain
from ecs_games.systems.rendering.actors import Group
from ecs_games.systems.rendering.animation import personal_phase
from ecs_games.systems.rendering.canvas import ON_THE_FLOOR, Canvas, refill, sprite_rows
from ecs_games.systems.rendering.lens import Lens
from ecs_games.systems.rendering.space import Array
from ecs_games.systems.rendering.view import View
from ecs_games.systems.shared.terrain import cell_of

_INSTANCE_FORMAT = (("i_place", 4), ("i_scale", 4), ("i_color", 4), ("i_gait", 4), ("i_eyes", 4))
_SOLID = moderngl.DEPTH_TEST | moderngl.CULL_FACE
_SEE_THROUGH = moderngl.DEPTH_TEST | moderngl.BLEND


def draw_terrain(world: World, view: View, lens: Lens, canvas: Canvas) -> None:
    tilemap = world.resource(TileMap)
    scenery = world.resource(Scenery)
    occupied = (cell_of(position) for _, position in world.query(Position))
    settings = (tilemap, world.resource(Models), scenery, view.wearer is not None, occupied)
    mesher = canvas.level.get("mesher", lambda: terrain.TerrainMesher(*settings))

    def make(build: Callable[[], terrain.Meshes]) -> list[tuple[str | None, Any, moderngl.VertexArray]]:
        batches = []
        for image, (vertices, triangles) in build().items():
            program = canvas.programs.program("terrain", *canvas.surface(image))
            batches.append((image, program, canvas.chunks.array(program, (vertices, terrain.VERTEX_FORMAT), triangles)))
        return batches

    if view.wearer is None:
        builds = [functools.partial(mesher.chunk, *chunk) for chunk in _chunks_in_sight(tilemap, view, lens)]
    else:
        # Fog goes by depth, so the picture's sides see further than its middle.
        cell, reach = (math.floor(lens.eye[0]), math.floor(lens.eye[2])), scenery.fog * 1.5
        builds = [functools.partial(mesher.surroundings, cell, reach, bool(lens.eye[1] > mesher.wall_height))]
    canvas.context.enable_only(_SOLID)
    for build in builds:
        for image, program, array in canvas.chunks.get(build.args, functools.partial(make, build)):
            if image:
                canvas.image(image)[0].use()
            canvas.use(program)
            array.render()
    canvas.chunks.sweep(spare=64)


def _chunks_in_sight(tilemap: TileMap, view: View, lens: Lens) -> list[tuple[int, int]]:
    corners = [lens.on_map(view.space, x, y) for x in (0, lens.size[0]) for y in (0, lens.size[1])]
    seen = np.array([corner for corner in corners if corner])
    low, high = seen.min(axis=0) - 3, seen.max(axis=0) + 3
    columns, rows = (
        range(max(0, math.floor(low[axis] / terrain.CHUNK)), math.ceil(min(length, high[axis]) / terrain.CHUNK))
        for axis, length in enumerate((tilemap.grid.width, len(tilemap.rows)))
    )
    return list(itertools.product(columns, rows))


def draw_shadows(world: World, view: View, lens: Lens, canvas: Canvas) -> None:
    canvas.context.enable_only(_SEE_THROUGH)
    for group in view.actors.groups:
        if group.look.shadow:
            feet = view.stance.feet[group.rows].copy()
            width = group.look.shadow * np.minimum(view.stance.scale[group.rows, 0], 1.1)
            if view.space.side_view:
                width *= view.actors.gait[group.rows, 0, :2].sum(axis=1)
                feet[:, 1] += 0.02
            else:
                width /= 1 + np.maximum(0, feet[:, 1]) * 0.5
                feet[:, 1] = 0.02
            canvas.sprites(sprite_rows(feet, width, width, (0.0, 0.04, 0.08), 0.55), ON_THE_FLOOR, "SOFT")


def draw_models(world: World, view: View, lens: Lens, canvas: Canvas) -> None:
    actors, stance = view.actors, view.stance
    idling = view.clock * 2.4 % math.tau + personal_phase(view)

    def make(group: Group) -> list[tuple[models.Baked, Any, moderngl.Buffer, moderngl.VertexArray]]:
        batches = []
        for baked in models.bake(models.parts_of(group.look, world.resource(Models), group.body)):
            options = (*canvas.surface(baked.image), *["JOINTED"] * baked.jointed, *["GLOSSY"] * baked.glossy)
            program, buffer = canvas.programs.program("model", *options), canvas.level.buffer()
            vertices = (baked.vertices, models.VERTEX_FORMAT)
            array = canvas.level.array(program, vertices, baked.triangles, (buffer, _INSTANCE_FORMAT))
            batches.append((baked, program, buffer, array))
        return batches

    for group in actors.groups:
        if models.is_sprite(group.look):
            continue
        rows = _in_sight(view, lens, group)
        if not len(rows):
            continue
        columns = [
            stance.feet,
            stance.yaw,
            stance.scale,
            actors.stride % math.tau,
            actors.color[:, 0],
            stance.flash,
        ]
        instances = np.column_stack([column[rows] for column in (*columns, actors.gait[:, 0], stance.gaze, idling)])
        for baked, program, buffer, array in canvas.level.get((group.look, group.body), functools.partial(make, group)):
            canvas.context.enable_only(_SOLID | (moderngl.BLEND if baked.glossy else 0))
            if baked.image:
                canvas.image(baked.image)[0].use()
            canvas.use(program)
            refill(buffer, instances)
            array.render(instances=len(instances))


def _in_sight(view: View, lens: Lens, group: Group) -> Array:
    """The group's rows that are near enough to the picture to show in it."""
    clip = view.stance.feet[group.rows] @ lens.matrix[:, :3].T + lens.matrix[:, 3]
    reach = 2.5 * max(*group.body, *(group.look.size or ()), 1) * np.linalg.norm(lens.matrix[:2, :3], axis=1)
    shown = (np.abs(clip[:, :2]) < clip[:, 3:] + reach).all(axis=1) & (view.stance.scale[group.rows, 0] > 0)
    shown &= clip[:, 2] < clip[:, 3]
    return np.flatnonzero(shown) + int(group.rows.start)


def draw_sprites(world: World, view: View, lens: Lens, canvas: Canvas) -> None:
    actors, stance = view.actors, view.stance
    # Seen from the side, sprites are simply in front of all else, which is far quicker than keeping depths.
    options = () if view.space.side_view else ("CUT_OUT",)
    canvas.context.enable_only(_SEE_THROUGH if options else moderngl.BLEND)
    for group in actors.groups:
        if group.look.image and models.is_sprite(group.look):
            rows = group.rows
            width, height = (stance.scale[rows, :2] * (group.look.size or group.body)[:2]).T
            centres = stance.feet[rows] + np.outer(height / 2, lens.axes[1])
            if options and view.wearer is None:
                centres += lens.axes[2] * 0.3  # in front of whatever shares its tile
            mirrored = np.where(np.sin(stance.yaw[rows]) < -0.1, -width, width)
            canvas.image(group.look.image)[0].use()
            tint = actors.color[rows, 0] + stance.flash[rows, None]
            canvas.sprites(sprite_rows(centres, mirrored, height, tint, 1.0), lens.axes, "TEXTURED", *options)


def draw_halos(world: World, view: View, lens: Lens, canvas: Canvas) -> None:
    """Before the models, which would otherwise cut through them."""
    canvas.context.enable_only(_SEE_THROUGH)
    for group in view.actors.groups:
        if group.look.halo:
            rows = group.rows
            size = group.look.halo * view.stance.scale[rows, 0]
            centres = view.stance.feet[rows] + view.actors.centre[rows]
            canvas.sprites(
                sprite_rows(centres, size, size, view.actors.color[rows, 0] * 0.6 + 0.4, 0.6), lens.axes, "SOFT"
            )


def draw_sparks(world: World, view: View, lens: Lens, canvas: Canvas) -> None:
    canvas.context.enable_only(_SEE_THROUGH)
    canvas.sprites(view.sparks.sprites(), lens.axes)
