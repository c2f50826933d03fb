import json
import shutil

import pytest

import ecs_games
from ecs_games import ContentError
from ecs_games.components import Walk
from ecs_games.loading.folder import SHIPPED
from ecs_games.testing import make_play
from tests.helpers import shipped
from tests.runtime.plays import GAMES, GIFTS, assert_same_future, game_of, through_json, under_way, wander
from tests.slow import large_games_slow


def resumed(game, play, **options):
    return game.resume(through_json(play.save(), **options))


@pytest.mark.parametrize("sort_keys", [False, True])
@pytest.mark.parametrize("name", large_games_slow(GAMES))
def test_a_resumed_play_goes_on_as_the_original(name, sort_keys):
    play = under_way(name)
    assert_same_future(play, resumed(shipped(name), play, sort_keys=sort_keys))


@pytest.mark.slow
@pytest.mark.parametrize("name", large_games_slow(GAMES))
def test_every_level_can_be_saved_again_and_again(name):
    game = shipped(name)
    for level in game.levels:
        play = game.start(level, seed=1, players=2 if name == "blob-wars" else 1)
        for _ in range(2):
            assert_same_future(play, resumed(game, play, sort_keys=True), steps=15)


def test_the_events_of_tick_0_survive():
    play = make_play("{map: ['.'], rules: [{when: start, do: {message: Go}}]}")
    events = game_of(play).resume(through_json(play.save())).step()
    assert events == play.step()
    assert 0 in [event["tick"] for event in events]


@pytest.mark.parametrize("name", ["crates", "blob-wars"])
def test_undo_goes_back_through_every_saved_move(name):
    play = under_way(name, steps=0)
    digests = []
    for _ in range(4):
        digests.append(play.digest())
        play.step(play.moves()[0])
    twin = resumed(shipped(name), play, sort_keys=True)
    for digest in reversed(digests):
        assert twin.digest() != digest
        twin.step("undo")
        assert twin.digest() == digest


def test_a_half_made_move_survives():
    play = under_way("blob-wars", steps=0)
    start = play.digest()
    move = next(move for move in play.moves() if len(move) == 4)
    play.step(f"tap:{move[:2]}")
    twin = resumed(shipped("blob-wars"), play)
    assert twin.step(f"tap:{move[2:]}") == play.step(f"tap:{move[2:]}") != []
    twin.step("undo")
    assert twin.digest() == start


@pytest.mark.parametrize(("ticks", "speed"), [(8, 3), (22, 1), (35, 2)])
def test_loans_and_changes_of_template_survive(ticks, speed):
    play = make_play(GIFTS)
    play.run(f"right*{ticks}")
    twin = resumed(game_of(play), play, sort_keys=True)
    assert twin.world.query(Walk)[0][1].speed == speed
    for _ in range(30):
        assert (twin.step({"right": 1}), twin.digest()) == (play.step({"right": 1}), play.digest())


def test_a_choice_of_systems_survives():
    play = make_play(
        "{map: [P, ., ., '#'], legend: {P: p}, templates: {p: {Gravity: {}, Hitbox: {}}}}", systems=["walking"]
    )
    assert_same_future(play, resumed(game_of(play), play))


@pytest.mark.parametrize(
    ("name", "choice"),
    [
        ("ladders", {"overrides": {"player.Walk.speed": 9, "player.Hitbox.size": (0.5, 0.5, 0.5)}, "players": 2}),
        ("coins", {"overrides": {"counters.score": 7, "ghost.Patrol": None}, "seed": -(2**70)}),
        ("maze", {"level": "random", "seed": 2**64, "difficulty": "easy"}),
        ("maze", {"level": "random"}),
    ],
)
def test_how_it_was_started_survives(name, choice):
    play = shipped(name).start(**choice)
    wander(play, 4)
    assert_same_future(play, resumed(shipped(name), play, sort_keys=True), steps=4)


@pytest.mark.parametrize(
    ("file", "text"),
    [("own.txt", "#####\n#P.o#\n#####\n"), ("own.yaml", "map: |\n  #####\n  #P.o#\n  #####\ncounters: {z: 1, a: 2}")],
)
def test_a_level_by_path_is_not_needed_again(tmp_path, file, text):
    (tmp_path / file).write_text(text)
    play = shipped("coins").start(tmp_path / file)
    play.run("right*5")
    (tmp_path / file).unlink()
    assert str(tmp_path) not in json.dumps(play.save())
    assert_same_future(play, resumed(shipped("coins"), play))


def test_sorting_the_keys_does_not_reorder_a_level_that_is_held_whole():
    play = make_play("""
        map: [.]
        counters: {n: 0}
        timers: {z: 0.1, a: 0.1}
        rules:
          - {when: {timer_ended: z}, do: {set: {n: 1}}}
          - {when: {timer_ended: a}, do: {set: {n: 2}}}
    """)
    assert_same_future(play, resumed(game_of(play), play, sort_keys=True))


def test_a_finished_play_stays_finished():
    play = shipped("coins").start(overrides={"timers.clock": 0.05})
    play.run("wait*9")
    twin = resumed(shipped("coins"), play)
    assert (twin.state()["outcome"], twin.step(), twin.digest()) == ("loss", [], play.digest())


def test_a_save_shares_nothing_with_either_play():
    play = under_way("coins")
    data, digest = play.save(), play.digest()
    kept = through_json(data)
    wander(shipped("coins").resume(data), 4)
    assert data == kept
    data["world"]["entities"]["1"].clear()
    assert play.digest() == digest


def test_a_renamed_game_resumes_until_its_map_changes(tmp_path):
    shutil.copytree(SHIPPED / "crates", tmp_path / "boxes")
    play = under_way("crates")
    assert resumed(ecs_games.load(tmp_path / "boxes"), play).digest() == play.digest()
    shutil.copy(tmp_path / "boxes/levels/swap.yaml", tmp_path / "boxes/levels/corner.yaml")
    with pytest.raises(ContentError, match="map has changed"):
        resumed(ecs_games.load(tmp_path / "boxes"), play)


def test_a_save_of_another_game_is_refused():
    with pytest.raises(ContentError, match='of the game "coins", and not of "ladders"'):
        shipped("ladders").resume(under_way("coins").save())


@pytest.mark.parametrize("data", [None, 3, [], {}, '{"format": 1}', b"", {"tick": 3, "entities": []}])
def test_what_is_no_save_is_refused(data):
    with pytest.raises(ContentError, match="this is not a save"):
        shipped("coins").resume(data)


def test_a_path_in_a_save_is_never_opened():
    data = under_way("coins").save() | {"level": str(SHIPPED / "coins/levels/first.yaml")}
    with pytest.raises(ContentError, match="does not have"):
        shipped("coins").resume(data)


def test_a_later_format_asks_for_an_upgrade():
    with pytest.raises(ContentError, match=r"(?s)format is 2.*upgrade"):
        shipped("coins").resume(under_way("coins").save() | {"format": 2})
