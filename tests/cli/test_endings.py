"""How commands end when they are interrupted, or when their output has nowhere to go."""

import errno
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.machine import DEADLINE
from tests.slow import slow_after

LOADING = ["check crates", "explain crates player", "run crates", "schema", "serve crates", "sim crates", "test crates"]
PRINTING = [
    "--help",
    "--version",
    "list",
    "check crates",
    "explain crates Walk",
    "new mine",
    "schema",
    "sim crates --seed 1",
    "sim crates --seed 1 --json",
    "solve crates --seed 1",
    "test crates",
]
NO_ROOM = "cannot write the output: No space left on device\n"
PLUGIN = """\
import signal

def trouble(world):
    {}

def register(registry):
    registry.system(trouble)
"""
INTERRUPT = "signal.signal(signal.SIGINT, signal.default_int_handler); signal.raise_signal(signal.SIGINT)"


@pytest.fixture
def full():
    if not Path("/dev/full").exists():
        pytest.skip("needs /dev/full")
    with Path("/dev/full").open("w") as device:
        yield device


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        yield pipe


@pytest.fixture
def ending(tmp_path):
    """The exit status and standard error of a real process, whose standard output goes to `output`."""

    def call(line, output, unbuffered=""):
        command, env = [sys.executable, "-m", "ecs_games", *line.split()], os.environ | {"PYTHONUNBUFFERED": unbuffered}
        done = subprocess.run(
            command, stdout=output, stderr=subprocess.PIPE, text=True, cwd=tmp_path, env=env, timeout=DEADLINE
        )
        return done.returncode, done.stderr

    return call


@pytest.mark.parametrize("line", LOADING)
def test_an_interrupt_while_a_game_loads_exits_with_130(cli, line):
    Path("slow.py").write_text("raise KeyboardInterrupt")
    assert cli(*line.split(), "--plugin", "slow.py").status == 130


@pytest.mark.slow
def test_an_interrupted_solve_does_not_say_impossible(ending, tmp_path):
    (tmp_path / "trouble.py").write_text(PLUGIN.format(INTERRUPT))
    assert ending("solve crates --seed 1 --plugin trouble.py", subprocess.DEVNULL) == (130, "\n")


@pytest.mark.slow
def test_an_interrupt_that_also_ended_the_reader_of_the_output_exits_with_130(ending, closed_pipe, tmp_path):
    (tmp_path / "trouble.py").write_text(PLUGIN.format(f"print('unread'); {INTERRUPT}"))
    assert ending("sim coins --seed 1 --ticks 1 --plugin trouble.py", closed_pipe) == (130, "\n")


@pytest.mark.slow
@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 0)], ids=["SIGINT", "SIGTERM"])
def test_a_signal_ends_run_with_its_recording_saved(display, cli, tmp_path, number, status):
    window = display.run("coins", "--seed", 1, "--record", tmp_path / "play.yaml")
    window.hold("Left")
    window.until(lambda frame: frame.tick > 5)
    window.process.send_signal(number)
    assert (window.wait(), window.stderr.strip()) == (status, "")
    assert "left*" in Path("play.yaml").read_text()
    assert cli("test", "coins", "play.yaml").status == 0


@pytest.mark.slow
@pytest.mark.parametrize("line", slow_after(1, ["check crates", "schema"]), ids=["at the last flush", "in mid-print"])
def test_a_full_output_is_one_line(ending, full, line):
    assert ending(line, full) == (1, NO_ROOM)


@pytest.mark.slow
@pytest.mark.parametrize("unbuffered", ["", "1"], ids=["buffered", "unbuffered"])
@pytest.mark.parametrize("line", PRINTING)
def test_a_full_output_is_one_line_for_every_command(ending, full, line, unbuffered):
    assert ending(line, full, unbuffered) == (1, NO_ROOM)


@pytest.mark.slow
@pytest.mark.usefixtures("opengl")
def test_a_server_that_cannot_print_its_address_ends(ending, full):
    assert ending("serve crates --port 0", full) == (1, NO_ROOM)


@pytest.mark.slow
def test_a_reader_that_has_gone_ends_the_command_quietly(ending, closed_pipe):
    said = "cannot write the output: Invalid argument\n" if sys.platform == "win32" else ""
    assert ending("check crates", closed_pipe) == (1, said)


def test_a_pipe_that_windows_calls_invalid_gives_no_traceback(cli):
    Path("trouble.py").write_text(PLUGIN.format(f"raise OSError({errno.EINVAL}, 'Invalid argument')"))
    assert cli("sim", "coins", "--ticks", 1, "--plugin", "trouble.py").status == 1


@pytest.mark.parametrize("error", ["EOFError()", "OSError('mine')", f"OSError({errno.ENOSPC}, 'full', 'log.txt')"])
def test_a_plugins_own_failure_is_not_taken_for_either(cli, error):
    Path("trouble.py").write_text(PLUGIN.format(f"raise {error}"))
    with pytest.raises((EOFError, OSError), match='in the system "trouble"'):
        cli("sim", "coins", "--ticks", 1, "--plugin", "trouble.py")
