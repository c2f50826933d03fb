import numpy as np
import pytest

from ecs_games.systems.rendering.frame import Sampling, TextureData
from ecs_games.systems.rendering.gl.mipmaps import add_mipmaps

VERTEX = """#version 330 core
void main() { gl_Position = vec4(gl_VertexID % 2 * 4 - 1, gl_VertexID / 2 * 4 - 1, 0, 1); }"""
FRAGMENT = """#version 330 core
uniform sampler2D image; uniform int level; out vec4 color;
void main() { color = texelFetch(image, ivec2(gl_FragCoord.xy), level); }"""


@pytest.mark.parametrize("size", [(16, 4), (11, 37)], ids=str)
def test_our_levels_are_those_that_opengl_makes(opengl, size):
    data = TextureData(size, np.random.default_rng(1).bytes(size[0] * size[1] * 4), Sampling.MIPMAPS)
    with opengl:
        ours, theirs = (opengl.texture(size, 4, data.pixels) for _ in range(2))
        add_mipmaps(ours, data)
        theirs.build_mipmaps()
        ours.filter = theirs.filter
        program, color = opengl.program(VERTEX, FRAGMENT), opengl.renderbuffer(size)
        triangle, target = opengl.vertex_array(program, []), opengl.framebuffer(color)
        target.use()
        opengl.enable_only(opengl.NOTHING)
        ours.use()
        for level in range(max(size).bit_length()):
            program["level"] = level
            triangle.render(vertices=3)
            drawn = target.read((0, 0, *(max(1, side >> level) for side in size)), components=4)
            difference = np.frombuffer(drawn, "u1").astype(int) - np.frombuffer(theirs.read(level), "u1")
            assert abs(difference).max() <= 2
        opengl.detect_framebuffer(0).use()
        for item in (triangle, program, target, color, ours, theirs):
            item.release()
