"""The `ecs-games` command. Each module adds one subcommand."""

import errno
import importlib
import os
import sys
from typing import TextIO

import click

from ecs_games.errors import CallError, ContentError, MachineError, ScriptError

_MODULES = {
    name: name for name in ("check", "explain", "export", "new", "run", "schema", "serve", "sim", "solve", "test")
}
_MODULES["list"] = "listing"
_INTERRUPTED = 130
_OUTPUT_FAULTS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EINVAL)
"""The last is how Windows reports a pipe whose reader has gone."""


class _LazyGroup(click.Group):
    """Imports a command only when it is called, or listed in the help."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return importlib.import_module(f"{__name__}.{_MODULES[cmd_name]}").command if cmd_name in _MODULES else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        try:
            return super().resolve_command(ctx, args)
        except click.NoSuchCommand as error:
            # click would suggest only commands that are already imported.
            raise click.NoSuchCommand(error.command_name, possibilities=_MODULES, ctx=ctx) from None


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="ecs-games")
def commands() -> None:
    """Play, check and test games that are folders of YAML.

    GAME is a shipped name (see "list") or the path of a game's folder.
    """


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
