import textwrap

import pytest

from ecs_games import ContentError
from ecs_games.components import Counters, Died, Health, Hurt, Respawned, TimerEnded, Touched
from ecs_games.systems import apply_late_rules, apply_rules
from ecs_games.testing import make_world

LEVEL = """\
map: ["..."]
templates: {hero: {Health: {max: 1000000}}, coin: {Tags: [loot]}}
entities: [{template: hero, at: [0, 0]}, {template: coin, at: [2, 0]}]
counters: {n: 0}
timers: {fuse: 0, bell: 0}
rules:
"""
HERO, COIN = 2, 3
FIRST_RULE_LINE = LEVEL.count("\n") + 1


def ruled(*rules, systems=("rules",)):
    return make_world(LEVEL + textwrap.indent("\n".join(rules), "  - "), systems=systems)


def count_after(world, *events):
    for event in events:
        world.emit(event)
    world.tick()
    return world.resource(Counters).values["n"]


def test_start_rules_run_once_before_the_first_tick():
    world = ruled("{when: start, do: {add: {n: 1}}}")
    assert world.resource(Counters).values["n"] == count_after(world) == 1


def test_a_rule_runs_once_for_each_event():
    world = ruled("{when: died, do: {add: {n: 1}}}")
    assert count_after(world, Died(HERO), Hurt(HERO, 1), Died(COIN)) == count_after(world) == 2


def test_rules_run_in_order_and_each_sees_what_the_last_did():
    world = ruled("{when: died, do: {set: {n: 5}}}", "{when: died, if: {exactly: {n: 5}}, do: {add: {n: 1}}}")
    assert count_after(world, Died(HERO)) == 6


def test_a_rule_whose_if_fails_does_nothing():
    assert count_after(ruled("{when: died, if: {none: coin}, do: {add: {n: 1}}}"), Died(HERO)) == 0


@pytest.mark.parametrize(("event", "count"), [(Died(HERO, COIN), 1), (Died(COIN, HERO), 0), (Died(HERO), 0)])
def test_filters_name_the_entity_and_then_the_other(event, count):
    assert count_after(ruled("{when: {died: [hero, loot]}, do: {add: {n: 1}}}"), event) == count


def test_a_touch_matches_either_way_round_and_self_is_the_first_named():
    world = ruled("{when: {touched: [coin, hero]}, do: {remove: self}}")
    count_after(world, Touched(HERO, COIN))
    assert world.entities() == [HERO]


def test_a_removed_entity_sets_off_no_more_rules():
    world = ruled("{when: {touched: [coin, hero]}, do: [{remove: self}, {add: {n: 1}}]}")
    assert count_after(world, Touched(HERO, COIN), Touched(HERO, COIN)) == 1


def test_an_event_about_no_entity_is_filtered_by_name():
    world = ruled("{when: {timer_ended: fuse}, do: {add: {n: 1}}}")
    assert count_after(world, TimerEnded("bell"), TimerEnded("fuse")) == 1


def test_a_rule_without_when_runs_each_time_that_its_if_becomes_true():
    world = ruled("{if: {at_least: {n: 1}}, do: {damage: {target: hero}}}")
    for value in (0, 1, 2, 0, 1):
        world.resource(Counters).values["n"] = value
        world.tick()
    health = world.get(HERO, Health)
    assert health.max - health.points == 2


def test_a_chain_of_rules_settles_within_its_tick():
    world = ruled("{when: hurt, if: {at_most: {n: 9}}, do: [{add: {n: 1}}, {damage: 1}]}")
    assert count_after(world, Hurt(HERO, 1)) == 10


def test_late_rules_see_only_the_events_that_came_after_the_others():
    def respawn(world):
        world.emit(Respawned(HERO))

    def late(world):
        apply_late_rules(world)

    world = ruled(
        "{when: died, do: {add: {n: 1}}}", "{when: respawned, do: {add: {n: 10}}}", systems=[apply_rules, respawn, late]
    )
    assert count_after(world, Died(HERO)) == 11


@pytest.mark.parametrize(
    "rules",
    [
        ["{when: hurt, do: {damage: 1}}"],
        ["{when: hurt, do: {damage: 1}}", "{when: hurt, do: {add: {n: 1}}}"],
        ["{when: hurt, do: {damage: 1}}", "{when: hurt, do: {sound: common/zap.wav}}"],
        ["{when: hurt, do: [{damage: 1}, {damage: 1}]}"],
    ],
    ids=["alone", "with a listener", "with a noisy listener", "doubling"],
)
def test_a_runaway_chain_stops_with_the_line_of_the_rule_that_feeds_it(rules, monkeypatch):
    monkeypatch.setattr("ecs_games.systems.rules.MOST_EVENTS", 1000)
    with pytest.raises(ContentError, match=rf"<level>:{FIRST_RULE_LINE}:\d+: this rule keeps setting itself off"):
        count_after(ruled(*rules), Hurt(HERO, 1))
