import pytest

from tests.expressions.plays import after, assert_values, counters, failure, variable


@pytest.mark.parametrize(
    "expected",
    [
        {"1 + 2 * 3": 7, "(1 + 2) * 3": 9, "7 - 2 - 1": 4, "7 / 2": 3.5, "6 / 2": 3, "-7 // 2": -4, "-1 % 4": 3},
        {"1 < 2 <= 2": True, "1 < 3 < 2": False, "2 != 2.0": False, "'a' == 'a'": True, "true + true": 2},
        {"not 0": True, "not -0.5": False, "true and false": False, "true or false and false": True},
        {"1 if 0.1 else 2": 1, "'on' if n else 'off'": "off", "1 / n if n else 9": 9, "n != 0 and 1 / n > 0": False},
        {
            "min(3, 1, 2)": 1,
            "max(3, 4.5)": 4.5,
            "abs(-2)": 2,
            "sign(-0.1)": -1,
            "sign(0)": 0,
            "sign(9)": 1,
            "sqrt(6.25)": 2.5,
        },
        {"floor(-0.5)": -1, "round(1.4)": 1, "round(2.5)": 3, "clamp(9, 0, 5)": 5, "clamp(-1, 0, 5)": 0},
        {"sin(30)": 0.5, "sin(-90)": -1, "cos(60)": 0.5, "cos(540)": -1, "cos(90) == 0": True},
    ],
    ids=["sums", "comparisons", "logic", "only what is needed", "sizes", "rounding", "degrees"],
)
def test_values(expected):
    assert_values("@", expected)


def draws(expression, seed=0):
    rule = f"rules: [{{when: start, each: imp, do: {{set: {{self.age: '{expression}'}}}}}}]"
    return variable(after("", "i" * 60, rule, [], seed=seed), "imp", "age")


def test_random_is_whole_and_includes_both_ends():
    assert set(draws("random(-1, 2)")) == {-1, 0, 1, 2}


@pytest.mark.parametrize(("share", "fewest", "most"), [(0, 0, 0), (0.25, 5, 25), (1, 60, 60)])
def test_chance_is_true_that_often(share, fewest, most):
    assert fewest <= sum(draws(f"chance({share})")) <= most


def test_the_seed_decides():
    assert draws("random(0, 99)") == draws("random(0, 99)") != draws("random(0, 99)", seed=1)


def test_a_whole_number_field_takes_the_result_rounded_down():
    assert counters(after("", "@", "rules: [{when: start, do: {set: {n: 7 / 2, m: -7 / 2}}}]", [])) == (3, -4)


@pytest.mark.parametrize(
    ("effect", "message"),
    [
        ("set: {m: 1 / n}", "divides by zero"),
        ("set: {m: sqrt(n - 1)}", "-1 has no square root"),
        ("set: {m: 1 // n}", "divides by zero"),
        ("set: {m: 1 % n}", "divides by zero"),
        ("set: {m: 'random(1, n)'}", "no whole number from 1 to 0"),
        ("set: {self.Health.max: n}", "at least 1"),
        ("add: {self.Health.points: -6}", "at least 0"),
        ("add: {self.ammo: 999998}", "at most 1,000,000"),
        ("damage: {target: self, amount: n - 1}", "at least 0"),
    ],
)
def test_what_cannot_be_worked_out_stops_the_game_and_names_the_rule(effect, message):
    problem = failure("@", f"rules:\n  - when: pressed\n    do:\n      {effect}", "dig")
    assert message in problem.message
    assert ("in the rule at level:2:5" in problem.message, problem.place.line) == (True, 4)
