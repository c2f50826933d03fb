import pytest

from tests.loading.sample import LEVEL, ROWS, assert_only, problems, state


@pytest.mark.parametrize("level", ['map: ["#####", "#P.o#", "#####"]', 'map: "#####\\n#P.o#\\n#####"'])
def test_a_map_may_be_quoted_rows(tmp_path, level):
    assert state(tmp_path, level=level)["map"] == ROWS


@pytest.mark.parametrize(
    ("row", "column", "words"),
    [
        ("#P?o#", 5, '"?" is not in the legend'),
        ("#p.o#", 4, 'did you mean "P"?'),
        ("#P\to#", 5, "a tab"),
        ("#P.o#\u00a0", 8, "non-breaking space"),
        ("#P.\u043e#", 6, "U+043E"),
        ("#P.o", 7, "4 tiles long, but the map is 5 wide"),
    ],
)
def test_a_wrong_row_is_one_mistake_at_its_tile(tmp_path, row, column, words):
    assert_only(problems(tmp_path, level=LEVEL.replace("#P.o#", row)), f"levels/a.yaml:3:{column}:", words)


def test_a_bare_map_has_places_too(tmp_path):
    assert_only(problems(tmp_path, {"levels/b.txt": "\n###\n#?#\n"}), "levels/b.txt:3:2:", '"?"')


@pytest.mark.parametrize("row", ["#####", ".P. #."])
def test_a_listed_row_that_a_comment_cuts_is_told_to_be_quoted(tmp_path, row):
    assert_only(problems(tmp_path, level=f"map:\n  - {row}\n"), "levels/a.yaml:2:", "comment", "quotes")


@pytest.mark.parametrize(
    ("text", "words"), [(LEVEL, "end in .yaml"), ("```\n#P#\n```\n", "code fence"), ("\n", "empty")]
)
def test_a_bare_map_that_is_something_else_is_one_mistake(tmp_path, text, words):
    assert_only(problems(tmp_path, {"levels/b.yaml.txt": text}), "levels/b.yaml.txt:1:1:", words)


@pytest.mark.parametrize("text", ["." * 1025, ".\n" * 1025], ids=["wide", "tall"])
def test_a_map_past_the_limit_names_it(tmp_path, text):
    assert_only(problems(tmp_path, {"levels/b.txt": text}), "levels/b.txt:1:1:", "limit of 1024 by 1024")


def test_entities_past_the_limit_name_it(tmp_path):
    assert_only(problems(tmp_path, {"levels/b.txt": ("o" * 400 + "\n") * 400}), "levels/b.txt:", "limit of 100,000")


def test_a_line_of_words_in_a_map_is_one_mistake(tmp_path):
    assert_only(problems(tmp_path, level=LEVEL + "  title: Cave\n"), "levels/a.yaml:5:3:", '"t"', "not a row")
