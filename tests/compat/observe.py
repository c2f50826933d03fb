"""What a release holds us to, seen only through the public interface, as plain data.

Run with a release's own Python, this writes that release's expected values:

    RELEASE/.venv/bin/python tests/compat/observe.py tests/compat/COMMIT
"""

import contextlib
import dataclasses
import importlib
import inspect
import io
import json
import re
import shlex
import sys
from pathlib import Path

import yaml

import ecs_games
import ecs_games.content
from ecs_games.cli import main

MODULES = ("ecs_games", "ecs_games.components", "ecs_games.systems", "ecs_games.testing")
GAMES = ("blob-wars", "coins", "crates", "ladders", "maze", "outbreak")
COMMANDS = ("check", "explain", "list", "new", "run", "schema", "serve", "sim", "solve", "test")
CALLS = (
    "check crates",
    "check crates --level corner",
    "explain ladders player --level arena --difficulty hard",
    "explain ladders Walk",
    "schema level",
    "sim ladders --level towers --seed 7 --players 2 --difficulty easy --lang en --script p2.left*9 --ticks 5",
    "sim coins --seed 1 --set hero.Walk.speed=6 --script right*30 --json",
    "sim crates --script fly",
    "sim blob-wars --seed 1 --script a1",
    "sim nothing",
    "sim coins --level nothing",
    "solve crates --level corner --seed 1",
    "solve crates --level stocktake --seed 1 --budget 1",
    "solve ladders --seed 1",
    "test crates",
)
LOOKS = ("Appearance", "Particles", "Sounds", "Icon")
"""Shipped looks and sounds are free to improve."""
STOPS = 5
"""How many times a recording's state is taken along its way."""


def interface():
    return {
        f"{module}.{name}": _describe(getattr(importlib.import_module(module), name))
        for module in MODULES
        for name in importlib.import_module(module).__all__
    }


def _describe(thing):
    if inspect.isfunction(thing):
        return {"parameters": _parameters(thing)}
    if not inspect.isclass(thing):
        return {"value": thing} if isinstance(thing, float) else {}
    own = {name: item for name, item in vars(thing).items() if not name.startswith("_")}
    found = {"methods": {name: _describe(item) for name, item in own.items() if inspect.isfunction(item)}}
    found["properties"] = {name: {} for name, item in own.items() if isinstance(item, property)}
    found["bases"] = {base.__name__: {} for base in thing.__mro__[1:]}
    if dataclasses.is_dataclass(thing):
        found["fields"] = {item.name: {} for item in dataclasses.fields(thing)}
        found["mutable"] = {} if thing.__dataclass_params__.frozen else {"yes": {}}
    # Users are handed these two, and never make them.
    if "__init__" in vars(thing) and thing not in (ecs_games.Game, ecs_games.Play):
        found["parameters"] = _parameters(thing.__init__)
    return found


def _parameters(function):
    """How each can be passed, and those that must be."""
    listed = list(inspect.signature(function).parameters.values())
    variable = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)
    found = {"required": [item.name for item in listed if item.default is item.empty and item.kind not in variable]}
    for index, item in enumerate(listed):
        plain = isinstance(item.default, int | float | str | tuple | None)
        found[f"({item.name})"] = {
            "kind": item.kind.name,
            **({"position": index} if item.kind is item.POSITIONAL_OR_KEYWORD else {}),
            **({"default": repr(item.default)} if plain else {}),
        }
    return found


def call(*arguments):
    """A command's exit status and standard output."""
    output = io.StringIO()
    with contextlib.redirect_stdout(output), contextlib.redirect_stderr(io.StringIO()):
        try:
            main(list(map(str, arguments)))
        except SystemExit as stop:
            return stop.code or 0, output.getvalue()
    return 0, output.getvalue()


def commands():
    flags = {
        name: {flag: bool(value) for flag, value in re.findall(r"^  (?:-\w, )?(--[\w-]+)( \S)?", text, re.MULTILINE)}
        for name in COMMANDS
        for text in [call(name, "--help")[1]]
    }
    return {"flags": flags, "statuses": {line: call(*shlex.split(line))[0] for line in CALLS}}


def registry():
    handed = []
    ecs_games.load("common", plugins=[handed.append])
    [found] = handed
    names = {
        table: list(getattr(found, table)) for table in ("components", "events", "effects", "generators", "actions")
    }
    return {
        "names": {table: {name: {} for name in listed} for table, listed in names.items()},
        "systems": [f"{system.phase}: {system.mechanic}.{system.name}" for system in found.schedule()],
    }


def shipped_names():
    """All that a user's game or recording can name in ours."""
    found = {}
    for game in (*GAMES, "common"):
        folder = Path(ecs_games.content.__file__).parent / game
        files = {
            kind: sorted(folder.glob(f"{kind}.yaml")) + sorted(folder.glob(f"{kind}/*.yaml"))
            for kind in ("templates", "models", "text")
        }
        names = {kind: [key for path in paths for key in _read(path)] for kind, paths in files.items()}
        names |= {kind: sorted(path.name for path in folder.glob(f"{kind}/*")) for kind in ("images", "sounds")}
        names |= {
            "levels": ecs_games.load(game).levels,
            "difficulties": _read(folder / "game.yaml").get("difficulties", ()),
        }
        found[game] = {kind: {name: {} for name in listed} for kind, listed in names.items()}
    return found


def mazes():
    game, found = ecs_games.load("maze"), {}
    for seed, size in [(0, 20), (1, 20), (987654321, 20), (2, 6), (3, [9, 5]), (4, 12)]:
        changes = {"generate.maze.size": size, "generate.maze.scatter.enemy": 5 if size == 20 else 1}
        state = game.start("random", seed=seed, overrides=changes).state()
        placed = [f"{item['template']} {item['Position']['x']} {item['Position']['y']}" for item in state["entities"]]
        found[f"seed {seed}, size {size}"] = {"map": state["map"], "placed": placed}
    return found


def scenarios_in(path):
    return _read(path)["scenarios"]


def course(game, scenario, plugins=(), with_hud=False):
    """The state at the start of a scenario and at a few stops along it, with the events that led to each."""
    play = ecs_games.load(game, plugins).start(
        scenario["level"],
        seed=scenario.get("seed", 0),
        players=scenario.get("players", 1),
        difficulty=scenario.get("difficulty"),
    )
    steps, stops = scenario["script"].split(), []
    for stop in range(STOPS + 1):
        events = play.run(" ".join(steps[len(steps) * max(0, stop - 1) // STOPS : len(steps) * stop // STOPS]))
        state = play.state()
        state["entities"] = [{key: item[key] for key in item if key not in LOOKS} for item in state["entities"]]
        left_out = ([] if with_hud else ["hud"]) + (["map"] if stop else [])
        state = {key: value for key, value in state.items() if key not in left_out}
        stops.append(state | {"events": [event for event in events if event["type"] != "sound"]})
    return stops


def courses(release):
    """For each recording and each scenario of the user's game, a way to observe it."""
    found = {
        f"{game} {scenario['name']}": lambda game=game, scenario=scenario: course(game, scenario)
        for game in GAMES
        for scenario in scenarios_in(release / "recordings" / f"{game}.yaml")
    }
    mine = release / "mine"
    return found | {
        f"mine {scenario['name']}": lambda scenario=scenario: course(mine, scenario, [mine / "names.py"], True)
        for scenario in scenarios_in(mine / "tests/walks.yaml")
    }


def _read(path):
    return yaml.safe_load(path.read_text("utf-8"))


def freeze(release):
    folder = release / "expected"
    folder.mkdir()
    for observe in (interface, commands, registry, shipped_names, mazes):
        (folder / f"{observe.__name__}.json").write_text(json.dumps(observe(), indent=0) + "\n", "utf-8")
    for name, observe in courses(release).items():
        lines = ",\n".join(json.dumps(stop, separators=(",", ":")) for stop in observe())
        (folder / f"{name.replace(' ', '-')}.json").write_text(f"[\n{lines}\n]\n", "utf-8")


if __name__ == "__main__":
    freeze(Path(sys.argv[1]))
