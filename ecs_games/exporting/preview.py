"""Serves an export on this computer, since browsers will not run one from `file://`."""

import functools
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

PORT = 8766
"""A browser keeps saves by port, so the same one is tried first."""


class _Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path: Any) -> str:
        """Windows may have another type for scripts in its registry."""
        return "text/javascript" if str(path).endswith(".js") else super().guess_type(path)

    def log_message(self, format: str, *args: Any) -> None:
        return


def preview_server(folder: Path) -> ThreadingHTTPServer:
    handler = functools.partial(_Handler, directory=str(folder))
    try:
        return ThreadingHTTPServer(("127.0.0.1", PORT), handler)
    except OSError:
        return ThreadingHTTPServer(("127.0.0.1", 0), handler)
