"""Whom a rule runs for: `each`, `else`, and the rules that travel with templates."""

import pytest

import ecs_games
from ecs_games.components import Rules, Start
from tests.expressions.plays import after, all_of, counters, start, variable

ELVES = "legend: {e: elf}\n"


def noting(digit, when="start"):
    """A rule that appends a digit to `n`."""
    return f"{{when: {when}, do: {{set: {{n: n * 10 + {digit}}}}}}}"


def test_else_runs_when_the_event_matches_and_the_condition_fails():
    level = "rules: [{when: {pressed: dig}, if: n < 1, do: {add: {n: 1}}, else: {add: {m: 1}}}]"
    assert counters(after("dig up dig up dig", "@", level, ["presses"])) == (1, 2)


def test_each_runs_in_id_order_with_the_entity_of_the_event_as_other():
    level = "rules: [{when: pressed, each: foe, do: {set: {n: n * 10 + self.column, m: m + other.ammo}}}]"
    assert counters(after("dig", "@iii", level, ["presses"])) == (123, 9)


def test_each_leaves_out_those_removed_or_made_meanwhile():
    level = """
    rules:
      - when: start
        each: imp
        do: [{add: {n: 1}}, {remove: "first(beside(self, 1), imp)"}, {spawn: {template: imp, at: hero}}]
    """
    assert counters(after("", "@iii", level, [])) == (2, 0)


def test_with_no_when_it_runs_for_each_as_its_condition_changes():
    level = """
    templates: {imp: {rules: [{if: self.column == n, do: {add: {self.age: 1}}, else: {add: {self.age: 10}}}]}}
    rules: [{when: pressed, do: {add: {n: 1}}}]
    """
    assert variable(after("dig*3 up*3", "@iii", level, ["presses"]), "imp", "age") == [11, 1, 0]


def test_spawned_is_for_what_an_effect_makes_and_not_the_map():
    level = """
    templates: {imp: {rules: [{when: spawned, do: {add: {self.age: 1}}}]}}
    rules: [{when: start, do: [{spawn: {template: imp, at: hero}}, {spawn: {template: rock, at: imp}}]}]
    """
    assert variable(after("wait", "@i", level, []), "imp", "age") == [0, 1]


@pytest.mark.parametrize(
    ("elf", "rows", "order"),
    [
        ("", "@", 9),
        ("", "ii", 119),
        ("", "e", 19),
        (f"rules: [{noting(2)}]", "e", 129),
        (f"rules: [{noting(2)}]", "i", 19),
        ("rules: null", "ei", 19),
    ],
)
def test_heirs_keep_add_or_drop_rules_which_run_before_those_of_the_game(elf, rows, order):
    templates = f"templates: {{elf: {{extends: imp, {elf}}}, imp: {{rules: [{noting(1)}]}}}}"
    assert counters(after("", rows, f"{ELVES}rules: [{noting(9)}]\n{templates}", [])) == (order, 0)


def test_a_rule_inherited_by_two_ways_runs_once():
    templates = f"imp: {{rules: [{noting(1)}]}}, a: {{extends: imp}}, b: {{extends: imp}}, elf: {{extends: [a, b]}}"
    assert counters(after("", "e", f"{ELVES}templates: {{{templates}}}", [])) == (1, 0)


def test_its_own_name_covers_its_heirs_only_in_its_own_rules():
    level = """
    legend: {e: elf}
    templates: {elf: {extends: imp}, imp: {rules: [{when: start, do: {set: {n: count(imp)}}}]}}
    rules: [{when: start, do: {set: {m: count(imp)}}}]
    """
    assert counters(after("", "iee", level, [])) == (3, 1)


@pytest.mark.parametrize("names", ["hero", "[imp, hero]", "[hero, imp]"])
def test_the_owner_is_self_in_an_event_about_two(names):
    level = f"""
    legend: {{e: elf}}
    templates:
      hero: {{Walk: {{speed: 10}}, Hitbox: {{size: 0.8}}}}
      elf: {{extends: imp}}
      imp: {{Hitbox: {{size: 0.8}}, rules: [{{when: {{touched: {names}}}, do: {{add: {{self.age: other.ammo}}}}}}]}}
    """
    assert variable(after("right*5", "@e.e", level), "elf", "age") == [3, 0]


def test_become_swaps_the_rules():
    level = f"""
    templates:
      imp: {{rules: [{{when: {{every: 0.05}}, do: [{{add: {{m: 1}}}}, {{become: rock}}]}}]}}
      rock: {{rules: [{noting(2, "{every: 0.1}")}]}}
    """
    play = after("wait*12", "i", level, ["clocks"])
    assert (counters(play), all_of(play, "imp")) == ((22, 1), [])


@pytest.mark.parametrize(("change", "order"), [("Vars: {}", 12), (f"rules: [{noting(3)}]", 123), ("rules: null", 0)])
def test_rules_travel_through_include_and_a_level_adds_to_them_or_drops_them(tmp_path, change, order):
    files = {
        "kit/game.yaml": "counters: {n: 0, m: 0}",
        "kit/templates.yaml": f"""
            imp: {{rules: [{noting(1)}]}}
            unused: {{rules: [{{when: start, do: {{add: {{lacking: 1}}}}}}]}}
        """,
        "game/game.yaml": "{include: [../kit], counters: {n: 0, m: 0}, terrain: floor, legend: {e: elf}}",
        "game/templates.yaml": f"{{floor: {{Tile: {{}}}}, elf: {{extends: kit/imp, rules: [{noting(2)}]}}}}",
        "game/levels/one.yaml": f"{{map: [e], templates: {{elf: {{{change}}}}}}}",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert counters(ecs_games.load(tmp_path / "game").start()) == (order, 0)


def test_the_rules_resource_still_sorts_its_rules():
    found = start("@", "rules: [{when: start, do: {add: {n: 1}}}, {if: n > 5, do: win}]").world.resource(Rules)
    first, second = found.rules
    assert (found.by_event, found.standing) == ({Start: [(first, first.when)]}, [(1, second)])
