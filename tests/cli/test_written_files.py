"""Every command writes its files whole or not at all."""

import contextlib
import os
import stat
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest

from tests.machine import DEADLINE
from tests.slow import slow_after

PNG = b"\x89PNG"
SIM = ("sim", "crates", "--seed", "1", "--size", "64x64")
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX links, permissions and devices")


@contextlib.contextmanager
def disk_that_fills(after):
    """No file can grow beyond so many bytes."""
    resource = pytest.importorskip("resource", reason="needs a limit on the size of files")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (after, before[1]))
    try:
        # Python would leave half a bytecode file for a module imported meanwhile, and fail on it ever after.
        with mock.patch.object(sys, "dont_write_bytecode", True):
            yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def everything():
    return {path.as_posix(): path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def fail_third_rename(monkeypatch, error):
    replace, calls = Path.replace, iter(range(1000))

    def failing(draft, target):
        if next(calls) == 2:
            raise error
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", failing)


@pytest.mark.usefixtures("opengl")
@pytest.mark.parametrize("flag", ["--gif", "--screenshot"])
@pytest.mark.parametrize("before", [{}, {"picture": b"precious"}], ids=["new", "old"])
def test_a_picture_that_cannot_be_written_changes_nothing(cli, flag, before):
    for name, content in before.items():
        Path(name).write_bytes(content)
    with disk_that_fills(after=100):
        result = cli(*SIM, flag, "picture")
    assert (result.status, result.err) == (1, "cannot write picture: File too large\n")
    assert everything() == before


def test_schemas_that_cannot_be_written_leave_the_old_ones(cli):
    Path("game.json").write_text("old")
    with disk_that_fills(after=2000):
        result = cli("schema", "--into", ".")
    assert (result.status, "cannot write into" in result.err) == (1, True)
    assert everything() == {"game.json": b"old"}


def test_one_schema_that_cannot_be_written_holds_back_the_others(cli):
    Path("text.json").mkdir()
    assert cli("schema", "--into", ".").status == 1
    assert everything() == {"text.json": False}


@pytest.mark.parametrize("folder", slow_after(1, ["games/mine", "empty", "."]))
def test_a_failed_new_leaves_nothing_and_can_be_tried_again(cli, folder):
    if folder == "empty":
        Path(folder).mkdir()
    Path(".gitignore").write_text("mine")
    before = everything()
    with disk_that_fills(after=5000):
        result = cli("new", folder)
    assert (result.status, "cannot make" in result.err, everything()) == (1, True, before)
    assert (cli("new", folder).status, cli("check", folder).status) == (0, 0)


@pytest.mark.parametrize(("error", "status"), [(PermissionError(13, "Access is denied"), 1), (KeyboardInterrupt, 130)])
def test_a_new_that_is_stopped_with_some_files_in_place_takes_them_back(cli, monkeypatch, error, status):
    fail_third_rename(monkeypatch, error)
    assert (cli("new", "games/mine").status, everything()) == (status, {})


@posix_only
@pytest.mark.usefixtures("opengl")
@pytest.mark.parametrize("dangling", [False, True])
def test_a_link_is_written_through(cli, dangling):
    Path("site").mkdir()
    if not dangling:
        Path("site/real.png").touch()
    Path("link.png").symlink_to("site/real.png")
    assert cli(*SIM, "--screenshot", "link.png").status == 0
    assert Path("link.png").is_symlink()
    assert Path("site/real.png").read_bytes().startswith(PNG)


@pytest.mark.slow
@posix_only
def test_a_loop_of_links_is_a_plain_error(cli):
    Path("game.json").symlink_to("game.json")
    result = cli("schema", "--into", ".")
    assert (result.status, "symbolic links" in result.err) == (1, True)


@posix_only
def test_an_old_file_keeps_its_permissions_and_a_new_one_gets_the_usual(cli):
    Path("usual").touch()
    Path("game.json").touch()
    Path("game.json").chmod(0o640)
    assert cli("schema", "--into", ".").status == 0
    assert stat.S_IMODE(Path("game.json").stat().st_mode) == 0o640
    assert Path("level.json").stat().st_mode == Path("usual").stat().st_mode


def test_a_read_only_file_is_not_replaced(cli, monkeypatch):
    Path("game.json").write_text("old")
    # Permissions do not bind root, who often runs the tests.
    monkeypatch.setattr(os, "access", lambda path, mode: Path(path).name != "game.json")
    result = cli("schema", "--into", ".")
    assert (result.status, "Permission denied" in result.err, everything()) == (1, True, {"game.json": b"old"})


@pytest.mark.usefixtures("opengl")
def test_a_file_in_a_read_only_folder_is_written_where_it_is(cli, monkeypatch):
    Path("a.png").touch()
    before = Path("a.png").stat()
    monkeypatch.setattr(os, "access", lambda path, mode: not Path(path).is_dir())
    assert cli(*SIM, "--screenshot", "a.png").status == 0
    assert os.path.samestat(before, Path("a.png").stat())
    assert Path("a.png").read_bytes().startswith(PNG)


@pytest.mark.slow
@posix_only
@pytest.mark.usefixtures("opengl")
def test_a_picture_can_go_down_a_pipe_on_standard_output(tmp_path):
    (link := tmp_path / "out").symlink_to("/dev/stdout")
    command = [sys.executable, "-m", "ecs_games", *SIM, "--screenshot", link]
    done = subprocess.run(command, capture_output=True, timeout=DEADLINE)
    assert (done.returncode, done.stdout[:4]) == (0, PNG)


@posix_only
@pytest.mark.usefixtures("opengl")
def test_a_picture_can_go_to_a_file_that_the_caller_holds_open(cli):
    with Path("held").open("w+b") as held:
        assert cli(*SIM, "--screenshot", f"/dev/fd/{held.fileno()}").status == 0
        held.seek(0)
        assert held.read(4) == PNG
