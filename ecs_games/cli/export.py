import signal
import sys
from pathlib import Path

import click

from ecs_games.cli.check import report_on
from ecs_games.cli.options import plugin_option


@click.command("export")
@click.argument("game")
@click.argument("folder", type=click.Path(path_type=Path))
@plugin_option
@click.option(
    "--runtime",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Take the browser's Python from here, and fetch nothing.",
)
@click.option("--zip", "zipped", is_flag=True, help="Also write FOLDER.zip, as itch.io wants it.")
@click.option("--preview", is_flag=True, help="Then serve it to a browser on this computer.")
def command(
    game: str, folder: Path, plugins: tuple[str, ...], runtime: Path | None, zipped: bool, preview: bool
) -> None:
    """Write a game as a web site, which plays in any browser."""
    from ecs_games.exporting.folder import check_zip, earlier_files, write_site
    from ecs_games.exporting.runtime_files import PYTHON_VERSION, Runtime, cache_folder
    from ecs_games.exporting.site import build_site
    from ecs_games.loading.plugins import installed_plugins

    zip_path = Path(f"{folder.resolve() if folder.name in ('', '..') else folder}.zip") if zipped else None
    earlier_files(folder)
    if zip_path:
        check_zip(zip_path)
    print("checking the game", file=sys.stderr, flush=True)
    report_on(game, plugins)
    python = Runtime.in_folder(runtime) if runtime else Runtime.downloaded(cache_folder())
    print("packing it; the first time takes up to a minute", file=sys.stderr, flush=True)
    site = build_site(game, plugins, python, cache_folder())
    write_site(site.files, folder, zip_path)
    for entry in installed_plugins():
        remedy = "name its file with --plugin"
        print(f'warning: the installed plug-in "{entry.name}" is left out; {remedy}', file=sys.stderr)
    if not site.is_compiled:
        remedy = f"with Python {PYTHON_VERSION} or Node on the PATH, export does that instead"
        print(f"note: a player's first visit takes a few seconds more, to compile Python; {remedy}", file=sys.stderr)
    size = sum(map(len, site.files.values())) / 1e6
    print(f"wrote {folder} ({size:.1f} MB)" + (f" and {zip_path}" if zip_path else ""), flush=True)
    if preview:
        _preview(folder)


def _preview(folder: Path) -> None:
    from ecs_games.exporting.preview import preview_server

    # A shell script's background jobs start with this signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with preview_server(folder) as server:
        print(f"http://127.0.0.1:{server.server_port}/", flush=True)
        print("Open it in a browser. Ctrl+C stops the server.", file=sys.stderr, flush=True)
        server.serve_forever()
