"""The `ecs-games` command. Each module adds one subcommand."""

import importlib
import os
import pkgutil
import sys

import click

from ecs_games.errors import CallError, ContentError, MachineError, ScriptError


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="ecs-games")
def commands() -> None:
    """Play, check and test games that are folders of YAML.

    GAME is a shipped name (see "list") or the path of a game's folder.
    """


def _add_commands(wanted: str) -> None:
    """Only the one that is called is imported, unless the call is for help or is misspelt."""
    modules = [found.name for found in pkgutil.iter_modules(__path__) if found.name not in ("listing", "options")]
    for name in [wanted] if wanted in modules else ["listing", *modules]:
        commands.add_command(importlib.import_module(f"{__name__}.{name}").command)


def main(arguments: list[str] | None = None) -> None:
    """Exits with 0 for success, 1 for bad content or a poor machine, and 2 for a wrong call."""
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    _add_commands(next(iter(sys.argv[1:] if arguments is None else arguments), ""))
    try:
        commands(arguments, prog_name="ecs-games", windows_expand_args=False)
    except (ContentError, ScriptError, MachineError) as error:
        print(error, file=sys.stderr)
        sys.exit(2 if isinstance(error, CallError | ScriptError) else 1)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
