"""The `ecs-games` command. Each module adds one subcommand."""

import errno
import importlib
import os
import pkgutil
import sys
from typing import TextIO

import click

from ecs_games.errors import CallError, ContentError, MachineError, ScriptError

_INTERRUPTED = 130
_OUTPUT_FAULTS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EINVAL)
"""The last is how Windows reports a pipe whose reader has gone."""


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
    """Exits with 0 for success, 1 for bad content or a poor machine, 2 for a wrong call, and 130 if interrupted."""
    streams = [stream for stream in (sys.stdout, sys.stderr) if stream]
    for stream in streams:
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = _call(arguments)
        print(end="", flush=True)
    except KeyboardInterrupt:
        status = _INTERRUPTED
    except BrokenPipeError:
        status = 1
    except OSError as error:
        if error.errno not in _OUTPUT_FAULTS or error.filename:
            raise
        print(f"cannot write the output: {error.strerror}", file=sys.stderr)
        status = 1
    finally:
        for stream in streams:
            _flush_or_discard(stream)
    sys.exit(status)


def _call(arguments: list[str] | None) -> int | str | None:
    """Runs the command, and returns its exit status. Left to itself, click would exit with 1 on Ctrl+C."""
    _add_commands(next(iter(sys.argv[1:] if arguments is None else arguments), ""))
    try:
        commands(arguments, prog_name="ecs-games", windows_expand_args=False, standalone_mode=False)
    except SystemExit as stop:
        return stop.code
    except click.Abort as abort:
        raise abort.__cause__ or abort from None
    except click.ClickException as error:
        error.show()
        return error.exit_code
    except (ContentError, ScriptError, MachineError) as error:
        print(error, file=sys.stderr)
        return 2 if isinstance(error, CallError | ScriptError) else 1
    return 0


def _flush_or_discard(stream: TextIO) -> None:
    """Python would try again as it ends, complain, and change the exit status to 120."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
