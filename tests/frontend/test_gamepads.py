"""Raw values go into pyglet's own Controller, so that its signatures and signs are the ones tested."""

import pyglet
import pytest

from ecs_games.ecs import DT
from ecs_games.frontend.gamepads import Gamepads
from tests.frontend.games import start_session

pyglet.options.shadow_window = False
pytestmark = pytest.mark.usefixtures("opengl")  # importing pyglet.input loads the GL library

BUTTONS = ("a", "start", "leftshoulder")
STICKS = ("leftx", "lefty", "rightx", "righty")
FULL = 32767


class Pad:
    """A device as Linux reports it: sticks count rightward and downward, and so does the hat."""

    def __init__(self, busy=False):
        from pyglet.input import AbsoluteAxis, Button, Controller
        from pyglet.input.controller import Relation

        self.busy = busy
        self.controls = {name: Button(name) for name in BUTTONS}
        self.controls |= {name: AbsoluteAxis(name, -FULL, FULL) for name in STICKS}
        self.controls["righttrigger"] = AbsoluteAxis("righttrigger", 0, 255)
        self.controls |= {name: AbsoluteAxis(name, -1, 1, inverted=name == "hat_y") for name in ("hat_x", "hat_y")}
        mapping = {name: Relation("button", index) for index, name in enumerate(BUTTONS)}
        mapping |= {name: Relation("axis", index) for index, name in enumerate([*STICKS, "righttrigger"])}
        mapping |= {"dpup": Relation("hat0", 1), "dpright": Relation("hat0", 2)}
        self.controller = Controller(self, mapping)

    def get_controls(self):
        return list(self.controls.values())

    def open(self, window, exclusive):
        if self.busy:
            raise pyglet.input.DeviceOpenException("Device is already open.")
        self.busy = True

    def close(self):
        self.busy = False

    def set(self, **values):
        for name, value in values.items():
            self.controls[name].value = value


class Listener:
    """Stands in for a session."""

    def __init__(self):
        self.pads, self.held = 0, {}

    def key(self, name, value, pad):
        self.held = {key: level for key, level in (self.held | {(name, pad): value}).items() if level}

    def lose_focus(self):
        pass


@pytest.fixture
def plug_in(monkeypatch):
    """Starts watching with some pads already there, and gives the manager that announces the rest."""
    watchers = []

    def start(session, *pads):
        manager = pyglet.input.base.ControllerManager()
        manager.get_controllers = lambda: [pad.controller for pad in pads]
        monkeypatch.setattr("pyglet.input.ControllerManager", lambda: manager)
        watchers.append(Gamepads(session))
        return manager

    return start


@pytest.mark.parametrize(
    ("control", "value", "name"),
    [
        ("a", 1, "pad.a"),
        ("leftshoulder", 1, "pad.lb"),
        ("righttrigger", 255, "pad.rt"),
        ("leftx", -FULL, "pad.left"),
        ("leftx", FULL, "pad.right"),
        ("lefty", -FULL, "pad.up"),
        ("lefty", FULL, "pad.down"),
        ("rightx", FULL, "pad.look_right"),
        ("righty", -FULL, "pad.look_up"),
        ("hat_x", -1, "pad.left"),
        ("hat_y", -1, "pad.up"),
        ("hat_y", 1, "pad.down"),
    ],
)
def test_each_control_is_pressed_and_released_by_its_name(plug_in, control, value, name):
    session, pad = Listener(), Pad()
    plug_in(session, pad)
    pad.set(**{control: value})
    assert session.held == {(name, 0): 1}
    pad.set(**{control: 0})
    assert session.held == {}


def test_a_stick_has_a_dead_zone_and_then_grows(plug_in):
    session, pad = Listener(), Pad()
    plug_in(session, pad)
    pad.set(leftx=FULL * 0.15, lefty=FULL * -0.15)
    assert session.held == {}
    pad.set(leftx=FULL * 0.55)
    assert 0 < session.held["pad.right", 0] < 1


def test_a_drifting_stick_does_not_release_the_dpad(plug_in):
    session, pad = Listener(), Pad()
    plug_in(session, pad)
    pad.set(hat_x=1, leftx=100)
    assert session.held == {("pad.right", 0): 1}


def test_unplugging_lets_go_and_renumbers_the_rest(plug_in):
    session, first, second = Listener(), Pad(), Pad()
    manager = plug_in(session, first)
    manager.dispatch_event("on_connect", second.controller)
    first.set(a=1)
    second.set(start=1)
    assert (session.pads, session.held) == (2, {("pad.a", 0): 1, ("pad.start", 1): 1})
    manager.dispatch_event("on_disconnect", first.controller)
    second.set(hat_x=1)
    assert (session.pads, session.held) == (1, {("pad.right", 0): 1})


def test_a_pad_that_is_plugged_in_again_is_heard_once(plug_in):
    """Windows announces the same controller object each time."""
    session, first, second = Listener(), Pad(), Pad()
    manager = plug_in(session, first, second)
    manager.dispatch_event("on_disconnect", first.controller)
    manager.dispatch_event("on_connect", first.controller)
    first.set(a=1)
    assert session.held == {("pad.a", 1): 1}


def test_a_pad_that_will_not_open_is_left_out(plug_in):
    session = Listener()
    plug_in(session, Pad(busy=True), Pad())
    assert session.pads == 1


def raising(error):
    def fail(*_):
        raise error

    return fail


@pytest.mark.parametrize("error", [FileNotFoundError("/dev/input"), AttributeError("XInputGetState")], ids=repr)
@pytest.mark.parametrize("step", ["__init__", "get_controllers"])
def test_a_machine_whose_input_drivers_fail_has_no_pads(monkeypatch, step, error):
    manager = type("Manager", (pyglet.input.base.ControllerManager,), {step: raising(error)})
    monkeypatch.setattr("pyglet.input.ControllerManager", manager)
    session = Listener()
    Gamepads(session)
    assert session.pads == 0


def test_a_pad_may_fail_in_any_way_as_it_opens_or_closes(plug_in):
    session, unopened, unclosed = Listener(), Pad(), Pad()
    unopened.open = unclosed.close = raising(RuntimeError("the driver"))
    manager = plug_in(session, unopened, unclosed)
    manager.dispatch_event("on_disconnect", unopened.controller)
    assert session.pads == 1
    manager.dispatch_event("on_disconnect", unclosed.controller)
    assert session.pads == 0


def test_a_pad_plays_works_the_menu_and_pauses_when_unplugged(plug_in, game):
    session, pad = start_session(game), Pad()
    manager = plug_in(session, pad)
    pad.set(leftx=FULL)
    session.update(DT)
    assert session.round.simulation.state()["entities"][1]["Position"]["x"] > 4.5
    pad.set(leftx=0, start=1)
    assert session.paused
    pad.set(start=0, a=1)
    assert not session.paused
    manager.dispatch_event("on_disconnect", pad.controller)
    assert session.paused


def test_a_stick_that_trembles_at_full_tilt_moves_the_menu_once(plug_in, game):
    session, pad = start_session(game), Pad()
    plug_in(session, pad)
    pad.set(start=1)
    for tilt in (0.85, 0.78, 0.85, 0.78, 0.85):
        pad.set(lefty=-FULL * tilt)
    pad.set(a=1)
    assert session.finished
