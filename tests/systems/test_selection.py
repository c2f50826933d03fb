import pytest

from ecs_games.components import Input, Moved, PieceSelected, Selected
from ecs_games.systems import drop_selection, read_tap
from ecs_games.systems.selection import selected_options
from tests.systems.boards import RED, board, give


@pytest.fixture
def world():
    return board([read_tap, drop_selection], "R...R Bo...")


def selected(world):
    return [entity for entity, _ in world.query(Selected)]


def test_a_tap_selects_an_own_piece_and_offers_its_tiles(world):
    assert selected_options(world) == []
    give(world, "tap:a2")
    assert (selected(world), world.events()) == ([4], [PieceSelected(4)])
    assert sorted(option.word(2) for option in selected_options(world)) == ["a2c1", "a2c2", "b2"]


def test_a_tap_on_another_piece_moves_the_selection(world):
    give(world, "tap:a2", "tap:e2")
    assert selected(world) == [5]


@pytest.mark.parametrize(("tap", "move"), [("tap:b2", "b2"), ("tap:c1", "a2c1")])
def test_a_tap_on_an_offered_tile_becomes_the_move(world, tap, move):
    give(world, "tap:a2", tap)
    assert world.resource(Input).move == move


@pytest.mark.parametrize("square", ["a2", "a1", "b1", "d2", "z99"], ids=["same", "rival", "hole", "far", "outside"])
def test_any_other_tap_leaves_the_selection_alone(world, square):
    give(world, "tap:a2", f"tap:{square}")
    assert (selected(world), world.resource(Input).move, world.events()) == ([4], None, [])


def test_with_no_selection_a_free_tile_means_nothing(world):
    give(world, "tap:b2")
    assert world.resource(Input).move is None


def test_a_move_drops_the_selection(world):
    give(world, "tap:a2")
    world.emit(Moved(RED, "b2"))
    give(world, None)
    assert selected(world) == []
