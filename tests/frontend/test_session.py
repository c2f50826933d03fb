import pytest

from ecs_games.ecs import DT
from ecs_games.frontend.menus import Look, describe_controls, lay_out_card
from ecs_games.frontend.rounds import LONGEST_FRAME
from ecs_games.frontend.session import Session
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from tests.frontend.games import SIZE, start_session
from tests.frontend.playing import buttons, by_key, play, play_to_the_end, press, tick, x
from tests.slow import slow_after


def test_the_level_waits_behind_its_card_until_a_key_is_pressed(session):
    play(session, 1)
    assert tick(session) == 0
    assert session.overlay(SIZE)
    press(session, "RIGHT")
    play(session, 1)
    assert tick(session) == 60
    assert not session.overlay(SIZE)


def test_the_card_names_each_players_keys_and_no_gamepad_buttons():
    controls = {"left": ("LEFT",), "right": ("RIGHT",), "up": ("UP",), "down": ("DOWN",)}
    controls |= {"fire": ("SPACE", "pad.a"), "p2.fire": ("F",)}
    texts = LoadedGame("ladders").texts

    def rows(players):
        return describe_controls(controls, players, lambda text: texts.translate(text, "en"), {})

    assert rows(1) == [("Move", ["Arrows"]), ("Fire", ["Space"])]
    assert rows(2) == [("Player 1 · Move", ["Arrows"]), ("Fire", ["Space"]), ("Player 2 · Fire", ["F"])]


def test_the_card_shows_the_labels_of_the_players_own_keyboard():
    controls = {"up": ("W",), "left": ("A",), "down": ("S",), "right": ("D",), "fire": ("SEMICOLON", "COMMA")}
    rows = describe_controls(controls, 1, lambda text: text, {"W": "Z", "A": "Q", "SEMICOLON": "ß"})
    assert [keys for _, keys in rows] == [["Z Q S D"], ["ß", "Comma"]]


def test_on_the_card_a_label_is_nearer_to_its_own_key_than_to_the_one_before(session):
    session.overlay(SIZE)
    rows = [("A", ["Z"]), ("B", ["X"])]
    _, _, before, label, own = lay_out_card(session.round.scene, "", [], rows, Look(SIZE), [])
    assert label.x - (before.x + before.width) > 2 * (own.x - (label.x + label.width)) > 0


def test_a_game_with_no_players_starts_by_itself(game):
    session = start_session(game, players=0)
    play(session, 0.5)
    assert tick(session) == 30


def test_a_tap_shorter_than_a_tick_acts_for_one_tick(session):
    press(session, "RIGHT")
    play(session, 0.5, rate=240)
    assert x(session) == pytest.approx(4.5 + 4 * DT)


def test_two_players_share_the_keyboard(game):
    session = start_session(game, level="second", players=2)
    session.key("LEFT", 1)
    session.key("D", 1)
    play(session, 0.25)
    assert (x(session, 1), x(session, 2)) == pytest.approx((1.5, 7.5))


def test_the_menu_stops_time_and_the_music(paused):
    play(paused, 1)
    assert (tick(paused), paused.music) == (15, None)
    press(paused, "ESCAPE")
    play(paused, 1)
    assert (tick(paused), paused.music) == (75, "tune.wav")


def test_resume_goes_on_from_the_same_place(paused, choose):
    choose(paused, "resume")
    play(paused, 0.25)
    assert (paused.paused, tick(paused), x(paused)) == (False, 30, pytest.approx(5.5))


def test_restart_starts_the_level_again(paused, choose):
    choose(paused, "restart")
    assert (paused.paused, tick(paused), x(paused)) == (False, 0, 4.5)


def test_the_list_of_levels_starts_one(paused, choose):
    choose(paused, "levels", "level:2")
    assert (paused.paused, paused.round.choice.level, x(paused)) == (False, "second", 2.5)


def test_resume_resumes_whatever_was_turned_in_the_menu(paused, choose):
    choose(paused, "new_game", "difficulty", "level", "go_back", "resume")
    choice = paused.round.choice
    assert (paused.paused, choice.level, choice.difficulty, tick(paused)) == (False, "first", "normal", 15)


def test_a_new_game_has_the_values_of_its_difficulty(paused, choose):
    choose(paused, "new_game", "difficulty", "start_game")
    paused.key("RIGHT", 1)
    play(paused, 0.5)
    assert (paused.round.choice.difficulty, tick(paused), x(paused)) == ("easy", 30, pytest.approx(5.5))


@pytest.mark.parametrize(
    ("command", "most", "players"), [("players", None, 2), ("players<", None, 0), ("players", 1, 0)]
)
def test_players_turns_both_ways_up_to_the_most_that_can_play(game, choose, command, most, players):
    session = start_session(game, level="second")
    session.most_players = most
    press(session, "ESCAPE")
    choose(session, "new_game", command, "start_game")
    assert session.round.simulation.players == players


def test_a_level_with_too_few_seats_starts_with_one_player(game):
    session = start_session(game, level="second", players=2)
    press(session, "ESCAPE")
    by_key(session, "levels", "level:1")
    assert (session.round.choice.level, session.round.simulation.players, session.error) == ("first", 1, None)


@pytest.mark.parametrize("mute", [False, True])
def test_sound_silences_the_music_and_the_effects(paused, choose, mute):
    if mute:
        choose(paused, "settings", "sound", "go_back")
    press(paused, "ESCAPE")
    assert paused.music == (None if mute else "tune.wav")
    play_to_the_end(paused, "RIGHT")
    assert [name for name, _ in paused.take_sounds()] == ([] if mute else ["common/win.wav"])
    assert paused.take_sounds() == []


def test_quit_finishes_the_session(paused, choose):
    assert not paused.finished
    choose(paused, "quit")
    assert paused.finished


def test_pointing_at_an_item_chooses_it_for_the_keyboard(paused):
    item = buttons(paused)["quit"]
    paused.hover(item.x + 1, item.y + 1)
    press(paused, "ENTER")
    assert paused.finished


def test_a_broken_level_shows_its_error_and_keeps_the_round(paused, game):
    (game / "levels/second.yaml").write_text('map: ["P?"]')
    by_key(paused, "levels", "level:2")
    assert "second.yaml:1:" in paused.error
    assert (paused.round.choice.level, tick(paused)) == ("first", 15)


def test_a_won_level_offers_the_next_and_the_last_does_not(session, choose):
    play_to_the_end(session, "RIGHT")
    press(session, "ENTER")
    assert session.round.simulation.over, "a key pressed at once must not dismiss the ending"
    play(session, 2)
    choose(session, "next_level")
    assert (session.round.choice.level, tick(session)) == ("second", 0)
    play_to_the_end(session, "RIGHT")
    play(session, 2)
    assert "play_again" in buttons(session)
    assert "next_level" not in buttons(session)


def test_a_lost_level_offers_a_restart_instead(session):
    play_to_the_end(session, "LEFT")
    play(session, 2)
    assert "next_level" not in buttons(session)
    by_key(session, "restart")
    assert (session.round.choice.level, tick(session)) == ("first", 0)


@pytest.mark.slow
def test_restart_keeps_a_drawn_seed_and_a_new_level_announces_another(game):
    seeds = []
    session = Session(LoadedGame(game), Choice(), "en", on_new_seed=seeds.append)
    session.command("restart")
    assert seeds == [session.round.simulation.seed]
    session.command("next_level")
    assert seeds[1:] == [session.round.simulation.seed]


def test_losing_focus_pauses_and_lets_go_of_keys(session):
    session.key("RIGHT", 1)
    play(session, 0.25)
    session.lose_focus()
    assert session.paused
    press(session, "ESCAPE")
    play(session, 0.25)
    assert (tick(session), x(session)) == (30, pytest.approx(5.5))


def test_losing_focus_leaves_the_start_card_showing(session):
    session.lose_focus()
    assert not session.paused


def test_time_lost_in_a_stall_is_dropped(session):
    press(session, "RIGHT")
    session.update(30.0)
    session.update(0.0)
    assert tick(session) == pytest.approx(LONGEST_FRAME / DT, abs=1)


@pytest.mark.parametrize("rate", slow_after(1, [30, 60, 144]))
def test_the_frame_rate_does_not_change_the_game(rate):
    session = start_session("ladders")
    for key in ("RIGHT", "SPACE", "LEFT"):
        session.key(key, 1)
        # Keys change in the middle of a tick, where rounding cannot move them to another.
        session.update(DT / 2 if tick(session) == 0 else 0)
        play(session, 1, rate)
        session.key(key, 0)
    scripted = session.game.start(Choice(seed=1))
    scripted.run("right*60 fire*60 left*60")
    assert session.round.simulation.state() == scripted.state()
