import click

from ecs_games.catalogue import Catalogue
from ecs_games.loading.folder import shipped_games


@click.command("list")
def command() -> None:
    """Show the shipped games and their levels."""
    for name in shipped_games():
        catalogue = Catalogue(name)
        print(f"{name:<10} {catalogue.texts.translate(catalogue.base.setup.title, 'en')}")
        print(f"{'':<10} levels: {', '.join(catalogue.levels)}")
        if catalogue.difficulties:
            print(f"{'':<10} difficulties: {', '.join(catalogue.difficulties)}")
