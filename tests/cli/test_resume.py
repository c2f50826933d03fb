"""`sim --resume`, and the commands that never write to a player's saves."""

import json

import pytest

from tests.frontend.keeping.rig import Copy, contents, edit, files, write_errand


@pytest.fixture
def errand(tmp_path):
    return write_errand(tmp_path / "errand")


def test_sim_goes_on_from_the_saved_game_and_leaves_it(cli, errand):
    copy = Copy(errand).start().play("right*20").close()
    before = contents()
    result = cli("sim", errand, "--resume", "--script", "right*15", "--json")
    events = copy.simulation.run("right*15")
    assert json.loads(result.out) == json.loads(json.dumps(copy.simulation.state() | {"events": events}))
    assert (result.err, contents()) == ("", before)


def test_it_can_undo_a_move_of_the_saved_game(cli):
    copy = Copy("crates").start()
    copy.play(copy.simulation.moves()[0]).close()
    assert "tick 1," in cli("sim", "crates", "--resume").out
    assert cli("sim", "crates", "--resume", "--script", "undo").out == cli("sim", "crates", "--seed", 1).out


def test_a_trace_begins_where_the_saved_game_stands(cli, errand):
    Copy(errand).start().play("right*10").close()
    whole = cli("sim", errand, "--seed", 1, "--trace", "--script", "right*35").out
    rest = cli("sim", errand, "--resume", "--trace", "--script", "right*25").out
    assert [text.count(": ran") for text in (whole, rest)] == [2, 1]
    assert rest.startswith("tick 16: ") and rest.endswith(whole[whole.rindex("c...P.F") :])


def test_with_no_saved_game_it_says_where_it_looked_and_makes_nothing(cli, errand, saves_home):
    assert cli("sim", errand, "--script", "right*300").status == 0
    result = cli("sim", errand, "--resume")
    assert (result.status, saves_home.exists()) == (2, False)
    assert f'"errand" has no saved game to go on with in {saves_home}' in result.err


def test_a_damaged_save_is_named_and_stays_where_it_is(cli, errand):
    Copy(errand).start().play("wait").close()
    (save := files("play-*")[0]).write_text("{")
    result = cli("sim", errand, "--resume")
    assert (result.status, save.read_text()) == (2, "{")
    assert f"A save is damaged, and has been kept as {save}\n" in result.err


def test_it_says_that_a_changed_level_starts_afresh(cli, errand):
    Copy(errand).start("hall").play("wait*9").close()
    edit(errand / "levels/hall.yaml", "P.c", "Pc.")
    result = cli("sim", errand, "--resume")
    assert (result.status, "tick 0," in result.out, "starts afresh" in result.err) == (0, True, True)


@pytest.mark.parametrize("flag", ["--level hall", "--seed 1", "--players 1", "--difficulty easy", "--set a.B.c=1"])
def test_a_flag_that_the_save_would_overrule_is_refused(cli, errand, flag):
    Copy(errand).start().play("wait").close()
    result = cli("sim", errand, "--resume", *flag.split())
    assert (result.status, f"--resume cannot go with {flag.split()[0]}," in result.err) == (2, True)
