"""The server's guards, through plain HTTP and WebSocket clients."""

import contextlib
import http.client
import io
import json
import signal
import socket
import time
import wave
from urllib.parse import urlsplit

import numpy as np
import pytest
import soundfile
from websockets.exceptions import ConnectionClosed, InvalidStatus

from ecs_games.frontend.phone import limits
from ecs_games.frontend.phone.messages import Ending
from tests.frontend.games import write_game
from tests.frontend.phone.rig import Served
from tests.frontend.phone.sockets import Caller, open_socket
from tests.machine import DEADLINE, wait_for

FAULTS = """
from ecs_games.frontend.phone import limits
from ecs_games.frontend.session import Session

def register(registry):
    limits.STALL_SECONDS = 0
    Session.look = lambda *arguments: 1 / 0
"""


@pytest.fixture(scope="module")
def served(opengl, tmp_path_factory):
    folder = tmp_path_factory.mktemp("guards")
    game = write_game(folder / "corridor")
    with Served(folder, game, "--level", game / "open.yaml", "--seed", 5) as started:
        yield started
        assert started.stop() == 130
        assert "Traceback" not in started.stderr


@pytest.fixture
def join(served):
    with contextlib.ExitStack() as stack:
        yield lambda **options: Caller(stack.enter_context(open_socket(served)), **options)


def get(served, path, **headers):
    parts = urlsplit(served.address)
    with contextlib.closing(http.client.HTTPConnection(parts.netloc, timeout=DEADLINE)) as line:
        line.request("GET", path.replace("/TOKEN/", parts.path), headers=headers)
        response = line.getresponse()
        return response.status, response.read()


def test_it_listens_on_loopback(served):
    assert urlsplit(served.address).hostname == "127.0.0.1"


@pytest.mark.parametrize("path", ["/", "/page.html", "/sounds/0", "/wrong/", "/wrong/sounds/0", "/%C5%BC/", "//"])
def test_nothing_is_served_without_the_token(served, path):
    assert get(served, path)[0] == 403


def test_the_page_and_the_sounds_are_served(served, join):
    guest = join()
    guest.look()
    assert get(served, "/TOKEN/")[1].startswith(b"<!doctype html>")
    assert guest.news["music"] in guest.news["sounds"]
    assert {get(served, f"/TOKEN/{sound}")[1][:4] for sound in guest.news["sounds"]} == {b"RIFF"}


@pytest.mark.parametrize(
    "path", ["game.yaml", "sounds/", "sounds/99", "sounds/tune.wav", "sounds/../game.yaml", "sounds/%2e%2e/game.yaml"]
)
def test_no_other_file_is(served, path):
    assert get(served, f"/TOKEN/{path}")[0] == 404


def test_another_host_name_is_refused(served):
    assert get(served, "/TOKEN/", Host="elsewhere.invalid")[0] == 403


@pytest.mark.parametrize(
    "options", [{"origin": None}, {"origin": "http://elsewhere.invalid"}, {"origin": "null"}, {"path": "/wrong/play"}]
)
def test_the_socket_needs_the_token_and_the_pages_origin(served, options):
    with pytest.raises(InvalidStatus, match="403"), open_socket(served, **options):
        pass


def test_a_malformed_message_drops_that_client_only(join):
    bystander = join()
    bystander.look()
    for message in [
        "{",
        "[]",
        "[" * 1000,
        b"binary",
        '{"type": "other"}',
        '{"type": "tap", "x": NaN, "y": 0}',
        '{"type": "tap", "x": "0", "y": 0}',
        '{"type": "tap", "x": 2, "y": 0}',
        '{"type": "look", "right": 1e999, "up": 0}',
        '{"type": "shown"}',
        '{"type": "hello", "ticket": null, "languages": []}',
    ]:
        guest = join()
        guest.line.send(message)
        assert guest.ending() == (Ending.REFUSED, 0), message
    bystander.watch(3)


@pytest.mark.slow
def test_a_long_message_and_a_flood_are_refused(join):
    wordy, hasty = join(), join()
    wordy.line.send(" " * (limits.MESSAGE_BYTES + 1))
    assert wordy.ending()[0] == 1009
    with contextlib.suppress(ConnectionClosed):
        for _ in range(limits.MESSAGE_BURST * 20):
            hasty.send("blur")
    assert hasty.ending()[0] == Ending.REFUSED


@pytest.mark.parametrize("width, height", [(20_000, 20_000), (20_000, 1), (0, 0)])
def test_a_frame_keeps_within_its_limits(join, width, height):
    frame = join().look(width=width, height=height, density=50)
    assert frame.width * frame.height <= limits.FRAME_PIXELS
    assert limits.SHORTEST_SIDE <= min(frame.size) <= max(frame.size) <= limits.LONGEST_SIDE


def test_a_slow_client_gets_no_backlog_and_holds_nobody_up(join):
    slow, quick = join(), join()
    slow.look()
    quick.look()
    quick.watch(10)
    slow.line.send("end")
    assert slow.ending()[1] == limits.FRAMES_IN_FLIGHT - 1


def test_a_client_too_many_is_turned_away_but_one_that_returns_is_not(served, join):
    guests = [join() for _ in range(limits.MOST_CLIENTS)]
    for guest in guests:
        guest.news = json.loads(guest.line.recv(DEADLINE))
    assert join().ending()[0] == Ending.FULL
    back = join(ticket=guests[0].news["ticket"])
    back.look()
    assert back.news["ticket"] == guests[0].news["ticket"]
    assert guests[0].ending()[0] == Ending.REPLACED


def test_sockets_that_never_greet_are_limited_too(served):
    with contextlib.ExitStack() as stack, pytest.raises(InvalidStatus, match="503"):
        for _ in range(limits.MOST_SOCKETS * 2):
            stack.enter_context(open_socket(served))


def test_a_game_stands_still_while_its_browser_is_away(served, join):
    guest, number = join(), served.games + 1
    guest.look()
    guest.send("key", name="LEFT", down=True)
    wait_for(lambda: guest.watch(1) or served.now(number).state["tick"])
    guest.send("blur")
    wait_for(lambda: guest.watch(1) or guest.news["paused"])
    guest.line.close()
    left = served.now(number)

    other = join()
    other.look()
    other.watch(5)
    back = join(ticket=guest.news["ticket"])
    back.look()
    assert back.news["paused"]
    assert served.now(number).state == left.state
    assert served.now(number).state["seed"] == served.now(number + 1).state["seed"] == 5


@pytest.mark.slow
def test_a_stalled_game_pauses_and_a_broken_one_ends_alone(serve, game, tmp_path):
    (tmp_path / "faults.py").write_text(FAULTS)
    served = serve(game, "--level", game / "open.yaml", "--plugin", tmp_path / "faults.py")
    with open_socket(served) as first, open_socket(served) as second:
        stalled, broken = Caller(first), Caller(second)
        stalled.look()
        stalled.send("key", name="LEFT", down=True)
        broken.look()
        broken.send("look", right=1, up=1)
        assert broken.ending()[0] == Ending.FAILED
        assert "ZeroDivisionError" in served.stderr
        wait_for(lambda: time.sleep(0.2) or stalled.watch(1) or stalled.news["paused"])


@pytest.mark.slow
def test_a_server_that_a_script_started_in_the_background_can_be_interrupted(serve):
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        started = serve("crates")
    finally:
        signal.signal(signal.SIGINT, before)
    assert started.stop() == 130


@pytest.mark.slow
def test_ctrl_c_does_not_wait_for_a_spare_connection_that_says_nothing(serve, tmp_path):
    patient = "from ecs_games.frontend.phone import limits\ndef register(registry): limits.GREETING_SECONDS = 3600"
    (tmp_path / "patient.py").write_text(patient)
    served = serve("crates", "--plugin", tmp_path / "patient.py")
    address = urlsplit(served.address)
    with socket.create_connection((address.hostname, address.port)):
        assert get(served, "/TOKEN/")[0] == 200, "so the earlier connection has been accepted too"
        assert served.stop() == 130
    assert "Traceback" not in served.stderr


@pytest.mark.slow
def test_a_sound_of_any_format_is_served_as_plain_stereo(serve, tmp_path):
    game = write_game(tmp_path / "game")
    soundfile.write(game / "sounds/a.flac", np.outer(np.full(100, 0.5), [0, 0, 1, 0, 0, 0]), 8000)
    (game / "game.yaml").write_text((game / "game.yaml").read_text("utf-8").replace("tune.wav", "a.flac"), "utf-8")
    served = serve(game)
    with open_socket(served) as line:
        guest = Caller(line)
        guest.look()
        assert guest.news["music"] in guest.news["sounds"]
        address = f"/TOKEN/{guest.news['music']}"
    with wave.open(io.BytesIO(get(served, address)[1])) as sound:
        assert sound.getparams()[:4] == (2, 2, 8000, 100)
        assert np.frombuffer(sound.readframes(100), "<i2") / 32767 == pytest.approx(0.354, abs=0.001)
    (game / "sounds/a.flac").write_text("not a sound")
    assert get(served, address)[0] == 404
