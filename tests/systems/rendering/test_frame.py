"""The first half of drawing, with no OpenGL."""

import dataclasses
import pickle
import re
import shutil
import subprocess
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from ecs_games.components.scenery import Assets, Scenery
from ecs_games.errors import ContentError
from ecs_games.loading.folder import shipped_games
from ecs_games.systems.rendering import widgets
from ecs_games.systems.rendering.composer import Composer
from ecs_games.systems.rendering.frame import NO_TEXTURE, Program, Sampling
from ecs_games.systems.rendering.gl.output import Output
from ecs_games.systems.rendering.gpu_cache import GpuCache, Uploads
from ecs_games.systems.rendering.overlay import lay_out_hud
from ecs_games.systems.rendering.scene import Scene
from ecs_games.systems.rendering.shader_source import shader_source
from tests.helpers import shipped
from tests.machine import DEADLINE, ROOT, lacking, python
from tests.slow import starters_slow
from tests.systems.rendering.scenes import SIZE, Show, players_at

ES_HEADER = "#version 300 es\nprecision highp float;\nprecision highp int;\n#define NO_PERSPECTIVE\n"
SHADERS = ROOT / "systems/rendering/shaders"


def compose(composer, scene):
    return composer.compose(scene, lay_out_hud(scene, "en", SIZE), SIZE)


def small_scene():
    return Show(["...", "#H#"], players_at((0, 0))).scene


def is_plain(value):
    if dataclasses.is_dataclass(value):
        return all(is_plain(getattr(value, field.name)) for field in dataclasses.fields(value))
    if isinstance(value, dict):
        return is_plain(list(value.items()))
    if isinstance(value, list | tuple):
        return all(map(is_plain, value))
    if isinstance(value, np.ndarray):
        return value.dtype in ("f4", "u4") and value.flags.c_contiguous
    return value is None or isinstance(value, int | float | str | bytes)


def keys_used(frame):
    return {getattr(item, name, NO_TEXTURE) for item in frame.commands for name in ("mesh", "texture")} - {NO_TEXTURE}


def keys_sent(frame):
    return frame.meshes.keys() | frame.textures.keys()


@pytest.mark.parametrize("game", starters_slow(shipped_games()))
def test_a_first_frame_is_plain_data_and_brings_all_that_it_uses(game):
    scene = Scene(shipped(game).start(seed=1).world)
    scene.view.shows_hitboxes = True
    frame = compose(Composer(), scene)
    assert is_plain(frame)
    assert keys_used(frame) and keys_used(frame) <= keys_sent(frame)


def test_a_copy_of_a_frame_makes_the_same_picture_without_its_scene(opengl, renderer):
    scene = small_scene()
    frame = pickle.loads(pickle.dumps(Composer().compose(scene, [], SIZE)))
    output = Output(opengl, samples=4)
    picture = Image.frombuffer("RGBX", SIZE, output.read(frame), "raw", "RGBX", 0, -1).convert("RGB")
    output.release()
    assert picture == renderer.picture(scene, [], SIZE)


def test_meshes_and_textures_are_sent_once_and_forgotten_with_their_level():
    composer, scene = Composer(), small_scene()
    first, second = compose(composer, scene), compose(composer, scene)
    assert (keys_sent(second), second.forget, keys_used(second)) == (set(), [], keys_used(first))
    third = compose(composer, small_scene())
    assert set(third.forget) == keys_sent(first)
    assert keys_used(third) <= keys_sent(third)


def test_text_that_keeps_changing_does_not_pile_up():
    composer, scene, held = Composer(), small_scene(), set()
    composer.compose(scene, [], SIZE)
    for number in range(40):
        frame = composer.compose(scene, [widgets.place(widgets.words(str(number), 10, 99), 0, 0)], SIZE)
        held = held - set(frame.forget) | keys_sent(frame)
        assert 0 < len(held) <= 10


def test_what_a_failed_frame_made_comes_with_the_next(monkeypatch, tmp_path):
    composer, scene = Composer(), small_scene()
    with monkeypatch.context() as patch, pytest.raises(ContentError, match=r"gone\.png cannot be read"):
        patch.setitem(scene.world.resource(Assets).paths, scene.world.resource(Scenery).backdrop, tmp_path / "gone.png")
        compose(composer, scene)
    frame = compose(composer, scene)
    assert keys_used(frame) and keys_used(frame) <= keys_sent(frame)


def test_what_is_dropped_before_it_was_sent_is_never_mentioned():
    cache = GpuCache(uploads := Uploads())
    cache.texture("dot", lambda: widgets.wash("#102030"), Sampling.LINEAR)
    cache.clear()
    assert uploads.take() == ({}, {}, [])


@pytest.mark.slow
def test_a_session_and_its_frames_load_neither_pyglet_nor_moderngl():
    code = """
import sys
from ecs_games.frontend.session import Session
from ecs_games.runtime.loaded_game import Choice, LoadedGame
from ecs_games.systems.rendering.composer import Composer

session = Session(LoadedGame("maze"), Choice(seed=1), "en")
assert Composer().compose(session.round.scene, session.overlay((320, 240)), (320, 240)).commands
print([name for name in ("numpy", "pyglet", "moderngl") if name in sys.modules])
"""
    done = python("-c", code)
    assert (done.stdout, done.stderr) == ("['numpy']\n", "")


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted({path.stem for path in SHADERS.glob("*.glsl")} - {"common"}))
def test_a_shader_links_as_glsl_es_with_any_of_its_options(name, tmp_path):
    if not shutil.which("glslangValidator"):
        lacking("glslangValidator", "glslang-tools")
    seams = ("SEAM_X", "SEAM_Y")  # which bear on no other option, so they need not multiply the runs
    no_options = {"VERTEX", "CAN_SPLIT"}
    macros = sorted(set(re.findall(r"#ifdef (\w+)", shader_source(Program(name), "")[1])) - {*no_options, *seams})
    choices = [chosen for count in range(len(macros) + 1) for chosen in combinations(macros, count)]
    stages = [tmp_path / "shader.vert", tmp_path / "shader.frag"]
    for options in [*choices, seams[:1], seams[1:], (*macros, *seams)]:
        for path, source in zip(stages, shader_source(Program(name, options), ES_HEADER), strict=True):
            path.write_text(source, "utf-8")
        done = subprocess.run(["glslangValidator", "-l", *stages], capture_output=True, text=True, timeout=DEADLINE)
        assert done.returncode == 0, (options, done.stdout)
