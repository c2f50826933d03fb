"""A play as plain JSON data. This is a stored format: see docs/saves.md."""

import contextlib
import copy
import hashlib
import itertools
import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ecs_games.ecs.plain import Misfit, may_be_reordered
from ecs_games.ecs.processors import System
from ecs_games.errors import CallError, ContentError, Place, Report, Source, error_at
from ecs_games.loading.nodes import from_python
from ecs_games.runtime.arrival import Arrival
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice, Origin
from ecs_games.runtime.saved_worlds import SavedWorlds
from ecs_games.runtime.simulation import Moment, Simulation
from ecs_games.runtime.turn_simulation import MOST_UNDOS

SAVE_FORMAT = 1
_KEYS = {
    "game": str,
    "content": str,
    "map": str,
    "seed": str,
    "players": int,
    "world": dict,
    "undo": list,
    "unreported": list,
}
_OPTIONAL_KEYS = {
    "level_name": str,
    "difficulty": str,
    "set": dict,
    "systems": list,
    "turn_start": dict,
    "arrival": dict,
}
_AS_TEXT = "!"
_SOURCE = Place(Source("the save"))


def write_save(moment: Moment) -> dict[str, Any]:
    """Raises ContentError if a component holds what has no plain form."""
    worlds = SavedWorlds(moment.origin)
    data = write_origin(moment.origin) | {
        "world": worlds.write(moment.world),
        "undo": [
            worlds.write(earlier, later)
            for later, earlier in itertools.pairwise([moment.world, *reversed(moment.history)])
        ],
        "unreported": copy.deepcopy(list(moment.unreported)),
    }
    if moment.turn_start:
        data["turn_start"] = worlds.write(moment.turn_start, moment.world)
    return data


def write_origin(origin: Origin) -> dict[str, Any]:
    """The part of a save that stays the same while a level is played."""
    data = {
        "format": SAVE_FORMAT,
        "game": origin.game.name,
        "content": _fingerprint(origin.game),
        **{key: _keeping_order(value) for key, value in origin.describe().items()},
        "seed": str(origin.choice.seed),
        "players": origin.choice.players,
        "map": _hash(origin.starting.tilemap.rows),
    }
    if origin.level_name and isinstance(data["level"], dict):
        data["level_name"] = origin.level_name
    if origin.choice.arrival:
        data["arrival"] = origin.choice.arrival.to_data()
    if origin.systems != tuple(origin.game.systems):
        data["systems"] = list(map(_name_of, origin.systems))
    return data


def read_save(game: LoadedGame, data: Any) -> Simulation:
    """Raises ContentError, and says why, if the data is no save, is damaged, or does not fit the game."""
    choice = read_choice(data)
    if data["game"] != game.name and data["content"] != _fingerprint(game):
        raise error_at(_SOURCE, f'it is of the game "{data["game"][:60]}", and not of "{game.name}"')
    with _explaining_damage():
        simulation = _start(game, data, choice)
    restore_save(simulation, data)
    return simulation


def read_choice(data: Any) -> Choice:
    """How a save was started, but for its level. It needs no game. Raises ContentError."""
    with _explaining_damage():
        _check_head(data)
        written = _read_in_order(data, "set") or {}
        changes = {str(path): from_python(value, _SOURCE) for path, value in written.items()}
        try:
            arrival = Arrival.from_data(data["arrival"]) if "arrival" in data else None
        except Misfit as misfit:
            raise misfit.within("arrival") from None
        return Choice(None, int(data["seed"]), data["players"], data.get("difficulty"), changes, arrival)


def restore_save(simulation: Simulation, data: dict[str, Any]) -> None:
    """Into a simulation that has just been started with what `read_choice` gave. Raises ContentError."""
    with _explaining_damage():
        worlds = SavedWorlds(simulation.origin, simulation.world)
        now = later = worlds.read(data["world"])
        history = [later := worlds.read(item, later) for item in data["undo"][:MOST_UNDOS]]
        turn_start = worlds.read(data["turn_start"], now) if "turn_start" in data else None
        unreported = tuple(map(_read_event, data["unreported"]))
    simulation.restore(Moment(simulation.origin, now, unreported, tuple(reversed(history)), turn_start))


@contextlib.contextmanager
def _explaining_damage() -> Iterator[None]:
    try:
        yield
    except Misfit as misfit:
        message = f"it is damaged, or does not fit this game: {'.'.join(misfit.path)} {misfit.complaint}"
        raise error_at(_SOURCE, message, "it needs the game and the plug-ins that it was made with") from None
    except RecursionError:
        raise error_at(_SOURCE, "it is damaged: its values are nested too deeply") from None


def digest_of(moment: Moment) -> str:
    """Of the world, and of the levels left behind. How it came about, and what could be undone, make no difference."""
    world = SavedWorlds(moment.origin, whole=True).write(moment.world)
    parts = [moment.origin.starting.tilemap.rows, _compared(world)]
    if arrival := moment.origin.choice.arrival:
        elsewhere = {name: memory for name, memory in arrival.remembered.items() if name != moment.origin.level_name}
        parts += [arrival.visits, {name: _compared(json.loads(memory.world)) for name, memory in elsewhere.items()}]
    return _hash(parts)


def _compared(world: dict[str, Any]) -> Any:
    """A number is the same however it is held: 2 and 2.0, or 0.0 and -0.0."""
    return json.loads(json.dumps(world | {"woken": []}), parse_float=_plain_number)


def _name_of(system: System) -> str:
    """One function can be a system of the start and another of the tick."""
    return f"start: {system.name}" if system.phase == "start" else system.name


def _keeping_order(content: Any) -> Any:
    """The order of keys matters in content, as for timers that end together. Text keeps it."""
    return {_AS_TEXT: json.dumps(content)} if _has_order_at_risk(content) else content


def _has_order_at_risk(content: Any) -> bool:
    if isinstance(content, dict):
        return may_be_reordered(content) or _has_order_at_risk(list(content.values()))
    return isinstance(content, list) and any(map(_has_order_at_risk, content))


def _read_in_order(data: dict[str, Any], key: str) -> Any:
    content = data.get(key)
    if not (isinstance(content, dict) and _AS_TEXT in content):
        return content
    with contextlib.suppress(TypeError, ValueError):
        if isinstance(content := json.loads(content[_AS_TEXT]), dict):
            return content
    raise Misfit("should hold a mapping as JSON text").within(key)


def _plain_number(text: str) -> float:
    return int(number) if (number := float(text)).is_integer() else number


def _hash(data: Any) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:32]


def _fingerprint(game: LoadedGame) -> str:
    """Tells a game whose folder has been renamed from another game."""
    return _hash([game.base.settings.title, sorted(game.sources.templates), list(game.levels)])


def _check_head(data: Any) -> None:
    if not isinstance(data, dict) or not {"format", "world"} <= data.keys():
        raise error_at(
            _SOURCE, "this is not a save", "give resume the data that save() returned, and not its JSON text"
        )
    if type(data["format"]) is not int or data["format"] != SAVE_FORMAT:
        message = f"its format is {data['format']!r:.40}, but this version of ecs-games reads format {SAVE_FORMAT}"
        raise error_at(_SOURCE, message, "upgrade ecs-games")
    for key, kind in (_KEYS | _OPTIONAL_KEYS).items():
        if (key in data or key in _KEYS) and type(data.get(key)) is not kind:
            raise Misfit("is missing" if key not in data else f"should be of the type {kind.__name__}").within(key)
    if not re.fullmatch(r"-?[0-9]{1,4000}", data["seed"]):
        raise Misfit("should be digits").within("seed")


def _start(game: LoadedGame, data: dict[str, Any], choice: Choice) -> Simulation:
    """A level is named or held whole. No path in a save is ever opened."""
    level = _read_in_order(data, "level")
    systems = [system for system in game.systems if "systems" not in data or _name_of(system) in data["systems"]]
    if lacking := [name for name in data.get("systems", ()) if name not in map(_name_of, systems)]:
        raise Misfit(f"names {lacking[0]!r:.60}, which this game does not have").within("systems")
    try:
        if isinstance(level, dict):
            prepared = game.prepare(from_python(level, _SOURCE), choice, Report())
            simulation = game.launch(*prepared, choice, systems, data.get("level_name"))
        elif isinstance(level, str) and (own := game.catalog.own(level)):
            simulation = game.start(replace(choice, level=own[0].address), systems)
        else:
            raise error_at(_SOURCE, f'it is of the level {level!r:.60}, which "{game.name}" does not have')
    except CallError as error:
        raise ContentError(*(replace(problem, place=_SOURCE) for problem in error.problems)) from None
    if data["map"] != _hash(simulation.origin.starting.tilemap.rows):
        raise error_at(_SOURCE, "the level's map has changed since it was made", "start the level afresh")
    return simulation


def _read_event(data: Any) -> dict[str, Any]:
    if not isinstance(data, dict) or not isinstance(data.get("type"), str):
        raise Misfit("should list events").within("unreported")
    return copy.deepcopy(data)
