"""A mistake is named, at its line and column. In these texts `^` stands just before that place."""

import textwrap

import pytest

from ecs_games import ContentError
from tests.expressions.plays import failure, start

TAP = "rules:\n  - when: tapped\n"


def assert_refused(level, message, remedy=""):
    before = textwrap.dedent(level).strip().partition("^")[0].split("\n")
    problem = failure("@i", level.replace("^", ""))
    assert (problem.place.line, problem.place.column) == (len(before), len(before[-1]) + 1), problem
    assert message in problem.message and remedy in problem.remedy, problem


@pytest.mark.parametrize(
    ("text", "message", "remedy"),
    [
        ("1 + ^scroe", "scroe", '"score"?'),
        ("self.^amo > 0", "amo", '"ammo"?'),
        ("^slef.ammo", "slef", '"self"?'),
        ("n + ^ammo", "variable", "self.ammo"),
        ("self.^Helth.points", "Helth", '"Health"?'),
        ("self.Health.^pionts", "pionts", '"points"?'),
        ("self.^Health", "needs one of its fields", "points"),
        ("event.^plaec.row", "plaec", '"place"?'),
        ("event.place.^x", 'a place has no "x"', "column"),
        ("n and ^cuont(imp)", "cuont", '"count"?'),
        ("at(self, ^rokc)", "rokc", '"rock"?'),
        ("at(self, '^rokc')", "rokc", '"rock"?'),
        ("n or ^other.x", 'no "other" here', ""),
        ("n or ^count", "is a function", "count(selector)"),
        ("n or ^at(self)", 'lacks its argument "selector"', "at(place, selector)"),
        ("abs(1, ^2)", "at most 1", "abs(number)"),
        ("free(^3)", "is a number, but a place", ""),
        ("count(^1 + 1)", "name of a template or a tag", ""),
        ("1 + ^self", "is an entity, but a number", ".x"),
        ("n or ^event.place", "is a place", "free("),
        ("n < ^'top'", "is a text, but a number", ""),
        ("'żółć' == 'é' or ^nn", "nn", ""),
        ("n / ^0", "divides by zero", ""),
        ("n ^= 1", '"="', "=="),
        ("n ^&& m", '"&&"', "and"),
        ("n + ^m ** 2", "not allowed", "a * a"),
        ("free(^(1, 2))", "not allowed", "tile(column, row)"),
        ("n > ^(1 + m", "never closed", ""),
        ("n > 1 ^m", "not an expression", ""),
    ],
)
def test_in_a_condition(text, message, remedy):
    written = f'"{text}"' if text.startswith("'") else text
    assert_refused(f"counters: {{score: 0}}\n{TAP}    do: win\n    if: {written}", message, remedy)


@pytest.mark.parametrize(
    "rest",
    [
        'do: win\n    if: "n > 0 and self.^amo"',
        "do: win\n    if: 'n > 0 and self.^amo'",
        "do: win\n    if: '''a'' == ''a'' and self.^amo'",
        'do: win\n    if: "\\"a\\" == \\"a\\" and self.^amo"',
        "do: win\n    if: |  # n is the count\n      n > 0\n      and self.^amo",
        "do: win\n    if: n > 0\n      and self.^amo",
        "do: win\n    if: >\n      n > 0\n\n      and   self.^amo\n      or m",
        "do: win\n    if: {some: imp, that: self.^amo}",
        "do: {set: {n: 1, m: n + self.^amo}}",
        "do: {add: {n: 1, self.^amo: 1}}",
        "do: {spawn: {template: imp, at: 'beside(self, self.^amo)'}}",
        "do: {spawn: {template: imp, Vars: {age: self.^amo}}}",
        'do: {message: "{n} of {1 + self.^amo}"}',
        'do: win\nhud: [{text: "Ammo: {p1.^amo * 2}"}]',
    ],
)
def test_the_column_holds_however_it_is_written(rest):
    assert_refused(f"{TAP}    {rest}", "amo", '"ammo"?')


@pytest.mark.parametrize(
    ("level", "message", "remedy"),
    [
        ("rules: [{when: touched, if: event.side == ^'tpo', do: win}]", "never", '"top"?'),
        ("rules: [{when: touched, if: event.side == ^top, do: win}]", "top", "'top' in quotes"),
        ("rules: [{when: start, if: ^self.ammo, do: win}]", 'no "self" here', "each"),
        ("rules: [{if: ^event.side, do: win}]", "no event here", "when"),
        ("rules: [{when: tapped, do: {set: {self.^x: 1}}}]", "cannot be set", "move"),
        ("rules: [{when: tapped, do: {set: {^ammo: 1}}}]", "variable", "self.ammo"),
        ("rules: [{when: tapped, do: {move: {to: ^n + 1}}}]", "a place", ""),
        ("rules: [{when: tapped, do: {set_tile: {at: self, to: ^wal}}}]", "wal", '"wall"?'),
        ("rules: [{when: start, each: ^imps, do: win}]", "imps", '"imp"?'),
        ("rules: [{when: {bumped: [hero, ^egde]}, do: win}]", "egde", '"edge"?'),
        ("rules: [{when: ^tapepd, if: event.place.row, do: win}]", "tapepd", '"tapped"?'),
        ("templates: {imp: {rules: [{when: start, do: {add: {self.^aeg: 1}}}]}}", "aeg", '"age"?'),
        ('hud: [{text: "{1 + ^chance(0.5)}"}]', "only a rule", ""),
    ],
)
def test_elsewhere(level, message, remedy):
    assert_refused(level, message, remedy)


@pytest.mark.parametrize(
    "rule",
    [
        "{when: tapped, do: {move: {to: beside(self, 0, 1)}}}",
        "{when: tapped, if: at(self, imp), do: win}",
        "{when: tapped, do: {set: {n: max(n, m)}}}",
        "{when: tapped, do: [{remove: first(beside(self, 1), imp)}]}",
    ],
)
def test_a_comma_that_splits_an_expression_is_named_as_the_one_cause(rule):
    problem = failure("@", f"rules: [{rule}]")
    assert "comma" in problem.message and "quote" in problem.remedy


def test_all_mistakes_come_in_one_pass():
    with pytest.raises(ContentError) as caught:
        start("@", "rules:\n- {if: a1, do: {set: {n: b1, m: c1}}}\n- {if: d1, do: win}")
    assert [problem.place.line for problem in caught.value.problems] == [2, 2, 2, 3]


@pytest.mark.parametrize(
    ("rest", "remedy"), [("do: {damage: self}", "{target: self}"), ("do: win\n    if: !self.ammo", 'write "not"')]
)
def test_a_habit_from_elsewhere_gets_its_own_remedy(rest, remedy):
    assert remedy in failure("@", f"{TAP}    {rest}").remedy
