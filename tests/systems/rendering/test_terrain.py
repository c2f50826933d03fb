import pytest

from ecs_games.components.appearance import Models
from ecs_games.components.scenery import Scenery
from ecs_games.components.terrain import TileMap
from ecs_games.systems.rendering.terrain import CHUNK, TerrainMesher
from tests.slow import slow_after
from tests.systems.rendering.scenes import Show, players_at

BLOCKS = """
templates:
  block: {Tile: {solid: true}, Appearance: {shape: box}}
  post: {Tile: {solid: true}, Appearance: {shape: box, size: [0.5, 1, 0.5]}}
  void: {Tile: {}}
legend: {"#": block, i: post, ".": void}
"""


def count_faces(rows, view="side", enclosed=False):
    world = Show(rows, f"{BLOCKS}camera: {{view: {view}}}", game=None).world
    mesher = TerrainMesher(world.resource(TileMap), world.resource(Models), world.resource(Scenery), enclosed)
    chunks = [mesher.mesh(mesher.chunk(column, 0)) for column in range(len(rows[0]) // CHUNK + 1)]
    return sum(len(triangles) for chunk in chunks for _, triangles in chunk.values()) // 2


@pytest.mark.parametrize("view", slow_after(1, ["side", "top"]))
@pytest.mark.parametrize(
    ("rows", "expected"),
    [(["..."], 0), (["#"], 5), (["#.#"], 10), (["##"], 8), (["#", "#"], 8), (["###"] * 3, 9 + 12)],
)
def test_faces_at_the_back_and_between_blocks_are_dropped(rows, expected, view):
    assert count_faces(rows, view) == expected


def test_faces_are_dropped_across_the_border_of_a_chunk():
    assert count_faces(["#" * (CHUNK + 1)]) == 3 * (CHUNK + 1) + 2


def test_a_neighbour_that_does_not_fill_its_tile_hides_nothing():
    assert count_faces(["#i"]) == count_faces(["#"]) + count_faces(["i"])


def test_a_map_seen_only_from_within_has_no_outer_faces():
    assert count_faces(["###", "#.#", "###"], "top", enclosed=True) == 8 + 4


@pytest.mark.slow
def test_a_large_map_builds_only_what_is_in_sight_and_only_once(renderer, monkeypatch):
    built, build = [], TerrainMesher.chunk
    monkeypatch.setattr(TerrainMesher, "chunk", lambda self, *at: built.append(at) or build(self, *at))
    show = Show(["." * 400, "#" * 400] * 100, players_at((200, 100)))
    for _ in range(2):
        show.picture(renderer)
    assert (200 // CHUNK, 100 // CHUNK) in built
    assert len(built) == len(set(built)) <= 16
