"""A rider neither jitters, sinks nor is left behind."""

import math

import pytest

from ecs_games.components import Footing
from tests.systems.properties.oracle import SLACK, Rect
from tests.systems.properties.trials import over_seeds, run_trials

WIDTH, HEIGHT = 25, 25
WAYS = {"up": (0, -1), "down": (0, 1), "sideways": (-1, 0), "diagonally": (1, 1), "slanting": (1, -0.4)}
LOADS = ("alone", "stacked", "on two", "wrapping")


def on_top(trial, under, width, height):
    """From above, that is with its centre on it."""
    reach = (under.width + width * trial.side_view) / 2 - 0.05
    x = under.x + trial.dice.uniform(-reach, reach)
    y = under.low(1) - height / 2 if trial.side_view else under.y + trial.dice.uniform(-0.4, 0.4) * under.height
    return Rect(x, y, width, height)


def drive(trial, way, wraps):
    speed, far = trial.one_of(trial.number(0.5, 6), trial.number(6, 40)), trial.number(0.5, 5)
    if wraps:
        return {"Velocity": {"x": way[0] * (speed + 15), "y": way[1] * (speed + 15)}, "Wrap": {}}
    path = {"points": [[way[0] * far, way[1] * far]], "speed": speed, "pause": trial.one_of(0, 0.1)}
    return trial.one_of({"Path": path}, {"Path": path, "Velocity": {}})


def ride(trial):
    trial.draw(WIDTH, HEIGHT)
    way, load = trial.in_turn(*WAYS), trial.in_turn(*LOADS)
    wrap = {"Wrap": {}} if load == "wrapping" else {}
    moves = {"Platform": {"one_way": trial.side_view and trial.chance(0.5)}, **drive(trial, WAYS[way], bool(wrap))}
    lift = Rect(trial.number(11, 13), trial.number(11, 13), trial.number(0.5, 3), trial.number(0.2, 1.5))
    # The pacer goes the same way with no load.
    things, under = [("lift", lift, moves), ("pacer", lift.at(lift.x, lift.y + 4), moves)], lift
    if load == "on two":
        things.append(("twin", lift.at(lift.x + lift.width, lift.y), moves))
        under = Rect(lift.high(0), lift.y, 0.11, lift.height)
    if load == "stacked" and not trial.side_view:
        things.append(("upper", lift._replace(width=lift.width + 1), moves))  # a raft carries no raft
    elif load == "stacked":
        under = on_top(trial, lift, trial.number(0.5, 2), trial.number(0.3, 1))
        things.append(("crate", under, {"Platform": {}, "Gravity": {}}))
    weightless = [{"Velocity": {}}, {"Velocity": {}, **trial.solid_platform()}]
    body = trial.one_of({"Gravity": {}}, {"Gravity": {}, "Walk": {}}, *([] if trial.side_view else weightless))
    things.append(("rider", on_top(trial, under, trial.number(0.2, 1.5), trial.number(0.2, 1.9)), body | wrap))
    trial.dice.shuffle(things)  # which of them is the older must not matter
    for name, rect, parts in things:
        trial.put(name, rect, **parts)
    trial.start()
    first, went = trial.rects(), 0.0
    for _ in range(70):
        before, events = trial.rects()["lift"], trial.step()
        now = trial.rects()
        went = max(went, math.dist(before[:2], now["lift"][:2]))
        for name, rect in now.items():
            for axis, length in enumerate((WIDTH, HEIGHT)):
                slip = rect[axis] - now["lift"][axis] - (first[name][axis] - first["lift"][axis])
                assert abs(math.remainder(slip, length)) < SLACK, (name, axis, slip)
        assert not trial.side_view or trial.part("rider", Footing).state == "ground"
        assert "landed" not in [event["type"] for event in events]
    assert went > 0
    return {way, (load if not wrap or went > WIDTH / 2 else None, trial.side_view)}


@over_seeds(12)
def test_a_rider_keeps_its_place_on_the_platform(seeds):
    run_trials(ride, seeds, *WAYS, *((load, view) for load in LOADS for view in (True, False)))


def straddle(trial):
    """One of the two goes up and down past the other, which is a still platform or a wall."""
    trial.side_view, trial.level["camera"] = True, {"view": "side"}
    beside_a_wall, height = trial.chance(0.5), trial.number(0.3, 1.5)
    trial.draw(12, 16, lambda x, y: "#" if beside_a_wall and (x, y) == (5, 8) else ".")
    lift = Rect(7, 8 + height / 2, 2, height)
    path = {"points": [[0, -trial.number(0.5, 3)], [0, trial.number(0.5, 3)]], "speed": trial.number(4, 20)}
    things = [("lift", lift, {"Platform": {"one_way": trial.chance(0.5)}, "Path": path})]
    things.append(("rider", Rect(trial.number(5.7, 6.3), 7.5, 0.8, 1), {"Gravity": {}}))
    things += [] if beside_a_wall else [("ledge", Rect(5, 8.25, 2, 0.5), {"Platform": {}})]
    trial.dice.shuffle(things)
    for name, rect, parts in things:
        trial.put(name, rect, **parts)
    trial.start()
    start, seen = trial.rects()["rider"], []
    for _ in range(120):
        trial.step()
        rider, top = trial.rects()["rider"], trial.rects()["lift"].low(1)
        assert (rider.x, rider.high(1)) == pytest.approx((start.x, min(top, 8)), abs=SLACK)
        seen.append("lifted" if top < 8 else "set down")
    return {"picked up again"} if "lifted" in seen[seen.index("set down") :] else set()


@over_seeds(2)
def test_a_rider_astride_two_stands_on_the_higher(seeds):
    run_trials(straddle, seeds, "picked up again")
