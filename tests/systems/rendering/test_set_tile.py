from ecs_games.systems.rendering.composer import Composer
from ecs_games.systems.rendering.terrain import CHUNK, TerrainMesher
from tests.systems.rendering.scenes import SIZE, Show

LEVEL = f"""
camera: {{view: top}}
templates:
  cube: {{Tile: {{solid: true}}, Appearance: {{shape: box, color: red}}}}
  paving: {{Tile: {{}}, Appearance: {{shape: slab}}}}
legend: {{".": paving}}
rules: [{{when: {{every: 0.01}}, do: {{set_tile: {{at: "tile({CHUNK + 3}, 3)", to: cube}}}}}}]
"""


def test_the_effect_meshes_only_its_own_chunk_and_only_when_it_changes_the_tile(monkeypatch):
    show, composer = Show(["." * 2 * CHUNK] * (CHUNK + 4), LEVEL), Composer()
    composer.compose(show.scene, [], SIZE)
    meshed, mesh = [], TerrainMesher.mesh

    def note(self, tiles):
        meshed.append((tiles.columns[0] // CHUNK, tiles.rows[0] // CHUNK))
        return mesh(self, tiles)

    monkeypatch.setattr(TerrainMesher, "mesh", note)
    for _ in range(2):
        show.run("wait")
        composer.compose(show.scene, [], SIZE)
        assert meshed == [(1, 0)]
