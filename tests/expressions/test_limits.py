"""Past a limit the refusal names it."""

from dataclasses import dataclass

import pytest

from ecs_games.components import Counters
from tests.expressions.plays import after, counters, failure


def setting(text):
    return f"rules: [{{when: start, do: {{set: {{n: '{text}'}}}}}}]"


def test_an_expression_may_have_a_thousand_characters():
    text = f"max(7{', n' * 331}".ljust(999)
    assert counters(after("", "@", setting(f"{text})")))[0] == 7
    assert "1,000 characters" in failure("@", setting(f"{text} )")).message


@pytest.mark.parametrize(
    "text",
    ["-" * 900 + "n", "(" * 400 + "n" + ")" * 400, "n" + "+n" * 400, "not " * 200 + "n", "hero" + ".x" * 400],
    ids=["signs", "brackets", "sums", "nots", "fields"],
)
def test_nesting(text):
    assert "100 levels of nesting" in failure("@", setting(text)).message


def test_the_deepest_that_is_allowed_runs():
    assert counters(after("", "@", setting("abs(" * 98 + "n + 7" + ")" * 98)))[0] == 7


@pytest.mark.parametrize(
    ("effect", "limit"),
    [
        ("set: {n: n + 100000000000000000000}", "20 digits"),
        ("set: {n: (n + 2) * (n + 2)}", "20 digits"),
        ("set: {hero.ammo: hero.ammo * -9}", "1,000,000"),
    ],
)
def test_a_number_cannot_grow_without_bound(effect, limit):
    assert limit in failure("@", f"rules: [{{when: {{every: 0.01}}, do: {{{effect}}}}}]", "wait*20").message


@pytest.mark.parametrize(
    "rule",
    [
        "{when: {signal: go}, do: {signal: go}}",
        "{when: spawned, do: [{remove: self}, {spawn: {template: imp, at: hero}}]}",
        "{if: n == 0, do: {set: {n: 1}}, else: {set: {n: 0}}}",
    ],
)
def test_a_chain_that_never_ends_is_laid_at_its_rule(rule):
    problem = failure("@.", f"rules:\n- {{when: start, do: [{{signal: go}}, {{spawn: imp}}]}}\n- {rule}")
    assert ("100 rounds" in str(problem), problem.place.line) == (True, 3)


def test_work(monkeypatch):
    monkeypatch.setattr("ecs_games.systems.shared.effort.MOST_STEPS", 1000)
    level = "rules:\n- {when: {every: 0.01}, each: imp, if: 'nearest(self, imp)', do: {add: {n: 1}}}"
    assert counters(after("wait*10", "i" * 20, level))[0] == 200
    problem = failure("i" * 40, level)
    assert ("1,000 steps of work in one tick" in problem.message, problem.place.line) == (True, 2)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "limit"),
    [
        ("{when: start, do: {signal: go}}, {when: {signal: go}, do: [{signal: go}, {signal: go}]}", "250,000 events"),
        (
            "{when: {every: 0.01}, each: imp, do: [{spawn: {template: imp, at: self}}, {move: beside(self)}]}",
            "steps of work",
        ),
        ("{when: {every: 0.01}, each: imp, do: {spawn: {template: imp, at: self}}}", "steps of work"),
        ("{when: {every: 0.01}, do: {spawn: {template: imp, at: imp}}}", "100,000 entities"),
    ],
)
def test_what_doubles_is_stopped(rules, limit):
    assert limit in str(failure("i", f"rules: [{rules}]", "wait*30"))


def test_a_field_of_a_plugins_effect_is_not_taken_for_its_cost():
    @dataclass(frozen=True)
    class Stride:
        steps: int = 0

        def apply(self, world, cause):
            world.resource(Counters).values["n"] = self.steps

    level = "rules: [{when: start, do: {stride: {steps: m + 2}}}]"
    assert counters(after("wait", "@", level, plugins=(lambda registry: registry.effect(Stride),))) == (2, 0)
