import sys
from pathlib import Path

import click

from ecs_games.cli.options import plugin_option
from ecs_games.errors import ContentError, error_at
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.scenarios.cases import read_cases, scenario_files


@click.command("test")
@click.argument("game")
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@plugin_option
def command(game: str, files: tuple[Path, ...], plugins: tuple[str, ...]) -> None:
    """Run the scenarios in the game's tests/, or those in FILES."""
    loaded = LoadedGame(game, plugins)
    paths = list(files) or scenario_files(loaded)
    if not paths:
        raise error_at(None, f'"{game}" has no scenarios', "write some in tests/*.yaml")
    passed = failed = 0
    for path in paths:
        try:
            cases = read_cases(loaded, path)
        except ContentError as error:
            print(error, end="\n\n", file=sys.stderr)
            failed += 1
            continue
        for case in cases:
            try:
                failure = case.run()
            except ContentError as error:
                failure = str(error)
            print(f"{'FAILED' if failure else 'ok':<6} {path.name}: {case.name}", flush=True)
            if failure:
                print(failure, end="\n\n", file=sys.stderr, flush=True)
            passed, failed = passed + (not failure), failed + bool(failure)
    print(f"{passed} passed, {failed} failed")
    sys.exit(1 if failed else 0)
