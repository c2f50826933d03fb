import pytest

from ecs_games import World
from ecs_games.components import Actions, Input, Seat
from ecs_games.systems import read_input
from ecs_games.systems.shared.seats import axis, is_player


def test_only_the_seats_of_players_get_their_input():
    held = {1: {"left": 1.0}, 2: {"fire": 0.5}, 3: {"up": 1.0}}
    world = World([read_input], resources=[Input(2, held)])
    seats = [world.spawn(Seat(number)) for number in (1, 2, 3)]
    world.tick()
    assert [world.get(seat, Actions).held for seat in seats] == [held[1], held[2], {}]
    assert [is_player(world, entity) for entity in (*seats, world.spawn())] == [True, True, False, False]


def test_a_released_action_is_gone_in_the_next_tick():
    world = World([read_input], resources=[Input(1, {1: {"left": 1.0}})])
    seat = world.spawn(Seat(1))
    world.tick()
    world.resource(Input).held = {}
    world.tick()
    assert world.get(seat, Actions).held == {}


@pytest.mark.parametrize(
    ("held", "value"), [({"left": 1}, -1), ({"right": 0.5}, 0.5), ({"left": 1, "right": 1}, 0), ({"right": 9}, 1)]
)
def test_opposite_actions_make_one_axis(held, value):
    assert axis(Actions(held), "left", "right") == value


def test_people_may_hold_any_of_the_seats_and_change_in_mid_play():
    world = World([read_input], resources=[Input(1, {number: {"left": 1.0} for number in (1, 2, 3)})])
    seats = [world.spawn(Seat(number)) for number in (1, 2, 3)]
    for people in ([3], [1, 3], [], [2]):
        world.resource(Input).seat_people(people)
        world.tick()
        expected = [number in people for number in (1, 2, 3)]
        assert [bool(world.get(seat, Actions).held) for seat in seats] == expected
        assert [is_player(world, seat) for seat in seats] == expected
        assert world.resource(Input).people == people


def test_people_in_the_first_seats_are_just_so_many_players():
    given = Input(3, away=(1,))
    given.seat_people({1, 2})
    assert given == Input(2)
