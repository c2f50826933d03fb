"""Tells pyglet what Linux calls its libraries. It would start `ldconfig` for each, and a compiler for a missing one."""

import sys
from typing import Any

import pyglet.lib

_FILES = {
    "GL": "libGL.so.1",
    "X11": "libX11.so.6",
    "Xext": "libXext.so.6",
    "Xi": "libXi.so.6",
    "Xinerama": "libXinerama.so.1",
    "Xrandr": "libXrandr.so.2",
    "Xrender": "libXrender.so.1",
    "Xxf86vm": "libXxf86vm.so.1",
    "avutil": "libavutil.so",  # FFmpeg, which is not worth a search: we decode sound ourselves
    "libavutil.so": "libavutil.so",
}


def name_libraries() -> None:
    """Call this before pyglet loads any. Other names are searched for as before."""
    if sys.platform == "linux":
        loader: Any = pyglet.lib.loader
        loader.find_library = lambda name: _FILES.get(name) or type(loader).find_library(loader, name)
