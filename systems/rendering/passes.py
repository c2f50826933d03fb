"""The drawing systems. Each reads the world and its view, and draws one layer."""

import dataclasses
import functools
import itertools
import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from ecs_games.algorithms.grid import Cell
from ecs_games.components.appearance import Appearance, Models
from ecs_games.components.map_art import MapArt
from ecs_games.components.scenery import Scenery
from ecs_games.components.space import Position
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import World
from ecs_games.systems.rendering import models, terrain
from ecs_games.systems.rendering.actors import Group
from ecs_games.systems.rendering.animation import personal_phase
from ecs_games.systems.rendering.canvas import ON_THE_FLOOR, SEE_THROUGH, SOLID, Canvas, ImageTexture, sprite_rows
from ecs_games.systems.rendering.flat_map import flat_map
from ecs_games.systems.rendering.frame import DrawMesh, Program, State
from ecs_games.systems.rendering.lens import Lens
from ecs_games.systems.rendering.playback import frames_of, reel_of
from ecs_games.systems.rendering.reels import WHOLE
from ecs_games.systems.rendering.seams import Showing, showings
from ecs_games.systems.rendering.space import Array
from ecs_games.systems.rendering.tiling import Window
from ecs_games.systems.rendering.view import View
from ecs_games.systems.shared.terrain import cell_of

_GLOSSY = SOLID | State.BLEND
_SPRITE_FEET = 0.42
"""How far below its middle a sprite stands in a flat view from above, in tiles."""
_ELBOW_ROOM = 0.4
"""From an eye to a wall at its side, in tiles. One that is closer is drawn a little sharper than its mipmaps."""
_CUT_OUT = SEE_THROUGH | State.DEPTH_WRITE


class _Patch(NamedTuple):
    """Some tiles, and the commands that draw them."""

    tiles: terrain.Tiles
    commands: list[DrawMesh]


def draw_terrain(world: World, view: View, canvas: Canvas) -> None:
    tilemap, scenery = world.resource(TileMap), lit_scenery(world, view)
    lens, chunks = canvas.lens, canvas.caches.chunks
    settings = (tilemap, world.resource(Models), scenery, view.wearer is not None)
    mesher = canvas.caches.level.get("mesher", lambda: terrain.TerrainMesher(*settings, _occupied(world), view.flat))
    if tilemap is not mesher.tilemap:
        stale = mesher.change_to(tilemap, _occupied(world))
        chunks.drop(lambda patch: stale[patch.tiles.rows, patch.tiles.columns].any())
    if not mesher.has_pieces:
        return
    focal = 0.0 if view.wearer is None else lens.focal * lens.size[1] / 2

    def make(choose: Callable[[], terrain.Tiles]) -> _Patch:
        tiles, commands = choose(), []
        for image, (vertices, triangles) in mesher.mesh(_uncovered(world, view, canvas, tiles)).items():
            program, texture = canvas.surface("terrain", image)
            mesh = chunks.add_mesh(terrain.VERTEX_FORMAT, vertices, triangles)
            near = _enlarged_within(vertices[triangles], canvas.picture(image), focal) if image and focal else 0.0
            commands.append(DrawMesh(program, SOLID, texture, mesh, enlarged_within=near))
        return _Patch(tiles, commands)

    if view.wearer is None:
        choices = [functools.partial(mesher.chunk, *chunk) for chunk in _chunks_in_sight(tilemap, view, lens)]
    else:
        # Fog goes by depth, so the picture's sides see further than its middle.
        cell, reach = (math.floor(lens.eye[0]), math.floor(lens.eye[2])), scenery.fog * 1.5
        choices = [functools.partial(mesher.surroundings, cell, reach, bool(lens.eye[1] > mesher.wall_height))]
    for choose in choices:
        canvas.commands += chunks.get((*choose.args, focal), functools.partial(make, choose)).commands


def _enlarged_within(triangles: Array, texture: ImageTexture, focal: float) -> float:
    """Up to what depth a wall that the eye walks along keeps to its largest mipmap. `focal` is in pixels."""
    if not texture.smooth or texture.see_through:
        return 0.0
    edges = (triangles - triangles[:, (1, 2, 0)]).reshape(-1, triangles.shape[2])
    texels = np.linalg.norm(edges[:, 3:5] * (texture.width, texture.height), axis=1).sum()
    head_on = math.sqrt(2) * focal * float(np.linalg.norm(edges[:, :3], axis=1).sum() / max(1.0, texels))
    return min(head_on, math.sqrt(head_on * _ELBOW_ROOM))


def lit_scenery(world: World, view: View) -> Scenery:
    scenery = world.resource(Scenery)
    return dataclasses.replace(scenery, ambient="#ffffff", sun="#000000") if view.flat else scenery


def _uncovered(world: World, view: View, canvas: Canvas, tiles: terrain.Tiles) -> terrain.Tiles:
    """Those whose terrain no layer from an editor shows."""
    if not (view.flat and world.peek(MapArt).layers and len(tiles.rows)):
        return tiles
    left, top = int(tiles.columns.min()), int(tiles.rows.min())
    window = Window(left, top, int(tiles.columns.max()) + 1, int(tiles.rows.max()) + 1)
    covered = flat_map(world, view, canvas).covered(world.resource(TileMap).rows, window)
    bare = ~covered[tiles.rows - top, tiles.columns - left]
    return terrain.Tiles(tiles.columns[bare], tiles.rows[bare])


def _occupied(world: World) -> Iterator[Cell]:
    return (cell_of(position) for _, position in world.query(Position))


def _chunks_in_sight(tilemap: TileMap, view: View, lens: Lens) -> list[tuple[int, int]]:
    corners = [lens.on_map(view.space, x, y) for x in (0, lens.size[0]) for y in (0, lens.size[1])]
    seen = np.array([corner for corner in corners if corner])
    low, high = seen.min(axis=0) - 3, seen.max(axis=0) + 3
    columns, rows = (
        range(max(0, math.floor(low[axis] / terrain.CHUNK)), math.ceil(min(length, high[axis]) / terrain.CHUNK))
        for axis, length in enumerate((tilemap.grid.width, len(tilemap.rows)))
    )
    return list(itertools.product(columns, rows))


def _shown(view: View, is_wanted: Callable[[Appearance], object]) -> list[tuple[Group, Showing]]:
    groups = (group for group in view.actors.groups if is_wanted(group.look))
    return [(group, showing) for group in groups for showing in showings(view, group)]


def draw_shadows(world: World, view: View, canvas: Canvas) -> None:
    for group, showing in _shown(view, lambda look: look.shadow):
        feet = showing.feet.copy()
        width = group.look.shadow * np.minimum(view.stance.scale[showing.rows, 0], 1.1)
        if view.space.side_view:
            width *= view.actors.gait[showing.rows, 0, :2].sum(axis=1)
            feet[:, 1] += 0.02
        else:
            width /= 1 + np.maximum(0, feet[:, 1]) * 0.5
            feet[:, 1] = 0.02
        under_a_sprite = view.flat and models.is_sprite(group.look)
        feet[:, 2] += _SPRITE_FEET * under_a_sprite
        canvas.sprites(
            sprite_rows(feet, width, width / (1 + under_a_sprite), (0.0, 0.04, 0.08), 0.55),
            ON_THE_FLOOR,
            "SOFT",
            *showing.options,
        )


def draw_models(world: World, view: View, canvas: Canvas) -> None:
    shown = _shown(view, lambda look: not models.is_sprite(look))
    if not shown:
        return
    everyone = _instances(view)

    def make(group: Group) -> list[tuple[Program, State, int, int]]:
        batches = []
        for baked in models.bake(models.parts_of(group.look, world.resource(Models), group.body)):
            program, texture = canvas.surface(
                "model", baked.image, *["JOINTED"] * baked.jointed, *["GLOSSY"] * baked.glossy
            )
            mesh = canvas.caches.level.add_mesh(models.VERTEX_FORMAT, baked.vertices, baked.triangles)
            batches.append((program, _GLOSSY if baked.glossy else SOLID, texture, mesh))
        return batches

    for (group, showing), seen in zip(shown, _in_sight(view, canvas.lens, shown), strict=True):
        if not np.count_nonzero(seen):
            continue
        instances = everyone[showing.rows[seen]]
        instances[:, 0:3] = showing.feet[seen]
        batches = canvas.caches.level.get((group.look, group.body), functools.partial(make, group))
        for (name, options), state, texture, mesh in batches:
            canvas.commands.append(DrawMesh(Program(name, options + showing.options), state, texture, mesh, instances))


def _instances(view: View) -> Array:
    """A row of INSTANCE_FORMAT for each actor, but for its feet."""
    actors, stance = view.actors, view.stance
    rows = np.empty((len(actors.ids), 20), "f4")
    rows[:, 3] = stance.yaw
    rows[:, 4:7], rows[:, 7] = stance.scale, actors.stride % math.tau
    rows[:, 8:11], rows[:, 11] = actors.color[:, 0], stance.flash
    rows[:, 12:16] = actors.gait[:, 0]
    rows[:, 16:19], rows[:, 19] = stance.gaze, view.clock * 2.4 % math.tau + personal_phase(view)
    return rows


def _in_sight(view: View, lens: Lens, shown: list[tuple[Group, Showing]]) -> list[Array]:
    """For each actor of each showing, whether it is near enough to the picture to show in it."""
    counts = [len(showing.rows) for _, showing in shown]
    bulk = np.repeat([max(*group.body, *(group.look.size or ()), 1) for group, _ in shown], counts)
    clip = np.concatenate([showing.feet for _, showing in shown]) @ lens.matrix[:, :3].T + lens.matrix[:, 3]
    reach = 2.5 * bulk[:, None] * np.linalg.norm(lens.matrix[:2, :3], axis=1)
    seen = (np.abs(clip[:, :2]) < clip[:, 3:] + reach).all(axis=1) & (clip[:, 2] < clip[:, 3])
    seen &= view.stance.scale[np.concatenate([showing.rows for _, showing in shown]), 0] > 0
    return [seen[start:end] for start, end in itertools.pairwise(itertools.accumulate(counts, initial=0))]


def draw_sprites(world: World, view: View, canvas: Canvas) -> None:
    actors, stance, lens = view.actors, view.stance, canvas.lens
    # Seen from the side, sprites are simply in front of all else, which is far quicker than keeping depths.
    options, state = ((), State.BLEND) if view.space.side_view else (("CUT_OUT",), _CUT_OUT)
    for group, showing in _shown(view, models.is_sprite):
        look, rows, reel = group.look, showing.rows, reel_of(world, view, group)
        cells, mirrored = (column[rows - group.rows.start] for column in frames_of(world, view, group))
        natural = reel.frames[cells, WHOLE] / view.tile_pixels if reel.is_cut and not look.size else None
        width, height = (stance.scale[rows, :2] * ((look.size or group.body)[:2] if natural is None else natural)).T
        centres = showing.feet + np.outer(height / 2, lens.axes[1])
        if options and view.wearer is None:
            centres += lens.axes[2] * 0.3  # in front of whatever shares its tile
        tint = actors.color[rows, 0] + stance.flash[rows, None]
        sprites = sprite_rows(centres, np.where(mirrored, -width, width), height, tint, 1.0)
        for cell in np.flatnonzero(np.bincount(cells)).tolist():
            texture, alike = canvas.cell(look, cell), sprites[cells == cell] if reel.clips else sprites
            canvas.sprites(
                alike, lens.axes, *options, *texture.options, *showing.options, texture=texture.key, state=state
            )


def draw_halos(world: World, view: View, canvas: Canvas) -> None:
    """Before the models, which would otherwise cut through them."""
    for group, showing in _shown(view, lambda look: look.halo):
        rows = showing.rows
        size = group.look.halo * view.stance.scale[rows, 0]
        centres, color = showing.feet + view.actors.centre[rows], view.actors.color[rows, 0] * 0.6 + 0.4
        canvas.sprites(sprite_rows(centres, size, size, color, 0.6), canvas.lens.axes, "SOFT", *showing.options)


def draw_sparks(world: World, view: View, canvas: Canvas) -> None:
    canvas.sprites(view.sparks.sprites(), canvas.lens.axes, *["SQUARE"] * view.flat)
