"""Builds a game's registry from our mechanics, installed plug-ins and those that the user names."""

import hashlib
import importlib.machinery
import importlib.util
import sys
from collections.abc import Callable, Iterable
from importlib import metadata
from pathlib import Path
from types import CodeType, ModuleType

from ecs_games.ecs import Registry
from ecs_games.errors import CallError, Place, Problem, Source, error_at
from ecs_games.systems import schedule

ENTRY_POINTS = "ecs_games.plugins"

Plugin = str | Path | ModuleType | Callable[[Registry], None]
"""A Python file, a module with a function `register(registry)`, or such a function."""


def build_registry(plugins: Iterable[Plugin] = ()) -> Registry:
    registry = Registry()
    installed = sorted(metadata.entry_points(group=ENTRY_POINTS), key=lambda entry: entry.name)
    for plugin in [schedule, *(entry.load() for entry in installed), *plugins]:
        loaded = _import_file(Path(plugin)) if isinstance(plugin, str | Path) else plugin
        register = getattr(loaded, "register", loaded)
        if not callable(register):
            name = getattr(loaded, "__file__", plugin)
            raise error_at(None, f'the plug-in {name} has no function "register"', 'add "def register(registry): ..."')
        register(registry)
    return registry


def _compiled(code: bytes, path: Path) -> CodeType:
    try:
        return compile(code, str(path), "exec")
    except SyntaxError as error:
        source = Source(Source.name_of(path), tuple(code.decode(errors="replace").splitlines()))
        place = Place(source, error.lineno or 1, max(1, error.offset or 1))
        raise error_at(place, f"the plug-in is not valid Python: {error.msg}") from None


def _import_file(path: Path) -> ModuleType:
    """A file that is already imported is reused, so that its classes are the ones that its user holds."""
    if not path.is_file():
        raise CallError(Problem(None, f'there is no plug-in file "{path}"', "give the path of a Python file"))
    path = path.resolve()
    known = sys.modules.get(path.stem)
    if known and Path(getattr(known, "__file__", None) or "").resolve() == path:
        return known
    code = path.read_bytes()
    name = f"ecs_games_plugin_{hashlib.sha256(bytes(path) + code).hexdigest()[:12]}"
    if name not in sys.modules:
        module = importlib.util.module_from_spec(importlib.machinery.ModuleSpec(name, None, origin=str(path)))
        module.__file__ = str(path)
        sys.modules[name] = module
        try:
            exec(_compiled(code, path), module.__dict__)
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]
