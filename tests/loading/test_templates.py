import pytest

from tests.loading.sample import LEVEL, TEMPLATES, assert_only, hero, places, problems

BASE = "body:\n  Hitbox: {size: 0.5}\n  Walk: {speed: 2, air_control: 0.5}\n  Health: {}\n"
HEIRS = "hero: {extends: body, Seat: {}, Walk: {speed: 7}, Health: null}\ncoin: {extends: body}\n"


def test_extends_merges_field_by_field_and_null_removes(tmp_path):
    found = hero(tmp_path, templates=BASE + HEIRS)
    assert (found["Walk"]["speed"], found["Walk"]["air_control"], "Health" in found) == (7, 0.5, False)


def test_an_inherited_mistake_is_reported_once_where_it_is_written(tmp_path):
    found = problems(tmp_path, {"templates/base.yaml": BASE.replace("0.5}", "big}", 1)}, templates=HEIRS)
    assert_only(found, "templates/base.yaml:2:18:", "Hitbox.size")


@pytest.mark.parametrize(
    ("extends", "words"),
    [("extends: bdoy", 'did you mean "body"?'), ("extend: body", '"extends"?'), ("extends: hero", "hero -> hero")],
)
def test_a_lost_parent_is_not_followed_by_what_it_would_have_given(tmp_path, extends, words):
    found = problems(tmp_path, templates=BASE + HEIRS.replace("extends: body", extends, 1))
    assert_only(found, "templates.yaml:5:", words)


def test_a_missing_component_is_reported_beside_a_wrong_value(tmp_path):
    found = problems(tmp_path, templates=TEMPLATES + "  Respawn: {}\n  Walk: {speed: x}\n")
    assert places(found) == ["templates.yaml:7:3", "templates.yaml:8:17"]
    assert "Respawn needs Health" in found[0]


def test_a_component_with_no_value_is_neither_added_nor_removed(tmp_path):
    assert_only(problems(tmp_path, templates=TEMPLATES + "  Health:\n"), "templates.yaml:7:3:", "Health: {}", "null")


def test_a_level_can_change_an_included_template(tmp_path):
    assert problems(tmp_path, level=LEVEL + "templates: {common/wall: {Appearance: {color: red}}}") == []
