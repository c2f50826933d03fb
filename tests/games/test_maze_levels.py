"""Generated levels, checked from their state alone and with no code of the generator's."""

import hashlib
import json
import math

import pytest

import ecs_games
from tests.games.drawn import named, tile
from tests.helpers import shipped
from tests.machine import ROOT
from tests.slow import slow_after, slow_rows_after

COLOURS = ("red", "blue", "green")


def steps_from(start, tiles):
    steps, queue = {start: 0}, [start]
    for x, y in queue:
        for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if near in tiles and near not in steps:
                steps[near] = steps[x, y] + 1
                queue.append(near)
    return steps


def check(state, width, height):
    """Returns how many loops it has."""
    rows = state["map"]
    assert (len(rows[0]), len(rows)) == (2 * width + 1, 2 * height + 1)
    assert set(rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)) == {"#"}
    floor = {(x, y) for y, row in enumerate(rows) for x, char in enumerate(row) if char != "#"}
    steps = steps_from((1, 1), floor)
    assert steps.keys() == floor >= {(x, y) for x in range(1, 2 * width, 2) for y in range(1, 2 * height, 2)}
    assert len(floor & set(map(tile, state["entities"]))) == len(state["entities"]) == 13

    (player,), (portal,) = named(state, "player"), named(state, "exit_portal")
    heading = math.radians(player["Heading"]["degrees"])
    assert player["Position"] == {"x": 1.5, "y": 1.5, "z": 0}
    assert (1 + round(math.cos(heading)), 1 + round(math.sin(heading))) in floor
    assert [steps[tile(enemy)] > 8 for enemy in named(state, "enemy")] == [True] * 5
    assert "Hidden" in portal

    doors, keys = ({colour: tile(*named(state, f"{colour}_{part}")) for colour in COLOURS} for part in ("door", "key"))
    for door in doors.values():
        assert tile(portal) not in steps_from((1, 1), floor - {door})
    while doors:
        reached = steps_from((1, 1), floor - set(doors.values()))
        opened = [doors.pop(colour) for colour in list(doors) if keys[colour] in reached]
        assert opened
    return sum(((x + 1, y) in floor) + ((x, y + 1) in floor) for x, y in floor) - len(floor) + 1


@pytest.mark.parametrize("seeds", slow_after(1, [range(20), range(20, 200)]), ids=str)
def test_the_default_level_can_always_be_won_has_loops_and_needs_every_door(seeds):
    for seed in seeds:
        assert check(shipped("maze").start(seed=seed).state(), 20, 20) > 0, seed


@pytest.mark.parametrize(
    ("width", "height", "loops", "seeds"),
    slow_rows_after(
        2, [(5, 5, 0.08, 15), (12, 3, 0.3, 10), (1, 20, 0.08, 5), (8, 8, 1, 10), (9, 7, 0, 10), (60, 60, 0.08, 1)]
    ),
)
def test_so_can_other_sizes(tmp_path, width, height, loops, seeds):
    text = (ROOT / "content/maze/levels/random.yaml").read_text("utf-8")
    level = tmp_path / "level.yaml"
    level.write_text(text.replace("[20, 20]", str([width, height])).replace("0.08", str(loops)), "utf-8")
    for seed in range(seeds):
        found = check(shipped("maze").start(level, seed=seed).state(), width, height)
        assert loops or not found


def test_each_launch_has_a_new_maze_and_a_seed_repeats_one():
    game = shipped("maze")
    first, second = game.start().state(), game.start().state()
    assert first["map"] != second["map"]
    assert game.start(seed=first["seed"]).state() == first


def test_what_the_generator_makes_of_a_seed_never_changes():
    """Recordings hold only the seed, so a different maze would spoil every one of them."""
    state = ecs_games.load("maze").start(seed=7).state()
    made = [state["map"], [(entity["template"], entity["Position"]) for entity in state["entities"]]]
    assert hashlib.sha256(json.dumps(made).encode()).hexdigest()[:16] == "032633e597f69b33"
