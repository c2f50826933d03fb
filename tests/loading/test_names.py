import pytest

from tests.loading.sample import GAME, LEVEL, TEMPLATES, assert_only, problems, state


@pytest.mark.parametrize(
    ("line", "nearest"),
    [
        ("legend: {x: coni}", "coin"),
        ("legend: {x: wall}", "common/wall"),
        ("rules: [{if: {none: coins}, do: win}]", "coin"),
        ("rules: [{when: start, do: {add: {scor: 1}}}]", "score"),
        ('hud: [{text: "{scroe}"}]', "score"),
        ('hud: [{text: "{hero.Walk.sped}"}]', "Walk.speed"),
        ("scenery: {ambient: bleu}", "blue"),
        ("music: common/wim.wav", "win.wav"),
        ("camera: {view: Top}", "top"),
    ],
)
def test_an_unknown_name_gets_the_nearest(tmp_path, line, nearest):
    assert_only(problems(tmp_path, level=LEVEL + line), "levels/a.yaml:5:", f'did you mean "{nearest}"?')


@pytest.mark.parametrize(("right", "wrong"), [("counters", "countres"), ("legend", "legnd"), ("include", "includes")])
def test_names_under_a_misspelt_key_are_not_missed(tmp_path, right, wrong):
    assert_only(problems(tmp_path, game=GAME.replace(right, wrong)), "game.yaml:", f'did you mean "{right}"?')


def test_tags_under_a_misspelt_component_are_not_missed(tmp_path):
    level = LEVEL + "rules: [{if: {none: loot}, do: win}]"
    assert_only(problems(tmp_path, templates=TEMPLATES + "  Tag: [loot]", level=level), "templates.yaml:7:3:")


@pytest.mark.parametrize("color", ["#ff000080", "rgb(300, 0, 0)", "ff0000"])
def test_a_colour_is_not_bent_to_fit(tmp_path, color):
    assert_only(problems(tmp_path, level=f'{LEVEL}scenery: {{ambient: "{color}"}}'), "levels/a.yaml:5:20:", "#rrggbb")


def test_a_text_comes_from_its_file(tmp_path):
    assert "Hej" in state(tmp_path, {"text/pl.yaml": "hi: Hej"}, level=LEVEL + "hud: [{text: $hi}]")["hud"]


def test_a_text_must_be_in_every_language(tmp_path):
    files = {"text/pl.yaml": "hi: Hej", "text/en.yaml": "bye: Bye"}
    assert_only(problems(tmp_path, files, level=LEVEL + "title: $hi"), "levels/a.yaml:5:8:", "text/en.yaml")


def test_a_wrong_placeholder_is_blamed_on_the_text_file(tmp_path):
    found = problems(tmp_path, {"text/en.yaml": 'hi: "{scor}"'}, level=LEVEL + "title: $hi")
    assert_only(found, "text/en.yaml:1:5:", '"score"')
