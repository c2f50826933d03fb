import pytest

from ecs_games.authoring.checking import check_game
from ecs_games.errors import Report
from tests.expressions.plays import level_text, start, write_game

USES_ALL = "{when: {pressed: dig}, if: self.ammo > imp.age, do: win}"


def checked(folder, *levels):
    write_game(folder, *(level_text("@i", f"rules: [{rules}]") for rules in levels))
    problems = check_game(folder, ())[0]
    assert all(problem.warning for problem in problems), problems
    return [problem.message for problem in problems]


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("{if: hero.ammo > imp.age, do: win}", 'nothing uses the action "dig"'),
        ("{if: held(dig) and imp.age, do: {set: {hero.ammo: 1}}}", 'nothing uses the variable "ammo"'),
        (USES_ALL + ", {when: start, do: {signal: go}}", 'nothing uses the signal "go"'),
        (USES_ALL + ", {when: {signal: go}, do: win}", 'nothing sends the signal "go"'),
    ],
)
def test_a_name_that_nothing_uses_or_sends(tmp_path, rules, message):
    assert checked(tmp_path, rules) == [message]


def test_a_name_used_only_in_another_level_gets_none(tmp_path):
    assert checked(tmp_path, "{when: start, do: {signal: go}}", USES_ALL + ", {when: {signal: go}, do: win}") == []


@pytest.mark.parametrize(
    ("level", "cause"),
    [
        ("rules: [{when: start, if: 1 > 2, do: win}]", "never true"),
        ("rules: [{when: {pressed: dgi}, do: win}]", '"dgi"'),
        ("rules: [{when: rang, do: win}]", "Timer"),
        ("rules: [{when: {bumped: [rock, wall]}, do: win}]", '"rock" does not move'),
        ("rules: [{when: {bumped: [hero, mud]}, do: win}]\ntemplates: {hero: {Step: {}}}", '"mud" is not solid'),
        ("rules: [{when: released, do: win}]\nturns: {}", "turn game"),
        ("rules: [{when: {every: 1}, do: win}]\nturns: {}", "turn game"),
        ("templates: {mud: {rules: [{when: start, do: win}]}}", "terrain"),
        ("templates: {imp: {rules: [{when: {hurt: [hero, rock]}, do: win}]}}", "stands for self"),
    ],
)
def test_a_rule_that_can_never_run(level, cause):
    start("@io~", level, report=(report := Report()))
    [problem] = [problem for problem in report.problems if "never run" in problem.message]
    assert (cause in problem.message, problem.warning, problem.place.line) == (True, True, 1), problem


@pytest.mark.parametrize(
    ("level", "cause"),
    [
        ("rules: [{when: pressed, do: end_turn}]", "outside a turn game"),
        ("templates: {imp: {Timer: {turns: 3}}}", 'counts "seconds"'),
        ("templates: {imp: {Timer: {seconds: 3}}}\nturns: {}", 'counts "turns"'),
        ("templates: {imp: {Step: {}}}\nturns: {}", "Step does nothing"),
    ],
)
def test_a_part_of_the_other_kind_of_game(level, cause):
    start("@i", level, report=(report := Report()))
    assert [problem.warning for problem in report.problems if cause in problem.message] == [True]


@pytest.mark.parametrize(
    "level",
    [
        "rules: [{when: start, if: 1 > 2, do: win, else: lose}]",
        "rules: [{when: start, if: chance(0), do: win}]",
        "rules: [{when: start, do: {give: {to: imp, Timer: {}}}}, {when: rang, do: win}]",
        "templates: {imp: {rules: [{when: rang, do: win}]}, elf: {extends: imp, Timer: {}}}",
    ],
)
def test_a_rule_that_can_run_gets_none(level):
    start("@i", level, report=(report := Report()))
    assert report.problems == []


def test_holding_an_action_that_controls_lacks(tmp_path):
    [message] = checked(tmp_path, USES_ALL + ", {if: held(rihgt), do: win}")
    assert '"rihgt"' in message


@pytest.mark.parametrize(
    ("level", "cause"),
    [
        ("rules: [{when: start, do: {set: {hero.Health.points: 0}}}]", "neither kills at 0"),
        ("rules: [{when: tapped, do: win}]\nturns: {}", "every step is put back"),
        ("templates: {rock: {rules: [{when: {bumped: hero}, do: win}]}}", "write [hero, rock]"),
    ],
)
def test_a_rule_that_does_not_do_what_it_seems_to(level, cause):
    start("@", level, report=(report := Report()))
    assert any(cause in str(problem) for problem in report.problems), report.problems
