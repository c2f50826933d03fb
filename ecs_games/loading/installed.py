"""Finds the plug-ins that are installed beside us."""

import contextlib
import os
import sys
from importlib.machinery import PathFinder
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

_GROUP = "ecs_games.plugins"


def installed_plugins() -> "list[EntryPoint]":
    """By name. Importing `importlib.metadata` is slow, so that is left until there may be one."""
    has_other_finder = any(
        finder is not PathFinder and hasattr(finder, "find_distributions") for finder in sys.meta_path
    )
    if not has_other_finder and not any(map(_may_hold_one, sys.path)):
        return []
    from importlib import metadata

    return sorted(metadata.entry_points(group=_GROUP), key=lambda entry: entry.name)


def _may_hold_one(place: str) -> bool:
    try:
        names = os.listdir(place or ".")  # noqa: PTH208  (it makes no Path for each)
    except (OSError, ValueError):
        return os.path.isfile(place)  # noqa: PTH113  (an archive; and it never raises)
    for name in names:
        if name.lower().endswith(("dist-info", "egg-info")):
            with contextlib.suppress(OSError):
                if _GROUP.encode() in Path(place, name, "entry_points.txt").read_bytes():
                    return True
    return False
