import shlex
from pathlib import Path

import click

from ecs_games.loading.folder import is_reserved


@click.command("new")
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--from", "original", metavar="GAME", help="Copy this game, in place of the small starter.")
def command(folder: Path, original: str | None) -> None:
    """Start a game of your own in a new or empty FOLDER."""
    from ecs_games.authoring.scaffold import STARTER, create_game

    create_game(folder.expanduser(), STARTER if original is None else original)
    # A bare reserved name would mean the shipped game.
    name = f"./{folder}" if is_reserved(str(folder)) else shlex.quote(str(folder))
    print(f"made {folder}; start with its game.yaml")
    print(f"  ecs-games run {name} --watch", f"  ecs-games check {name}", f"  ecs-games test {name}", sep="\n")
