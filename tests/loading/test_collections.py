"""Files that hold many bare maps."""

import json
import pickle
from pathlib import Path

import pytest

import ecs_games
from ecs_games.authoring.checking import check_game
from ecs_games.errors import CallError, ContentError, Report
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.scenarios.cases import read_cases
from tests.loading.sample import GAME, assert_only, problems, write_game
from tests.slow import slow_rows_after

MICROBAN = Path(__file__).parents[2] / ".." / "shared" / "data" / "microban.xsb"
A, B = "#####\n#@$.#\n#####\n", "######\n#.$ @#\n######\n"
SLC = """\
<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE SokobanLevels SYSTEM "never-opened.dtd">
<SokobanLevels><Title>Set</Title><LevelCollection Copyright="Zoë">
  <Level Id="Café"><L>#####</L><L>#@$.#</L><L>#####</L></Level>
  <Level Id="Two">
    <L>######</L>
    <L>#.$ @#</L>
    <L>######</L>
  </Level>
</LevelCollection></SokobanLevels>
"""
TWO = "; One\n####\n#Po#\n####\n\n; Two\n#####\n#P.o#\n#####\n"
AIRY = GAME.replace("P: hero", '" ": common/floor, P: hero')


@pytest.fixture(scope="module")
def crates():
    return LoadedGame("crates")


@pytest.fixture
def save(tmp_path):
    def write(text, name="set.sok"):
        (tmp_path / name).write_bytes(text.encode("latin-1" if name.endswith(".slc") else "utf-8"))
        return tmp_path / name

    return write


def drawn(level):
    return "".join(f"{row.value}\n" for row in level.read(Report()).entries["map"].items)


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        (f"{A}\n{B}", [None, None]),
        (f"; The set\n; by me\n\n; 1\n'One'\n\n{A}\n; 2\n\n{B}", ["One", "2"]),
        (f"One\n{A}Two\n{B}", ["One", "Two"]),
        (f"Level 1\n{A}\nLevel: 2\n{B}", ["Level 1", "Level: 2"]),
        (f"{A}; One\n\n{B}; Two\n", ["One", "Two"]),
        (f"; The set\n\n{A}; One\n\n{B}; Two\n", ["One", "Two"]),
        (f"Title: Set\nAuthor: Me\n\n{A}Title: One\nAuthor: Me\n\n{B}Title: Two\n", ["One", "Two"]),
        (f"Title: Set\n\nTitle: One\nAuthor: Me\n{A}\nTitle: Two\n\n{B}", ["One", "Two"]),
        (f"{A}\nTitle: One\n\n{B}\nTitle: Two\n", ["One", "Two"]),
        (f"{A}Title: One\n\n{B}", ["One", None]),
        (f"{A}Comment:\nLike this\n\n####\n#@ #\nComment-End:\nTitle: One\n{B}Title: Two", ["One", "Two"]),
        (f":: notes ::\n---------\n*** The set ***\n\n1.\n{A}\n#2\n{B}", ["1.", "#2"]),
        (f"One\n\n{A}\nSolution (1/1)\nR\n\nTwo\n\n{B}\nSolution (2/1)\nlL\n", ["One", "Two"]),
        ("One\n5#|#@$.#|5#\n\nTwo\n2(3#)|#.$ @#|\n3(2(#))\n", ["One", "Two"]),
        ("5#|#@$.#|5#\n6#|#.$ @#|6#\n", [None, None]),
        ("5#\n#@$.#\n5#\n\n6#\n#.$ @#\n6#\n", [None, None]),
    ],
)
def test_maps_and_their_titles_are_told_apart(crates, save, text, titles):
    levels = crates.catalog.find_all(save(text))
    assert list(map(drawn, levels)) == [A, B]
    assert [next(iter(level.entry.names), None) for level in levels] == titles


@pytest.mark.parametrize("text", [f"; 1\n\n{A}", f"{A}Title: $5 for {{one}}\n", "5#|#@$.#|5#\n", f"{A}\n{B}"])
def test_the_first_level_is_the_one_that_starts(save, text):
    play = ecs_games.load("crates").start(save(text))
    play.run("right")
    assert play.state()["outcome"] == "win"


def test_xml_is_read_in_the_encoding_that_it_declares(crates, save):
    path = save(SLC, "set.slc")
    assert [drawn(crates.catalog.find(f"{path}#{which}")) for which in ("café", 2)] == [A, B]


@pytest.mark.skipif(not MICROBAN.is_file(), reason="the Microban levels are not beside this checkout")
def test_microban_has_155_levels(crates):
    levels = crates.catalog.find_all(MICROBAN)
    assert [level.entry.names[-1] for level in levels] == [str(number) for number in range(1, 156)]
    assert crates.catalog.find(f"{MICROBAN}#Duh!").name == "microban#44"


@pytest.mark.parametrize(
    ("name", "text", "place", "words"),
    [
        ("a.sok", f"One\n{A}\nTwo\n#####\n#@?.#\n#####\n", "8:3", '"?" is not in the legend'),
        ("a.sok", "#####\n#abc#\n#@$.#\n#####\n", "2:2", '"a" is not in the legend'),
        ("a.sok", "~~~~~\n#@$.#\n#####\n", "1:1", '"~" is not in the legend'),
        ("a.sok", "#####\n#@3.#\n#####\n", "2:3", '"3" is not in the legend'),
        ("a.sok", "; 1\n5#|#@$?#|5#\n", "2:7", '"?" is not in the legend'),
        ("a.sok", "; 1\n5#|#@$.#|2(3#\n", "2:11", "never closed"),
        ("a.sok", "5#|#@$.#)|5#\n", "1:9", "closes no group"),
        ("a.sok", "@999(999(999#))\n", "1:15", "limit of 1024 by 1024"),
        ("a.slc", SLC.replace("$ @", "$?@"), "7:11", '"?" is not in the legend'),
        ("a.slc", SLC.replace("</Level>\n</", "</"), "9:5", "mismatched tag"),
        ("a.slc", SLC.replace("ISO-8859-1", "rot13"), "1:1", "no encoding"),
        ("a.slc", "<a><Level/></a>", "1:4", "empty"),
        ("a.slc", "<a/>", "1:1", "no <Level>"),
        ("a.slc", "<a>" * 100, "1:193", "nesting"),
        ("a.slc", '<!DOCTYPE a [<!ENTITY b "bb"><!ENTITY c "&b;&b;">]><a>&c;</a>', "1:13", "entities"),
    ],
)
def test_a_mistake_is_told_where_it_stands(save, name, text, place, words):
    path = save(text, name)
    first = check_game("crates", (), str(path))[0][0]
    assert (str(first.place), words in first.message) == (f"{path}:{place}", True), first


def test_a_mistake_after_a_count_has_its_written_column(tmp_path):
    assert_only(problems(tmp_path, {"levels/b.txt": "12#|#P8.#|12#\n"}), "levels/b.txt:1:9:", "11 tiles long")


@pytest.mark.parametrize(
    ("game", "text", "names", "words"),
    slow_rows_after(
        3,
        [
            (AIRY, " P \n\n###\n", ["b"], None),
            (AIRY, " o \n\n###\n", ["b"], None),
            (AIRY + "controls: {left: A, p2.left: J}", "#P#\n\n#P#\n", ["b"], "read as a row of one map"),
            (AIRY + "controls: {left: A, p2.left: J}", "#P#\n;\n#P#\n", ["b#1", "b#2"], None),
            (AIRY, "#P#\n\n#P#\n", ["b#1", "b#2"], "read as the end of a map"),
            (GAME, "#P#\n\n#P#\n", ["b#1", "b#2"], None),
            (GAME, "###\n\n#P#\n###\n", ["b"], "0 tiles long"),
        ],
    ),
)
def test_a_blank_line_that_may_be_a_row_never_silently_parts_two_maps(tmp_path, game, text, names, words):
    found = problems(tmp_path, {"levels/b.txt": text}, game=game)
    assert ecs_games.load(tmp_path / "hunt").levels == ["a", *names]
    if words:
        assert_only(found, "levels/b.txt:2:1:", words)
    else:
        assert found == []


def test_digits_in_the_legend_are_tiles(tmp_path):
    folder = write_game(tmp_path, {"levels/b.txt": "P4#\n"}, game=GAME.replace("P: hero", '"4": coin, P: hero'))
    assert ecs_games.load(folder).start("b").state()["map"] == ["P4#"]


@pytest.mark.parametrize(
    ("order", "levels"),
    [("[]", ["a", "b#1", "b#2"]), ("[b]", ["b#1", "b#2", "a"]), ("[b#two, a]", ["b#2", "a", "b#1"])],
)
def test_a_game_orders_whole_files_or_single_levels(tmp_path, order, levels):
    assert ecs_games.load(write_game(tmp_path, {"levels/b.txt": TWO}, game=f"{GAME}levels: {order}")).levels == levels


def test_an_order_that_names_no_level_is_a_mistake_there(tmp_path):
    found = problems(tmp_path, {"levels/b.txt": TWO}, game=f"levels: [b#3]\n{GAME}")
    assert_only(found, "game.yaml:1:10:", "#1 to #2")


@pytest.mark.parametrize(
    ("which", "words"),
    [("0", "#1 to #3"), ("4", "#1 to #3"), ("Tow", 'mean "Two"'), ("One", "write #1, #3"), ("", "no level")],
)
def test_a_level_that_the_file_lacks_is_a_wrong_call(crates, save, which, words):
    path = save(f"One\n{A}Two\n{B}One\n{A}")
    with pytest.raises(CallError, match=words):
        crates.catalog.find(f"{path}#{which}")


def test_names_may_have_a_hash_of_their_own(crates, save, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save(f"{A}; 1\n{A}", "a"), save(B, "a#2"), save(f"x\n{A}No #1/2\n{B}", "corner#2.txt")
    assert [drawn(crates.catalog.find(name)) for name in ("a#2", "corner#2.txt", "corner#2.txt#No #1/2")] == [B, A, B]


def test_a_changed_file_is_read_again(crates, save):
    assert [drawn(crates.catalog.find(save(text))) for text in (A, B)] == [A, B]


def test_a_broken_file_spoils_no_other_level(tmp_path):
    game = ecs_games.load(write_game(tmp_path, {"levels/b.slc": "<"}, game=f"{GAME}levels: [a, b#2]"))
    assert game.start().state()["level"] == "a"
    with pytest.raises(ContentError, match="not valid XML"):
        game.start("b#2")


@pytest.mark.parametrize("inside", [True, False])
def test_a_save_keeps_its_level(tmp_path, save, inside):
    game = ecs_games.load(write_game(tmp_path, {"levels/b.txt": TWO if inside else None}))
    path = save(TWO, "b.txt")
    play = game.start("b#Two" if inside else f"{path}#Two")
    play.run("right*3")
    path.unlink()
    assert play.state()["level"] == "b#2"
    assert game.resume(json.loads(json.dumps(play.save()))).state() == play.state()
    assert pickle.loads(pickle.dumps(play)).state() == play.state()


@pytest.mark.parametrize("level", ["b#2", "b#Two", "../levels/b.txt#2"])
def test_a_scenario_names_one_level(tmp_path, level):
    scenario = f"scenarios: [{{level: {level}, script: wait, expect: {{coin.Position: {{x: 3.5}}}}}}]"
    folder = write_game(tmp_path, {"levels/b.txt": TWO, "tests/a.yaml": scenario})
    assert [case.run() for case in read_cases(LoadedGame(folder), folder / "tests/a.yaml")] == [None]


def test_a_hash_leads_no_scenario_out_of_its_game(tmp_path, save):
    save(TWO, "b.txt")
    scenario = "scenarios: [{level: ../../b.txt#/../hunt/x, script: wait, outcome: win}]"
    assert_only(problems(tmp_path, {"tests/a.yaml": scenario}), "tests/a.yaml:1:21:", "outside the game")


def test_check_takes_a_whole_file_or_one_level(save):
    path = save(f"One\n{A}Two\n{B}")
    assert [check_game("crates", (), f"{path}{which}") for which in ("", "#2")] == [([], "2 levels"), ([], "1 level")]
