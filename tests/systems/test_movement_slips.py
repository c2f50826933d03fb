"""A newcomer's slips in the parts of movement, and what `check` says of each."""

import pytest

from ecs_games.errors import Report
from tests.expressions.plays import after, counters, failure, start

ROWS = ".... .... .x.@ ####"
AT_THE_EDGE = "rules: [{when: {bumped: edge}, do: win}]"


def level(parts, more=""):
    return f"camera: {{view: side}}\nlegend: {{x: x}}\ntemplates: {{x: {{{parts}}}}}\n{more}"


def problems(parts, more=""):
    start(ROWS, level(parts, more), report=(report := Report()))
    return report.problems


@pytest.mark.parametrize(
    ("parts", "cause", "remedy"),
    [
        ("Tile: {one_way: true}", "one_way does nothing", "solid: true"),
        ("Hitbox: {}, Bullet: {}, Bounce: {}", "does not Bounce", "in place of Bullet"),
        ("Platform: {}, Path: {speed: 2}", "no points", "points: [[4, 0]]"),
        ("Tile: {solid: true}, Path: {points: [[1, 0]]}", "Path does nothing", "Platform"),
        ("Hitbox: {}, Gravity: {}, Path: {points: [[0, -2]]}", "only left and right", "Gravity: null"),
        ("Hitbox: {}, Gravity: {}, rules: [{when: bumped, do: kill}]", '"kill" does nothing', "Health"),
        ("Hitbox: {}, rules: [{when: start, do: {damage: 1}}]", '"damage" does nothing', "Health"),
        (f"Hitbox: {{}}, Velocity: {{}}, Wrap: {{}}, {AT_THE_EDGE}", "wraps at every edge", "y: false"),
        (f"Hitbox: {{}}, Path: {{points: [[1, 0]]}}, {AT_THE_EDGE}", "passes through walls", 'add "Velocity'),
        (f"Hitbox: {{}}, {AT_THE_EDGE}", "does not move", "give it Velocity"),
    ],
)
def test_a_slip_gets_one_warning(parts, cause, remedy):
    [problem] = problems(parts)
    assert problem.warning and cause in problem.message and remedy in problem.remedy


@pytest.mark.parametrize(
    ("parts", "more"),
    [
        ("Tile: {solid: true, one_way: true}", ""),
        ("Hitbox: {}, Gravity: {}, Path: {points: [[1, 0]]}", ""),
        ("Path: {}", "rules: {when: start, do: {change: {target: x, Path: {points: [[1, 0]]}}}}"),
        ("rules: [{when: start, do: kill}]", "rules: {when: start, do: {give: {to: x, Health: {}}}}"),
        ("rules: [{when: start, do: [{become: hero}, kill]}]", ""),
        ("Health: {}, rules: [{when: start, do: kill}]", ""),
        (f"Hitbox: {{}}, Velocity: {{}}, Wrap: {{y: false}}, {AT_THE_EDGE}", ""),
        (f"Hitbox: {{}}, Velocity: {{}}, Path: {{points: [[1, 0]]}}, {AT_THE_EDGE}", ""),
    ],
)
def test_what_works_gets_none(parts, more):
    assert problems(parts, more) == []


@pytest.mark.parametrize(
    ("parts", "remedy"),
    [
        ("Hitbox: {}, rules: [{when: {touched: edge}, do: win}]", '"bumped"'),
        ("Solid: {one_way: true}", "Platform: {one_way: true}"),
        ("rules: [{when: tick, do: win}]", "every: 0.01"),
        ("Hitbox: {size: [2, 0.5]}", "[x, y, z]"),
    ],
)
def test_a_mistake_says_what_to_write(parts, remedy):
    assert remedy in failure(ROWS, level(parts)).remedy


def test_the_rule_that_is_advised_for_each_tick_runs_in_each():
    assert counters(after("wait*7", "@", "rules: {when: {every: 0.01}, do: {add: {n: 1}}}")) == (7, 0)
