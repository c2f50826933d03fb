"""Draws a seat's view of an episode, with no display."""

import numpy as np
from numpy.typing import NDArray

from ecs_games.frontend.renderer import Renderer
from ecs_games.runtime.simulation import Simulation
from ecs_games.systems.rendering.gl.context import headless_context
from ecs_games.systems.rendering.overlay import lay_out_hud
from ecs_games.systems.rendering.scene import Scene


class Camera:
    """Each picture shows the state alone, with nothing left of earlier ticks. Raises MachineError without OpenGL."""

    def __init__(self) -> None:
        with (context := headless_context()):
            self._renderer = Renderer(context, samples=0)

    def picture(self, simulation: Simulation, seat: int | None, size: tuple[int, int], hud: bool) -> NDArray[np.uint8]:
        scene = Scene(simulation.world, seat)
        overlay = lay_out_hud(scene, simulation.language(None), size) if hud else []
        with self._renderer.context:
            return np.array(self._renderer.picture(scene, overlay, size))

    def close(self) -> None:
        with self._renderer.context:
            self._renderer.release()
