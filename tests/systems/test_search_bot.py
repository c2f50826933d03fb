from ecs_games.algorithms.slices import finish
from ecs_games.components import Infectious, Position, SearchBot, Solid, Turn, Turns
from ecs_games.systems.search_bot import _on_bitboards, situation_of
from tests.systems.boards import board


def thought(world):
    return _on_bitboards(situation_of(world), SearchBot(nodes=500), world.random("bot"))


def test_the_situation_is_seen_by_the_side_to_move():
    world = board([], "R.o .#B", Infectious(), resources=[Turn(seat=2, quiet=3), Turns(quiet_limit=9)])
    world.spawn(Solid(), Position(0.5, 1.5))
    seen = situation_of(world)
    assert (seen.mine, seen.theirs, seen.quiet) == ({(2, 1)}, {(0, 0)}, 3)
    assert (seen.board.holes, seen.board.quiet_limit) == ({(2, 0), (1, 1), (0, 1)}, 9)
    assert [len(steps) for steps in (seen.board.clone, seen.board.jump, seen.board.infect)] == [8, 16, 8]


def test_it_finds_the_move_that_wins():
    assert finish(thought(board([], "...B R... ...B", Infectious()))) == "a2c2"


def test_it_passes_when_it_must():
    assert finish(thought(board([], "RBB.", Infectious()))) == "0000"


def test_a_thought_does_not_read_the_world_again():
    world = board([], "R..B", Infectious())
    think = thought(world)
    for entity in world.entities():
        world.despawn(entity)
    assert finish(think) == "a1c1"
