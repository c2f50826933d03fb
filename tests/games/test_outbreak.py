from itertools import pairwise

from ecs_games.components import Door, Infectious
from ecs_games.runtime.origin import Choice
from tests.helpers import of_type, shipped
from tests.solver.levels import answer, loaded


def test_a_critter_is_infected_within_five_seconds_of_no_input():
    events = shipped("outbreak").start(seed=0).run("wait*300")
    assert of_type(events, "infected")
    assert not of_type(events, "hurt")


def test_winning_the_first_level_uses_every_mechanic():
    simulation = loaded("outbreak").start(Choice(seed=0))
    events = simulation.run(answer(simulation).text)
    assert {"climbed", "collected", "opened", "infected", "revealed", "reached"} <= {event["type"] for event in events}


def test_each_of_three_levels_has_more_slimes_and_doors_than_the_last():
    worlds = [shipped("outbreak").start(level, seed=0).world for level in shipped("outbreak").levels]
    assert len(worlds) == 3
    for kind in (Infectious, Door):
        assert all(len(easier.query(kind)) < len(harder.query(kind)) for easier, harder in pairwise(worlds))


def test_no_level_hurts_a_player_in_the_first_two_seconds():
    for level in shipped("outbreak").levels:
        assert not of_type(shipped("outbreak").start(level, seed=0).run("wait*120"), "hurt"), level
