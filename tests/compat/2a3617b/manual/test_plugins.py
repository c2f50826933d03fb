# test_plugins.py
import bombs
import nim

from ecs_games import World
from ecs_games.testing import collect_scenarios, make_play


def test_a_fuse_ends_in_a_blast():
    world = World(systems=[bombs.burn_fuses])
    bomb = world.spawn(bombs.Fuse(seconds=0.01))
    world.tick()
    assert world.events(bombs.BlewUp) == [bombs.BlewUp(bomb)]


def test_the_last_of_the_heap_leaves_one_move():
    level = """
        turns: {sides: [taker]}
        templates: {taker: {Seat: {}, Taker: {}}}
        counters: {heap: 3}
        map: ["."]
    """
    play = make_play(level, plugins=[nim])
    play.run("take2")
    assert play.moves() == ["take1"]


test_scenarios = collect_scenarios("yard", plugins=[bombs])
