import pytest

from ecs_games.algorithms.navigation import Graph, explore, shortest_way
from tests.helpers import grid


def side_view(rows, climbs=True):
    return Graph(grid(rows), falls=True, climbs=climbs, safe_drop=1)


def test_a_roamer_goes_four_ways_but_not_into_walls_holes_or_off_the_map():
    assert set(Graph(grid(".#. ..o ...")).neighbours((1, 1))) == {(0, 1), (1, 2)}
    assert Graph(grid(".")).neighbours((0, 0)) == []


@pytest.mark.parametrize(
    ("tile", "ways"), [("#", "left right up"), ("H", "up down"), ("_", "left right down"), ("U", "left right up")]
)
def test_the_tile_underfoot_decides_the_ways(tile, ways):
    cells = {"left": (0, 1), "right": (2, 1), "up": (1, 0), "down": (1, 2)}
    assert set(side_view(f"... .H. #{tile}#").neighbours((1, 1))) == {cells[way] for way in ways.split()}


def test_a_body_that_cannot_climb_ignores_ladders():
    assert side_view(". H X H", climbs=False).neighbours((0, 1)) == []


def test_a_safe_drop_is_a_one_way_street_and_a_fatal_one_no_way():
    graph = side_view("... .#. ..# #..")
    assert graph.neighbours((1, 0)) == [(2, 1)]
    assert (1, 0) not in graph.neighbours((2, 1))


def test_a_ladder_makes_any_drop_safe():
    assert side_view(".. #. .. .. .H .#").neighbours((0, 0)) == [(1, 3)]


def test_exploring_visits_each_tile_once_nearest_first():
    cells = list(explore(Graph(grid("... ...")).neighbours, (0, 0), {}))
    assert [sum(cell) for cell in cells] == [0, 1, 1, 2, 2, 3]


def test_the_shortest_way_leads_round_walls_to_the_nearest_goal():
    graph = Graph(grid(".#. ... ..."))
    assert shortest_way(graph.neighbours, (0, 0), {(2, 0), (2, 1)}) == ((0, 0), (0, 1), (1, 1), (2, 1))
    assert shortest_way(graph.neighbours, (0, 0), {(0, 0)}) == ((0, 0),)


def test_there_is_no_way_through_a_wall_or_past_the_budget():
    graph = Graph(grid("......#."))
    assert shortest_way(graph.neighbours, (0, 0), {(7, 0)}) is None
    assert shortest_way(graph.neighbours, (0, 0), {(5, 0)}, most_tiles=3) is None
