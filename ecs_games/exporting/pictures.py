"""The picture that a site shows while it loads, and its icons."""

import io

from PIL import Image, ImageOps

from ecs_games.components.scenery import Assets, Scenery
from ecs_games.errors import MachineError
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.systems.rendering.pillow_images import decode_image

_SIZE = (960, 720)


def picture_of(game: LoadedGame) -> Image.Image:
    """Its title screen's image, or else its first level. With no OpenGL, only that level's sky."""
    simulation, title = game.start(Choice(seed=0)), game.base.settings.title_screen
    if title and title.image:
        image = decode_image(simulation.world.resource(Assets).paths[title.image]).convert("RGB")
        return ImageOps.fit(
            image, _SIZE, Image.Resampling.NEAREST if max(image.size) < 640 else Image.Resampling.LANCZOS
        )
    try:
        from ecs_games.frontend.renderer import Renderer
        from ecs_games.systems.rendering.gl.context import headless_context
        from ecs_games.systems.rendering.scene import Scene

        with (context := headless_context()):
            renderer = Renderer(context)
            try:
                return renderer.picture(Scene(simulation.world), [], _SIZE)
            finally:
                renderer.release()
    except MachineError:
        sky = simulation.world.resource(Scenery).sky
        colors = Image.frombytes("RGB", (1, len(sky)), b"".join(bytes.fromhex(color[1:]) for color in sky))
        return colors.resize(_SIZE, Image.Resampling.BICUBIC)


def encoded(picture: Image.Image, kind: str, side: int | None = None) -> bytes:
    """With a `side`, a square from its middle."""
    if side:
        picture = ImageOps.fit(picture, (side, side), Image.Resampling.LANCZOS, bleed=0.08).quantize()
    file = io.BytesIO()
    Image.frombytes("RGB", picture.size, picture.convert("RGB").tobytes()).save(file, kind, quality=80, optimize=True)
    return file.getvalue()
