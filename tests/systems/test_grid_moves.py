import pytest

from ecs_games.components import Cloned, GridMove, Infectious, Jumped, Moved, Passed, Position, Selected, Solid, Turn
from ecs_games.systems import make_grid_move
from ecs_games.systems.grid_moves import list_grid_moves
from ecs_games.testing import make_world
from tests.systems.boards import RED, board, give, pieces


def test_a_clone_leaves_the_original_and_ends_a_quiet_spell():
    world = board([make_grid_move], "R.. ..B", resources=[Turn(quiet=7)])
    give(world, "b1")
    assert (pieces(world), world.resource(Turn).quiet) == ("R.. .RB", 0)
    assert world.events() == [Moved(RED, "b1"), Cloned(6, 4)]


def test_a_jump_takes_the_piece_over_whatever_lies_between():
    world = board([make_grid_move], "RB. o#.")
    give(world, "a2c1")
    assert (pieces(world), world.resource(Turn).quiet) == (".B. ..R", 1)
    assert world.events() == [Moved(RED, "a2c1"), Jumped(4)]


@pytest.mark.parametrize("word", ["b2", "a1", "c2", "a2b1", "a2d2", "a2c1", "b2d2", "d1", "z9", "a2a2", "0000"])
def test_an_illegal_move_does_nothing(word):
    world = board([make_grid_move], "RB.. o.#.")
    give(world, word)
    assert (pieces(world), world.events(), world.resource(Turn).quiet) == ("RB.. ....", [], 0)


def test_a_clone_is_listed_once_and_a_jump_for_each_piece():
    assert sorted(list_grid_moves(board([], "R.. R.B"))) == ["a1c2", "a2c2", "b1", "b2"]


def test_the_ranges_and_the_neighbourhood_are_data():
    world = board([], "R... ....", GridMove(clone=2, jump=3, neighbourhood="diamond"))
    assert sorted(list_grid_moves(world)) == ["a1", "a2c1", "a2d2", "b1", "b2", "c2"]


def test_a_solid_entity_takes_its_tile():
    world = board([], "R..")
    world.spawn(Solid(), Position(1.5, 0.5))
    assert list_grid_moves(world) == ["a1c1"]


def test_a_side_with_no_move_can_only_pass():
    world = board([make_grid_move], "RBB.")
    assert list_grid_moves(world) == ["0000"]
    give(world, "0000")
    assert (world.events(Passed), world.resource(Turn).quiet) == ([Passed(RED)], 1)


def test_the_selected_piece_is_the_one_that_buds():
    world = board([make_grid_move], "R.R")
    world.add(5, Selected())
    give(world, "b1")
    assert world.events(Cloned) == [Cloned(6, 5)]


def test_a_clone_has_the_ranges_of_its_parent_and_not_of_the_template():
    level = """
        map: ["...B"]
        entities: [{template: red_blob, at: [0, 0], GridMove: {jump: 3}, Infectious: {range: 2}}]
    """
    world = make_world(level, game="blob-wars", players=2, systems=[make_grid_move])
    give(world, "b1")
    clone = world.events(Cloned)[0].entity
    assert (world.get(clone, GridMove).jump, world.get(clone, Infectious).range) == (3, 2)
