import pytest

import ecs_games
import ecs_games.components as c
from ecs_games.systems.search_bot import fits_bitboards
from tests.games.drawn import blobs, board, named, sounds
from tests.helpers import of_type, shipped
from tests.slow import slow_after

SHUFFLE = "a3c3 g1e1 c3a3 e1g1 "
APART = "R...... ....... ......B"


def classic(**options):
    return shipped("blob-wars").start(**{"seed": 1} | options)


def moved(events):
    return [event["move"] for event in of_type(events, "moved")]


@pytest.mark.parametrize(("level", "size"), [(None, 8), ("classic", 8), ("small", 6)])
def test_each_side_starts_in_two_opposite_corners(level, size):
    state, gap = classic(level=level).state(), "." * (size - 2)
    assert board(state).split() == [f"R{gap}B", *["." * size] * (size - 2), f"B{gap}R"]
    for team in ("red", "blue"):
        assert [(blob["Team"], "Infectious" in blob) for blob in named(state, f"{team}_blob")] == [
            ({"name": team}, True)
        ] * 2


def test_red_moves_first_and_the_cpu_replies_unless_two_people_play():
    assert len(moved(classic().run("b7"))) == 2
    play = classic(players=2)
    assert moved(play.run("b7")) == ["b7"]
    assert {"g7", "a1c3"} < set(play.moves())


@pytest.mark.parametrize(
    ("before", "move", "after", "heard"),
    [
        ("R... ...B", "b1", "R... .R.B", ["clone.wav"]),
        ("RB... --... ....B", "a3c1", ".B... --... ..R.B", ["jump.wav"]),
        ("RBBBB. .B.BB. .BBBB.", "a3c2", ".RRRB. .RRRB. .RRRB.", ["jump.wav", "infect.wav"]),
        ("R" + "." * 22 + "R.B", "y1", "R" + "." * 22 + "RRR", ["clone.wav", "infect.wav", "win.wav"]),
    ],
    ids=["clone", "jump over a blob and holes", "knight's move and no chain reaction", "26 columns"],
)
def test_a_move_changes_the_board_and_is_heard(before, move, after, heard):
    play = blobs(before)
    assert sorted(sounds(play.run(move))) == sorted(heard)
    assert board(play.state()) == after


def test_the_ranges_and_the_neighbourhood_are_content():
    overrides = {"blob.GridMove.jump": 3, "blob.Infectious.range": 2, "blob.Infectious.neighbourhood": "diamond"}
    play = blobs("R....B .....B", overrides=overrides)
    play.run("a2d2")
    assert board(play.state()) == "...R.R .....B"


@pytest.mark.parametrize(
    ("rows", "script", "outcome", "heading", "sound"),
    [
        ("R.B..", "b1", "win", "Wygrywa Czerwony!", "win.wav"),
        ("R...B.", "a1c1 d1", "loss", "Wygrywa Niebieski!", "win.wav"),
        ("R.-BBB", "b1", "loss", "Wygrywa Niebieski!", "win.wav"),
        ("R.-BB", "b1", "draw", "Remis", "win.wav"),
        ("R.--B--.", "b1", "win", "Wygrywa Czerwony!", "win.wav"),
    ],
    ids=["blue wiped out", "red wiped out", "full", "level", "nobody can move"],
)
def test_the_side_with_more_blobs_wins(rows, script, outcome, heading, sound):
    """Two people play, so either one's win gets the fanfare."""
    play = blobs(rows)
    assert sound in sounds(play.run(script))
    state = play.state()
    assert (state["outcome"], state["hud"][-1], play.moves()) == (outcome, heading, [])
    assert not any("Ruch" in line for line in state["hud"])
    assert (play.run("a1 tap:a1 0000"), play.state()) == ([], state)


def test_a_side_with_no_move_passes_and_the_hud_says_so():
    play = blobs("R...--B", players=1)
    assert moved(play.run("b1")) == ["b1", "0000"]
    assert "Niebieski nie ma ruchu i pasuje" in play.state()["hud"]
    assert blobs("R--B..").moves() == ["0000"]


@pytest.mark.parametrize(
    ("rows", "script"),
    [
        (APART, SHUFFLE * 25),
        ("R..--B", "a1c1 0000 c1a1 0000 " * 25),
        ("R..B--B", "a1c1 0000 " + "c1a1 0000 a1c1 0000 " * 24 + "c1a1 0000"),
    ],
    ids=["jumps", "passes", "a jump that infects"],
)
def test_a_hundred_moves_with_no_clone_draw(rows, script):
    play, (*first, last) = blobs(rows), script.split()
    play.run(" ".join(first))
    assert play.state()["outcome"] is None
    play.run(last)
    assert play.state()["outcome"] == "draw"


def test_a_clone_starts_the_hundred_again():
    play = blobs(APART)
    play.run(SHUFFLE * 24 + "a2 g2 " + SHUFFLE * 24)
    assert play.state()["outcome"] is None


def test_content_sets_the_quiet_limit_and_its_result():
    turns = {"sides": ["red_side", "blue_side"], "quiet_limit": 4, "quiet_result": "count"}
    play = blobs("R...... R...... ......B", level={"turns": turns})
    play.run(SHUFFLE)
    assert play.state()["outcome"] == "win"


@pytest.mark.parametrize("move", ["a8", "d5", "g7", "a8b7", "a8d8", "h8f6", "c6a8", "i9", "a8a8", "0000"])
def test_an_illegal_move_raises_and_changes_nothing(move):
    play = classic()
    play.run("tap:a8")
    before = play.state()
    with pytest.raises(ecs_games.ScriptError, match="illegal"):
        play.run(move)
    assert play.state() == before


@pytest.mark.parametrize("word", ["B7", "b0", "left", "tap:", "tap:7b", "a8c6e4", "b7+c7"])
def test_a_word_that_is_no_move_stops_the_script_before_it_starts(word):
    play = classic()
    with pytest.raises(ecs_games.ScriptError):
        play.run(f"b7 {word}")
    assert play.state()["tick"] == 0


@pytest.mark.parametrize(("taps", "move"), [("tap:a8 tap:b7", "b7"), ("tap:h1 tap:a8 tap:d4 tap:c7", "a8c7")])
def test_taps_select_and_then_move(taps, move):
    tapped, typed = classic(), classic()
    assert sounds(tapped.run(taps))[0] == "select.wav"
    typed.run(move)
    assert board(tapped.state()) == board(typed.state())


@pytest.mark.parametrize("taps", ["tap:b7", "tap:h8 tap:g7", "tap:z99", "wait", "undo"])
def test_a_tap_that_means_nothing_leaves_no_trace(taps):
    play = classic()
    play.run("")
    before = play.state()
    assert (play.run(taps), play.state()) == ([], before)


@pytest.mark.parametrize("players", [1, 2])
def test_double_taps_make_one_move(players):
    events = classic(players=players).run("tap:a8 tap:a8 tap:b7 tap:b7")
    assert (moved(events)[0], len(moved(events))) == ("b7", 3 - players)


def test_the_hud_keeps_the_score_and_says_whose_turn_it_is():
    play = classic(players=2)
    assert play.state()["hud"][:3] == ["Wynik Czerwonego: 2", "Wynik Niebieskiego: 2", "Ruch Czerwonego"]
    assert "Restart" in play.state()["hud"]
    play.run("b7")
    assert play.state("en")["hud"][:3] == ["Red's score: 3", "Blue's score: 2", "Blue to move"]


def test_undo_takes_back_a_move_with_its_taps_and_the_reply():
    play = classic()
    start = play.state()
    play.run("b7")
    first = play.state()
    play.run("tap:b7 tap:c6 undo")
    assert play.state() == first
    play.run("undo undo")
    assert play.state() == start
    play.run("b7")
    assert play.state() == first


def test_undo_reopens_a_finished_game():
    play = blobs("R.B..", players=1)
    start = play.state()
    play.run("b1 undo")
    assert play.state() == start


def test_a_seed_repeats_a_game_and_another_changes_it():
    first, again, other = (classic(level="small", players=0, seed=seed).run("wait*12") for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("level", slow_after(1, ["small", "classic", "ponds", "ring"]))
def test_the_cpu_plays_each_level_to_its_end(level):
    play = classic(level=level, players=0, difficulty="easy")
    play.run("wait*2000")
    assert play.state()["outcome"]


def test_the_difficulties_rise_and_normal_is_the_default():
    def nodes(name):
        return named(classic(difficulty=name).state(), "blue_side")[0]["SearchBot"]["nodes"]

    assert nodes("easy") < nodes("normal") == nodes(None) < nodes("hard")


def test_the_cpu_searches_by_the_rules_in_the_content():
    play = blobs("R--...B", players=0, difficulty="hard", overrides={"blob.GridMove.jump": 5})
    assert (moved(play.run("wait")), play.state()["outcome"]) == (["a1f1"], "win")


@pytest.mark.parametrize(
    "level",
    [
        {"rules": [{"when": "cloned", "do": {"remove": "self"}}]},
        {"entities": [{"template": "red_blob", "at": [1, 0], "Health": {}}]},
        {"entities": [{"template": "red_blob", "at": [1, 0], "GridMove": {"jump": 3}}]},
        {"entities": [{"template": "red_blob", "at": [1, 0], "Infectious": None}]},
        {"entities": [{"template": "red_blob", "at": [1, 0], "Team": "green"}]},
        {"entities": [{"template": "red_blob", "at": [3, 0]}]},
        {"entities": [{"template": "red_blob", "at": [5, 0]}]},
        {"templates": {"blob": {"Infectious": {"by": "touch"}}}},
        {"turns": {"sides": ["red_side", "blue_side", "blue_side"]}},
    ],
)
def test_the_bitboards_stand_aside_for_what_they_cannot_model_and_the_cpu_still_plays(level):
    play = blobs("R..-.B ...... ......", level=level, players=0)
    assert not fits_bitboards(play.world)
    legal = play.moves()
    assert next(event["move"] for event in play.run("wait") if event["type"] == "moved") in legal


def test_the_bitboards_stand_aside_only_for_a_plugins_system_that_may_wake():
    def plugin(**options):
        return lambda registry: registry.system(lambda world: None, **options)

    def fits(**options):
        return fits_bitboards(ecs_games.load("blob-wars", [plugin(**options)]).start(seed=0).world)

    assert [fits(), fits(needs=[c.Gun]), fits(needs=[c.Selected]), fits(solver="cosmetic")] == [
        False,
        True,
        False,
        True,
    ]


def test_through_the_real_rules_the_cpu_sees_what_a_rule_does():
    """A clone beside the rival would win, but here a rule makes it lose. A jump does as well."""
    rules = [{"when": {"cloned": "red_blob"}, "do": "lose"}]
    play = blobs("R... ..B. ....", level={"rules": rules}, players=0, overrides={"side.SearchBot.slips": 0})
    play.run("wait")
    assert play.state()["outcome"] == "win"
