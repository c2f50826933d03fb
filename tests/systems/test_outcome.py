import pytest

from ecs_games import World
from ecs_games.components import Cause, Ended, Outcome, Score, Seat
from ecs_games.systems.outcome import Draw, Lose, MostWins, Win
from ecs_games.systems.shared.endings import end_game


@pytest.mark.parametrize(
    ("effect", "outcome"), [(Win(), Outcome("win", 1)), (Lose(), Outcome("loss")), (Draw(), Outcome("draw"))]
)
def test_the_first_effect_to_end_the_game_decides_it(effect, outcome):
    world = World()
    for each in (effect, Win(), Lose()):
        each.apply(world, Cause())
    assert world.resource(Outcome) == outcome
    assert world.events() == [Ended(outcome.result)]


@pytest.mark.parametrize(
    ("frags", "outcome"),
    [
        ([3, 2, 2], Outcome("win", 1)),
        ([0, 2, 3], Outcome("loss", 3)),
        ([2, 2, 0], Outcome("draw")),
        ([1, 2, 2], Outcome("loss")),
        ([None, 0], Outcome("loss", 2)),
        ([], Outcome("draw")),
    ],
)
def test_most_wins_compares_the_seats_as_p1_sees_it(frags, outcome):
    world = World()
    for number, count in enumerate(frags, 1):
        world.spawn(Seat(number), *([] if count is None else [Score(count)]))
    MostWins("Score.frags").apply(world, Cause())
    assert world.resource(Outcome) == outcome


def test_a_misspelt_result_is_refused_at_once():
    with pytest.raises(ValueError, match='"loss"'):
        end_game(World(), "lose")
