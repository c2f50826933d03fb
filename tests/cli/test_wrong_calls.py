import shlex
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("call", "said"),
    [
        ("smi ladders", "sim"),
        ("sim", "GAME"),
        ("sim laders", 'did you mean "ladders"'),
        ("run laders", 'did you mean "ladders"'),
        ("test laders", 'did you mean "ladders"'),
        ("sim ./nowhere", "nowhere"),
        ("sim ladders --level arnea", 'did you mean "arena"'),
        ("run ladders --level arnea", 'did you mean "arena"'),
        ("sim ladders --level nowhere.yaml", "nowhere.yaml"),
        ("sim ladders --difficulty hrad", 'did you mean "hard"'),
        ("sim ladders --lang eng", '"en"'),
        ("sim ladders --tiks 3", "--ticks"),
        ("sim ladders --ticks -1", "--ticks"),
        ("sim ladders --seed many", "--seed"),
        ("sim ladders --players 9", "4 seats"),
        ("sim ladders --script rigth*3", 'did you mean "right"'),
        ("sim ladders --script 'up left*many'", "step 2"),
        ("sim ladders --script p2.left", "players"),
        ("sim ladders --script right:nan", "nan"),
        ("sim ladders --set player.Walk.speed", "=VALUE"),
        ("sim ladders --set speed=3", "template.Component.field"),
        ("sim ladders --set playr.Walk.speed=3", 'did you mean "player"'),
        ("sim ladders --set player.Wlak.speed=3", 'did you mean "Walk"'),
        ("sim ladders --set player.Walk.sped=3", 'did you mean "speed"'),
        ("sim ladders --set player.Walk.speed=fast", "fast"),
        ("sim ladders --set player.Walk.speed=[", "player.Walk.speed"),
        ("sim ladders --size 640", "WIDTHxHEIGHT"),
        ("sim ladders --size 0x0", "WIDTHxHEIGHT"),
        ("sim ladders --screenshot nowhere/a.png", "no folder"),
        ("sim ladders --gif .", "is a folder"),
        ("sim ladders --gif a.gif --script rigth", "right"),
        ("sim ladders --plugin nowhere.py", "nowhere.py"),
        ("test ladders nowhere.yaml", "nowhere.yaml"),
    ],
)
def test_a_wrong_call_exits_with_2_and_says_what_is_right(cli, call, said):
    result = cli(*shlex.split(call))
    assert (result.status, result.out) == (2, "")
    assert said in result.err
    assert not list(Path().iterdir())


@pytest.mark.parametrize("command", ["sim", "run"])
def test_a_broken_level_exits_with_1_and_its_place(cli, command):
    Path("bad.txt").write_text("..?\n###\n")
    result = cli(command, "ladders", "--level", "bad.txt")
    assert (result.status, result.out) == (1, "")
    assert "bad.txt:1:3:" in result.err


@pytest.mark.parametrize(
    "command", ["list", "run", "sim", "check", "solve", "test", "new", "explain", "schema", "serve"]
)
def test_every_command_has_help(cli, command):
    result = cli(command, "--help")
    assert result.status == 0
    assert f"ecs-games {command}" in result.out
