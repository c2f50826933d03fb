import json
from pathlib import Path

import pytest

from ecs_games.cli import solve
from tests.slow import slow_after


def level(rows):
    Path("level.txt").write_text("\n".join(rows.split()))
    return "--level", "level.txt"


def outcome(cli, script, *call):
    return json.loads(cli("sim", *call, "--script", script, "--json").out)["outcome"]


def test_the_script_alone_is_on_standard_output(cli):
    result = cli("solve", "crates", *level("@-- -$- -.-"))
    assert (result.status, result.out) == (0, "right down\n")


@pytest.mark.parametrize(
    "call",
    slow_after(
        1,
        [
            ("crates",),
            ("maze", "--level", "tutorial", "--set", "player.Walk.speed=7", "--set", "enemy.Walk.speed=3"),
            ("outbreak", "--set", "medic.Climb.speed=8"),
        ],
    ),
)
def test_sim_accepts_the_script(cli, call):
    result = cli("solve", *call, "--seed", 3)
    assert result.status == 0
    assert outcome(cli, result.out, *call, "--seed", 3) == "win"


def test_the_script_makes_a_gif(cli, opengl):
    call = ("crates", *level("@$."))
    assert cli("sim", *call, "--script", cli("solve", *call).out, "--gif", "win.gif", "--size", "96x64").status == 0
    assert Path("win.gif").read_bytes().startswith(b"GIF")


def test_a_proof_exits_with_1(cli):
    result = cli("solve", "maze", *level("OPBb"))
    assert (result.status, result.out) == (1, "")
    assert "the blue key is behind the blue door" in result.err


def test_an_override_can_change_the_answer(cli):
    assert cli("solve", "maze", *level("OPBb"), "--set", "blue_door.Door.open=true").status == 0


@pytest.mark.parametrize("game", slow_after(1, ["crates", "maze", "outbreak", "coins"]))
def test_a_spent_budget_exits_with_3(cli, game):
    result = cli("solve", game, "--budget", 1)
    assert (result.status, result.out) == (3, "")
    assert "undecided" in result.err
    assert "--budget" in result.err


@pytest.mark.parametrize("game", ["ladders", "blob-wars"])
def test_a_contest_exits_with_2(cli, game):
    result = cli("solve", game)
    assert (result.status, result.out) == (2, "")
    assert "does not apply" in result.err


def test_a_budget_of_nothing_is_a_wrong_call(cli):
    assert cli("solve", "crates", "--budget", 0).status == 2


def test_long_work_shows_progress_on_standard_error(cli, monkeypatch):
    monkeypatch.setattr(solve, "_QUIET_SECONDS", -1)
    result = cli("solve", "crates", "--budget", 9000)
    assert "of 9,000" in result.err
    assert set(result.out.split()) <= {"up", "down", "left", "right"}


def test_a_win_that_may_not_be_the_shortest_says_so_on_standard_error(cli, tmp_path):
    level = tmp_path / "hall.xsb"
    level.write_text("########\n#@     #\n# $$$  #\n#      #\n#  ... #\n########\n")
    hurried, patient = (cli("solve", "crates", "--level", level, "--budget", budget) for budget in (100, 100_000))
    assert hurried.status == patient.status == 0
    assert "may not be the shortest" in hurried.err
    assert "shortest" not in hurried.out + patient.err
