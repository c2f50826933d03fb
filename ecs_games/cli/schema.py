from pathlib import Path

import click

from ecs_games.cli.options import plugin_option
from ecs_games.loading.plugins import build_registry


@click.command("schema")
@click.argument("kind", required=False)
@click.option(
    "--into",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Write KIND.json there for every kind, as a new game has in schema/.",
)
@plugin_option
def command(kind: str | None, into: Path | None, plugins: tuple[str, ...]) -> None:
    """Print a JSON Schema for editors.

    KIND is game, template, model, level, scenario or text. Without it, the schema accepts them all.
    """
    from ecs_games.authoring.scaffold import write_schemas
    from ecs_games.authoring.schema import schema_text

    if kind and into:
        raise click.UsageError("--into writes every kind, so give no KIND")
    if into:
        write_schemas(build_registry(plugins), into)
    else:
        print(schema_text(build_registry(plugins), kind), end="")
