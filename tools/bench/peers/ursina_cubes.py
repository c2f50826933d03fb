"""Cubes in Ursina: an unlit Entity each, which its update loop ignores, moved by Panda3D's own `setPos`."""

import math

import pyglet
import ursina
from PIL import Image

from tools.bench import swarm
from tools.bench.swarm import HEIGHT, WIDTH
from tools.bench.workload import RATE, Workload

pyglet.options.shadow_window = False
pyglet.options.debug_gl = False


def cubes(count: int) -> Workload:
    app = ursina.Ursina(size=swarm.PICTURE, window_type="offscreen", vsync=False, editor_ui_enabled=False)
    ursina.window.color = ursina.Color(*(part / 255 for part in swarm.BACKGROUND), 1)
    _aim_camera()
    planned, color = swarm.movers(count), ursina.color.hex(swarm.CUBE_COLOR)
    entities = [ursina.Entity(model="cube", color=color, ignore=True) for _ in planned]
    frames = 0

    def frame() -> None:
        nonlocal frames
        frames += 1
        seconds = frames / RATE
        for entity, (x, y, vx, vy) in zip(entities, planned, strict=True):
            entity.setPos(x + vx * seconds, 0.5, -y - vy * seconds)
        app.step()
        pyglet.gl.glFinish()  # Panda3D's own setting waits after every draw call

    def picture() -> Image.Image:
        shot = app.win.getScreenshot()
        image = Image.frombytes("RGB", (shot.getXSize(), shot.getYSize()), bytes(shot.getRamImageAs("RGB")))
        return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)

    renderer = app.win.getGsg().getDriverRenderer()
    return swarm.swarm_workload(planned, frame, lambda: [(one.x, -one.z) for one in entities], picture, renderer)


def _aim_camera() -> None:
    """As ours: orthographic, with the field filling the picture's width."""
    camera, pitch = ursina.camera, math.radians(swarm.PITCH)
    camera.orthographic = True
    camera.orthographic_lens.set_film_size(WIDTH, HEIGHT)
    camera.position = (WIDTH / 2, 100 * math.sin(pitch), -HEIGHT / 2 - 100 * math.cos(pitch))
    camera.rotation_x = swarm.PITCH
