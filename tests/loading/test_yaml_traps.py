import string

import pytest

from tests.loading.sample import LEVEL, ROWS, TEMPLATES, assert_only, problems, state


@pytest.mark.parametrize(
    ("lines", "place", "words"),
    [
        ("  Appearance:\n    color: #ff0000", "8:12", ['"#ff0000"']),
        ("  Appearance: {color: #ff0000}\n  Tags: [a]", "7:23", ['"#ff0000"']),
        ("  Appearance:\n    seat_colors: [red, #ff0000]", "8:24", ['"#ff0000"']),
        ("  Appearance:\n    seat_colors:\n      - #ff0000", "9:", ['"#ff0000"']),
        ("  Walk: {speed: 4,5}", "7:19", ["decimal comma", "write 4.5"]),
        ("  Appearance: {size: 0,5}", "7:24", ["decimal comma", "write 0.5"]),
        ("  Walk:\n    speed: 4,5", "8:12", ["decimal comma", "write 4.5"]),
        ("  Health:\n    max: 1,000", "8:10", ["has a comma", "write 1000 for thousands"]),
        ("  Health:\n    max: 2,3", "8:10", ["has a comma", "write one whole number"]),
        ("  Appearance: {size: [1 2 1]}", "7:22", ["commas between"]),
        ("  Walk: {speed:4}", "7:10", ['"speed: 4"']),
        ("  Walk:\n    speed:4", "8:5", ['"speed: 4"']),
        ("  Walk:\n    speed:\u00a04", "8:11", ["non-breaking"]),
        ("  Walk:\n\u00a0\u00a0\u00a0\u00a0speed: 4", "8:1", ["non-breaking"]),
        ("  Walk\u00a0: {}", "7:7", ["non-breaking"]),
        ("  Appearance:\n    color: red\u200b", "8:12", ["red<U+200B>", 'did you mean "red"?']),
        ("  Walk:\n\tspeed: 4", "8:1", ["tab"]),
        ("```", "7:1", ["code fence"]),
    ],
)
def test_a_trap_is_one_mistake_that_names_its_cause(tmp_path, lines, place, words):
    assert_only(problems(tmp_path, templates=f"{TEMPLATES}{lines}\n"), f"templates.yaml:{place}", *words)


@pytest.mark.slow
@pytest.mark.parametrize("legend", ["legend:\n  {}: coin\n", "legend: {{{}: coin}}\n"])
def test_any_bare_character_is_a_legend_key_or_is_told_to_be_quoted(tmp_path, legend):
    game = 'include: [common]\nlegend: {"x": common/floor}\n'
    for char in string.punctuation + "1~nł":
        level = legend.format(char) + f"map: |\n  x{char}\n"
        if found := problems(tmp_path, game=game, level=level):
            assert_only(found, "levels/a.yaml:", "in quotes")
        else:
            assert state(tmp_path, game=game, level=level)["entities"][0]["template"] == "coin"


def test_curly_quotes_are_named(tmp_path):
    level = "legend:\n  “x”: coin\n" + LEVEL.replace("o", "x")
    assert_only(problems(tmp_path, level=level), "levels/a.yaml:2:3:", "curly quotes")


@pytest.mark.parametrize("header", ["map: |", "map: |-", "map: &rows |  # a comment", "map: |2"])
def test_a_map_whose_first_row_starts_further_right_is_read_whole(tmp_path, header):
    level = f'legend: {{" ": common/floor}}\n{header}\n    ###\n  ###P#\n  #####\n'
    assert state(tmp_path, level=level)["map"] == ["  ###", "###P#", "#####"]


@pytest.mark.parametrize(
    ("level", "place"),
    [
        ("map: |\n  #####\n  #P.o#\n#####\n", "4:1"),
        ("map: |\n  #####\n  #P..#\n#..o#\n", "4:1"),
        ("map: |\n#####\n#P.o#\n", "2:1"),
        ("map: |4\n    #####\n    #P.o#\n  #####\n", "4:3"),
    ],
)
def test_a_row_that_yaml_would_drop_as_a_comment_is_refused(tmp_path, level, place):
    assert_only(problems(tmp_path, level=level), f"levels/a.yaml:{place}:", "comment")


def test_a_comment_may_follow_a_map(tmp_path):
    assert state(tmp_path, level=LEVEL + "# end\n" + "#" * 40 + "\n")["map"] == ROWS


@pytest.mark.parametrize(
    "level",
    [
        "map:\n  #####\n  #P.o#\n",
        "map:\n  .....\n  .P.o.\n",
        "map:\n  .P.o.\n  #####\n",
        "map: .P.o.\n  #####\n",
        "map: >\n  .....\n  .P.o.\n",
        'map: ".....\n  .P.o."\n',
        "map:\n  @....\n  .P.o.\n",
    ],
)
def test_a_map_without_a_bar_is_told_to_use_one(tmp_path, level):
    assert_only(problems(tmp_path, level=level), "levels/a.yaml:1:1:", '"map: |"')


def test_a_text_cut_by_a_hash_gets_a_warning(tmp_path):
    assert_only(problems(tmp_path, level="title: Level #1\n" + LEVEL), "levels/a.yaml:1:8: warning", "quotes")
