"""From a save to a simulation, whatever the author has changed since."""

import contextlib
import zlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ecs_games.errors import CallError, ContentError, Problem
from ecs_games.frontend.keeping.documents import Document, Notice, as_json
from ecs_games.loading.files import plain_name
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice, Origin
from ecs_games.runtime.saves import read_choice, read_save, restore_save
from ecs_games.runtime.simulation import Simulation


class Resumed(NamedTuple):
    simulation: Simulation
    notice: Notice | None = None
    """Why the level starts afresh, if it does."""


def describe(origin: Origin) -> Document:
    """What a save needs, besides the play, to find its level again and to tell whether that has changed."""
    found: Document = {"fingerprint": origin.fingerprint}
    if origin.file and origin.is_from_elsewhere:
        which = (origin.level_name or "").removeprefix(plain_name(origin.file.stem))
        found["file"] = f"{origin.file.absolute()}{which}"
    return found | ({"plugins": _plugins_of(origin.game)} if origin.game.plugins else {})


def checksum(play: str) -> int:
    return zlib.crc32(play.encode())


def resume(game: LoadedGame, document: Document, reached: Sequence[str]) -> Resumed | None:
    """None if the save is damaged. Raises ContentError if the game cannot start."""
    play, level = document["play"], _find_level(game, document)
    try:
        choice = read_choice(play)
    except ContentError:
        return None
    with contextlib.suppress(ContentError):
        if level is None:
            return Resumed(read_save(game, play))  # it holds a level from outside the game whole
        simulation = game.start(replace(choice, level=level))
        if simulation.origin.fingerprint == document["fingerprint"]:
            restore_save(simulation, play)
            return Resumed(simulation)
    # It does not fit, so either it has changed or the game has.
    if checksum(as_json(play)) != document["checksum"]:
        return None
    if lacking := [name for name in document.get("plugins", ()) if name not in _plugins_of(game)]:
        raise CallError(Problem(None, "the saved game needs a plug-in", f"give --plugin with the file of {lacking[0]}"))
    notice = Notice("level_gone" if level is None else "level_afresh", {"level": document["level"]})
    if level is None:
        known = [choice.arrival.stage if choice.arrival else None, *reversed(reached)]
        level = next((name for name in known if name in game.catalog.listed), None)
        choice = _with_no_landing(choice)
    return Resumed(_start_afresh(game, replace(choice, level=level)), notice)


def _plugins_of(game: LoadedGame) -> list[str]:
    return [
        Path(item).stem if isinstance(item, str | Path) else getattr(item, "__name__", type(item).__name__)
        for item in game.plugins
    ]


def _find_level(game: LoadedGame, document: Document) -> str | Path | None:
    with contextlib.suppress(CallError):
        if "file" in document:
            return game.catalog.find(document["file"]).address
        if isinstance(document["play"].get("level"), str):
            return next((level.address for level in game.catalog.own(document["level"])), None)
    return None


def _start_afresh(game: LoadedGame, choice: Choice) -> Simulation:
    """With as much of the choice as the game still allows."""
    if choice.difficulty not in game.difficulties:
        choice = replace(choice, difficulty=None)
    choices = [choice]
    choices += [_with_no_landing(one) for one in choices if one.arrival]
    choices += [replace(one, players=1) for one in choices if one.players > 1]
    choices += [replace(one, overrides={}) for one in choices if one.overrides]
    for one in choices[:-1]:
        with contextlib.suppress(ContentError):
            return game.start(one)
    return game.start(choices[-1])


def _with_no_landing(choice: Choice) -> Choice:
    return replace(choice, arrival=choice.arrival and replace(choice.arrival, at=None, crossing=None))
