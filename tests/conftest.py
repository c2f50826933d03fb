"""Fixtures for what a machine may lack. The user's own display, speakers and saves are never used."""

import ctypes.util
import gc
import itertools
import os
import shutil
import tempfile
from pathlib import Path

import pytest

from tests.machine import Display, lacking
from tests.slow import SMALL_GAMES

_OPENGL_ERRORS = "error:OpenGL reported:RuntimeWarning"
_HOMES = pytest.StashKey[Path]()
_numbers = itertools.count()


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="Also run the soaks, the fuzzing and the browser.")


def pytest_collection_modifyitems(config, items):
    _mark_slow_scenarios(items)
    if not config.getoption("--slow"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


def _mark_slow_scenarios(items):
    """Those that win a whole level; and of the large games and the starters, all but the first of each file."""
    seen = set()
    for item in items:
        if item.path.name == "test_scenarios.py" and hasattr(item, "callspec"):
            case = item.callspec.params["scenario"]
            if case.path.stem in ("wins", "whole_game") or (case.game.name not in SMALL_GAMES and case.path in seen):
                item.add_marker("slow")
            seen.add(case.path)


def pytest_collection_finish():
    # Collecting loads every game, and each full pass of the garbage collector would walk them all again.
    gc.collect()
    gc.freeze()


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: runs only with --slow")
    # An OpenGL error fails the test that drew, in this process or in one that it starts.
    config.addinivalue_line("filterwarnings", _OPENGL_ERRORS)
    os.environ["PYTHONWARNINGS"] = _OPENGL_ERRORS
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        os.environ.pop(name, None)
    os.environ["PYGLET_AUDIO"] = "silent"
    # Many container images set this, and each process that a test starts would compile the package anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    homes = tempfile.TemporaryDirectory(prefix="ecs-games-homes-", ignore_cleanup_errors=True)
    config.add_cleanup(homes.cleanup)
    config.stash[_HOMES] = Path(homes.name)
    os.environ["ECS_GAMES_HOME"] = str(config.stash[_HOMES] / "of-wider-fixtures")


@pytest.fixture(autouse=True)
def saves_home(pytestconfig):
    """Where this test, and each process that it starts, keeps saves. The folder does not exist yet."""
    home = pytestconfig.stash[_HOMES] / str(next(_numbers))
    # A test may undo all that its own `monkeypatch` has done.
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ECS_GAMES_HOME", str(home))
        yield home


@pytest.fixture(scope="session")
def opengl():
    """The context that draws with no display."""
    from ecs_games.errors import MachineError
    from ecs_games.systems.rendering.gl.context import headless_context

    try:
        return headless_context()
    except MachineError:
        lacking("OpenGL 3.3", "libgl1 libegl1 libgl1-mesa-dri")


@pytest.fixture(scope="session")
def openal():
    if not ctypes.util.find_library("openal"):
        lacking("OpenAL", "libopenal1")


@pytest.fixture
def display(opengl, tmp_path_factory):
    """An X server for this test alone. `display.run("ladders")` opens a game on it."""
    for program in ("Xvfb", "xdotool"):
        if not shutil.which(program):
            lacking(program, program.lower())
    if not ctypes.util.find_library("Xrender"):
        lacking("Xrender", "libxrender1")
    with Display(tmp_path_factory.mktemp("display")) as started:
        yield started
