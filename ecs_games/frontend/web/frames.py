"""Hands frames to the page's WebGL: see gl.js. All that a frame draws goes as one array of numbers, in one call."""

import json
from typing import Any

import numpy as np

from ecs_games.systems.rendering.frame import (
    INSTANCE_FORMAT,
    LINE_FORMAT,
    QUAD_FORMAT,
    SPRITE_FORMAT,
    Command,
    DrawMesh,
    DrawQuads,
    DrawRectangle,
    DrawSprites,
    Floats,
    Frame,
    Program,
)
from ecs_games.systems.rendering.shader_source import shader_source

HEADER = "#version 300 es\nprecision highp float;\nprecision highp int;\n#define NO_PERSPECTIVE\n"
_MESH, _INSTANCES, _SPRITES, _QUADS, _LINES, _RECTANGLE = range(6)
_ROW_FORMATS = [(), INSTANCE_FORMAT, SPRITE_FORMAT, QUAD_FORMAT, LINE_FORMAT, ()]
_Uniforms = dict[str, tuple[float, ...]]


class FrameSender:
    """For one WebGL context, and one composer.

    The numbers are: how many there are before the rows, the size, the clear colour, the frame's uniforms, and then the
    commands. Each has its kind, program, state, texture, mesh, count of rows, and uniforms. Uniforms are a count, and
    then for each its name's number, its length and its values. The rows of all the commands follow, in their order.
    """

    def __init__(self, gl: Any) -> None:
        self._gl = gl
        self._programs: dict[Program, int] = {}
        self._names: dict[str, int] = {}
        gl.begin(json.dumps(_ROW_FORMATS))

    def send(self, frame: Frame) -> None:
        gl = self._gl
        for key in frame.forget:
            gl.forget(key)
        for key, mesh in frame.meshes.items():
            gl.addMesh(key, json.dumps(mesh.format), mesh.vertices.tobytes(), mesh.triangles.tobytes())
        for key, texture in frame.textures.items():
            gl.addTexture(key, *texture.size, texture.pixels, int(texture.sampling), texture.repeats)
        numbers: list[float] = [0, *frame.size, *frame.clear_color]
        self._add_uniforms(numbers, frame.uniforms)
        all_rows = []
        for command in frame.commands:
            kind, texture_key, mesh_key, rows, uniforms = _parts_of(command)
            count = 0 if rows is None else len(rows)
            numbers += (kind, self._number_of(command.program), command.state, texture_key, mesh_key, count)
            self._add_uniforms(numbers, uniforms)
            if rows is not None:
                all_rows.append(rows.ravel())
        numbers[0] = len(numbers)
        gl.draw(np.concatenate([np.array(numbers, "f4"), *all_rows], dtype="f4"))

    def _number_of(self, program: Program) -> int:
        if program not in self._programs:
            self._programs[program] = self._gl.addProgram(*shader_source(program, HEADER))
        return self._programs[program]

    def _add_uniforms(self, numbers: list[float], uniforms: _Uniforms) -> None:
        numbers.append(len(uniforms))
        for name, values in uniforms.items():
            if name not in self._names:
                self._names[name] = self._gl.addName(name)
            numbers += (self._names[name], len(values), *values)


def _parts_of(command: Command) -> tuple[int, int, int, Floats | None, _Uniforms]:
    """Its kind, texture, mesh, rows and uniforms."""
    if isinstance(command, DrawRectangle):
        uniforms = {"u_rect": command.rectangle, "u_opacity": (command.opacity,), "u_depth": (command.depth,)}
        return _RECTANGLE, command.texture, 0, None, uniforms
    if isinstance(command, DrawMesh):
        return _MESH if command.instances is None else _INSTANCES, command.texture, command.mesh, command.instances, {}
    if isinstance(command, DrawSprites):
        return _SPRITES, command.texture, 0, command.rows, {"u_right": command.right, "u_up": command.up}
    if isinstance(command, DrawQuads):
        return _QUADS, command.texture, 0, command.rows, {"u_grid": command.grid}
    return _LINES, 0, 0, command.rows, {}
