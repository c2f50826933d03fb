import click

from ecs_games.loading.folder import is_starter, shipped_folder, shipped_games
from ecs_games.runtime.loaded_game import LoadedGame


@click.command("list")
def command() -> None:
    """Show the shipped games and their levels."""
    names = shipped_games()
    starters = [name for name in names if is_starter(name)]
    _show([name for name in names if name not in starters])
    if starters:
        print('\nStarters: small games to read, and to copy with "ecs-games new FOLDER --from NAME"')
        _show(starters)


def _show(names: list[str]) -> None:
    width = max(map(len, names)) + 1
    for name in names:
        loaded = LoadedGame(shipped_folder(name))
        print(f"{name:<{width}} {loaded.texts.translate(loaded.base.settings.title, 'en')}")
        print(f"{'':<{width}} levels: {', '.join(loaded.levels)}")
        if loaded.difficulties:
            print(f"{'':<{width}} difficulties: {', '.join(loaded.difficulties)}")
