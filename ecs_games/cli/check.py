import sys

import click

from ecs_games.authoring.checking import check_game
from ecs_games.cli.options import level_option, plugin_option


@click.command("check")
@click.argument("game")
@level_option
@plugin_option
def command(game: str, level: str | None, plugins: tuple[str, ...]) -> None:
    """Report every mistake in a game's content, or in one level."""
    print(f"ok: {report_on(game, plugins, level)}")


def report_on(game: str, plugins: tuple[str, ...], level: str | None = None) -> str:
    """Prints each problem, and exits if any is a mistake. Returns a few words on what was checked."""
    problems, checked = check_game(game, plugins, level)
    for problem in problems:
        print(problem, end="\n\n", file=sys.stderr)
    errors = sum(not problem.warning for problem in problems)
    if errors:
        print(f"{errors} mistake{'s' * (errors != 1)}", file=sys.stderr)
        sys.exit(1)
    return checked
