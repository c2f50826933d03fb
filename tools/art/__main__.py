"""The command line."""

import importlib
import pkgutil
from pathlib import Path

import click

from tools.art import games, pixels, png
from tools.art.canvas import Canvas

ROOT = Path(__file__).resolve().parents[2]
GAMES = [module.name for module in pkgutil.iter_modules(games.__path__)]


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(GAMES))
def main(names: tuple[str, ...]) -> None:
    """Repaint the images of the named games, or of all of them."""
    for game in names or GAMES:
        folder = ROOT / "content" / game / "images"
        folder.mkdir(parents=True, exist_ok=True)
        for name, paint in importlib.import_module(f"{games.__name__}.{game}").IMAGES.items():
            path = folder / f"{name}.png"
            image = paint()
            size = path.write_bytes(png.encode(image) if isinstance(image, Canvas) else pixels.encode(image))
            click.echo(f"{path.relative_to(ROOT)}  {size / 1000:.0f} KB")


if __name__ == "__main__":
    main()
