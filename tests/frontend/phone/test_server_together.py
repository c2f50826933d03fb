"""A shared match, and browsers that come back, through plain WebSocket clients."""

import contextlib
import json

import pytest
from click.testing import CliRunner
from websockets.exceptions import InvalidStatus

from ecs_games.cli.serve import command
from ecs_games.frontend.phone import limits
from ecs_games.frontend.phone.messages import Ending
from tests.frontend.phone.sockets import Caller, open_socket
from tests.machine import DEADLINE, wait_for

pytestmark = pytest.mark.slow

ANN, BOB = "a" * 32, "b" * 32
IMPATIENT = """
from ecs_games.frontend.phone import limits

def register(registry):
    limits.STALL_SECONDS = 1
"""


class Player(Caller):
    """`number` is that of its game in the server's reports."""

    def __init__(self, served, line, number=None, **hello):
        self.served, self.number = served, number or served.games + 1
        super().__init__(line, **hello)
        self.look()

    def until(self, condition=lambda seen: True):
        """It goes on showing frames, for as long as they come."""

        def check():
            with contextlib.suppress(TimeoutError):
                if isinstance(data := self.line.recv(0.05), str):
                    self.news |= json.loads(data)
                else:
                    self.send("shown")
            return condition(seen := self.served.now(self.number)) and seen

        return wait_for(check)

    def look(self):
        super().look(width=240, height=400)
        self.send("shown")

    def strike(self, *names):
        for name in names:
            self.send("key", name=name, down=True)
            self.send("key", name=name, down=False)

    def choose(self, name):
        x, y = self.until(lambda seen: name in seen.spots).spots[name]
        self.send("hover", x=x, y=y)
        self.strike("ENTER")


@pytest.fixture
def join():
    with contextlib.ExitStack() as stack:
        yield lambda served, **options: Player(served, stack.enter_context(open_socket(served)), **options)


def test_a_stalled_client_loses_its_seat_to_a_bot_and_holds_nobody_up(serve, join, game, tmp_path, saves_home):
    (tmp_path / "impatient.py").write_text(IMPATIENT)
    served = serve(game, "--together", "--level", "second", "--plugin", tmp_path / "impatient.py")
    slow, quick, watcher = join(served, browser=ANN), join(served, browser=BOB), join(served)
    assert quick.news["pad"]["arrows"] and not watcher.news["pad"]["arrows"]
    quick.strike("LEFT")
    tick = quick.until(lambda seen: seen.people == [2]).state["tick"]
    slow.strike("ESCAPE")
    quick.until(lambda seen: seen.state["tick"] > tick + 10)
    assert slow.until(lambda seen: 1 in seen.people).seat == 1

    quick.line.close()
    assert join(served, browser=BOB, number=quick.number).until().seat == 2
    assert join(served, browser=BOB).until().seat is None, "a second tab that shows is somebody else"
    assert served.stop() == 130 and "Traceback" not in served.stderr
    assert not saves_home.exists()


def test_the_guards_hold_and_no_message_names_a_seat(serve, join, game):
    served = serve(game, "--together", "--level", "second")
    host = join(served)
    for options in ({"origin": "http://elsewhere.invalid"}, {"path": "/wrong/play"}):
        with pytest.raises(InvalidStatus, match="403"), open_socket(served, **options):
            pass
    for message in ({"type": "key", "name": "LEFT", "down": True, "seat": 1}, {"type": "restart"}):
        other = join(served)
        other.line.send(json.dumps(message))
        assert other.ending()[0] == Ending.REFUSED
    with contextlib.ExitStack() as stack:
        for _ in range(limits.MOST_CLIENTS - 1):
            Caller(stack.enter_context(open_socket(served))).line.recv(DEADLINE)
        assert Caller(stack.enter_context(open_socket(served))).ending()[0] == Ending.FULL
    host.strike("LEFT")
    assert host.until(lambda seen: seen.state["tick"]).seat == 1


def test_after_a_restart_each_tab_of_a_browser_is_offered_its_game_with_its_settings(serve, join):
    served = serve("crates")
    tabs, states = [join(served, browser=ANN), join(served, browser=ANN)], []
    for tab, keys in zip(tabs, (["LEFT", "RIGHT", "UP"], ["DOWN", "UP", "RIGHT"]), strict=True):
        tab.strike(*keys, "ESCAPE")
        states.append(tab.until(lambda seen: seen.paused).state)
    assert states[0] != states[1]
    tabs[1].choose("settings")
    tabs[1].choose("language>")
    tabs[1].until(lambda seen: tabs[1].news["lang"] == "pl")
    served.stop()

    served = serve("crates")
    assert not join(served, browser=BOB).until().paused
    resumed = []
    for name in ("save:1", "save:2"):
        tab = join(served, browser=ANN)
        assert tab.news["lang"] == "pl"
        tab.choose("other_games")
        tab.choose(name)
        resumed.append(tab.until(lambda seen: not seen.paused).state["entities"])
    assert resumed == [state["entities"] for state in reversed(states)]


def test_a_phone_alone_is_not_offered_a_second_player(serve, join, game):
    phone = join(serve(game, "--level", "second"))
    phone.strike("ESCAPE")
    phone.choose("new_game")
    phone.choose("players>")
    phone.choose("start_game")
    assert phone.until(lambda seen: not seen.paused).people == []


def test_a_shared_game_needs_a_player(game):
    result = CliRunner().invoke(command, [str(game), "--together", "--players", "0"])
    assert result.exit_code == 2 and "a shared game needs at least one" in result.stderr
