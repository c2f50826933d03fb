import os

import pytest

from tests.loading.sample import GAME, LEVEL, TEMPLATES, write_game

HEIR = """\
heir:
  extends: hero
  Walk: {run: 2}
  Seat: null
"""


@pytest.fixture
def explain(cli, tmp_path):
    game = GAME + "difficulties: {normal: {}, hard: {hero.Walk.speed: 9}}"
    write_game(tmp_path, {"templates/heir.yaml": HEIR}, game=game, level=LEVEL + "set: {hero.Walk.speed: 7}")

    def lines(*arguments):
        printed = cli("explain", "hunt", *arguments).out.replace(os.sep, "/")
        return [" ".join(line.split()) for line in printed.splitlines()]

    return lines


def test_each_value_says_where_it_comes_from(explain):
    assert {
        "heir: # hunt/templates/heir.yaml:1, extends hero",
        "speed: 5.0 # hunt/templates.yaml:3",
        "run: 2.0 # hunt/templates/heir.yaml:3",
        "air_control: 0.0 # default",
        "Heading: {degrees: 0.0} # brought by Walk",
        "Seat: null # removed at hunt/templates/heir.yaml:4",
    } <= set(explain("heir"))


def test_a_level_and_a_difficulty_show_their_changes(explain):
    assert "speed: 7.0 # hunt/levels/a.yaml:5" in explain("heir", "--level", "a")
    assert "speed: 9.0 # hunt/game.yaml:10" in explain("heir", "--difficulty", "hard")


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("Gravity", "acceleration: number >= 0; default 25.0"),
        ("Position", "x: number; read-only"),
        ("landed", "height: number"),
        ("remove", "target: target; required"),
        ("maze", "door: template; required"),
        ("sound", "sound (event)"),
        ("sound", "sound (effect)"),
    ],
)
def test_other_names_get_their_reference_entry(explain, name, line):
    assert line in explain(name)


@pytest.mark.parametrize(("name", "meant"), [("playr", "player"), ("Gravty", "Gravity")])
def test_a_wrong_name_gets_the_nearest(cli, name, meant):
    result = cli("explain", "ladders", name)
    assert (result.status, f'did you mean "{meant}"' in result.err) == (2, True)


def test_a_broken_template_is_reported(cli, tmp_path):
    write_game(tmp_path, templates=TEMPLATES.replace("speed", "sped"))
    result = cli("explain", "hunt", "hero")
    assert (result.status, "templates.yaml:3:10" in result.err) == (1, True)
