"""Levels that only a rule makes winnable. `answer` plays any script that the solver gives."""

from random import Random

import pytest

from tests.expressions.plays import start
from tests.expressions.writer import ROWS, Writer
from tests.solver.levels import answer, wins

WALKER = "Walk: {speed: 10}, Hitbox: {size: 0.8}"
DIG = "{set_tile: {at: 'tile(1, 0)', to: floor}}"


@pytest.mark.parametrize(
    ("body", "rules", "script"),
    [
        (WALKER, f"{{when: {{pressed: dig}}, do: {DIG}}}", "dig right*20"),
        (WALKER, "{when: bumped, do: {set_tile: {at: event.place, to: mud}}}", "right*20"),
        (WALKER, "{when: tapped, do: {move: {to: event.place}}}", "tap:c1 wait"),
        (WALKER, f"{{when: rang, do: {DIG}}}", "right*60"),
        (WALKER, "{when: {every: 0.5}, do: {add: {self.ammo: 1}}}, {if: self.ammo > 4, do: win}", "wait*70"),
        (WALKER, f"{{when: released, do: {{signal: go}}}}, {{when: {{signal: go}}, do: {DIG}}}", "up right*20"),
        (WALKER, "{when: {every: 0.1}, if: chance(0.1), do: {move: {target: imp, to: self}}}", "wait*600"),
        (WALKER, "{if: held(up) and held(dig), do: win}", "up+dig"),
        ("Step: {}", f"{{when: {{pressed: up}}, do: {DIG}}}", "up right*20"),
    ],
)
def test_in_real_time_it_is_never_called_impossible(body, rules, script):
    hero = f"{body}, Timer: {{seconds: 0.5}}, rules: [{rules}]"
    simulation = start("@#i", f"templates: {{imp: {{Goal: {{}}, Hitbox: {{}}}}, hero: {{{hero}}}}}")._simulation
    assert wins(simulation, script)
    assert answer(simulation, 200).verdict != "impossible"


@pytest.mark.parametrize(
    "rules",
    [
        "{when: moved, do: {add: {self.ammo: 1}}}, {if: self.ammo == 6, do: win}",
        "{when: moved, do: {add: {n: 1}}}, {when: moved, if: n * n == 9, do: win}",
        "{when: moved, do: {add: {n: 1}}}, {when: moved, do: {set: {m: n}}}, {if: {at_least: {m: 3}}, do: win}",
        "{when: rang, do: win}",
        "{when: moved, if: chance(0.1), do: win}",
        "{when: moved, if: 'at(self, mud)', do: win, else: {set_tile: {at: self, to: mud}}}",
        "{when: tapped, if: event.place.column == 2, do: [win, end_turn]}",
    ],
)
def test_in_turns_a_move_that_changes_only_such_state_is_a_new_position(rules):
    hero = f"Timer: {{turns: 3}}, rules: [{{when: {{pressed: dig}}, do: end_turn}}, {rules}]"
    assert answer(start("@#i", f"turns: {{}}\ntemplates: {{hero: {{{hero}}}}}")._simulation, 2000).verdict == "won"


def assert_honest(seed):
    """The goal is whatever some play has come to under random rules, so the level can be won."""
    writer, turns = Writer(Random(seed)), seed % 2 == 0
    level, script = writer.level(turns), " ".join(writer.steps(turns, 4))
    reading = "n + 3 * m + 7 * hero.ammo + 11 * count(rock) + 13 * hero.column + 17 * around(hero, wall)"
    play = start(ROWS, f"{level}\nhud: [{{text: '{{floor({reading})}}'}}]")
    play.run(script)
    goal = f"{{if: 'floor({reading}) == {play.state()['hud'][0]}', do: win}}, "
    simulation = start(ROWS, level.replace("\nrules: [", f"\nrules: [{goal}"))._simulation
    assert wins(simulation, script)
    assert answer(simulation, 300).verdict != "impossible"


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 60))])
def test_under_any_rules_what_can_be_won_is_never_called_impossible(seed):
    assert_honest(seed)
