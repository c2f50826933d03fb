"""Frames of a scrolling Tiled map."""

from ecs_games.ecs import DT
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.systems.rendering.overlay import lay_out_hud
from ecs_games.systems.rendering.scene import Scene
from tools.bench.ours.levels import GAME
from tools.bench.ours.screen import Screen
from tools.bench.scrolling import PICTURE, SHOWN, Landscape
from tools.bench.workload import Workload


def scroll(columns: int, rows: int) -> Workload:
    landscape = Landscape(columns, rows)
    with landscape.saved() as path:
        simulation = LoadedGame(GAME).start(Choice(path, seed=0))
        scene, screen = Scene(simulation.world), Screen(PICTURE)

        def frame(left: int, top: int) -> None:
            simulation.hold({})
            scene.take_tick()
            scene.advance(DT)
            # With no player to follow, the camera stays where it is put.
            scene.view.focus = (left / SHOWN, top / SHOWN, (left + PICTURE[0]) / SHOWN, (top + PICTURE[1]) / SHOWN)
            screen.draw(scene, lay_out_hud(scene, "en", screen.size))

        frame(*landscape.corner(0))  # which reads the tile set's image
    return landscape.workload(frame, screen.picture, screen.name)
