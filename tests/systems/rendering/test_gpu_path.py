"""The branches that only a real GPU, or another system, takes. Mesa can be told to go by a GPU's name."""

import moderngl
import numpy as np
import pytest
from PIL import Image

from ecs_games.errors import MachineError
from ecs_games.frontend.phone.screen import Screen
from ecs_games.frontend.renderer import Renderer
from ecs_games.systems.rendering.gl import context
from ecs_games.systems.rendering.overlay import lay_out_hud
from tests.machine import python
from tests.systems.rendering.scenes import SIZE, Show, players_at

GPU = {"force_gl_renderer": "Radeon RX 6600"}
RENAMED = "ATTENTION: default value of option force_gl_renderer overridden by environment.\n"


def difference(first, second):
    """The share of pixels that are far apart. Smoothing changes only those on edges."""
    return (np.abs(np.asarray(first, int) - np.asarray(second, int)).max(axis=2) > 40).mean()


@pytest.fixture
def show():
    return Show([".....", ".#_#.", "..H..", "##U##"], players_at((0, 2)))


@pytest.fixture
def named(opengl, monkeypatch):
    return lambda name: monkeypatch.setitem(opengl.info, "GL_RENDERER", name)


@pytest.mark.parametrize(
    ("name", "software"),
    [
        ("llvmpipe (LLVM 15.0.6, 256 bits)", True),
        ("D3D12 (Microsoft Basic Render Driver)", True),
        ("Apple Software Renderer", True),
        ("Apple M2", False),
        ("NVIDIA GeForce RTX 3060/PCIe/SSE2", False),
        ("AMD Radeon RX 6600 (radeonsi, navi23, LLVM 15.0.6)", False),
    ],
)
def test_a_software_renderer_is_known_by_its_name(opengl, named, name, software):
    named(name)
    assert context.is_software(opengl) == software


@pytest.mark.parametrize("most_samples", [4, 0])
def test_a_phones_frame_from_a_gpu_is_the_plain_one_with_smoother_edges(opengl, named, monkeypatch, show, most_samples):
    monkeypatch.setattr(type(opengl), "max_samples", most_samples)
    pictures = []
    for name in ("llvmpipe", "Radeon RX 6600"):
        named(name)
        screen = Screen(opengl)
        pictures.append(screen.draw(show.scene, lay_out_hud(show.scene, "en", SIZE), SIZE, moving=False))
        screen.release()
    assert pictures[0] != pictures[1]
    assert difference(*pictures) < 0.03


@pytest.mark.parametrize(("channels", "kind", "samples"), [(3, "f1", 0), (4, "f2", 0), (4, "f1", 4)])
def test_samples_reach_a_target_of_any_format(opengl, renderer, show, channels, kind, samples):
    color = opengl.renderbuffer(SIZE, channels, samples, kind)
    plain = opengl.renderbuffer(SIZE, channels, 0, kind)
    target, readable = opengl.framebuffer(color), opengl.framebuffer(plain)
    renderer.draw(show.scene, [], target, SIZE)
    opengl.copy_framebuffer(readable, target)
    picture = Image.frombuffer("RGB", SIZE, readable.read(), "raw", "RGB", 0, -1)
    expected = show.picture(renderer)
    for item in (target, readable, color, plain):
        item.release()
    assert difference(picture, expected) == 0


def test_the_picture_is_opaque_under_a_see_through_overlay(opengl, show):
    with opengl:
        renderer, target = Renderer(opengl, samples=0), opengl.simple_framebuffer(SIZE)
        renderer.draw(show.scene, lay_out_hud(show.scene, "en", SIZE), target, SIZE)
        assert set(target.read(components=4)[3::4]) == {255}
        renderer.release()
        target.release()


def test_an_opengl_error_fails_a_test(opengl, renderer, show):
    opengl.enable_direct(0xFFFF)
    with pytest.raises(RuntimeWarning, match="GL_INVALID_ENUM"):
        show.picture(renderer)


@pytest.mark.slow
def test_an_opengl_error_ends_a_process_that_a_test_starts(opengl, tmp_path):
    code = """
from ecs_games.cli import main
from ecs_games.systems.rendering.gl.context import headless_context

headless_context().enable_direct(0xFFFF)
main(["sim", "crates", "--screenshot", "a.png", "--size", "32x32"])
"""
    done = python("-c", code, cwd=tmp_path)
    assert done.returncode == 1
    assert "GL_INVALID_ENUM" in done.stderr


def test_without_egl_the_systems_own_way_is_taken(monkeypatch):
    def create(require, standalone, backend=None):
        if backend:
            raise ImportError("no egl here")
        return "the system's context"

    monkeypatch.setattr(moderngl, "create_context", create)
    assert context.headless_context.__wrapped__() == "the system's context"


def test_with_neither_both_reasons_are_given(monkeypatch):
    def create(require, standalone, backend="wgl"):
        raise OSError(f"no {backend}")

    monkeypatch.setattr(moderngl, "create_context", create)
    with pytest.raises(MachineError, match="no egl; no wgl"):
        context.headless_context.__wrapped__()


@pytest.mark.slow
@pytest.mark.parametrize("game", ["crates", "ladders", "blob-wars", "maze"])
def test_a_multisampled_window_shows_the_plain_picture_at_any_size_and_in_full_screen(display, game, tmp_path):
    def pictures(env):
        env = env | {"ECS_GAMES_HOME": str(tmp_path / str(len(env)))}  # full screen would last to the next start
        window = display.run(game, "--seed", 1, "--lang", "en", env=env)
        found = [window.screenshot()]
        for size in [(333, 257), (900, 610)]:
            window.resize(*size)
            found.append(window.screenshot())
        window.press("F11")
        window.until(lambda frame: frame.size == list(display.SIZE))
        found.append(window.screenshot())
        assert (window.close(), window.stderr.replace(RENAMED, "")) == (0, "")
        return found

    for plain, smooth in zip(pictures({}), pictures(GPU), strict=True):
        assert difference(plain, smooth) < 0.06


@pytest.mark.slow
def test_the_readmes_first_command_plays_by_keys_on_a_gpu(display):
    window = display.run("ladders", "--seed", 7, env=GPU)
    start = window.now()
    window.hold("Right", "space")
    window.until(lambda frame: frame.x() > start.x() + 0.5)
    assert len(window.screenshot().getcolors(10**6)) > 1000
    assert (window.close(), window.stderr.replace(RENAMED, "")) == (0, "")
