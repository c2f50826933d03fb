"""Plays a session as a person would."""

import pytest

from ecs_games.components.input import Seat
from ecs_games.components.space import Position
from ecs_games.ecs import DT, Clock
from tests.frontend.games import SIZE


def tick(session):
    return session.round.simulation.world.resource(Clock).tick


def x(session, seat=1):
    return session.round.simulation.world.query(Seat, Position)[seat - 1][2].x


def play(session, seconds, rate=60):
    for _ in range(round(seconds * rate)):
        session.update(1 / rate)


def press(session, *keys):
    for key in keys:
        session.key(key, 1)
        session.key(key, 0)


def buttons(session, size=SIZE):
    return {item.command: item for item in session.overlay(size) if item.command}


def offered(session):
    """The menu's items, on all its pages."""
    return [item.command for item in (session.screens[-1] if session.paused else session.ending).items()]


def tap(session, command, size=SIZE):
    item = buttons(session, size)[command]
    return session.tap(item.x + item.width / 2, item.y + item.height / 2)


def by_key(session, *commands, keys=("DOWN", "ENTER", "LEFT")):
    """A command that ends in < turns a setting back."""
    for command in commands:
        menu, wanted = session.screens[-1] if session.paused else session.ending, command.rstrip("<")
        press(session, *keys[:1] * ((offered(session).index(wanted) - menu.chosen) % len(offered(session))))
        press(session, keys[1] if command == wanted else keys[2])


def by_pad(session, *commands):
    by_key(session, *commands, keys=("pad.down", "pad.a", "pad.left"))


def by_pointer(session, *commands):
    for command in commands:
        if session.paused:
            play(session, 0.6, rate=10)
        assert tap(session, command)


def play_to_the_end(session, key):
    session.key(key, 1)
    for _ in range(600):
        session.update(DT)
        if session.round.simulation.over:
            return
    pytest.fail("the level did not end")


def walk(session, seconds=0.25):
    session.key("RIGHT", 1)
    play(session, seconds)
    session.key("RIGHT", 0)


def win(session, dawdling=0.0):
    """Until the ending's buttons show."""
    press(session, "Q")
    play(session, dawdling)
    play_to_the_end(session, "RIGHT")
    session.key("RIGHT", 0)
    play(session, 1.5, rate=10)
