"""Builds a game's registry from our mechanics, installed plug-ins and those that the user names."""

import contextlib
import hashlib
import importlib.machinery
import importlib.util
import sys
from collections.abc import Callable, Iterable, Iterator
from importlib import metadata
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from ecs_games.ecs import Registry
from ecs_games.ecs.fields import all_fields, writable_fields
from ecs_games.errors import CallError, ContentError, Place, Problem, Source, error_at
from ecs_games.loading.specs import GameFile
from ecs_games.systems import schedule

Plugin = str | Path | ModuleType | Callable[[Registry], None]
"""A Python file, a module with a function `register(registry)`, or such a function."""

_LATER_KEYS = {"arrival", "font", "title_screen", "finale", "unlock", "unlisted", "best", "own_hud"}
"""Plug-ins could have these settings before games did. Such a one keeps the key."""


def installed_plugins() -> list[metadata.EntryPoint]:
    return sorted(metadata.entry_points(group="ecs_games.plugins"), key=lambda entry: entry.name)


def build_registry(plugins: Iterable[Plugin] = ()) -> Registry:
    registry = Registry()
    schedule.register(registry)
    for entry in installed_plugins():
        with _naming(f'"{entry.name}", which is installed'):
            _register(entry.load(), registry)
    for plugin in plugins:
        if isinstance(plugin, str | Path):
            with _naming(str(plugin)), _importing_from(Path(plugin).resolve().parent):
                _register(_import_file(Path(plugin)), registry)
        else:
            _register(plugin, registry)
    return registry


def _register(plugin: Any, registry: Registry) -> None:
    from ecs_games.loading.scenario_specs import Scenario  # Most games start without it.

    register = getattr(plugin, "register", plugin)
    if not callable(register):
        name = getattr(plugin, "__file__", plugin)
        raise error_at(None, f'the plug-in {name} has no function "register"', 'add "def register(registry): ..."')
    before = set(_classes(registry))
    registry.mechanic("")  # it inherits nothing from the mechanic before it
    register(registry)
    for kind in _classes(registry):
        if kind not in before:
            _check_types(kind)
    taken = {*writable_fields(GameFile), *writable_fields(Scenario), "format"} - _LATER_KEYS
    for key in registry.setting_keys.keys() & taken:
        raise error_at(None, f'a plug-in adds the setting "{key}", which is taken', "give it another name")


def _classes(registry: Registry) -> list[type]:
    return [*registry.declarations, *registry.generators.values()]


def _check_types(kind: type) -> None:
    try:
        all_fields(kind)
    except NameError as error:
        remedy = "define or import it at the top level of the module, outside any TYPE_CHECKING block"
        raise error_at(None, f'a field of {kind.__name__} has the unknown type "{error.name}"', remedy) from None


@contextlib.contextmanager
def _naming(plugin: str) -> Iterator[None]:
    try:
        yield
    except ContentError:
        raise
    except Exception as error:
        error.add_note(f"in the plug-in {plugin}")
        raise


@contextlib.contextmanager
def _importing_from(folder: Path) -> Iterator[None]:
    """Like a script, a plug-in can import the files beside it."""
    sys.path.insert(0, str(folder))
    try:
        yield
    finally:
        sys.path.remove(str(folder))


class _PluginLoader(importlib.machinery.SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        """Never through cached bytecode, which misses an edit that keeps a file's size and its second."""
        code = self.get_data(self.path)
        try:
            return self.source_to_code(code, self.path)
        except SyntaxError as error:
            source = Source(Source.name_of(Path(self.path)), tuple(code.decode(errors="replace").splitlines()))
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
    version = hashlib.sha256(bytes(path) + path.read_bytes()).hexdigest()[:12]
    # The last part of a module's name is the mechanic that a scenario's `systems` can name.
    name = f"ecs_games_plugin_{version}.{path.stem}"
    if name not in sys.modules:
        loader = _PluginLoader(name, str(path))
        spec = importlib.util.spec_from_loader(name, loader)
        assert spec
        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        try:
            loader.exec_module(module)
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]
