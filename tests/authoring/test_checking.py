import pytest

from ecs_games.authoring.checking import check_game
from ecs_games.cli import main
from ecs_games.loading.folder import shipped_games
from tests.loading.sample import GAME, LEVEL, TEMPLATES, assert_only, places, problems, write_game
from tests.slow import large_games_slow


def check(capsys, *arguments):
    with pytest.raises(SystemExit) as stop:
        main(["check", *map(str, arguments)])
    return stop.value.code, *capsys.readouterr()


@pytest.mark.parametrize("game", large_games_slow(shipped_games(playable=False)))
def test_a_shipped_game_has_no_mistake_or_warning(game):
    assert [str(problem) for problem in check_game(game, ())[0]] == []


def test_one_pass_finds_the_mistakes_of_every_file_once(tmp_path):
    files = {
        "levels/b.txt": "#?#",
        "levels/c.yaml": LEVEL + "entities: [{template: coin, at: [9, 9]}]",
        "tests/a.yaml": "scenarios:\n  - {name: a, name: b, expect: {outcome: wn}}",
    }
    found = problems(tmp_path, files, game=GAME + "music: a.wav", templates=TEMPLATES.replace("speed", "sped"))
    assert sorted(places(found)) == [
        *("game.yaml:10:8", "levels/b.txt:1:2", "levels/c.yaml:5:12", "templates.yaml:3:10"),
        *("tests/a.yaml:2:15", "tests/a.yaml:2:42"),
    ]


def test_levels_are_still_parsed_when_the_game_file_cannot_be(tmp_path):
    assert places(problems(tmp_path, game="a: !b", level="\ttitle: a")) == ["game.yaml:1:4", "levels/a.yaml:1:1"]


def test_a_flood_of_mistakes_is_cut_short(tmp_path):
    found = problems(tmp_path, templates=TEMPLATES + "".join(f"t{n}: 1\n" for n in range(500)))
    assert (len(found), found[-1]) == (201, "stopped after 200 mistakes")


def test_a_rule_that_never_settles_is_found(tmp_path):
    rules = "rules:\n  - {when: start, do: {sound: common/win.wav}}\n  - {when: sound, do: {sound: common/win.wav}}"
    assert_only(problems(tmp_path, level=LEVEL + rules), "levels/a.yaml:7:5:", "setting itself off")


def test_check_exits_by_what_it_finds(tmp_path, capsys):
    folder = write_game(tmp_path, {"levels/b.txt": "#?#"}, level="title: Level #1\n" + LEVEL)
    code, out, err = check(capsys, folder)
    assert (code, out, err.splitlines()[-1]) == (1, "", "1 mistake")
    code, out, err = check(capsys, folder, "--level", "a")
    assert (code, out, "warning" in err) == (0, "ok: 1 level\n", True)
    assert check(capsys, folder, "--level", "z")[0] == check(capsys, tmp_path / "nowhere")[0] == 2
