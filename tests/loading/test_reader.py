import pytest

from tests.loading.sample import LEVEL, TEMPLATES, assert_only, places, problems, state


def test_a_mistake_shows_its_place_its_line_and_a_remedy(tmp_path):
    assert problems(tmp_path, templates=TEMPLATES.replace("speed", "sped")) == [
        'templates.yaml:3:10: Walk has no field "sped"\n'
        "  3 |   Walk: {sped: 5}\n"
        "    |          ^\n"
        'did you mean "speed"?'
    ]


def test_the_caret_allows_for_wide_characters(tmp_path):
    [found] = [text for text in problems(tmp_path, level='{title: 迷路, titel: b, map: "P"}') if '"titel"' in text]
    assert found.splitlines()[2] == "    | " + " " * 14 + "^"


def test_a_message_does_not_pass_control_characters_to_the_terminal(tmp_path):
    assert_only(problems(tmp_path, level=LEVEL + 'terrain: "\\e[2J"'), "levels/a.yaml:5:10:", "<U+001B>[2J")


def test_every_mistake_in_one_value_is_reported(tmp_path):
    found = problems(tmp_path, templates=TEMPLATES + "  Appearance: {shap: box, size: [1, x, 0], color: rde}\n")
    assert places(found) == [f"templates.yaml:7:{column}" for column in (16, 37, 40, 51)]


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("{when: strat, do: win}", 'did you mean "start"?'),
        ("{when: start, do: [wine]}", 'did you mean "win"?'),
        ("{when: start, do: {win: , lose: }}", "its own list item"),
        ("{when: start}", 'needs "do"'),
        ("{when: start, od: win}", 'no field "od"'),
        ("{do: win}", 'needs "when" or "if"'),
        ("{if: {none: }, do: win}", "has no value"),
        ("{when: {touched: [hero, coin, coin]}, do: win}", "at most 2"),
    ],
)
def test_a_wrong_rule_is_one_mistake(tmp_path, rule, words):
    assert_only(problems(tmp_path, level=f"{LEVEL}rules: [{rule}]"), "levels/a.yaml:5:", words)


def test_a_blank_key_of_a_level_keeps_what_the_game_gives(tmp_path):
    assert state(tmp_path, level=LEVEL + "legend:\ncounters:\nrules:\n")["counters"] == {"score": 0}


def test_a_field_that_is_not_indented_is_told_from_a_component(tmp_path):
    assert_only(problems(tmp_path, templates=TEMPLATES + "  air_control: 1"), "templates.yaml:7:3:", "indent", "Walk")
