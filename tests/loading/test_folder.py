import pytest

from tests.loading.sample import GAME, LEVEL, TEMPLATES, assert_only, places, problems, problems_of, state, write_game
from tests.machine import make_link


def test_a_game_beside_it_can_be_included(tmp_path):
    files = {"../kit/game.yaml": "title: Kit", "../kit/templates.yaml": "gem: {extends: base}\nbase: {Hitbox: {}}"}
    game = GAME.replace("[common]", "[common, kit]")
    found = state(tmp_path, files, game=game, level=LEVEL + "legend: {o: kit/gem}")
    assert found["entities"][1]["template"] == "kit/gem"


def test_a_cycle_of_includes_is_named(tmp_path):
    found = problems(tmp_path, {"../kit/game.yaml": "include: hunt"}, game=GAME.replace("[common]", "[common, kit]"))
    assert_only(found, str(tmp_path / "kit" / "game.yaml:1:10:"), "hunt -> kit -> hunt")


def test_a_wrong_include_is_not_followed_by_its_names(tmp_path):
    found = problems(tmp_path, game=GAME.replace("[common]", "[comon]") + "music: common/win.wav")
    assert_only(found, "game.yaml:1:11:", '"common"?')


def test_other_files_are_checked_although_the_templates_cannot_be_parsed(tmp_path):
    found = problems(tmp_path, templates="hero: {", level="titel: a\nset: {hero.Walk.speed: 1}\n" + LEVEL)
    assert [place.partition(":")[0] for place in places(found)] == ["templates.yaml", "levels/a.yaml"]


def test_two_game_files_are_refused(tmp_path):
    assert_only(problems(tmp_path, {"game.yml": GAME}), "game.yml:1:1:", "game.yaml")


def test_a_template_in_two_files_names_both(tmp_path):
    assert_only(problems(tmp_path, {"templates/b.yaml": "coin: {}"}), "templates/b.yaml:1:1:", "templates.yaml:5:1")


@pytest.mark.parametrize(("name", "meant"), [("models.yaml.txt", "models.yaml"), ("test/a.yaml", "tests")])
def test_a_misnamed_file_gets_a_warning(tmp_path, name, meant):
    assert_only(problems(tmp_path, {name: TEMPLATES}), name.partition("/")[0] + ":1:1: warning", f'"{meant}"')


def test_the_games_language_must_be_one_of_its_texts(tmp_path):
    assert_only(problems(tmp_path, {"text/en.yaml": "a: b"}, game=GAME + "language: pl"), "game.yaml:10:11:", "pl.yaml")


@pytest.mark.parametrize("link", ["game.yaml", "models.yaml", "levels/b.txt", "text/en.yaml", "tests/a.yaml"])
def test_a_link_out_of_the_folder_is_not_followed(tmp_path, link):
    folder = write_game(tmp_path, {"../private.yaml": "password: [hunter2", link: ""})
    (folder / link).unlink()
    make_link(folder / link, tmp_path / "private.yaml")
    found = problems_of(folder)
    assert_only(found, link, "outside the game's folder")
    assert "hunter2" not in found[0]


def test_a_folder_of_levels_within_levels_gets_a_warning(tmp_path):
    assert_only(problems(tmp_path, {"levels/more/b.yaml": LEVEL}), "levels/more:1:1: warning", "never read")
