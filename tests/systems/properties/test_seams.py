"""Nothing catches on the seam between two tiles or platforms."""

import itertools

import pytest

from ecs_games.components import Footing
from tests.systems.properties.oracle import SLACK, Rect, between
from tests.systems.properties.trials import over_seeds, run_trials

SIZE, FACE = 14, 7
"""The map is a square, with the surface across its middle."""
SURFACES = {"floor": (1, 1), "ceiling": (1, -1), "right wall": (0, 1), "left wall": (0, -1)}
KEYS = {(0, 1): "right", (0, -1): "left", (1, 1): "down", (1, -1): "up"}


def lay_surface(trial, axis, sign):
    """Returns what each tile's length of it is made of. A length of platform is cut in two at any place."""
    kinds = [
        "#",
        "solid",
        "platform",
        "platform",
        *(["=", "one-way"] if (axis, sign) == (1, 1) and trial.side_view else []),
    ]
    run, line = [trial.one_of(*kinds) for _ in range(SIZE)], FACE if sign > 0 else FACE - 1
    trial.draw(SIZE, SIZE, lambda *at: run[at[1 - axis]] if at[axis] == line and len(run[at[1 - axis]]) == 1 else ".")

    def rect(start, end, thickness):
        low, high = sorted((FACE, FACE + sign * thickness))
        return between(start, low, end, high) if axis else between(low, start, high, end)

    for index, kind in enumerate(run):
        cut = index + trial.number(0.1, 0.9)
        if kind == "solid":
            trial.put(f"solid{index}", rect(index, index + 1, 1), Solid={})
        elif kind == "one-way":
            trial.put(f"shelf{index}", rect(index, index + 1, 0.3), Platform={"one_way": True})
        elif kind == "platform":
            trial.put(f"first{index}", rect(index, cut, trial.number(0.1, 1.7)), **trial.solid_platform())
            trial.put(f"second{index}", rect(cut, index + 1, trial.number(0.1, 1.7)), **trial.solid_platform())
    return run


def slide(trial):
    surface = trial.in_turn("floor", "ceiling", "floor", "right wall", "left wall")
    (axis, sign), onward = SURFACES[surface], trial.one_of(1, -1)
    run, falls = lay_surface(trial, axis, sign), trial.side_view and surface == "floor"
    size, speed = (
        (trial.number(0.1, 1.6), trial.number(0.1, 1.6)),
        trial.one_of(trial.number(6, 15), trial.number(15, 90)),
    )
    place = [FACE - onward * 6] * 2
    place[axis] = FACE - sign * size[axis] / 2
    legs = {"Walk": {"speed": speed, "air_control": 1}, "Seat": {}}
    trial.put("body", Rect(*place, *size), **legs, **({"Gravity": {}} if falls else {}))
    trial.await_events("bumped")
    trial.start()
    # It presses into the surface all the way: by its weight, or else by going diagonally.
    keys = KEYS[1 - axis, onward] if falls else f"{KEYS[1 - axis, onward]}+{KEYS[axis, sign]}"
    stride = onward * speed / 60 / (1 if falls else 2**0.5)
    for _ in range(min(60, int(11 / abs(stride)))):
        events, body = trial.step(keys), trial.rects()["body"]
        place[1 - axis] += stride
        assert list(body[:2]) == pytest.approx(place, abs=SLACK)
        assert not [event for event in events if event["type"] == "landed" or event.get("dx" if axis else "dy")]
        assert not falls or trial.part("body", Footing).state == "ground"
    low, high = sorted((FACE - onward * 6, int(place[1 - axis])))
    return {surface, *(["walked"] * falls), *map(frozenset, itertools.pairwise(run[low : high + 1]))}


@over_seeds(10)
def test_a_body_slides_along_a_patched_surface_at_an_even_pace(seeds):
    seams = [("#",), ("platform",), ("#", "platform"), ("solid", "platform"), ("#", "solid"), ("=", "platform")]
    run_trials(slide, seeds, *SURFACES, "walked", *map(frozenset, seams))
