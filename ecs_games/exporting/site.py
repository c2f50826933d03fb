"""Builds all the files of a game's site, in memory."""

import base64
import hashlib
import html
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import resources
from pathlib import Path
from typing import Any

from ecs_games.exporting import bytecode, pictures
from ecs_games.exporting.archives import Files, pack
from ecs_games.exporting.game_files import gather
from ecs_games.exporting.library import PACKAGES, STDLIB, engine_files, third_party_files
from ecs_games.exporting.licences import licences
from ecs_games.exporting.plugin_files import plugin_files
from ecs_games.exporting.runtime_files import PYODIDE_VERSION, Runtime
from ecs_games.exporting.sounds import compress
from ecs_games.exporting.survey import survey_game
from ecs_games.frontend.pages import one_page
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.systems.shared.own_font import OWN_FONT
from ecs_games.systems.shared.placeholders import PLACEHOLDER

_RUNTIME = f"pyodide-{PYODIDE_VERSION}/"
_RUNTIME_FILES = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
"""Some hosts do not know that `.mjs` is JavaScript."""
_EMPTY_ZIP = b"PK\x05\x06" + bytes(18)
"""Pyodide insists on one, but the standard library comes in our own archive, which is smaller and quicker."""
_ICON_SIDES = (192, 512)
_BLANK = re.compile(r"\{\{(\w+)\}\}")


@dataclass(frozen=True)
class Site:
    files: Files
    is_compiled: bool


def build_site(game: str | Path, plugins: Sequence[str], runtime: Runtime, cache: Path) -> Site:
    """Of a game that has been checked. Raises ContentError."""
    loaded, survey = survey_game(game, plugins)
    gathered, (plugged, plugin_paths) = gather(loaded, survey), plugin_files(plugins)
    lasting: Files = {_RUNTIME + new: (runtime.folder / name).read_bytes() for name, new in _RUNTIME_FILES.items()}
    lasting[f"{_RUNTIME}nothing.zip"] = _EMPTY_ZIP

    def add(stem: str, ending: str, data: bytes) -> str:
        lasting[name := f"{stem}-{_digest(data)}.{ending}"] = data
        return name

    libraries = third_party_files(runtime, for_plugins=bool(plugins))
    pydantic = {name: libraries.pop(name) for name in list(libraries) if name.startswith(f"{PACKAGES}pydantic/")}
    sources = {"python": pack(libraries), "engine": pack(engine_files() | {"own.ttf": OWN_FONT.read_bytes()})}
    sources |= {"pydantic": pack(pydantic)} if plugins or gathered.has_json else {}
    compiled = {stem: bytecode.compiled(archive, runtime, cache) for stem, archive in sources.items()}
    archives = [add(stem, "bin", compiled[stem] or sources[stem]) for stem in sources]
    version = _digest(" ".join(archives).encode())
    facts = json.dumps(gathered.facts | {"plugins": plugin_paths}, sort_keys=True).encode()
    archives.append(add("game", "bin", pack(gathered.files | plugged | {"export.json": facts})))
    sounds = {path: compress(file) for path, file in gathered.sounds.items()}
    picture, title = pictures.picture_of(loaded), _title_of(loaded)
    icons = {side: add("icon", "png", pictures.encoded(picture, "PNG", side)) for side in _ICON_SIDES}
    site = {
        "version": version,
        "identity": _digest(json.dumps([loaded.name, loaded.base.settings.title, title]).encode()),
        "runtime": _RUNTIME,
        "library": f"/{STDLIB}",
        "lock": bytecode.LOCK,
        "archives": archives,
        "isCompiled": all(compiled.values()),
        "bytes": sum(len(lasting[name]) for name in (*archives, f"{_RUNTIME}pyodide.asm.wasm")),
        "images": sorted(gathered.facts["images"]),
        "fonts": sorted(gathered.facts["fonts"]),
        "sounds": {
            path: {"file": add("sounds/sound", one.ending, one.data), "span": one.span} for path, one in sounds.items()
        },
    }
    blanks = {"lang": loaded.texts.languages[0], "title": title, "icon": icons[192]}
    blanks["picture"] = add("picture", "jpg", pictures.encoded(picture, "JPEG"))
    changing = {
        "index.html": _page(blanks, site),
        "manifest.webmanifest": _manifest(title, icons),
        "LICENSES.txt": licences(loaded, runtime),
    }
    return Site(lasting | changing | {"offline.js": _worker(changing, lasting)}, all(compiled.values()))


def _title_of(game: LoadedGame) -> str:
    written = game.texts.translate(game.base.settings.title, game.texts.languages[0])
    return " ".join(PLACEHOLDER.sub("", written).split()) or game.name


def _page(blanks: dict[str, str], site: dict[str, Any]) -> bytes:
    """The policy lets it run its own script and style, and reach nothing but its own site."""
    page = one_page("web/static/index.html")
    hashes = {
        tag: base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
        for tag, text in re.findall(r"<(script|style)>(.*?)</\1>", page, re.DOTALL)
    }
    policy = (
        f"default-src 'self'; script-src 'self' 'wasm-unsafe-eval' 'sha256-{hashes['script']}'; "
        f"style-src 'sha256-{hashes['style']}'; base-uri 'none'"
    )
    values = {name: html.escape(text) for name, text in blanks.items()}
    values |= {"policy": policy, "site": json.dumps(site).replace("<", "\\u003c")}
    return _BLANK.sub(lambda found: values[found[1]], page).encode()


def _manifest(title: str, icons: dict[int, str]) -> bytes:
    manifest = {
        "name": title,
        "start_url": "./",
        "display": "fullscreen",
        "background_color": "#141a33",
        "theme_color": "#141a33",
        "icons": [{"src": name, "sizes": f"{side}x{side}", "type": "image/png"} for side, name in icons.items()],
    }
    return json.dumps(manifest, indent=1).encode()


def _worker(changing: Files, lasting: Files) -> bytes:
    """It differs whenever the site does, which is how a browser learns of a new export."""
    version = _digest(b"".join(changing.values()))
    listed = json.dumps({"version": version, "files": sorted(changing), "lasting": sorted(lasting)})
    text = resources.files("ecs_games.frontend.web").joinpath("static/offline.js").read_text("utf-8")
    return text.replace('"{{site}}"', json.dumps(listed)).encode()


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]
