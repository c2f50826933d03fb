from unittest.mock import MagicMock

import pytest

from ecs_games.frontend.session.rebinding import rebound, with_changes
from tests.frontend.games import open_saved
from tests.frontend.playing import by_key, offered, play, play_to_the_end, press, x


@pytest.fixture
def session(game, store):
    session = open_saved(game, store, seed=1)
    session.fullscreen = False
    session.command("menu")
    session.command("settings")
    return session


def moved_by(session, key):
    session.command("resume")
    before = x(session)
    session.key(key, 1)
    play(session, 0.25)
    session.key(key, 0)
    return round(x(session) - before)


def test_settings_last(session, game, store, choose):
    choose(session, "music_volume<", "sound_volume<", "sound_volume<", "language", "full_screen")
    assert session.screens[-1].heading() == "Ustawienia"
    again = open_saved(game, store)
    play_to_the_end(again, "RIGHT")
    assert (again.music_volume, again.preferences.language, again.preferences.fullscreen) == (0.9, "pl", True)
    assert again.take_sounds() == [("common/win.wav", pytest.approx(0.8, abs=0.02))]


def test_a_volume_stops_at_its_ends_and_the_music_is_heard_while_it_is_set(session):
    by_key(session, "music_volume")
    assert (session.music_volume, session.music) == (1.0, "tune.wav")
    by_key(session, *["music_volume<"] * 12)
    assert (session.music_volume, session.music) == (0.0, None)


def test_the_mouse_has_settings_only_where_it_looks_around(session, game, store):
    assert "look_speed" not in offered(session)
    (game / "game.yaml").write_text(
        (game / "game.yaml").read_text().replace("  p2.left:", "  turn: mouse.x\n  p2.left:")
    )
    session = open_saved(game, store)
    press(session, "ESCAPE")
    by_key(session, "settings", "look_speed", "look_speed", "look_inverted", "go_back", "resume")
    session.round.look = MagicMock()
    session.look(10, 4)
    session.round.look.assert_called_once_with(15, -6)


def test_a_rebound_key_takes_the_old_ones_place_and_lasts(session, game, store, choose):
    choose(session, "key_bindings", "bind:right")
    press(session, "K")
    for played in (open_saved(game, store), session):
        assert [moved_by(played, key) for key in ("RIGHT", "K", "pad.right")] == [0, 1, 1]


def test_a_pad_on_the_screen_still_presses_the_games_own_keys(session):
    by_key(session, "key_bindings", "bind:right")
    press(session, "LEFT")
    session.keyboard = False
    assert moved_by(session, "RIGHT") == 1


def test_a_key_that_is_taken_is_swapped_and_reset_gives_all_back(session):
    by_key(session, "key_bindings", "bind:right")
    press(session, "LEFT")
    assert (session.bindings["left"], session.bindings["right"]) == (("RIGHT", "pad.left"), ("LEFT", "pad.right"))
    assert session.notices.waiting == ["Left arrow no longer does: Left"]
    by_key(session, "reset_bindings")
    assert moved_by(session, "RIGHT") == 1


@pytest.mark.parametrize("key", ["ESCAPE", "pad.start"])
def test_the_keys_that_open_the_menu_cancel_and_are_never_bound(session, key):
    by_key(session, "key_bindings", "bind:right")
    press(session, "F9", key)
    assert (offered(session)[0], session.preferences.bindings) == ("bind:left", {})


def test_the_menus_keep_their_keys_whatever_is_bound(session):
    for action, key in (("left", "ENTER"), ("right", "DOWN")):
        by_key(session, *["key_bindings"] * (action == "left"), f"bind:{action}")
        press(session, key)
    by_key(session, "go_back", "go_back", "quit")
    assert session.finished


def test_a_button_leaves_the_keys_alone_and_an_action_with_a_key_to_spare_gets_no_other():
    controls = {"jump": ("SPACE", "pad.a"), "up": ("UP", "W")}
    assert rebound(controls, "jump", "pad.x") == {"jump": ("pad.x", "SPACE"), "up": ("UP", "W")}
    assert rebound(controls, "jump", "W") == {"jump": ("W", "pad.a"), "up": ("UP",)}


def test_bindings_of_actions_and_keys_that_do_not_exist_are_passed_over():
    changes = {"jump": ("K", "ESCAPE"), "gone": ("G",), "tap": ("T",)}
    assert with_changes({"jump": ("SPACE",), "tap": ("mouse.left",)}, changes) == {
        "jump": ("K",),
        "tap": ("mouse.left",),
    }
