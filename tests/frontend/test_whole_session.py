"""From the title screen to the finale, and from one start to the next."""

import pytest

from ecs_games.frontend.session import Opening
from tests.frontend.games import make_whole, open_saved
from tests.frontend.playing import by_key, offered, play, play_to_the_end, press, tick, walk, win


@pytest.fixture
def whole(game):
    return make_whole(game)


def score(session):
    return session.round.simulation.state()["counters"]["score"]


def leave_under_way(game, store, **choice):
    session = open_saved(game, store, Opening.LEVEL, **choice)
    walk(session)
    session.close()


def test_a_game_goes_from_its_title_to_its_finale_and_back(whole, store, choose):
    session = open_saved(whole, store)
    assert (offered(session), session.music) == (["new_game", "levels", "settings", "quit"], "title.wav")
    choose(session, "new_game", "start_game")
    for way_on in ("next_level", "next_level", "continue"):
        assert session.music == "tune.wav"
        win(session)
        choose(session, way_on)
    assert (session.screens[-1].lines(), session.music) == (["You have 15 points."], "title.wav")
    seconds = session.round.simulation.play_ticks / 60
    choose(session, "continue", "continue")
    assert session.screens[-1].lines() == [f"Time: 0:{seconds:04.1f}", "Score: 15", "Levels won: 3/3"]
    choose(session, "continue")
    assert offered(session)[0] == "new_game"
    session.close()
    assert offered(open_saved(whole, store))[0] == "new_game"


def test_a_chosen_level_skips_the_title(whole, store):
    assert not open_saved(whole, store, level="third").paused


def test_levels_unlock_and_show_their_bests_at_the_next_start(whole, store):
    session = open_saved(whole, store, Opening.LEVEL)
    win(session)
    time = f"0:{tick(session) / 60:04.1f}"
    by_key(session, "next_level")
    session.close()
    session = open_saved(whole, store)
    by_key(session, "levels")
    shown = [(item.label, item.mark, item.note) for item in session.screens[-1].items()[:3]]
    assert shown == [("first", "won", f"Score 5 · {time}"), ("second", None, ""), ("The last", "locked", "")]
    by_key(session, "level:3")
    assert session.paused
    by_key(session, "level:2")
    assert (session.round.choice.level, score(session)) == ("second", 5)


def test_only_a_better_result_is_a_new_best(whole, store):
    session, news = open_saved(whole, store, Opening.LEVEL), []
    for dawdling in (0.5, 1.0, 0.0):
        win(session, dawdling)
        news.append([text.partition(":")[0] for text, is_new in session.ending.records() if is_new])
        by_key(session, "play_again")
    assert news == [["Score", "Time"], [], ["Time"]]


@pytest.mark.parametrize("has_title", [False, True])
def test_the_next_start_offers_to_go_on(game, store, choose, has_title):
    leave_under_way(make_whole(game) if has_title else game, store)
    session = open_saved(game, store)
    choose(session, "continue")
    play(session, 1)
    assert (session.paused, tick(session)) == (False, 15)


@pytest.mark.parametrize("stop", [lambda s: play(s, 3.5), lambda s: s.lose_focus(), lambda s: press(s, "ESCAPE")])
def test_a_game_that_is_never_closed_is_saved_all_the_same(game, store, stop):
    session = open_saved(game, store)
    walk(session)
    stop(session)
    assert tick(open_saved(game, store, Opening.RESUME)) >= 15


def test_new_game_and_a_chosen_level_leave_the_game_under_way_on_offer(game, store):
    leave_under_way(game, store)
    session = open_saved(game, store)
    by_key(session, "new_game")
    walk(session, 0.5)
    session.close()
    session = open_saved(game, store, level="second")
    walk(session, 0.1)
    session.close()
    session = open_saved(game, store)
    by_key(session, "other_games", "save:3")
    assert (session.round.choice.level, tick(session)) == ("first", 15)


def test_a_stray_restart_and_a_closed_window_lose_nothing(game, store):
    session = open_saved(game, store)
    walk(session)
    session.command("restart")
    session.close()
    assert tick(open_saved(game, store, Opening.RESUME)) == 15


def test_the_title_screen_keeps_the_game_that_was_left_for_it(whole, store):
    session = open_saved(whole, store, Opening.LEVEL)
    walk(session)
    press(session, "ESCAPE")
    by_key(session, "to_title_screen", "continue")
    assert (session.paused, tick(session)) == (False, 15)


def test_a_lost_first_level_is_no_game_under_way(game, store):
    session = open_saved(game, store)
    play_to_the_end(session, "LEFT")
    session.close()
    assert not open_saved(game, store).paused


def test_a_fresh_start_offers_no_save(whole, store):
    leave_under_way(whole, store)
    assert "continue" not in offered(open_saved(whole, store, Opening.AFRESH))


def test_a_crash_does_not_replace_the_last_save(game, store):
    leave_under_way(game, store)
    session = open_saved(game, store, Opening.RESUME)
    walk(session)
    session.round.simulation.observers.append(lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        walk(session)
    session.close()
    assert tick(open_saved(game, store, Opening.RESUME)) == 15


def test_a_changed_level_is_told_of_in_the_players_language(game, store):
    leave_under_way(game, store)
    (game / "levels/first.yaml").write_text('map: ["....", "P..F", "####"]')
    session = open_saved(game, store, Opening.RESUME, lang="pl")
    session.update(0.1)
    assert session.notices.waiting == ["Poziom first zmienił się od czasu zapisu, więc zaczyna się od nowa"]
    play(session, 8, rate=10)
    assert session.notices.waiting == []


def test_resuming_nothing_says_so(game, store):
    assert open_saved(game, store, Opening.RESUME).notices.waiting == ["There is no saved game to go on with"]


def test_a_door_to_a_broken_level_shows_the_mistake_and_the_menu_still_opens(game, store):
    text = (game / "game.yaml").read_text().replace("[lose]", "[{go_to: {level: second}}]")
    (game / "game.yaml").write_text(text)
    (game / "levels/second.yaml").write_text('map: ["P?"]')
    session = open_saved(game, store)
    session.key("LEFT", 1)
    play(session, 2)
    assert "second.yaml:1:" in session.error
    press(session, "ESCAPE")
    by_key(session, "restart")
    assert (session.error, tick(session)) == (None, 0)
