import click

from ecs_games.loading.folder import shipped_games
from ecs_games.runtime.loaded_game import LoadedGame


@click.command("list")
def command() -> None:
    """Show the shipped games and their levels."""
    for name in shipped_games():
        loaded = LoadedGame(name)
        print(f"{name:<10} {loaded.texts.translate(loaded.base.settings.title, 'en')}")
        print(f"{'':<10} levels: {', '.join(loaded.levels)}")
        if loaded.difficulties:
            print(f"{'':<10} difficulties: {', '.join(loaded.difficulties)}")
