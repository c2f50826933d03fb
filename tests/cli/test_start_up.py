"""Each of these modules would add to the time until a game's first frame."""

from tests.machine import python

SLOW_TO_IMPORT = [
    "pydantic_core",
    "ecs_games.loading.importers.imported",
    "ecs_games.loading.scenario_specs",
    "ecs_games.authoring",
    "ecs_games.solver",
]


def test_starting_a_game_imports_nothing_that_only_other_work_needs(tmp_path):
    code = f"""
import sys
before = set(sys.modules)
import ecs_games.cli.run
ecs_games.load("ladders").start()
print([name for name in {SLOW_TO_IMPORT} if name in sys.modules.keys() - before])
"""
    assert python("-c", code, cwd=tmp_path).stdout == "[]\n"
