import pytest

from ecs_games.loading import parsing
from tests.loading.sample import LEVEL, ROWS, TEMPLATES, assert_only, hero, problems, state

BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 9)
)


@pytest.mark.parametrize(
    ("level", "place", "cause"),
    [
        ("", "1:1", "empty"),
        ("# only a comment\n", "1:1", "empty"),
        ("- a\n", "1:1", "should hold a mapping"),
        ("title: !!python/name:os.system\n", "1:8", "!!python/name"),
        ("format: 2\n" + LEVEL, "1:9", "reads format 1"),
        (LEVEL + "---\ntitle: b\n", "6:1", "second YAML document"),
        ("title: a\ntitle: b\n" + LEVEL, "2:1", "on line 1 and on line 2"),
        ("title: &a [*a]\n", "1:12", "anchor"),
        ("title: " + "[" * 100_000, "1:", "limit of 64 levels"),
        ("title: " + "[" * 64 + "]" * 64, "1:71", "limit of 64 levels"),
        ("camera: {view: top\ntitle: a\n", "1:9", "bracket is not closed"),
        (BOMB, "6:", "limit of 1,000,000 nodes"),
    ],
    ids=lambda value: value[:20],
)
def test_what_yaml_cannot_mean_is_refused_by_cause(tmp_path, level, place, cause):
    assert_only(problems(tmp_path, level=level), f"levels/a.yaml:{place}", cause)


def test_nodes_that_are_written_out_count_towards_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(parsing, "MOST_NODES", 1000)
    assert_only(problems(tmp_path, level="title: [" + "0," * 1000 + "]"), "levels/a.yaml:1:", "limit of 1,000 nodes")


def test_nesting_through_aliases_counts_towards_the_limit(tmp_path):
    level = "a0: &a0 []\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 80))
    assert_only(problems(tmp_path, level=level), "levels/a.yaml:64:", "64 levels")


def test_format_1_and_document_marks_are_accepted(tmp_path):
    assert state(tmp_path, level=f"---\nformat: 1\n{LEVEL}...\n")["map"] == ROWS


def test_a_merge_key_shares_values(tmp_path):
    templates = "base: &base {Walk: {speed: 9}, Seat: {}}\n" + TEMPLATES.replace("  Walk: {speed: 5}", "  <<: *base")
    assert hero(tmp_path, templates=templates.replace("Seat: {}}", "Hitbox: {}}"))["Walk"]["speed"] == 9
