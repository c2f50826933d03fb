"""Plays that are under way, and how to tell that two of them are the same."""

import json
import random

import ecs_games
from ecs_games.components import Turns
from ecs_games.loading.folder import shipped_games
from tests.helpers import shipped

GAMES = sorted(shipped_games())
SMALL = {
    "blob-wars": {"level": "small", "players": 2},
    "coins": {"level": "first"},
    "crates": {"level": "corner"},
    "ladders": {"level": "arena"},
    "maze": {"level": "tutorial"},
    "outbreak": {"level": "spill"},
}
GIFTS = """
map: ["#######", "#P....#", "#######"]
legend: {P: hero}
templates:
  hero: {Seat: {}, Walk: {speed: 1}, Hitbox: {size: 0.5}}
  frog: {Seat: {}, Walk: {speed: 2}, Hitbox: {size: 0.5}, Health: {}}
timers: {lend: 0.05, change: 0.5}
rules:
  - when: {timer_ended: lend}
    do: {give: {to: hero, tag: fast, Walk: {speed: 3}, Jump: {}, seconds: 0.2}}
  - when: {timer_ended: change}
    do: {become: {target: hero, template: frog}}
"""


def game_of(play):
    """Loaded afresh, as another process would."""
    return ecs_games.load(play._simulation.origin.game.path)


def through_json(data, **options):
    return json.loads(json.dumps(data, allow_nan=False, **options))


def wander(play, steps, seed=0):
    """Play at random, and return the events."""
    dice, events = random.Random(seed), []
    for _ in range(steps):
        if moves := play.moves():
            events += play.step("undo" if dice.random() < 0.2 else dice.choice(moves))
        elif play.state()["outcome"] is None and not play.world.has(1, Turns):
            events += play.run(f"{dice.choice(play._simulation.actions)}*{dice.randint(1, 9)}")
    return events


def under_way(name, steps=8):
    play = shipped(name).start(seed=3, **SMALL.get(name, {}))
    wander(play, steps)
    return play


def assert_same_future(play, twin, steps=8):
    assert (twin.digest(), twin.state(), twin.moves()) == (play.digest(), play.state(), play.moves())
    assert wander(twin, steps, seed=1) == wander(play, steps, seed=1)
    assert (twin.digest(), twin.state()) == (play.digest(), play.state())
    assert twin.save() == play.save()
