"""Every shipped level for one player is won, by the solver or by a scenario, and every contest ends."""

import functools

import pytest

from ecs_games.components import SearchBot
from ecs_games.loading.folder import shipped_games
from ecs_games.runtime.origin import Choice
from ecs_games.runtime.playthrough import Playthrough
from ecs_games.runtime.script import NEXT_LEVEL
from ecs_games.scenarios.cases import read_cases, scenario_files
from tests.solver.levels import answer, loaded
from tools.solve_rates import HOPPERS_COURSES

LEVELS = [(game, level) for game in shipped_games() for level in loaded(game).levels]
THE_SOLVERS_OWN = ("coins", "crates", "maze", "outbreak", *(f"hopper/{name}" for name in HOPPERS_COURSES))
"""It must win these games and levels even where a scenario does."""
CHANGE_NOTHING = {"name", "level", "seed", "lang", "script", "expect"}


def level_won_by(case):
    """The level that a scenario plays as it is shipped, if it expects to win. `test_scenarios.py` runs them all."""
    keys = case.node.entries
    outcome = keys["expect"].entries.get("outcome") if "expect" in keys else None
    if keys.keys() <= CHANGE_NOTHING and outcome and outcome.value == "win":
        level = keys["level"].value if "level" in keys else case.game.default_level()
        return level if isinstance(level, str) else None
    return None


def levels_on_the_way(case):
    """Those that a winning scenario passes through. It is played only if it could leave its first."""
    if level_won_by(case) is None:
        return set()
    simulation, spec, _ = case.prepare(must_expect=True)
    levels = {level_won_by(case)}
    if simulation.has_exits or NEXT_LEVEL in spec.script:
        playthrough = Playthrough(simulation)
        playthrough.on_arrival = lambda arrived: levels.add(arrived.origin.level_name)
        playthrough.run(spec.script)
    return levels


@functools.cache
def won_by_scenarios(game):
    cases = (case for path in scenario_files(loaded(game)) for case in read_cases(loaded(game), path))
    return set().union(*map(levels_on_the_way, cases))


def test_the_levels_are_found():
    assert {("coins", "vault"), ("ladders", "treasure"), ("maze", "random")} <= set(LEVELS)


@pytest.mark.parametrize(
    ("scenario", "level"),
    [
        ("level: orchard, expect: {outcome: win}", "orchard"),
        ("seed: 3, expect: {outcome: win}", "lawn"),
        ("level: orchard, expect: {outcome: loss}", None),
        ("level: orchard, expect: {count: {apple: 0}}", None),
        ("level: {map: ['@']}, expect: {outcome: win}", None),
        ("map: ['@'], expect: {outcome: win}", None),
        ("set: {counters.goal: 1}, expect: {outcome: win}", None),
        ("rules: [{when: start, do: win}], expect: {outcome: win}", None),
        ("systems: [rules], expect: {outcome: win}", None),
        ("difficulty: easy, expect: {outcome: win}", None),
        ("actions: [cheat], expect: {outcome: win}", None),
    ],
)
def test_a_scenario_counts_only_if_it_wins_a_level_as_shipped(tmp_path, scenario, level):
    (path := tmp_path / "wins.yaml").write_text(f"scenarios: [{{{scenario}}}]")
    assert [level_won_by(case) for case in read_cases(loaded("starters/snake"), path)] == [level]


@pytest.mark.parametrize(("outcome", "levels"), [("win", {"shop", "village"}), ("loss", set())])
def test_only_the_levels_that_a_winning_scenario_enters_count_as_won(tmp_path, outcome, levels):
    scenario = f"level: shop, script: down*20, expect: {{outcome: {outcome}}}"
    (path := tmp_path / "wins.yaml").write_text(f"scenarios: [{{{scenario}}}]")
    assert [levels_on_the_way(case) for case in read_cases(loaded("quest"), path)] == [levels]


@pytest.mark.slow
@pytest.mark.parametrize(("game", "level"), LEVELS)
def test_a_level_is_won_or_bots_play_it_to_an_end(game, level):
    simulation = loaded(game).start(Choice(level, seed=0))
    if simulation.seats > 1:
        contest = loaded(game).start(Choice(level, seed=0, players=0))
        for entity, _ in contest.world.query(SearchBot):
            contest.world.add(entity, SearchBot(nodes=20))
        contest.run("wait*20000")
        assert contest.over
    elif game in THE_SOLVERS_OWN or f"{game}/{level}" in THE_SOLVERS_OWN or level not in won_by_scenarios(game):
        found = answer(simulation, 60_000)
        assert found.verdict == "won", f"no scenario wins this level as it is shipped, nor the solver: {found.text}"
    else:
        assert answer(simulation, 100).verdict != "impossible"
