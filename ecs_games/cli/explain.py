import click

from ecs_games.cli.options import level_option, plugin_option
from ecs_games.runtime.loaded_game import LoadedGame


@click.command("explain")
@click.argument("game")
@click.argument("name", metavar="TEMPLATE")
@level_option
@click.option("--difficulty", metavar="NAME", help="One of the game's difficulties.")
@plugin_option
def command(game: str, name: str, level: str | None, difficulty: str | None, plugins: tuple[str, ...]) -> None:
    """Show a template, and where each value comes from.

    Given the name of a component, event, effect, function or generator, it shows what that one takes.
    """
    from ecs_games.authoring.explain import explain

    print(explain(LoadedGame(game, plugins), name, level, difficulty))
