"""Runs a frame's commands, and owns the OpenGL objects that they need. ModernGL frees nothing by itself."""

from dataclasses import dataclass, field
from typing import Any

import moderngl
import numpy as np

from ecs_games.systems.rendering.frame import (
    INSTANCE_FORMAT,
    LINE_FORMAT,
    QUAD_FORMAT,
    SPRITE_FORMAT,
    Command,
    DrawLines,
    DrawMesh,
    DrawQuads,
    DrawRectangle,
    DrawSprites,
    Floats,
    Frame,
    MeshData,
    Program,
    Sampling,
    State,
    TextureData,
    VertexFormat,
)
from ecs_games.systems.rendering.gl.context import is_software
from ecs_games.systems.rendering.gl.mipmaps import add_mipmaps
from ecs_games.systems.rendering.shader_source import shader_source

_HEADER = "#version 330 core\n#define NO_PERSPECTIVE noperspective\n"
_FLAGS = {State.DEPTH_TEST: moderngl.DEPTH_TEST, State.CULL: moderngl.CULL_FACE, State.BLEND: moderngl.BLEND}
_SWITCHES = [
    (sum(flag for bit, flag in _FLAGS.items() if state & bit), bool(state & State.DEPTH_WRITE))
    for state in range(sum(State) + 1)
]
"""For each state, what to enable and whether to write depths."""
_QUAD_TRIANGLES = np.array([0, 1, 2, 0, 2, 3], "u4")
_QUAD = MeshData((("in_corner", 2),), np.array([(0, 0), (0, 1), (1, 1), (1, 0)], "f4"), _QUAD_TRIANGLES)
_FEWEST_SPRITES = 1024
_CLIP_DISTANCE = 0x3000
Nudge = tuple[float, float, float, float]
"""By what shares the picture grows across and up, and by how many halves of its size it moves."""
NO_NUDGE = (0.0, 0.0, 0.0, 0.0)


@dataclass
class _Mesh:
    format: VertexFormat
    vertices: moderngl.Buffer
    triangles: moderngl.Buffer | None
    instances: moderngl.Buffer | None = None
    arrays: dict[Program, moderngl.VertexArray] = field(default_factory=dict)

    def release(self) -> None:
        for item in (*self.arrays.values(), self.vertices, self.triangles, self.instances):
            if item is not None:
                item.release()


class Executor:
    """Call `release` when done with it."""

    def __init__(self, context: moderngl.Context) -> None:
        self._context, self._is_software = context, is_software(context)
        self._programs: dict[Program, moderngl.Program] = {}
        self._values: dict[Program, dict[str, Any]] = {}
        """What each one's uniforms were last set to."""
        self._meshes: dict[int, _Mesh] = {}
        self._textures: dict[int, moderngl.Texture] = {}
        self._own_meshes: dict[Any, _Mesh] = {}
        """Those for the commands that name none."""

    def take_in(self, frame: Frame) -> None:
        """Before any of its commands are run."""
        for key in frame.forget:
            (self._meshes.pop(key, None) or self._textures.pop(key)).release()
        self._meshes |= {key: self._make_mesh(data) for key, data in frame.meshes.items()}
        self._textures |= {key: self._make_texture(data) for key, data in frame.textures.items()}
        # The picture's own alpha stays 1, or a desktop that honours it would show through the window.
        self._context.blend_func = (moderngl.SRC_ALPHA, moderngl.ONE_MINUS_SRC_ALPHA, moderngl.ZERO, moderngl.ONE)  # type: ignore[assignment]
        for program in {command.program for command in frame.commands}:
            self._set_uniforms(program, **frame.uniforms)

    def run(self, commands: list[Command], target: moderngl.Framebuffer, nudge: Nudge = NO_NUDGE) -> None:
        """The target must be in use."""
        for program in {command.program for command in commands}:
            self._set_uniforms(program, u_nudge=nudge)
        state, splits = None, self._is_software and nudge == NO_NUDGE  # a coarse picture enlarges less
        for command in commands:
            if command.state is not state:
                state = command.state
                flags, target.depth_mask = _SWITCHES[state]
                self._context.enable_only(flags)
            if splits and isinstance(command, DrawMesh) and command.enlarged_within:
                self._draw_split(command)
            else:
                self._draw(command)

    def cover(self, texture: moderngl.Texture, across: float = 1.0, up: float = 1.0) -> None:
        """Copy a framebuffer's texture over these shares of the framebuffer in use, from its bottom left."""
        self._context.enable_only(moderngl.NOTHING)
        texture.use()
        self._set_uniforms(Program("flat"), u_nudge=NO_NUDGE)
        self._draw_rectangle(Program("flat"), (0, 1, across, -up), 1.0, 0.0)

    def release(self) -> None:
        for items in (self._meshes, self._own_meshes, self._textures, self._programs):
            while items:
                items.popitem()[1].release()

    def _draw(self, command: Command) -> None:
        if not isinstance(command, DrawLines) and command.texture:
            self._textures[command.texture].use()
        if isinstance(command, DrawMesh):
            self._draw_mesh(command)
        elif isinstance(command, DrawRectangle):
            self._draw_rectangle(command.program, command.rectangle, command.opacity, command.depth)
        elif isinstance(command, DrawSprites):
            self._set_uniforms(command.program, u_right=command.right, u_up=command.up)
            self._draw_corners(command, SPRITE_FORMAT)
        elif isinstance(command, DrawQuads):
            self._set_uniforms(command.program, u_grid=command.grid)
            self._draw_corners(command, QUAD_FORMAT)
        else:
            self._draw_lines(command)

    def _draw_mesh(self, command: DrawMesh) -> None:
        mesh = self._meshes[command.mesh]
        if command.instances is None:
            self._array(mesh, command.program).render()
        else:
            mesh.instances = mesh.instances or self._empty_buffer()
            _refill(mesh.instances, command.instances)
            self._array(mesh, command.program).render(instances=len(command.instances))

    def _draw_split(self, command: DrawMesh) -> None:
        """What is near without mipmaps, which saves a quarter of its time, and then the rest with them."""
        program, texture = command.program, self._textures[command.texture]
        texture.use()
        self._context.enable_direct(_CLIP_DISTANCE)
        for side, filter in ((-1, (moderngl.LINEAR, moderngl.LINEAR)), (1, texture.filter)):
            texture.filter = filter
            self._set_uniforms(program, u_split=(command.enlarged_within, side))
            self._array(self._meshes[command.mesh], program).render()
        self._set_uniforms(program, u_split=(0, 0))
        self._context.disable_direct(_CLIP_DISTANCE)

    def _draw_rectangle(self, program: Program, rectangle: tuple[float, ...], opacity: float, depth: float) -> None:
        if "quad" not in self._own_meshes:
            self._own_meshes["quad"] = self._make_mesh(_QUAD)
        self._set_uniforms(program, u_rect=rectangle, u_opacity=opacity, u_depth=depth)
        self._array(self._own_meshes["quad"], program).render()

    def _draw_corners(self, command: DrawSprites | DrawQuads, format: VertexFormat) -> None:
        """They are one mesh, since a software renderer takes longer to start an instance than to place four corners."""
        count = len(command.rows)
        room = max(_FEWEST_SPRITES, 1 << count.bit_length())
        if (name := (command.program, room)) not in self._own_meshes:
            triangles = np.arange(room, dtype="u4")[:, None] * 4 + _QUAD_TRIANGLES
            self._own_meshes[name] = _Mesh(format, self._empty_buffer(), self._context.buffer(triangles))
        mesh = self._own_meshes[name]
        _refill(mesh.vertices, command.rows.repeat(4, axis=0))
        self._array(mesh, command.program).render(vertices=count * len(_QUAD_TRIANGLES))

    def _draw_lines(self, command: DrawLines) -> None:
        if "lines" not in self._own_meshes:
            self._own_meshes["lines"] = _Mesh(LINE_FORMAT, self._empty_buffer(), None)
        mesh = self._own_meshes["lines"]
        _refill(mesh.vertices, command.rows)
        self._array(mesh, command.program).render(moderngl.LINES, vertices=len(command.rows))

    def _compiled(self, program: Program) -> moderngl.Program:
        if program not in self._programs:
            header = _HEADER + "#define CAN_SPLIT\n" * self._is_software
            self._programs[program] = self._context.program(*shader_source(program, header))
            self._values[program] = {}
        return self._programs[program]

    def _set_uniforms(self, program: Program, **values: Any) -> None:
        compiled, known = self._compiled(program), self._values[program]
        for name, value in values.items():
            if known.get(name) != value:
                known[name] = value
                uniform: Any = compiled.get(name, None)
                if uniform is not None:
                    uniform.value = value

    def _array(self, mesh: _Mesh, program: Program) -> moderngl.VertexArray:
        array = mesh.arrays.get(program)
        if array is None:
            compiled = self._compiled(program)
            content = [_binding(compiled, mesh.vertices, mesh.format, "")]
            if mesh.instances is not None:
                content.append(_binding(compiled, mesh.instances, INSTANCE_FORMAT, " /i"))
            array = mesh.arrays[program] = self._context.vertex_array(compiled, content, mesh.triangles)
        return array

    def _empty_buffer(self) -> moderngl.Buffer:
        return self._context.buffer(reserve=64, dynamic=True)

    def _make_mesh(self, data: MeshData) -> _Mesh:
        return _Mesh(data.format, self._context.buffer(data.vertices), self._context.buffer(data.triangles))

    def _make_texture(self, data: TextureData) -> moderngl.Texture:
        texture = self._context.texture(data.size, 4, data.pixels)
        texture.repeat_x = texture.repeat_y = data.repeats
        if data.sampling is Sampling.NEAREST:
            texture.filter = (moderngl.NEAREST, moderngl.NEAREST)
        elif data.sampling is Sampling.MIPMAPS:
            if self._is_software:
                add_mipmaps(texture, data)
                texture.filter = (moderngl.LINEAR_MIPMAP_NEAREST, moderngl.LINEAR)
            else:
                texture.build_mipmaps()
                texture.anisotropy = 8.0
        return texture


def _refill(buffer: moderngl.Buffer, rows: Floats) -> None:
    buffer.orphan(rows.nbytes)
    buffer.write(rows)


def _binding(program: moderngl.Program, buffer: moderngl.Buffer, format: VertexFormat, suffix: str) -> tuple[Any, ...]:
    """Inputs that this variant of the shader does not use are skipped as padding."""
    used = [name for name, _ in format if program.get(name, None) is not None]
    return buffer, " ".join(f"{size}f" if name in used else f"{size}x4" for name, size in format) + suffix, *used
