import random

import pytest

from ecs_games.algorithms.spatial_hash import overlapping


@pytest.mark.parametrize("seed", range(5))
def test_it_finds_what_testing_every_pair_finds(seed):
    dice, boxes = random.Random(seed), []
    for number in range(120):
        x, y = dice.randint(-40, 40) / 4, dice.randint(-40, 40) / 4
        boxes.append((number, x, y, x + dice.choice([0.25, 1, 2, 9]), y + dice.choice([0.25, 1, 2, 9])))
    expected = {
        (a[0], b[0])
        for a in boxes[:40]
        for b in boxes
        if a is not b and max(a[1], b[1]) < min(a[3], b[3]) and max(a[2], b[2]) < min(a[4], b[4])
    }
    assert expected
    assert set(overlapping(boxes[:40], boxes)) == expected


def test_boxes_that_share_only_a_side_do_not_overlap():
    assert list(overlapping([(1, 0, 0, 1, 1)], [(2, 1, 0, 2, 1), (3, 0, 1, 1, 2)])) == []
