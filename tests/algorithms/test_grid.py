import pytest

from ecs_games.algorithms.grid import EDGE, is_wall, span
from tests.helpers import FLAGS, grid


@pytest.mark.parametrize(
    ("low", "high", "covered"), [(1, 2, [1]), (1 - 1e-9, 2 + 1e-9, [1]), (0.9, 2.1, [0, 1, 2]), (-0.5, 0.5, [-1, 0])]
)
def test_a_span_leaves_out_what_it_only_touches(low, high, covered):
    assert list(span(low, high)) == covered


def test_only_a_solid_tile_with_no_ladder_is_a_wall():
    assert [char for char, flags in FLAGS.items() if is_wall(flags)] == ["#"]


@pytest.mark.parametrize(("column", "row"), [(-1, 0), (2, 0), (0, -1), (0, 1), (-1, -1)])
def test_the_edge_is_all_around_the_map(column, row):
    room = grid("..")
    assert room.at(column, row) == room.rows[row][column] == room.at(column * 99, row * 99) == EDGE


def test_blocking_tiles_makes_another_grid():
    room = grid("...")
    assert room.blocked_at([(1, 0), (9, 9), (-1, 0)]).open_cells == ((0, 0), (2, 0))
    assert room.blocked_at([(0, 0)]).open_cells == ((1, 0), (2, 0))
    assert room.blocked_at([]).open_cells == ((0, 0), (1, 0), (2, 0))


@pytest.mark.parametrize(("x", "overlaps"), [(0.49, True), (0.5, False), (1.5, False), (1.51, True)])
def test_a_box_overlaps_walls_and_the_outside_but_not_ladders(x, overlaps):
    assert grid(".X#").overlaps_wall(x, 0.5, 0.5, 0.5) == overlaps


def test_open_cells_are_neither_solid_nor_holes():
    assert grid(".#o H_.").open_cells == ((0, 0), (0, 1), (2, 1))


def test_standing_cells_are_plain_air_over_plain_floor():
    assert grid("....H#. #_UX##.").standing_cells == ((0, 0),)
