import pytest

from tests.solver.levels import answer, start


@pytest.mark.parametrize(
    ("game", "rows", "reason"),
    [
        ("maze", "PBbO", "the exit portal is behind the blue door, and the blue key is behind the blue door"),
        (
            "maze",
            "OPBb",
            "the exit portal appears only once the keys are collected, but the blue key is behind the blue door",
        ),
        (
            "maze",
            "rBPRbO",
            "the exit portal is behind the red door, and the red key is behind the blue door, "
            "and the blue key is behind the red door",
        ),
        ("maze", "PGO", "the exit portal is behind the green door, and there is no green key"),
        ("maze", "P#O", "the exit portal at [2, 0] cannot be reached"),
        ("maze", "PrR#O", "the exit portal at [4, 0] cannot be reached, even with every door open"),
        ("maze", "P..", "it has no goal, and no rule that wins"),
        (
            "outbreak",
            "...#.. PS.BbO ######",
            "the portal is behind the blue door, and the blue key is behind the blue door",
        ),
        ("outbreak", "..O P.# ###", "the portal at [2, 0] cannot be reached"),
        (
            "outbreak",
            "OP. ##. ##r ###",
            "no one route collects the keys and then reaches the portal: some drop has no way back",
        ),
        ("crates", "##### #$@.# #####", "the crate at [1, 1] can never be pushed onto a goal"),
        ("crates", "####### #@.#-$# #######", "the crate at [5, 1] can never be pushed onto a goal"),
        ("crates", "###### #@$$.# ######", "it has more things to push (2) than goals for them (1)"),
        ("crates", "####### #@$$..# #######", "every order of pushes gets stuck before all is on goals"),
    ],
)
def test_a_proof_gives_its_reason(game, rows, reason):
    found = answer(start(game, rows))
    assert (found.verdict, found.text) == ("impossible", reason)


def test_a_move_limit_is_proven_too_tight_by_trying_every_move():
    found = answer(start("crates", "@--$.", rules=[{"if": {"at_least": {"moves": 2}}, "do": "lose"}]))
    assert found.verdict == "impossible"
    assert "every position" in found.text


def test_a_rule_that_it_cannot_plan_for_is_named():
    found = answer(start("coins", "P#o"))
    assert found.verdict == "undecided"
    assert "game.yaml:" in found.text


@pytest.mark.slow
def test_a_route_that_cannot_be_walked_in_time_is_undecided():
    found = answer(start("maze", "P.....O", timers={"t": 0.1}, rules=[{"when": {"timer_ended": "t"}, "do": "lose"}]))
    assert found.verdict == "undecided"
    assert "a route exists" in found.text
