import math
import random

import pytest

from ecs_games.algorithms.scatter import Scatter, distance_to_nearest
from ecs_games.algorithms.torus import FLAT, Torus


def points(count, seed=0):
    chance = random.Random(seed)
    return [(chance.randrange(120) / 4, chance.randrange(80) / 4) for _ in range(count)]


@pytest.mark.parametrize("torus", [FLAT, Torus(30, 0), Torus(30, 20)])
@pytest.mark.parametrize(("rx", "ry"), [(0, 0), (4, 0.5), (3, 6), (math.inf, math.inf)])
def test_it_finds_in_order_what_a_look_at_every_point_finds(torus, rx, ry):
    spots = points(100)
    scatter = Scatter([(x, y, index) for index, (x, y) in enumerate(spots)], torus)
    for x, y in spots[:30]:
        offsets = [torus.shortest(its_x - x, its_y - y) for its_x, its_y in spots]
        inside = [index for index, (dx, dy) in enumerate(offsets) if abs(dx) <= rx and abs(dy) <= ry]
        assert scatter.around(x, y, rx, ry) == inside


@pytest.mark.parametrize("count", [0, 1, 5, 200])
def test_the_distance_is_that_to_the_very_nearest(count):
    spots = points(count)
    scatter = Scatter((*spot, spot) for spot in spots)
    for place in points(30, seed=1):
        assert distance_to_nearest(scatter, place) == min((math.dist(place, to) for to in spots), default=math.inf)
