from ecs_games import World
from ecs_games.components import Died, Score
from ecs_games.systems import count_frags


def test_each_kill_is_a_frag_for_the_killer():
    world = World([count_frags])
    a, b, c = (world.spawn(Score()) for _ in range(3))
    for victim, killer in [(b, a), (c, a), (a, b)]:
        world.emit(Died(victim, killer))
    world.tick(2)
    assert [score.frags for _, score in world.query(Score)] == [2, 1, 0]


def test_an_accident_a_suicide_or_a_vanished_killer_scores_nothing():
    world = World([count_frags])
    body = world.spawn(Score())
    for killer in (None, body, 99):
        world.emit(Died(body, killer))
    world.tick()
    assert world.get(body, Score).frags == 0
