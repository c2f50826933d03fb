import pytest

from ecs_games import World
from ecs_games.components import Input, Moved, Notice, Outcome, Seat, Turn
from ecs_games.components.rules import Condition
from ecs_games.systems import pass_the_turn
from ecs_games.systems.shared.conditions import holds


def table(players=1):
    world = World([pass_the_turn], resources=[Input(players)])
    return world, [world.spawn(Seat(number)) for number in (1, 2, 3)]


def move(world, seat):
    world.emit(Moved(seat, "a1"))
    world.tick()
    return world.resource(Turn).seat


def test_the_turn_goes_round_the_seats():
    world, seats = table()
    assert [move(world, seat) for seat in seats] == [2, 3, 1]
    assert world.resource(Turn).moves_made == 3


def test_the_turn_stays_until_a_move_is_made():
    world, _ = table()
    world.tick(3)
    assert world.resource(Turn) == Turn()


def test_a_seat_that_is_gone_is_skipped():
    world, seats = table()
    world.despawn(seats[1])
    assert move(world, seats[0]) == 3


@pytest.mark.parametrize(("players", "left"), [(1, "Hello"), (2, None), (0, None)])
def test_a_message_outlasts_a_bots_move_only_if_a_player_is_yet_to_move(players, left):
    world, seats = table(players)
    world.resource(Notice).text = "Hello"
    move(world, seats[1])
    assert world.resource(Notice).text == left


def test_the_turn_condition_holds_for_the_seat_to_move_until_the_end():
    world, seats = table()
    move(world, seats[0])
    assert [holds(world, Condition(turn=seat)) for seat in ("p1", "p2", "p3")] == [False, True, False]
    world.resource(Outcome).result = "draw"
    assert not holds(world, Condition(turn="p2"))
