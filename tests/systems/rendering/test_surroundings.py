"""From within, only the tiles that can be seen are meshed. That must never show."""

import random

import numpy as np
import pytest

from ecs_games.components import Heading, Look, Position, Seat, TileMap
from ecs_games.frontend.renderer import Renderer
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.systems.rendering.scene import Scene
from ecs_games.systems.rendering.terrain import TerrainMesher


@pytest.mark.slow
@pytest.mark.parametrize("loops", [0.08, 0.7])
def test_leaving_out_hidden_tiles_changes_no_picture(opengl, monkeypatch, loops):
    world = LoadedGame("maze").start(Choice(seed=3, overrides={"generate.maze.loops": loops})).world
    _, _, at, heading, look = world.query(Seat, Position, Heading, Look)[0]

    def pictures():
        dice, renderer, found = random.Random(1), Renderer(opengl, samples=0), []
        for _ in range(12):
            column, row = dice.choice(world.resource(TileMap).grid.open_cells)
            at.x, at.y, at.z = column + dice.uniform(0.25, 0.75), row + dice.uniform(0.25, 0.75), dice.uniform(0, 0.8)
            heading.degrees, look.pitch = dice.uniform(0, 360), dice.uniform(-20, 20)
            found.append(np.asarray(renderer.picture(Scene(world), [], (240, 135))).astype(int))
        renderer.release()
        return np.array(found)

    with opengl:
        culled = pictures()
        surroundings = TerrainMesher.surroundings
        monkeypatch.setattr(
            TerrainMesher, "surroundings", lambda self, cell, reach, _: surroundings(self, cell, reach, True)
        )
        differs = np.abs(culled - pictures()).max(axis=3) > 24
    assert differs.mean(axis=(1, 2)).max() < 0.001
