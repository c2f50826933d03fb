"""Installs a copy elsewhere, all offline: as a wheel built through the sdist, and as the README says."""

import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest
from PIL import Image

from tests.machine import ROOT, python
from tests.manual import commands

FOLDERS = {"ecs_games": "ecs_games", **{name: f"ecs_games/{name}" for name in ("components", "content", "systems")}}
LINKS = [f"ecs_games/{name}" for name in ("components", "content", "systems")]
LIBRARIES = [path for path in sys.path if path.endswith(("site-packages", "dist-packages"))]


def succeed(*arguments, **options):
    done = python(*arguments, **options)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A copy to build in. Its symlinks are plain files, as in a clone on Windows."""
    copy = tmp_path_factory.mktemp("source")

    def left_out(folder, names):
        return ["__pycache__", *(FOLDERS if folder == str(ROOT / "ecs_games") else ())]

    for folder in FOLDERS:
        shutil.copytree(ROOT / folder, copy / folder, ignore=left_out)
    for link in LINKS:
        (copy / link).write_text(link.replace("ecs_games", ".."))
    for file in filter(lambda path: path.is_file(), ROOT.glob("[!.]*")):
        shutil.copy(file, copy)
    return copy


@pytest.fixture(scope="module")
def wheel(source):
    succeed("-m", "build", "--no-isolation", source, cwd=source.parent)
    return next(source.glob("dist/*.whl"))


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    target = tmp_path_factory.mktemp("installed")
    succeed("-m", "pip", "install", "--no-deps", "--no-index", "--no-compile", "--target", target, wheel)
    return target


@pytest.fixture
def user(installed, tmp_path):
    """Options for `python` that can find only the installed copy, from a folder whose modules have our names."""
    for name in ("components", "systems", "content"):
        (tmp_path / f"{name}.py").write_text(f"raise SystemExit('imported the wrong {name}')")
    return {"cwd": tmp_path, "env": {"PYTHONPATH": os.pathsep.join([str(installed), *LIBRARIES])}}


def test_the_wheel_holds_all_the_code_content_shaders_and_texts_and_nothing_else(source, wheel):
    expected = {
        f"{packaged}/{path.relative_to(source / folder).as_posix()}"
        for folder, packaged in FOLDERS.items()
        for path in (source / folder).rglob("[!.]*")
        if path.is_file()
    }
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected - set(LINKS)


@pytest.mark.slow
# -S leaves .pth files unread, and with them the editable install of this checkout.
def test_the_installed_copy_is_the_one_that_runs(installed, user):
    code = "import ecs_games.content as a, ecs_games.systems as b; print(a.__file__, b.__file__, sep='\\n')"
    assert [line.startswith(str(installed)) for line in succeed("-S", "-c", code, **user).splitlines()] == [True] * 2


@pytest.mark.slow
def test_the_installed_copy_plays(user):
    state = json.loads(succeed("-S", "-m", "ecs_games", "sim", "ladders", "--script", "fire*30", "--json", **user))
    assert state["tick"] == 30
    assert any(event["type"] == "fired" for event in state["events"])


@pytest.mark.slow
@pytest.mark.usefixtures("opengl")
def test_the_installed_copy_draws(user, tmp_path):
    succeed("-S", "-m", "ecs_games", "sim", "ladders", "--screenshot", "a.png", "--size", "320x180", **user)
    with Image.open(tmp_path / "a.png") as picture:
        assert len(picture.getcolors(320 * 180)) > 500


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="the launcher is not a Python file there")
def test_the_installed_command_lists_the_games(installed, user):
    assert "ladders" in succeed("-S", installed / "bin/ecs-games", "list", **user)


@pytest.mark.slow
def test_the_readmes_install_leads_to_the_tutorials_bare_commands_in_another_folder(source, tmp_path):
    clone = shutil.copytree(source, tmp_path / "a clone")
    shell = "bat" if sys.platform == "win32" else "sh"
    # The README's first line, with this Python and no window.
    install = commands("README.md", shell)[0].partition(" ")[2].replace(" run ", " sim ")
    steps = [
        f'"{sys.executable}" {install}',
        *commands("docs/tutorial.md", shell),
        "ecs-games new garden",
        'python -c "import ecs_games.systems as ours; print(ours.__file__)"',
    ]
    line = " && ".join(steps).replace("pip install", "pip install --no-index --no-build-isolation")
    # This environment lends its libraries, but too late for its editable install to be found, and not its commands.
    (lender := tmp_path / "lender").mkdir()
    (lender / "sitecustomize.py").write_text(f"import sys; sys.path[:0] = {LIBRARIES!a}")
    path = [folder for folder in os.get_exec_path() if not shutil.which("ecs-games", path=folder)]
    env = os.environ | {"PATH": os.pathsep.join(path), "PYTHONPATH": str(lender), "PYTHONUTF8": "1"}
    done = subprocess.run(line, shell=True, cwd=clone, env=env, capture_output=True, encoding="utf-8", timeout=600)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr
    assert (tmp_path / "my-games/garden/game.yaml").is_file()
    assert (clone / "systems/__init__.py").samefile(done.stdout.splitlines()[-1])
