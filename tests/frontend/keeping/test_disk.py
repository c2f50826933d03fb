"""What a disk, a system and other processes do to saves."""

import errno
import ntpath
import os
import shutil
import signal
import subprocess
import sys
import textwrap
import threading
from pathlib import Path

import platformdirs
import pytest

from ecs_games.frontend.keeping import Keeper, MemoryStore, disk
from ecs_games.frontend.keeping.keeper import SECONDS_BETWEEN_SAVES
from ecs_games.loading import folder
from tests.frontend.keeping.rig import Copy, contents, files, write_errand
from tests.machine import DEADLINE, ROOT, wait_for

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs the signals, limits and users of POSIX")
PRELUDE = """
import os, signal, sys, time
from dataclasses import replace
from tests.frontend.keeping.rig import *
copy = Copy(sys.argv[1])
"""
WINDOWS_DEVICES = {"con", "prn", "aux", "nul", "com1", "lpt1"}


def launch(game, code, *arguments):
    command = [sys.executable, "-c", PRELUDE + textwrap.dedent(code), game, *arguments]
    return subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def said_by(process):
    output = process.communicate(timeout=DEADLINE)[0]
    assert process.returncode == 0
    return output.splitlines()


@posix
@pytest.mark.slow
@pytest.mark.parametrize(
    ("step", "tick"), [("os.fsync = stop", 2), ("os.replace = stop", 2), ("os.unlink = stop", 3), ("half()", 2)]
)
def test_a_kill_at_any_step_of_a_write_leaves_a_whole_save(errand, step, tick):
    code = f"""
        import pathlib, resource
        def stop(*_):
            print("stopped", flush=True)
            time.sleep(60)
        def half():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (300, 300))
            os.unlink = stop  # with the first 300 bytes written
        copy.start().play("wait", "wait")
        {step}
        copy.play("wait")
    """
    with launch(errand, code) as process:
        try:
            assert process.stdout.readline() == "stopped\n"
        finally:
            process.kill()
    assert process.returncode == -signal.SIGKILL
    assert len(files("play-*")) == 3
    copy = Copy(errand)
    assert (copy.ticks_on_offer(), copy.notices()) == ([tick], [])
    for draft in files("*.tmp"):
        os.utime(draft, (0, 0))
    copy.play("wait", "wait").close()
    assert len(files("play-*")) == 2


@posix
@pytest.mark.slow
def test_a_full_disk_is_told_once_harms_no_save_and_saving_goes_on_when_there_is_room(errand):
    code = """
        import resource
        copy.start().play("wait", "wait")
        before, limits = contents(), resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (20, limits[1]))
        copy.keeper.set_preferences(replace(copy.keeper.preferences, muted=True))
        copy.start("hall").play("wait*5", "wait*5")
        print(*copy.keeper.take_notices(), contents() == before, sep="\\n")
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        for _ in range(50):
            copy.keeper.autosave(copy.simulation, 1)
            copy.keeper.store.wait()
    """
    notice, unharmed = said_by(launch(errand, code))
    assert notice.startswith(f"Cannot save in {disk.home()}: {os.strerror(errno.EFBIG)}")
    assert unharmed == "True"
    copy = Copy(errand)
    assert (copy.ticks_on_offer(), copy.keeper.progress.reached()) == ([10], ["yard", "hall"])
    assert copy.keeper.preferences.muted


@posix
@pytest.mark.slow
def test_a_read_only_folder_is_still_read_and_play_goes_on(errand, saves_home):
    Copy(errand).start().play("wait", "wait", "wait").close()
    (damaged := files("play-*")[-1]).write_text("{")
    before = contents()
    code = """
        from pathlib import Path
        from ecs_games.frontend.keeping import Keeper
        from ecs_games.frontend.keeping.disk import FolderStore
        os.chdir(sys.argv[2])
        store = FolderStore(Path())  # since only their owner may pass through pytest's folders
        Keeper(copy.game, store, read_only=True).resume()  # loads what another user may not read
        if os.geteuid() == 0:
            os.seteuid(65534)  # root could write anyway
        copy.keeper = Keeper(copy.game, store)
        copy.resume().play("wait*5", "wait*5").close()
        print(copy.tick, *copy.keeper.take_notices(), sep="\\n")
    """
    folders = [saves_home, *(path for path in saves_home.rglob("*") if path.is_dir())]
    try:
        for path in folders:
            path.chmod(0o555)
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("ECS_GAMES_HOME", str(errand / "unused"))
            tick, told_damaged, told_failed = said_by(launch(errand, code, saves_home))
    finally:
        for path in folders:
            path.chmod(0o755)
    assert (tick, told_damaged.endswith(damaged.name)) == ("12", True)
    assert os.strerror(errno.EACCES) in told_failed
    assert contents() == before


@pytest.mark.slow
def test_two_processes_that_save_as_fast_as_they_can_lose_nothing_of_each_others(errand):
    for number in range(30):
        shutil.copy(errand / "levels/roof.yaml", errand / f"levels/n{number}.yaml")
    Copy(errand).start().play("wait").close()
    code = """
        copy.resume()
        mine = int(sys.argv[2])
        print("ready", flush=True)
        input()
        for number in range(mine, 30, 2):
            copy.start(f"n{number}").simulation.run(f"wait*{number + 1}")
            copy.keeper.save_now(copy.simulation)
            bindings = {**copy.keeper.preferences.bindings, f"a{number}": ("X",)}
            copy.keeper.set_preferences(replace(copy.keeper.preferences, bindings=bindings))
            assert copy.keeper.under_way()
        print(copy.close().notices())
    """
    with launch(errand, code, "0") as one, launch(errand, code, "1") as other:
        assert [process.stdout.readline() for process in (one, other)] == ["ready\n"] * 2
        for process in (one, other):
            print(file=process.stdin, flush=True)
        assert [said_by(one), said_by(other)] == [["[]"]] * 2
    copy = Copy(errand)
    assert sorted(copy.ticks_on_offer()) == [29, 30]
    assert (len(copy.keeper.progress.reached()), len(copy.keeper.preferences.bindings)) == (31, 30)


def test_a_disk_that_hangs_holds_up_no_frame_and_gathers_no_queue(errand, monkeypatch):
    copy, released, syncs = Copy(errand).start().play("wait"), threading.Event(), []
    monkeypatch.setattr(os, "fsync", lambda file: (syncs.append(file), released.wait(DEADLINE)))
    for _ in range(100):
        copy.simulation.run("wait")
        copy.keeper.autosave(copy.simulation, SECONDS_BETWEEN_SAVES)
    wait_for(lambda: syncs)
    assert copy.keeper.store.is_busy()
    released.set()
    copy.close()
    assert Copy(errand).ticks_on_offer() == [2]


def test_a_file_in_place_of_the_folder_stops_nothing(errand, saves_home):
    saves_home.write_text("mine")
    copy = Copy(errand).start().play("wait", "wait").close()
    assert (copy.notices(), saves_home.read_text()) == ([("save_failed", str(saves_home))], "mine")


def test_a_browsers_storage_that_is_full_stops_nothing_and_is_tried_again(errand):
    class Full(MemoryStore):
        def write(self, *_):
            raise OSError("the quota is used up")

    store = Full()
    copy = Copy(errand, Keeper, store=store).start().play("wait")
    assert "the quota is used up" in str(*copy.keeper.take_notices())
    del Full.write
    copy.close()
    later = Copy(errand, Keeper, store=store)
    assert (later.ticks_on_offer(), later.keeper.progress.reached()) == ([1], ["yard"])


def refuse(monkeypatch, method, times):
    """As Windows does while another process has the file open."""
    real, left = getattr(Path, method), iter(range(times))

    def refusing(*arguments, **options):
        if next(left, None) is not None:
            raise PermissionError(errno.EACCES, "The process cannot access the file")
        return real(*arguments, **options)

    monkeypatch.setattr(disk, "_PAUSES", (0, 0, 0))
    monkeypatch.setattr(Path, method, refusing)


@pytest.mark.parametrize(("times", "tick", "told"), [(3, 2, []), (99, 1, ["save_failed"])])
def test_a_rename_that_windows_refuses_is_tried_again(errand, monkeypatch, times, tick, told):
    copy = Copy(errand).start().play("wait")
    refuse(monkeypatch, "replace", times)
    assert [key for key, _ in copy.play("wait").notices()] == told
    assert (Copy(errand).ticks_on_offer(), files("*.tmp")) == ([tick], [])


def test_old_saves_that_windows_will_not_delete_are_not_offered_and_go_later(errand):
    copy = Copy(errand).start()
    with pytest.MonkeyPatch.context() as patch:
        refuse(patch, "unlink", 99)
        copy.play(*["wait"] * 4).close()
    assert (len(files("play-*")), Copy(errand).ticks_on_offer(), copy.notices()) == (4, [4], [])
    Copy(errand).resume().play("wait").close()
    assert len(files("play-*")) == 2


def test_a_file_that_windows_will_not_open_is_neither_damaged_nor_replaced(errand):
    Copy(errand).start("hall").close()
    [file] = files()
    with pytest.MonkeyPatch.context() as patch:
        real = Path.read_text
        patch.setattr(Path, "read_text", lambda path, **how: real(file.parent if path == file else path, **how))
        copy = Copy(errand).start("yard").start("roof").close()
    assert copy.notices() == [("save_unreadable", str(file))]
    assert Copy(errand).keeper.progress.reached() == ["hall", "yard", "roof"]


def test_a_folder_that_windows_cannot_sync_is_no_failure(errand, monkeypatch):
    copy = Copy(errand).start()
    monkeypatch.setattr(os, "open", lambda *_: Path().read_bytes())
    assert (copy.play("wait", "wait", "wait").notices(), len(files("play-*"))) == ([], 2)


def test_games_of_one_name_do_not_share_saves(tmp_path):
    games = [write_errand(tmp_path / place / "crates") for place in ("mine", "yours")]
    for ticks, game in enumerate(games, 1):
        Copy(game).start().play(f"wait*{ticks}").close()
    assert [Copy(game).ticks_on_offer() for game in (*games, "crates")] == [[1], [2], []]


def test_a_game_is_the_same_however_its_folder_is_spelled(errand, monkeypatch):
    Copy(errand).start().play("wait").close()
    monkeypatch.chdir(errand)
    assert [Copy(spelled).ticks_on_offer() for spelled in (".", "../errand")] == [[1], [1]]


def test_letter_case_tells_no_folders_apart_on_windows(errand, monkeypatch):
    monkeypatch.setattr(os.path, "normcase", ntpath.normcase)
    Copy(errand).start().play("wait").close()
    assert Copy(errand.rename(errand.with_name("ERRAND"))).ticks_on_offer() == [1]


def test_a_shipped_game_keeps_its_saves_wherever_it_is_installed(tmp_path, monkeypatch):
    first = Copy("crates").start()
    first.play(first.simulation.moves()[0]).close()
    for name in ("crates", "common", "parts"):
        shutil.copytree(folder.SHIPPED / name, tmp_path / "venv" / name)
    shutil.copy(folder.SHIPPED / "reserved.txt", tmp_path / "venv")
    monkeypatch.setattr(folder, "SHIPPED", tmp_path / "venv")
    second = Copy("crates").resume()
    assert second.game.full_path.is_relative_to(tmp_path.resolve())
    assert (second.notice, second.digest) == (None, first.digest)


def test_the_saves_of_a_game_that_has_moved_can_be_brought_along(errand, saves_home):
    before = Copy(errand).start().play("wait*3").close()
    after = Copy(moved := errand.rename(errand.with_name("moved")))
    assert after.ticks_on_offer() == []
    (saves_home / before.keeper.folder).rename(saves_home / after.keeper.folder)
    assert Copy(moved).ticks_on_offer() == [3]


def test_any_name_of_a_game_or_a_profile_makes_a_folder_that_windows_allows(errand):
    game = Copy(errand).game
    names = ["con", "CON", "nul.txt", "com1", "a:b*?", "Żółw", "żółw", "dot.", " ", "../up", "x" * 300, "\udcff"]
    folders = []
    for game.name in names:
        folders.append(Keeper(game, MemoryStore(), profile=game.name).folder)
    assert len({name.casefold() for name in folders}) == len(names)
    for part in (part for name in folders for part in name.split("/")):
        assert part.replace("-", "_").isascii() and f"_{part}".replace("-", "_").isidentifier()
        assert part not in WINDOWS_DEVICES and len(part) < 50


def test_saves_go_to_the_users_data_folder_unless_another_is_named(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ECS_GAMES_HOME", "here")
    assert disk.home() == Path.cwd() / "here"
    monkeypatch.setenv("ECS_GAMES_HOME", "")
    assert disk.home() == platformdirs.user_data_path("ecs-games", appauthor=False)
