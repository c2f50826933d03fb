"""What the drawing systems share for one level: its textures, its uniforms and the sprite batch."""

from typing import Any

import moderngl
import numpy as np
from PIL import Image

from ecs_games.components.scenery import Assets, Scenery
from ecs_games.ecs import World
from ecs_games.systems.rendering.gpu import Shelf
from ecs_games.systems.rendering.lens import Lens
from ecs_games.systems.rendering.plates import open_picture
from ecs_games.systems.rendering.space import Array, rgb
from ecs_games.systems.rendering.terrain import SUN

QUAD = (np.array([(0, 0), (0, 1), (1, 1), (1, 0)], "f4"), (("in_corner", 2),))
QUAD_TRIANGLES = np.array([0, 1, 2, 0, 2, 3], "u4")
ON_THE_FLOOR = np.array([(1.0, 0.0, 0.0), (0.0, 0.0, -1.0)])
_PIXEL_ART = 32
"""An image no larger than this keeps its hard pixels."""
SPRITE_FORMAT = (("in_centre", 3), ("in_size", 2), ("in_color", 4))


class Canvas:
    def __init__(self, context: moderngl.Context) -> None:
        self.context = context
        self.programs = Shelf(context)
        self.level = Shelf(context)
        """What lasts as long as the map."""
        self.chunks = Shelf(context)
        self.plates = Shelf(context)
        self._uniforms: dict[str, Any] = {}
        self._prepared: set[int] = set()
        self._paths: Any = {}
        self.fog: tuple[str, ...] = ()
        """The shader option for this frame's fog, if it has any."""

    def begin(self, world: World, lens: Lens, foggy: bool) -> None:
        scenery = world.resource(Scenery)
        self.fog = ("FOG",) if foggy else ()
        self._paths = world.resource(Assets).paths
        self._prepared.clear()
        self._uniforms = {
            "u_matrix": tuple(lens.matrix.T.flat),
            "u_eye": tuple(lens.eye),
            "u_to_sun": tuple(SUN),
            "u_shine": tuple(np.array((-0.4, 0.62, 0.675)) @ lens.axes),
            "u_fog": (*rgb(scenery.sky[-1]), 1 / scenery.fog),
            "u_sun": rgb(scenery.sun),
            "u_ambient": rgb(scenery.ambient),
        }

    def use(self, program: Any, **uniforms: Any) -> None:
        """Give a program this frame's uniforms, if it has not had them, and then these."""
        if program.glo not in self._prepared:
            self._prepared.add(program.glo)
            uniforms = self._uniforms | uniforms
        for name, value in uniforms.items():
            if (uniform := program.get(name, None)) is not None:
                uniform.value = value

    def image(self, name: str) -> tuple[moderngl.Texture, bool]:
        """An image's texture, and whether any of it is transparent."""

        def make() -> tuple[moderngl.Texture, bool]:
            picture = self.picture(name)
            texture, see_through = self.level.texture(picture, mipmaps=True), np.asarray(picture)[..., 3].min() < 255
            if max(picture.size) <= _PIXEL_ART:
                texture.filter = (moderngl.NEAREST, moderngl.NEAREST)
            texture.repeat_x = texture.repeat_y = not see_through
            return texture, bool(see_through)

        return self.level.get(("image", name), make)

    def picture(self, name: str) -> Image.Image:
        return open_picture(self._paths[name])

    def surface(self, image: str | None) -> tuple[str, ...]:
        """The shader options for drawing with an image, or with none."""
        return (
            *self.fog,
            *(() if image is None else ("TEXTURED", "CUT_OUT") if self.image(image)[1] else ("TEXTURED",)),
        )

    def sprites(self, rows: Array, axes: Array, *options: str) -> None:
        """Draw a quad for each row of `SPRITE_FORMAT`, spanned by the first two axes.

        They are one mesh, since a software renderer takes longer to start an instance than to place four corners.
        """
        if not len(rows):
            return
        program = self.programs.program("sprite", *(options := (*options, *self.fog)))

        room = max(1024, 1 << len(rows).bit_length())

        def make() -> tuple[moderngl.Buffer, moderngl.VertexArray]:
            buffer, triangles = self.programs.buffer(), np.arange(room, dtype="u4")[:, None] * 4 + QUAD_TRIANGLES
            return buffer, self.programs.array(program, (buffer, SPRITE_FORMAT), triangles)

        buffer, array = self.programs.get(("sprites", options, room), make)
        self.use(program, u_right=tuple(axes[0]), u_up=tuple(axes[1]))
        refill(buffer, np.repeat(rows, 4, axis=0))
        array.render(vertices=len(rows) * len(QUAD_TRIANGLES))

    def blit(
        self, texture: moderngl.Texture, rect: tuple[float, ...], opacity: float = 1.0, depth: float = 0.0
    ) -> None:
        """Draw a texture over a rectangle: left, top, width and height, as shares of the picture."""
        program = self.programs.program("flat")
        texture.use()
        self.use(program, u_rect=rect, u_opacity=opacity, u_depth=depth)
        self.programs.get("blit", lambda: self.programs.array(program, QUAD, QUAD_TRIANGLES)).render()

    def release(self) -> None:
        for shelf in (self.plates, self.chunks, self.level, self.programs):
            shelf.release()


def sprite_rows(centres: Array, width: Any, height: Any, color: Any, opacity: Any) -> Array:
    rows = np.empty((len(centres), 9), "f4")
    rows[:, :3], rows[:, 3], rows[:, 4], rows[:, 5:8], rows[:, 8] = centres, width, height, color, opacity
    return rows


def refill(buffer: moderngl.Buffer, rows: Array) -> None:
    data = np.ascontiguousarray(rows, dtype="f4")
    buffer.orphan(data.nbytes)
    buffer.write(data)
