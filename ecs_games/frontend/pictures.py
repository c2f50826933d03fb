"""Draws a simulation to a PNG or a GIF, with no display."""

import io
from pathlib import Path

from PIL import Image

from ecs_games.ecs import DT, ticks
from ecs_games.frontend.dialogue_box import DialogueBox
from ecs_games.frontend.menus import lay_out_ending
from ecs_games.frontend.renderer import Renderer
from ecs_games.runtime.simulation import Simulation
from ecs_games.runtime.writing import write_file
from ecs_games.systems.rendering.frame import PixelSize
from ecs_games.systems.rendering.gl.context import headless_context
from ecs_games.systems.rendering.overlay import lay_out_hud, text_unit
from ecs_games.systems.rendering.scene import Scene

_TICKS_PER_FRAME = 3
_PAUSE_AFTER_MOVE = 0.3
_FRAME_MS = 50
_LAST_FRAME_MS = 1200
MOST_FRAMES = 600
MOST_BYTES = MOST_FRAMES * 800 * 800
"""What a GIF's frames may hold, at a byte a pixel. One that would pass either limit is sped up to fit."""


class Photographer:
    """Follows a simulation from now on. With a `film_size` it keeps frames for a GIF. Raises MachineError."""

    def __init__(self, simulation: Simulation, lang: str, film_size: PixelSize | None = None) -> None:
        self._lang, self._film_size = lang, film_size
        self._renderer = Renderer(headless_context())
        self._frames: list[Image.Image] = []
        self._ticks = 0
        self.speed_up = 1
        self.follow(simulation)

    def follow(self, simulation: Simulation) -> None:
        """From now on, as when the players have come to another level."""
        self.scene, self._simulation = Scene(simulation.world), simulation
        self._box = DialogueBox(self.scene)
        simulation.observers.append(self._follow)
        self._film()

    def picture(self, size: PixelSize) -> Image.Image:
        overlay = lay_out_hud(self.scene, self._lang, size)
        if self._simulation.dialogue:
            overlay += self._box.lay_out(size, self._lang, size[1] - self.scene.view.insets[1] - text_unit(size) / 2)
        elif self._simulation.over and self.scene.view.busy <= 0:
            overlay += lay_out_ending(self.scene, self._lang, [], 0, size)
        with self._renderer.context:
            return self._renderer.picture(self.scene, overlay, size)

    def save_picture(self, path: Path, size: PixelSize) -> None:
        _save(self.picture(size), path, "JPEG" if path.suffix.lower() in (".jpg", ".jpeg") else "PNG")

    def save_film(self, path: Path) -> None:
        """Uses the film up: Pillow keeps a copy of each frame, so ours are let go as it takes them."""
        assert self._film_size is not None
        times = [_FRAME_MS] * len(self._frames) + [_LAST_FRAME_MS]
        self._frames.append(self._reduced(self.picture(self._film_size)))
        frames = (self._frames.pop(0) for _ in times)
        _save(next(frames), path, "GIF", save_all=True, append_images=frames, duration=times, loop=0)

    def close(self) -> None:
        self._simulation.observers.remove(self._follow)
        with self._renderer.context:
            self._renderer.release()

    def _follow(self) -> None:
        self.scene.take_tick()
        view = self.scene.view
        for _ in range(
            ticks(max(view.busy, view.travel) + _PAUSE_AFTER_MOVE * (view.busy > 0.2)) if view.turn_based else 1
        ):
            self.scene.advance(DT)
            self._ticks += 1
            self._film()

    def _film(self) -> None:
        if self._film_size and self._ticks % (_TICKS_PER_FRAME * self.speed_up) == 0:
            self._frames.append(self._reduced(self.picture(self._film_size)))
            width, height = self._film_size
            if len(self._frames) > min(MOST_FRAMES, MOST_BYTES // (width * height)):
                self._frames, self.speed_up = self._frames[::2], self.speed_up * 2

    def _reduced(self, picture: Image.Image) -> Image.Image:
        """Frames share the first one's palette, so that still areas neither flicker nor take room."""
        if not self._frames:
            sample = _rainbow().resize((picture.width, picture.height * 11 // 10), Image.Resampling.NEAREST)
            sample.paste(picture)
            self._palette = sample.quantize(255, Image.Quantize.MEDIANCUT, kmeans=2)
        return picture.quantize(palette=self._palette, dither=Image.Dither.NONE)


def _rainbow() -> Image.Image:
    """Colours for whatever first appears later in the film."""
    levels = (20, 130, 250)
    colors = bytes(part for red in levels for green in levels for blue in levels for part in (red, green, blue))
    return Image.frombytes("RGB", (len(colors) // 3, 1), colors)


def _save(image: Image.Image, path: Path, kind: str, **options: object) -> None:
    encoded = io.BytesIO()
    image.save(encoded, kind, **options)
    write_file(path, encoded.getvalue())
