"""What must hold in Ladders on any map, with any input, at any speed."""

import json
import os
import random
import subprocess
import sys
from math import floor

import pytest

from ecs_games.components import Footing, Position
from tests.helpers import ladders, shipped
from tests.slow import slow_after

KEYS = ("left", "right", "up", "down", "fire")
WIDTH, HEIGHT = 9, 8


def random_game(seed):
    dice = random.Random(seed)
    rows = [dice.choices(".#H_UX", [8, 2, 4, 1, 1, 1], k=WIDTH) for _ in range(HEIGHT)]
    free = [(column, row) for row in range(HEIGHT) for column in range(WIDTH) if rows[row][column] in ".H"]
    overrides = {
        "player.Walk.speed": dice.choice([0, 4, 4, dice.uniform(1, 70), 1000, 10_000]),
        "player.Climb.speed": dice.choice([0, 3, 3, dice.uniform(1, 70), 1000, 10_000]),
        "player.Gravity.acceleration": dice.choice([0, 25, 25, dice.uniform(1, 900), 1e6]),
        "player.Walk.air_control": dice.choice([0, 0, 1]),
        "bullet.Bullet.speed": dice.choice([6, 10_000]),
    }
    return ladders(" ".join(map("".join, rows)), *dice.sample(free, 3), seed=seed, overrides=overrides), rows


def random_steps(seed, ticks, players=3):
    dice, steps = random.Random(seed), []
    while len(steps) < ticks:
        held = [f"p{seat + 1}.{key}" for seat in range(players) for key in KEYS if dice.random() < 0.3]
        steps += ["+".join(held) or "wait"] * dice.choice([1, 3, 8, 25])
    return steps[:ticks]


def tiles_in(rows, left, top, right, bottom):
    columns = range(floor(left + 1e-5), floor(right - 1e-5) + 1)
    return {
        rows[row][column] if 0 <= row < HEIGHT and 0 <= column < WIDTH else "#"
        for row in range(floor(top + 1e-5), floor(bottom - 1e-5) + 1)
        for column in columns
    }


@pytest.mark.parametrize("seed", slow_after(3, range(40)))
def test_bodies_stay_on_the_map_out_of_walls_and_held_by_what_their_footing_says(seed):
    play, rows = random_game(seed)
    for step in random_steps(seed, 300):
        play.run(step)
        for _, at, footing in play.world.query(Position, Footing):
            left, top, right, feet = at.x - 0.5, at.y - 0.5, at.x + 0.5, at.y + 0.5
            assert "#" not in tiles_in(rows, left, top, right, feet)
            if footing.state == "ground":
                assert feet == pytest.approx(round(feet))
                assert tiles_in(rows, left, feet, right, feet + 1) & set("#_UX")
            if footing.state == "ladder":
                assert at.x % 1 == 0.5
                assert tiles_in(rows, left, top, right, feet + 0.001) & set("H_UX")


@pytest.mark.parametrize("seed", slow_after(2, range(6)))
def test_a_restored_snapshot_repeats_the_same_future(seed):
    play = random_game(seed)[0] if seed % 2 else shipped("ladders").start(seed=seed)
    steps = random_steps(seed, 500, players=1)
    play.run(" ".join(steps[:200]))
    saved, before = play.snapshot(), play.state()
    future = play.run(" ".join(steps[200:])), play.state()
    play.restore(saved)
    play.run("left+fire*40")
    play.restore(saved)
    assert play.state() == before
    assert (play.run(" ".join(steps[200:])), play.state()) == future


@pytest.mark.slow
@pytest.mark.parametrize("hash_seed", slow_after(1, ["1", "2"]))
def test_the_same_seed_and_input_give_the_same_game_in_another_process(hash_seed):
    code = (
        "import ecs_games, json; play = ecs_games.load('ladders').start(seed=5);"
        "print(json.dumps([play.run(input()), play.state()]))"
    )
    script, environment = " ".join(random_steps(5, 900, players=1)), os.environ | {"PYTHONHASHSEED": hash_seed}
    output = subprocess.check_output([sys.executable, "-c", code], input=script, env=environment, text=True)
    play = shipped("ladders").start(seed=5)
    assert json.loads(output) == [play.run(script), play.state()]
