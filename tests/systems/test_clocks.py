import pytest

from tests.expressions.plays import after, counters, start, variable
from tests.helpers import of_type


def ticks_of(name, level, script="wait*40"):
    return [event["tick"] for event in of_type(start("@i", level, ["clocks", "presses"]).run(script), name)]


@pytest.mark.parametrize(
    ("timer", "ticks"),
    [
        ("seconds: 0.25", [15]),
        ("seconds: 0.2, repeat: true", [12, 24, 36]),
        ("seconds: 0", [1]),
        ("seconds: 0.1, running: false", []),
    ],
)
def test_a_timer_rings_when_its_time_is_up(timer, ticks):
    assert ticks_of("rang", f"templates: {{imp: {{Timer: {{{timer}}}}}}}") == ticks


@pytest.mark.parametrize(("values", "ticks"), [("running: true", [6, 16]), ("elapsed: 0", [6])])
def test_a_rule_starts_one_again(values, ticks):
    level = "templates: {imp: {Timer: {seconds: 0.1}}}\nrules: [{when: pressed, do: {set: {imp.Timer.%s}}}]"
    assert ticks_of("rang", level % values, "wait*9 dig wait*20") == ticks


def test_a_rule_puts_one_back():
    level = "templates: {imp: {Timer: {seconds: 0.1}}}\nrules: [{when: pressed, do: {set: {imp.Timer.elapsed: 0}}}]"
    assert ticks_of("rang", level, "wait*3 dig wait*20") == [10]


def test_a_spawned_entity_counts_from_its_own_start():
    level = """
    templates: {rock: {Timer: {seconds: 0.1}}}
    rules: [{when: pressed, do: {spawn: {template: rock, at: self}}}]
    """
    assert ticks_of("rang", level, "dig wait dig wait*20") == [7, 9]


def test_every_comes_each_time_that_so_many_seconds_have_passed():
    assert ticks_of("every", "rules: [{when: {every: 0.25}, do: {add: {n: 1}}}]") == [15, 30]


def test_periods_are_kept_apart_and_an_uneven_one_does_not_drift():
    level = "rules: [{when: {every: 0.5}, do: {add: {n: 1}}}, {when: {every: 0.04}, do: {add: {m: 1}}}]"
    assert counters(after("wait*121", "@", level, ["clocks"])) == (4, 50)


@pytest.mark.parametrize(("script", "rings"), [("dig", 0), ("dig dig", 1), ("dig up up up", 0), ("dig*5", 2)])
def test_in_a_turn_game_a_timer_counts_moves_and_no_other_steps(script, rings):
    level = """
    turns: {}
    templates: {imp: {Timer: {turns: 2, repeat: true}, rules: [{when: rang, do: {add: {self.age: 1}}}]}}
    rules: [{when: {pressed: dig}, do: end_turn}]
    """
    assert variable(after(script, "@i", level), "imp", "age") == [rings]
