"""A map whose tiles change is meshed again only where they did."""

import dataclasses

import numpy as np
import pytest

from ecs_games.algorithms.grid import Grid
from ecs_games.components.terrain import Tile, TileMap
from ecs_games.ecs.world import WORLD_ENTITY
from ecs_games.frontend.renderer import Renderer
from ecs_games.systems.rendering.composer import Composer
from ecs_games.systems.rendering.terrain import CHUNK, TerrainMesher
from tests.slow import slow_after, slow_rows_after
from tests.systems.rendering.scenes import SIZE, Show

TERRAIN = """
templates:
  cube: {Tile: {solid: true}, Appearance: {shape: box, color: red}}
  tower: {Tile: {solid: true}, Appearance: {shape: box, color: blue, size: [1, 5, 1]}}
  paving: {Tile: {}, Appearance: {shape: box, image: stone.png}}
  carpet: {Tile: {}, Appearance: {shape: box, color: green, indoors: true}}
  hero: {Seat: {}, Heading: {degrees: 0}, Appearance: {shape: sphere}}
legend: {"#": cube, T: tower, ".": paving, "~": carpet}
entities: [{template: hero, at: [1, 1]}]
"""
FIELD = ["." * 2 * CHUNK] * (CHUNK + 4)
ROOMS = ["#" * 12, "#....#.....#", "#....#.....#", "#" * 12]


def start(rows, view):
    return Show(rows, f"{TERRAIN}camera: {{view: {view}}}")


def set_tile(world, column, row, char):
    old = world.resource(TileMap)
    rows, flags = list(old.rows), [line[:-1] for line in old.grid.rows[:-1]]
    rows[row] = rows[row][:column] + char + rows[row][column + 1 :]
    flags[row] = flags[row][:column] + bytes([old.tiles[char][Tile].grid_flags]) + flags[row][column + 1 :]
    world.add(WORLD_ENTITY, dataclasses.replace(old, rows=tuple(rows), grid=Grid(flags)))


@pytest.fixture
def meshed(monkeypatch):
    """The chunk of the first tile of each mesh that is made."""
    found, mesh = [], TerrainMesher.mesh

    def note(self, tiles):
        found.append((tiles.columns[0] // CHUNK, tiles.rows[0] // CHUNK))
        return mesh(self, tiles)

    monkeypatch.setattr(TerrainMesher, "mesh", note)
    return found


@pytest.mark.parametrize("view", slow_after(1, ["side", "top"]))
@pytest.mark.parametrize(
    ("tile", "chunks"),
    [
        ((5, 5), [(0, 0)]),
        ((CHUNK + 1, 0), [(1, 0)]),
        ((CHUNK - 1, 5), [(0, 0), (1, 0)]),
        ((CHUNK, CHUNK), [(0, 1), (1, 0), (1, 1)]),
    ],
)
def test_a_change_and_its_undoing_mesh_one_chunk_and_those_that_the_tile_borders(meshed, view, tile, chunks):
    show, composer = start(FIELD, view), Composer()
    composer.compose(show.scene, [], SIZE)
    snapshot = show.world.snapshot()
    for change in (lambda: set_tile(show.world, *tile, "#"), lambda: show.world.restore(snapshot)):
        meshed.clear()
        change()
        frame = composer.compose(show.scene, [], SIZE)
        assert sorted(meshed) == chunks
        assert not frame.textures
        assert len(frame.meshes) <= len(chunks) + 1 >= len(frame.forget) > 0


@pytest.mark.parametrize(("tile", "meshes"), [((3, 1), 1), ((9, 1), 0)])
def test_in_first_person_only_a_change_in_sight_is_meshed(meshed, tile, meshes):
    show, composer = start(ROOMS, "first_person"), Composer()
    composer.compose(show.scene, [], SIZE)
    meshed.clear()
    set_tile(show.world, *tile, "#")
    assert not composer.compose(show.scene, [], SIZE).textures
    assert len(meshed) == meshes


@pytest.mark.parametrize(
    ("view", "rows", "change"),
    slow_rows_after(
        2,
        [
            ("side", ["." * 20, "." * 20, "#" * 20], (CHUNK, 2, ".")),
            ("top", ROOMS, (3, 2, "T")),
            ("top", ["#" * 20, "#~~~#" + "~" * 14 + "#", "#" * 20], (4, 1, "~")),
            ("first_person", ROOMS, (5, 1, ".")),
            ("first_person", ROOMS, (9, 1, "T")),
        ],
    ),
    ids=["dug at a border", "a new kind", "a room opened", "a way seen through", "a tower behind a wall"],
)
def test_the_picture_is_a_fresh_one_after_a_change_and_the_old_one_after_undo(opengl, renderer, view, rows, change):
    show = start(rows, view)
    before, snapshot = show.picture(renderer), show.world.snapshot()
    set_tile(show.world, *change)
    after, fresh = show.picture(renderer), Renderer(opengl)
    assert not np.array_equal(after, before)
    assert np.array_equal(after, show.picture(fresh))
    fresh.release()
    show.world.restore(snapshot)
    assert np.array_equal(show.picture(renderer), before)
