"""What any page that plays a game needs: a touch pad, the names of keys, and sound. They are plain files."""

import posixpath
import re
from importlib.resources import files

_LINKS = {
    "style": re.compile(r'<link rel="stylesheet" href="([\w./-]+)">\n'),
    "script": re.compile(r'<script src="([\w./-]+)"></script>\n'),
}


def one_page(path: str) -> str:
    """The page at this path under `frontend/`, with all that it links to inside it, as one style and one script."""
    folder = path.rpartition("/")[0]
    page = _read(path)
    for tag, link in _LINKS.items():
        before, *names, after = link.split(page)
        page = f"{before}<{tag}>\n{''.join(_read(f'{folder}/{name}') for name in names[::2])}</{tag}>\n{after}"
    return page


def _read(path: str) -> str:
    return files("ecs_games.frontend").joinpath(posixpath.normpath(path)).read_text("utf-8")
