"""The arguments and flags that several commands share."""

import functools
import re
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import click

from ecs_games.errors import unknown_in_call
from ecs_games.loading.overrides import parse_value
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice, fresh_seed
from ecs_games.runtime.simulation import Simulation

Command = Callable[..., None]

plugin_option = click.option(
    "--plugin",
    "plugins",
    multiple=True,
    metavar="FILE",
    help="A Python file with register(registry). Repeatable.",
)
level_option = click.option(
    "--level", metavar="LEVEL", help="A level's name, or the path of its file. FILE#3 or FILE#NAME is one of many."
)


class Launch(NamedTuple):
    """A game, and how the command line asks to start it."""

    game: LoadedGame
    choice: Choice
    lang: str | None

    def start(self) -> Simulation:
        seed = fresh_seed() if self.choice.seed is None else self.choice.seed
        simulation = self.game.start(replace(self.choice, seed=seed))
        if self.choice.seed is None:
            announce_seed(seed)
        return simulation


def announce_seed(seed: int) -> None:
    print(f"seed: {seed}", file=sys.stderr, flush=True)


class NoGame(NamedTuple):
    """What a command that can do without GAME gets in place of a `Launch`."""

    lang: str | None


def starts_a_level(command: Command, needs_game: bool = True) -> Command:
    """Gives a command GAME and the flags that choose a level, all as one `launch` argument."""

    @click.argument("game", required=needs_game)
    @level_option
    @click.option("--seed", type=int, metavar="N", help="Repeats a run. By default a fresh one is drawn and shown.")
    @click.option("--players", type=click.IntRange(min=0), default=1, metavar="N", help="Seats that people play.")
    @click.option("--difficulty", metavar="NAME", help="One of the game's difficulties.")
    @click.option("--lang", metavar="CODE", help="The language of the game's texts, such as en or pl.")
    @click.option("--set", "settings", multiple=True, metavar="template.Component.field=VALUE", help="Repeatable.")
    @plugin_option
    @functools.wraps(command)
    def wrapper(
        game: str | None, plugins: tuple[str, ...], settings: tuple[str, ...], lang: str | None, **given: Any
    ) -> None:
        overrides = {}
        for setting in settings:
            path, _, value = setting.partition("=")
            if not value.strip():
                raise click.BadParameter(
                    f'"{setting}" has no value; write template.Component.field=VALUE', param_hint="--set"
                )
            overrides[path.strip()] = parse_value(path.strip(), value)
        choice = Choice(given.pop("level"), given.pop("seed"), given.pop("players"), given.pop("difficulty"), overrides)
        if game is None:
            command(launch=NoGame(lang), **given)
            return
        loaded = LoadedGame(game, plugins)
        if lang is not None and lang not in loaded.texts.languages:
            raise unknown_in_call("language", lang, loaded.texts.languages)
        command(launch=Launch(loaded, choice, lang), **given)

    return wrapper


def read_size(context: click.Context, parameter: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    found = re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", text)
    if not found or not all(16 <= int(side) <= 4096 for side in found.groups()):
        raise click.BadParameter(f'"{text}" is not a size; write WIDTHxHEIGHT, each from 16 to 4096, such as 1280x720')
    return int(found[1]), int(found[2])


def read_output(context: click.Context, parameter: click.Parameter, text: str | None) -> Path | None:
    """Refuses a file that cannot be written now, before the work that would fill it."""
    if text is None:
        return None
    path = Path(text)
    if path.is_dir():
        raise click.BadParameter(f'"{text}" is a folder')
    if not path.parent.is_dir():
        raise click.BadParameter(f'there is no folder "{path.parent}" for "{text}"')
    return path


def given_options() -> list[str]:
    """The flags that are on the command line, such as `--level`."""
    context = click.get_current_context()
    return [
        option.opts[0]
        for option in context.command.params
        if isinstance(option, click.Option)
        and context.get_parameter_source(option.name or "") is click.core.ParameterSource.COMMANDLINE
    ]
