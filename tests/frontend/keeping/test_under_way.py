"""Saving and going on, by one copy of a game or by two."""

import re
import threading
import time

import pytest

from ecs_games.frontend.keeping import Keeper, MemoryStore
from ecs_games.frontend.keeping.keeper import SECONDS_BETWEEN_SAVES
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.saves import write_save
from tests.frontend.keeping.rig import Copy, contents, files
from tools.bench import saving


def test_the_next_start_goes_on_where_the_last_one_left(errand):
    first = Copy(errand).start().play("right*20").close()
    second = Copy(errand)
    play = second.keeper.under_way()
    assert (play.level, play.title) == ("yard", "The yard")
    assert second.resume().notice is None
    assert (second.digest, second.notices()) == (first.digest, [])


def test_undo_goes_back_through_moves_made_before_each_closing():
    game = LoadedGame("crates")
    digests = [Copy(game).start().digest]
    for _ in range(4):
        copy = Copy(game)
        copy.resume() if len(digests) > 1 else copy.start()
        digests.append(copy.play(copy.simulation.moves()[0]).close().digest)
    last = Copy(game).resume()
    assert [last.digest, *(last.play("undo").digest for _ in range(4))] == digests[::-1]
    assert Copy(game).resume().tick == 0


@pytest.mark.parametrize("game", ["crates", "blob-wars"])
def test_what_is_written_in_slices_is_the_whole_save_whatever_is_undone(game):
    copy = Copy(game).start(players=1 if game == "crates" else 2)
    for choice in (0, -1, 0, None, None, -1, 0, None, 0):
        copy.play("undo" if choice is None else copy.simulation.moves()[choice])
        assert copy.keeper.under_way().document["play"] == write_save(copy.simulation.snapshot())


def test_it_saves_every_few_seconds_the_moment_at_which_it_began(errand, monkeypatch):
    monkeypatch.setattr(threading.Thread, "start", None)  # as in a browser
    monkeypatch.setattr(time, "perf_counter", iter(range(10**9)).__next__)  # so that each slice is one step
    store = MemoryStore()
    copy, seen = Copy(errand, Keeper, store=store).start("roof"), {}
    for frame in range(1, round(2.5 * SECONDS_BETWEEN_SAVES * 64)):
        copy.simulation.run("wait")
        copy.keeper.autosave(copy.simulation, 1 / 64)
        if play := copy.keeper.under_way():
            seen.setdefault(play, frame)
    ticks = [Copy(errand, Keeper, store=store).resume(play).tick for play in seen]
    assert ticks == [SECONDS_BETWEEN_SAVES * 64, 2 * SECONDS_BETWEEN_SAVES * 64]
    assert all(3 < frame - tick < 30 for frame, tick in zip(seen.values(), ticks, strict=True))


def test_a_game_that_stands_still_is_not_written_again(errand):
    copy = Copy(errand).start().play("wait*5")
    before = contents()
    for _ in range(20):
        copy.keeper.autosave(copy.simulation, SECONDS_BETWEEN_SAVES)
    copy.play("").close()
    assert contents() == before


def test_long_play_and_many_starts_leave_two_saves(errand):
    Copy(errand).start().play(*["wait"] * 5).close()
    for _ in range(3):
        Copy(errand).resume().play("wait").close()
    assert len(files("play-*")) == 2
    assert Copy(errand).ticks_on_offer() == [8]


def test_a_copy_that_only_looks_leaves_no_game_under_way(errand):
    Copy(errand).start().play("wait*7").close()
    before = files("play-*")
    Copy(errand).close()
    Copy(errand).start("hall").play("").close()
    Copy(errand).resume().play("").close()
    Copy(errand).start("hall", players=0).play("wait*9").close()
    assert files("play-*") == before


def test_a_quick_look_at_another_level_keeps_the_long_game(errand):
    game = Copy(errand).start().play("wait*500").close().game
    for ticks in range(1, 16):
        Copy(game).start("roof").play(f"wait*{ticks}").close()
    on_offer = Copy(errand).ticks_on_offer()
    assert (on_offer[:3], on_offer[-1], len(on_offer)) == ([15, 14, 13], 500, 11)


def test_two_copies_that_go_on_from_one_save_each_keep_their_game(errand):
    Copy(errand).start().play("wait*10").close()
    one, other = Copy(errand).resume(), Copy(errand).resume()
    for _ in range(3):
        one.play("wait*100")
        other.play("wait")
    assert Copy(errand).ticks_on_offer() == [13, 310]


def test_a_paused_copy_keeps_its_game_but_does_not_put_it_before_a_later_one(errand):
    paused = Copy(errand).start().play("wait*10")
    Copy(errand).resume().play("wait*5", "wait*5", "wait*5").close()
    paused.play("").close()
    assert Copy(errand).ticks_on_offer() == [25, 10]


def test_a_clock_that_is_set_back_does_not_hide_a_later_save(errand, monkeypatch):
    Copy(errand).start().play("wait*10").close()
    monkeypatch.setattr(time, "time", lambda: 0.0)
    Copy(errand).start().play("wait*3").close()
    assert Copy(errand).ticks_on_offer() == [3, 10]


def test_a_new_game_leaves_the_old_one_on_offer_and_a_restart_does_not(errand):
    copy = Copy(errand).start().play("wait*10").start().play("wait*20")
    copy.keeper.begin_another()
    copy.start().play("wait*30").close()
    assert Copy(errand).ticks_on_offer() == [30, 20]


def test_a_finished_game_is_forgotten_and_no_other_with_it(errand):
    Copy(errand).start().play("wait*10").close()
    copy = Copy(errand).start().play("wait", "wait")
    copy.keeper.save_now(copy.simulation)
    copy.simulation.run("right*100")
    copy.keeper.forget_under_way(copy.simulation)
    assert len(copy.keeper.all_under_way()) == 1
    copy.play("").close()
    assert Copy(errand).ticks_on_offer() == [10]


def test_a_discarded_game_does_not_come_back_as_its_earlier_save(errand):
    copy = Copy(errand).start().play("wait", "wait")
    copy.keeper.discard(copy.keeper.under_way())
    copy.close()
    assert files("play-*") == []


def test_a_play_that_has_no_plain_form_is_told_of_and_goes_on(errand):
    copy = Copy(errand).start().play("wait")
    copy.simulation.world.spawn(type("Handle", (), {})())
    copy.play("wait").close()
    [notice] = copy.keeper.take_notices()
    assert "Handle" in str(notice)
    assert Copy(errand).ticks_on_offer() == [1]


def test_a_keeper_that_only_reads_changes_nothing(errand):
    Copy(errand).start().play("wait", "wait").close()
    files("play-*")[-1].write_text("{")
    before = contents()
    copy = Copy(errand, read_only=True).resume()
    assert (copy.tick, copy.notices()) == (1, [("save_damaged", str(files("play-*")[-1]))])
    copy.play("right*100").keeper.note_won(copy.simulation)
    copy.keeper.forget_under_way(copy.simulation)
    copy.close()
    assert contents() == before


def test_the_measurement_of_savings_cost_runs(errand, capsys):
    saving.main([str(errand), "--seconds", "4"])
    assert re.search(r"errand \| 0 \| \d kB( \| [\d.]+ ms){4} \|", capsys.readouterr().out)
