import pytest

import ecs_games
from ecs_games.cli import main
from ecs_games.errors import CallError
from tests.loading.sample import GAME, LEVEL, TEMPLATES, assert_only, problems, write_game


def test_an_override_reaches_the_templates_that_extend_its_own(tmp_path):
    game = ecs_games.load(write_game(tmp_path, templates="body: {Health: {}}\n" + TEMPLATES + "  extends: body\n"))
    state = game.start(overrides={"body.Health.max": 7, "counters.score": 3}).state()
    assert (state["entities"][1]["Health"]["max"], state["counters"]) == (7, {"score": 3})


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("heor.Walk.speed=1", 'did you mean "hero"?'),
        ("hero.Wlak.speed=1", 'did you mean "Walk"?'),
        ("hero.Walk.sped=1", 'did you mean "speed"?'),
        ("hero.Walk.speed=4,5", "decimal comma"),
        ("hero.Walk.speed=.nan", "NaN"),
        ("hero.Walk.speed=[1", "not valid YAML"),
        ("hero.Walk.speed.x=1", "must be a number"),
        ("hero=1", "names no field"),
        ("counters.scor=1", 'did you mean "score"?'),
        ("counters.score=null", "needs a number"),
        ("generate.maze.width=9", "no generator"),
        ("hero" + ".a" * 2000 + "=1", "64 levels"),
    ],
    ids=lambda text: text[:24],
)
def test_a_wrong_setting_is_a_wrong_call(tmp_path, capsys, setting, words):
    with pytest.raises(SystemExit) as stop:
        main(["sim", str(write_game(tmp_path)), "--seed", "0", "--set", setting])
    said = capsys.readouterr().err
    assert (stop.value.code, said.count("--set "), words in said) == (2, 1, True), said


def test_an_override_that_holds_itself_is_refused(tmp_path):
    loop = []
    loop.append(loop)
    with pytest.raises(CallError, match=r"hero\.Walk\.speed"):
        ecs_games.load(write_game(tmp_path)).start(overrides={"hero.Walk.speed": loop})


def test_a_wrong_set_is_blamed_on_the_level(tmp_path):
    assert_only(problems(tmp_path, level=LEVEL + "set: {hero.Walk.speed: -1}"), "levels/a.yaml:5:24:", "at least 0")


def test_a_wrong_difficulty_is_found_although_it_is_not_the_default(tmp_path):
    game = GAME + "difficulties:\n  normal: {}\n  hard: {hero.Walk.sped: 1}\n"
    assert_only(problems(tmp_path, game=game), "game.yaml:12:10:", '"speed"')
