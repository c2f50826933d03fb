from dataclasses import dataclass, make_dataclass

import pytest

from ecs_games import ContentError, Registry


def named(name):
    def system(world):
        pass

    system.__name__ = name
    return system


def registry_of(*names):
    registry = Registry()
    for name in names:
        registry.system(named(name))
    return registry


def order(registry):
    return "".join(system.name for system in registry.schedule())


def test_systems_run_by_phase_then_as_registered():
    registry = Registry()
    for name, phase in [("f", "cleanup"), ("d", "move"), ("c", "move"), ("a", "input"), ("e", "rules")]:
        registry.system(named(name), phase=phase)
    assert order(registry) == "adcef"


@pytest.mark.parametrize(
    ("where", "expected"),
    [
        ({"before": "a"}, "xabc"),
        ({"before": ["c", "b"]}, "axbc"),
        ({"after": "a"}, "axbc"),
        ({"after": ["a", named("b")]}, "abxc"),
        ({"after": "a", "before": "c"}, "abxc"),
        ({"after": "a", "phase": "rules"}, "abcx"),
    ],
)
def test_a_newcomer_goes_beside_its_neighbour_and_moves_no_one(where, expected):
    registry = registry_of("a", "b", "c")
    registry.system(named("x"), **where)
    assert order(registry) == expected


def test_a_system_can_wait_for_one_that_is_registered_later():
    registry = Registry()
    registry.system(named("x"), after="a")
    registry.system(named("a"))
    assert order(registry) == "ax"


def test_a_system_takes_the_place_of_its_namesake():
    registry = registry_of("a", "b", "c")
    mine = registry.system(named("b"))
    assert order(registry) == "abc"
    assert registry.schedule()[1].run is mine


def test_a_component_shadows_its_namesake_in_one_registry_only():
    ours, mine = make_dataclass("Walk", []), make_dataclass("Walk", [])
    first, second = Registry(), Registry()
    first.component(ours)
    second.component(ours)
    second.component(mine)
    assert (first.components, second.components) == ({"Walk": ours}, {"Walk": mine})


def test_events_are_named_in_snake_case():
    registry = Registry()
    registry.event(make_dataclass("DoorOpened", []))
    assert list(registry.events) == ["door_opened"]


def test_an_unknown_phase_suggests_the_nearest():
    with pytest.raises(ContentError, match=r'(?s)no phase "moove".*"move"'):
        Registry().system(named("x"), phase="moove")


@pytest.mark.parametrize(
    ("where", "message"),
    [
        ({"after": "wallk"}, r'(?s)no system "wallk".*"walk"'),
        ({"after": "walk", "before": "walk"}, "wait for each other"),
        ({"before": "walk", "phase": "rules"}, r'"x" \(phase rules\) cannot run before "walk"'),
    ],
)
def test_an_impossible_order_is_explained(where, message):
    registry = registry_of("walk")
    registry.system(named("x"), **where)
    with pytest.raises(ContentError, match=message):
        registry.schedule()


def test_a_component_must_be_a_dataclass():
    with pytest.raises(ContentError, match="Plain is not a dataclass"):
        Registry().component(type("Plain", (), {}))


@pytest.mark.parametrize(("what", "method"), [("effect", "apply"), ("generator", "generate")])
def test_effects_and_generators_need_their_method(what, method):
    @dataclass
    class Idle:
        pass

    with pytest.raises(ContentError, match=f'no method "{method}"'):
        getattr(Registry(), what)(Idle)


def test_a_system_may_need_one_class_without_a_list():
    registry = Registry()
    registry.system(named("x"), needs=int)
    assert registry.schedule()[0].needs == (int,)
