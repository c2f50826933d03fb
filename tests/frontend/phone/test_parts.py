"""The parts that need neither a server nor a browser."""

import asyncio
import json
import socket

import pytest
from click.testing import CliRunner

from ecs_games.cli import serve
from ecs_games.errors import MachineError
from ecs_games.frontend.keeping import Preferences
from ecs_games.frontend.pages.pad import Button, Pad, design_pad
from ecs_games.frontend.pages.sharing import movable_seats
from ecs_games.frontend.phone import address, limits
from ecs_games.frontend.phone.lobby import Lobby
from ecs_games.frontend.phone.messages import HangUpError, Hello, read_message
from ecs_games.frontend.phone.profiles import Profiles
from ecs_games.frontend.phone.screen import Screen
from ecs_games.frontend.phone.server import Server
from ecs_games.frontend.sharpness import Sharpness
from ecs_games.runtime.loaded_game import LoadedGame
from tests.frontend.games import SIZE, start_session
from tests.machine import python


def pad_of(controls, on_hud=()):
    return design_pad(controls, on_hud, lambda text: text)


def test_the_pad_leaves_out_what_taps_drags_and_the_hud_give():
    controls = LoadedGame("maze").base.settings.controls
    arrows = {"up": "W", "down": "S", "left": "A", "right": "D"}
    assert pad_of(controls) == Pad(arrows, [Button("Jump", "SPACE"), Button("Run", "LSHIFT")])
    assert pad_of({"tap": ("mouse.left",), "undo": ("U",)}, {"undo"}) == Pad({}, [])


def test_any_other_action_of_the_first_seat_is_a_button_with_a_key_of_its_own():
    controls = {"up": ("UP",), "cast_spell": ("UP", "pad.x"), "turn_left": ("Q",), "p2.fire": ("F",)}
    assert pad_of(controls) == Pad({"up": "UP"}, [Button("Cast spell", "pad.x"), Button("Turn left", "Q")])


def test_a_browsers_id_is_32_small_hex_digits_or_nothing():
    def hello(**more):
        return read_message(json.dumps({"type": "hello", "ticket": None, "languages": [], **more}))

    assert hello().browser is None and hello(browser=None).browser is None
    assert hello(browser="0f" * 16).browser == "0f" * 16
    for wrong in ("", "0f" * 15, "0f" * 17, "0F" * 16, "0f" * 16 + "\n", "../" + "0" * 29, "\u0663" * 32, 7):
        with pytest.raises(HangUpError, match="malformed"):
            hello(browser=wrong)


def test_a_second_player_is_offered_only_where_someone_can_move_it():
    controls = {"left": ("LEFT",), "p2.left": ("A",), "p3.left": ("pad.left",), "p4.left": ("J",)}
    assert movable_seats(controls, turns=False, keyboard=False) == 1
    assert movable_seats(controls, turns=False, keyboard=True) == 2
    assert movable_seats({"tap": ("mouse.left",)}, turns=True, keyboard=False) is None


def test_only_so_many_browsers_have_saves_and_none_loses_its_own(game, saves_home, monkeypatch, capsys):
    monkeypatch.setattr(limits, "MOST_PROFILES", 2)
    loaded, browsers = LoadedGame(game), ["a" * 32, "b" * 32, "c" * 32, None]
    for keeper in list(map(Profiles(loaded).keeper, browsers)):
        keeper.set_preferences(Preferences(muted=True))
        keeper.close()
    assert capsys.readouterr().err.endswith(f"delete some of the folders in {saves_home / 'profiles'}\n")
    restarted = Profiles(loaded)
    assert [restarted.keeper(name).preferences.muted for name in reversed(browsers)] == [False, False, True, True]
    assert [path.parent.name for path in saves_home.glob("*/*")] == ["profiles"] * 2


def test_the_allowance_covers_a_burst_and_then_the_rate():
    allowance = limits.Allowance(now=0.0)
    assert all(allowance.take(0.0) for _ in range(limits.MESSAGE_BURST))
    assert sum(allowance.take(1.0) for _ in range(limits.MESSAGE_BURST)) == limits.MESSAGES_PER_SECOND


def test_a_smaller_frame_shows_the_same_and_leaves_picking_alone(opengl, game, monkeypatch):
    monkeypatch.setattr(Sharpness, "scale", 0.5)
    session, screen = start_session(game), Screen(opengl)
    session.reserved = 100
    scene, overlay = session.round.scene, session.overlay(SIZE)
    full, small = (screen.draw(scene, overlay, SIZE, moving) for moving in (False, True))
    screen.release()
    assert sum(abs(a - b) for a, b in zip(full.reduce(2).tobytes(), small.tobytes(), strict=True)) < 3 * 240 * 180 * 3
    assert scene.view.lens.size == SIZE and scene.view.insets[1] == 100


def test_the_game_left_longest_ago_makes_room(game, monkeypatch):
    monkeypatch.setattr(limits, "MOST_GAMES", 3)
    lobby = Lobby(lambda hello: start_session(game))

    def admit(ticket=None):
        return lobby.admit(Hello(type="hello", ticket=ticket, languages=[]))

    playing, recent, old = admit(), admit(), admit()
    asyncio.run(playing.chair.acquire())
    lobby.leave(old)
    lobby.leave(recent)
    admit()
    assert old.session.finished
    assert admit(recent.ticket) is recent and admit(playing.ticket) is playing


@pytest.mark.slow
def test_a_port_in_use_gets_a_clear_message(game):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = python("-m", "ecs_games", "serve", game, "--port", port)
    assert result.returncode == 1
    assert result.stderr.startswith(f"port {port} is in use\nchoose another with --port")


@pytest.mark.parametrize("charset", ["utf-8", "cp1252"])
def test_lan_listens_on_the_networks_address_and_prints_a_qr_code(opengl, game, monkeypatch, charset):
    asked = []
    monkeypatch.setattr(address, "lan_address", lambda: "192.0.2.7")
    monkeypatch.setattr(address, "listen", lambda *at: asked.append(at) or socket.create_server(("127.0.0.1", 0)))
    monkeypatch.setattr(Server, "run", lambda server: None)
    plain, lan = (CliRunner(charset).invoke(serve.command, [str(game), *flag]).stdout for flag in ([], ["--lan"]))
    assert asked == [("127.0.0.1", 8765), ("192.0.2.7", 8765)]
    assert len(plain.splitlines()) == 1 and len(lan.splitlines()) > 15
    assert plain.split("/")[3] != lan.split("/")[3]


def test_the_networks_address_is_never_loopback(monkeypatch):
    monkeypatch.setattr(address, "_routed_addresses", lambda: ["0.0.0.0"])
    monkeypatch.setattr(address, "_named_addresses", lambda: ["127.0.1.1", "192.0.2.7"])
    assert address.lan_address() == "192.0.2.7"
    monkeypatch.setattr(address, "_named_addresses", lambda: ["127.0.1.1"])
    with pytest.raises(MachineError, match="no network"):
        address.lan_address()
