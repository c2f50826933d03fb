import pytest

from ecs_games import World
from ecs_games.components import Cause, Counters, Outcome, Seat, Tags, Template
from ecs_games.components.rules import Condition
from ecs_games.systems.shared.conditions import holds


@pytest.fixture
def check():
    world = World(resources=[Counters({"gold": 5}), Outcome("win")])
    hero = world.spawn(Template("hero"), Tags(("mighty",)), Seat(1))
    crate = world.spawn(Template("crate"), Tags(("wooden",)))
    world.spawn(Template("crate"), Tags(("wooden", "placed")))
    return lambda **comparisons: holds(world, Condition(**comparisons), Cause(hero, crate))


def test_at_least(check):
    assert [check(at_least={"gold": number}) for number in (4, 5, 6)] == [True, True, False]


def test_at_most(check):
    assert [check(at_most={"gold": number}) for number in (4, 5, 6)] == [False, True, True]


def test_exactly(check):
    assert [check(exactly={"gold": number}) for number in (4, 5, 6)] == [False, True, False]


def test_none_needs_every_selector_to_be_gone(check):
    assert check(none=("ghost", "p2"))
    assert not check(none=("ghost", "placed"))


def test_some_needs_one_of_every_selector(check):
    assert check(some=("crate", "placed", "p1"))
    assert not check(some=("crate", "ghost"))


def test_all_needs_the_tag_on_each_and_holds_of_nobody(check):
    assert check(all={"crate": "wooden", "ghost": "placed"})
    assert not check(all={"crate": "placed"})


def test_has_needs_the_tag_on_any_one(check):
    assert check(has={"self": "mighty", "crate": "placed"})
    assert not check(has={"other": "placed"})


def test_lacks_needs_the_tag_on_none(check):
    assert check(lacks={"other": "placed", "ghost": "placed"})
    assert not check(lacks={"crate": "placed"})


def test_outcome_is_any_of_those_listed(check):
    assert check(outcome=("draw", "win"))
    assert not check(outcome=("loss",))


def test_every_comparison_must_hold(check):
    assert check()
    assert not check(at_least={"gold": 1}, some=("crate",), none=("hero",))
