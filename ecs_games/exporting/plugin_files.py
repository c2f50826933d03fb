"""Finds the files of the plug-ins that an export names, and refuses those that a browser could not run."""

import ast
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from ecs_games.errors import Place, Source, error_at
from ecs_games.exporting.archives import Files
from ecs_games.loading.files import is_inside

_IN_THE_BROWSER = {
    "ecs_games",
    "annotated_types",
    "esper",
    "numpy",
    "pydantic",
    "pydantic_core",
    "typing_extensions",
    "yaml",
}


def plugin_files(plugins: Sequence[str]) -> tuple[Files, list[str]]:
    """Each with the files beside it that it imports or names; and where each is in the page. Raises ContentError."""
    files: Files = {}
    places, folders = [], list(dict.fromkeys(Path(plugin).resolve().parent for plugin in plugins))
    for path in (Path(plugin).resolve() for plugin in plugins):
        root = f"plugins/{folders.index(path.parent) + 1}"
        places.append(f"/{root}/{path.name}")
        found = [path]
        for module in found:  # which grows meanwhile
            used = (
                (*_neighbours(module, path.parent), *_data_named_in(module, path.parent))
                if module.suffix == ".py"
                else ()
            )
            found += [other for other in dict.fromkeys(used) if other not in found]
        files |= {f"{root}/{module.relative_to(path.parent).as_posix()}": module.read_bytes() for module in found}
    return files, places


def _neighbours(module: Path, folder: Path) -> Iterator[Path]:
    """A package comes whole. An import inside a `try` may fail, as it may on any computer."""
    source = module.read_bytes()
    tree = ast.parse(source, str(module))
    optional = {inner for node in ast.walk(tree) if isinstance(node, ast.Try) for inner in ast.walk(node)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names = [node.module]
        else:
            continue
        for top in (name.partition(".")[0] for name in names):
            if (folder / f"{top}.py").is_file():
                yield folder / f"{top}.py"
            elif (folder / top / "__init__.py").is_file() and top not in _IN_THE_BROWSER:
                yield from (path for path in sorted((folder / top).rglob("*.py")) if _may_be_published(path, folder))
            elif top not in _IN_THE_BROWSER and top not in sys.stdlib_module_names and node not in optional:
                lines = tuple(source.decode(errors="replace").splitlines())
                place = Place(Source(Source.name_of(module), lines), node.lineno, node.col_offset + 1)
                remedy = f"do without it, or if it has no compiled part, copy it beside {module.name}"
                raise error_at(place, f'this plug-in imports "{top}", which a browser does not have', remedy)


def _data_named_in(module: Path, folder: Path) -> Iterator[Path]:
    """The files whose paths from the module's own folder stand in it as whole strings."""
    for node in ast.walk(ast.parse(module.read_bytes())):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value.isprintable():
            path = Path(os.path.normpath(module.parent / node.value))
            is_beside = path.is_relative_to(folder) and is_inside(path, folder)
            if is_beside and os.path.isfile(path) and _may_be_published(path, folder):  # noqa: PTH113  (it never raises)
                yield path


def _may_be_published(path: Path, folder: Path) -> bool:
    parts = path.relative_to(folder).parts
    return not any(part.startswith((".", "test_")) or part in ("tests", "conftest.py") for part in parts)
