"""A ball never sticks, tunnels, changes speed or ploughs through two bricks."""

import math

import pytest

from ecs_games.components import Velocity
from tests.systems.properties.oracle import SLACK, Rect, between, edges, has_a_clear_way, tiles
from tests.systems.properties.trials import over_seeds, run_trials

WIDTH, HEIGHT = 10, 9
FACES = {"left": (0, -1), "right": (0, 1), "top": (1, -1), "bottom": (1, 1)}


def build_court(trial):
    """Rows of bricks, above a thin bar and some walls, with room for the ball all along the bottom."""
    trial.draw(WIDTH, HEIGHT, lambda x, y: "#" if y == 5 and x % 3 == 0 and trial.chance(0.7) else ".")
    exact = trial.in_turn(True, False)
    width, height = (trial.one_of(1.25, 2, 2.5), trial.number(0.1, 1)) if exact else (1, 1)
    for row in range(3):
        for column in range(round(WIDTH / width)):
            rect = between(column * width, 1 + row * height, (column + 1) * width, 1 + (row + 1) * height)
            if trial.chance(0.9 if exact else 0.6):
                parts = trial.solid_platform() if exact else {"Solid": {}}
                trial.put(f"brick{row}_{column}", rect, Tags=["brick"], **parts)
    trial.put("bar", Rect(trial.number(2, 8), 4.5, 1.5, 0.05), **trial.solid_platform())
    size, speed = trial.number(0.1, 0.9), trial.one_of(trial.number(15, 30), trial.number(30, 200))
    angle = math.radians(trial.one_of(45, 135, trial.number(20, 80), trial.number(100, 160)))
    velocity = {"x": speed * math.cos(angle), "y": -speed * math.sin(angle)}
    trial.put("ball", Rect(trial.number(1, 9), 7.5, size, size), Velocity=velocity, Bounce={})
    trial.rule({"bumped": ["ball", "brick"]}, {"remove": "other"})


def bounce(trial):
    build_court(trial)
    trial.start()
    velocity, fixed = trial.part("ball", Velocity), tiles(trial.rows) + edges(trial.rows)
    speeds, names, seen = (
        (abs(velocity.x), abs(velocity.y)),
        {number: name for name, number in trial.ids().items()},
        set(),
    )
    rects, still = trial.rects(), 0
    for _ in range(90):
        before, went = rects, (velocity.x, velocity.y)
        events, rects = trial.step(), trial.rects()
        start, ball = before.pop("ball"), rects["ball"]
        assert (abs(velocity.x), abs(velocity.y)) == pytest.approx(speeds)
        assert has_a_clear_way(start, ball, [*fixed, *before.values()]), (start, ball)
        still = still + 1 if ball == start else 0
        assert still < 2, "it is stuck"
        bumps = [event for event in events if event["type"] == "bumped"]
        for axis, now in enumerate((velocity.x, velocity.y)):
            met = [event for event in bumps if FACES[event["side"]][0] == axis]
            assert bool(met) == (now * went[axis] < 0), "it turns back just when it bumps"
            assert met or ball[axis] - start[axis] == pytest.approx(went[axis] / 60, abs=SLACK)
            bricks = [before[names[event["other"]]] for event in met if "other" in event]
            for brick in bricks:
                assert FACES[met[0]["side"]][1] * went[axis] > 0
                assert abs(ball.shared(brick, axis)) < SLACK and start.spanning(ball).shared(brick, 1 - axis) > 0
            seen.update(["two at once"] * (len(bricks) > 1))
        broken = before.keys() - rects.keys()
        assert broken == {names[event["other"]] for event in bumps if "other" in event} - {"bar"}
        seen.update(["a brick"] * len(broken), ["a corner"] * (len({event["side"] for event in bumps}) > 1))
        seen.update(["faster than a brick is thick"] * bool(broken and speeds[1] / 60 > 1 + ball.height))
    return seen


@over_seeds(6)
def test_a_ball_bounces_cleanly(seeds):
    run_trials(bounce, seeds, "a brick", "two at once", "a corner", "faster than a brick is thick")
