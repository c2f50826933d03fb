import pytest

from ecs_games.authoring.checking import check_game

TEMPLATES = """
hero: {Seat: {}, Walk: {}, Hitbox: {}}
ghost: {Seat: {}}
mist: {Appearance: {}}
lava: {Tile: {}, ContactDamage: {}}
germ: {Infectious: {by: touch}}
exit: {Goal: {}}
door: {Door: {key_color: red}}
key: {KeyItem: {key_color: red}}
top: {Tile: {solid: true}, Ladder: {}}
"""


@pytest.fixture
def problems(tmp_path):
    def found(level):
        (tmp_path / "levels").mkdir()
        (tmp_path / "game.yaml").write_text("include: [common]\nlegend: {.: common/floor, '#': common/wall, P: hero}")
        (tmp_path / "templates.yaml").write_text(TEMPLATES)
        (tmp_path / "levels" / "one.yaml").write_text(level if "map" in level else f"map: [P.#]\n{level}")
        return [(problem.warning, problem.message) for problem in check_game(tmp_path, [])[0]]

    return found


@pytest.mark.parametrize(
    ("level", "words"),
    [
        ("rules: {when: start, do: {spawn: {template: exit, at: [30, 0]}}}", "at [30, 0], which is outside the map"),
        ("rules: {when: start, do: {spawn: {template: exit, at: [-5, 0]}}}", "outside the map"),
        ("rules: {when: start, do: {spawn: {template: exit, at: [2, 0]}}}", "inside a wall"),
        ("rules: {when: start, do: {become: common/wall}}", '"common/wall" is terrain, not an entity'),
        ("entities: {template: exit, at: [3, 0]}", "outside the map"),
        ("entities: {template: exit, at: [2, 0]}", "inside a wall"),
    ],
)
def test_an_entity_where_none_can_be_is_a_mistake(problems, level, words):
    [(warning, message)] = problems(level)
    assert not warning and words in message


@pytest.mark.parametrize(
    ("level", "words"),
    [
        ("rules: {when: {touched: [hero, mist]}, do: win}", '"mist" has no Hitbox'),
        ("rules: {when: {touched: [hero, common/wall]}, do: win}", "is terrain, which nothing touches"),
        ("legend: {'~': lava}", '"lava" is terrain, which nothing touches'),
        ("legend: {g: germ}", '"germ" has no Hitbox'),
        ("map: [GE]\nlegend: {G: ghost, E: exit}", '"ghost" has no Hitbox'),
        ("map: [PD]\nlegend: {D: door}", "needs a red key"),
        ("map: [P_]\nlegend: {_: top}", "ladder top in the first row"),
    ],
)
def test_a_likely_slip_gets_a_warning(problems, level, words):
    [(warning, message)] = problems(level)
    assert warning and words in message


def test_a_sound_level_gets_none(problems):
    rules = "rules: {when: {touched: [hero, key]}, do: {spawn: {template: exit, at: [1, 0]}}}"
    assert problems(f"map: [PkD]\nlegend: {{k: key, D: door}}\n{rules}") == []
