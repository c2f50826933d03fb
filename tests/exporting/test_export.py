"""What an export holds, and what it may overwrite. No browser is opened."""

import io
import json
import marshal
import re
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest
import soundfile
from PIL import Image, PngImagePlugin

from ecs_games.exporting import bytecode, library, site
from ecs_games.exporting.archives import pack, unpack
from ecs_games.exporting.runtime_files import Runtime
from ecs_games.exporting.sounds import compress
from tests.loading import tiled_maps
from tests.loading.sample import GAME, TEMPLATES, write_game
from tests.systems.rendering import test_aseprite

PLUGIN = "import math\nimport helper\nFILES = 'words.txt', '.env', '../x'\ndef register(registry):\n    pass\n"


@pytest.fixture
def export(cli, toy_runtime, monkeypatch):
    monkeypatch.setattr(site, "engine_files", dict)
    return lambda game, *flags, folder="site": cli("export", game, folder, "--runtime", toy_runtime, *flags)


def files_of(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def archived(folder):
    return {name: data for path in folder.glob("*.bin") for name, data in unpack(path.read_bytes()).items()}


def png(**notes):
    info, file = PngImagePlugin.PngInfo(), io.BytesIO()
    for key, text in notes.items():
        info.add_text(key, text)
    Image.new("RGBA", (4, 4), (9, 8, 7, 6)).save(file, "PNG", pnginfo=info)
    return file.getvalue()


def test_it_holds_what_the_game_uses_and_nothing_of_the_authors_machine(export, tmp_path):
    write_game(tmp_path / "kit", {"levels/a.yaml": None}).rename(tmp_path / "props")
    (tmp_path / "props/LICENSE.txt").write_text("Props are free.")
    files = {
        "images/hero.png": png(Source=str(tmp_path)),
        "images/unused.png": png(),
        "images/tested.png": png(),
        "tests/a.yaml": "scenarios: [{templates: {hero: {Appearance: {image: tested.png}}}, outcome: null}]",
        ".git/config": "secret",
        "notes.txt": "secret",
    }
    templates = TEMPLATES + "  Appearance: {image: hero.png}\n  Sounds: {spawned: common/win.wav}\n"
    game = write_game(tmp_path, files, game=GAME.replace("[common]", "[common, props]"), templates=templates)
    assert export(game).status == 0
    held = archived(tmp_path / "site")
    assert {name.removeprefix("games/") for name in held if name.startswith("games/")} == {
        *("hunt/game.yaml", "hunt/templates.yaml", "hunt/levels/a.yaml", "hunt/images/hero.png"),
        *("props/game.yaml", "props/templates.yaml"),
    }
    assert [name for name in held if re.search(r"tests?/|/\.|blob-wars", name)] == []
    assert Image.open(io.BytesIO(held["games/hunt/images/hero.png"])).getpixel((0, 0)) == (9, 8, 7, 6)
    whole = b"".join([*held.values(), *files_of(tmp_path / "site").values()])
    assert tmp_path.name.encode() not in whole
    assert str(Path(library.__file__).parents[2]).encode() + b"/" not in whole
    terms = (tmp_path / "site/LICENSES.txt").read_text("utf-8")
    assert all(words in terms for words in ("Props are free.", "The terms of numpy.", "OPEN FONT LICENSE", "Mozilla"))


def test_the_engines_own_files_leave_out_the_desktop_and_the_games():
    names = [name.removeprefix(library.PACKAGES) for name in library.engine_files()]
    assert {"ecs_games/frontend/web/page.py", "ecs_games/systems/rendering/shaders/flat.glsl"} < set(names)
    assert [name for name in names if re.search(r"content/|window|phone|pillow|/gl/|cli/", name)] == []


def test_an_editors_files_lose_the_paths_that_it_noted(export, tmp_path):
    sheet = test_aseprite.game_with(tmp_path / "a", test_aseprite.export(image="C:\\Users\\ann\\sheet.png"))
    game = tiled_maps.make_game(tmp_path / "maps")
    file = tiled_maps.save(tiled_maps.level(tiled_maps.tiles([[1, 2], [2, 1]])), game / "levels/a.tmx")
    settings = '<editorsettings><export target="/Users/ann/out.json"/></editorsettings>'
    file.write_text(file.read_text().replace("<tileset", settings + "<tileset", 1))
    for folder, source in (("one", sheet), ("two", game)):
        assert export(source, folder=folder).status == 0
        own = b"".join(data for name, data in archived(tmp_path / folder).items() if name.startswith("games/"))
        assert b"sheet.png" in own and b"Users" not in own


def test_a_title_stays_text(export, tmp_path):
    title = '</title></script><script>alert("{{site}}")</script> & $1'.replace("{{site}}", "x")
    assert export(write_game(tmp_path, game=f"title: '{title}'\n{GAME}")).status == 0
    page = (tmp_path / "site/index.html").read_text("utf-8")
    assert "alert(&quot;x&quot;)" in page and 'alert("x")' not in page
    assert json.loads((tmp_path / "site/manifest.webmanifest").read_bytes())["name"] == title


def test_a_game_with_a_mistake_writes_nothing(export, tmp_path):
    result = export(write_game(tmp_path, {"levels/b.yaml": "map: ['?']"}))
    assert (result.status, (tmp_path / "site").exists()) == (1, False)
    assert "levels/b.yaml:1" in result.err.replace("\\", "/")


@pytest.mark.parametrize("name", ["site/index.html", "site/ecs-games-export.json", "site", "site.zip"])
def test_what_is_no_export_is_never_overwritten(export, tmp_path, name):
    game = write_game(tmp_path)
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    before = files_of(tmp_path)
    result = export(game, "--zip")
    assert (result.status, files_of(tmp_path)) == (2, before)
    assert "site" in result.err


def test_a_games_folder_is_called_one(export, tmp_path):
    assert "hunt is a game" in export("crates", folder=write_game(tmp_path)).err


def test_a_new_export_replaces_the_old_and_keeps_what_the_author_added(export, tmp_path):
    export(write_game(tmp_path), "--zip")
    first = files_of(tmp_path / "site")
    assert export(write_game(tmp_path), "--zip").status == 0
    assert files_of(tmp_path / "site") == first
    listed = json.loads(first["ecs-games-export.json"])
    (tmp_path / "site/ecs-games-export.json").write_text(json.dumps(listed | {"files": [*listed["files"], "../mine"]}))
    for name in ("site/CNAME", "mine"):
        (tmp_path / name).write_text("mine")
    export(write_game(tmp_path, level="map: [P.oo]"), "--zip")
    second = files_of(tmp_path / "site")
    assert (second.pop("CNAME"), (tmp_path / "mine").read_text()) == (b"mine", "mine")
    assert len(second) == len(first) and second["offline.js"] != first["offline.js"]
    with zipfile.ZipFile(tmp_path / "site.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == second
        assert archive.getinfo("index.html").date_time[0] > 2000  # or a host would say that nothing has changed


def test_a_plugin_comes_with_the_modules_that_it_imports_and_the_files_that_it_names(export, tmp_path):
    for name, text in {
        "wind.py": PLUGIN,
        "helper.py": "try:\n import rich\nexcept ImportError: pass",
        "x.py": "",
        "words.txt": "",
        ".env": "",
    }.items():
        (tmp_path / name).write_text(text)
    assert export(write_game(tmp_path), "--plugin", "wind.py").status == 0
    assert [name for name in archived(tmp_path / "site") if "plugins/" in name] == [
        "plugins/1/helper.py",
        "plugins/1/wind.py",
        "plugins/1/words.txt",
    ]


def test_a_plugin_that_needs_what_a_browser_lacks_is_refused_at_its_import(export, tmp_path):
    (tmp_path / "wind.py").write_text(PLUGIN.replace("helper", "moderngl"))
    result = export(write_game(tmp_path), "--plugin", "wind.py")
    assert result.status == 1 and 'wind.py:2:1: this plug-in imports "moderngl"' in result.err


def test_with_no_opengl_the_picture_is_the_sky(export, tmp_path, monkeypatch):
    from ecs_games.errors import MachineError
    from ecs_games.systems.rendering.gl import context

    def refuse():
        raise MachineError("no OpenGL")

    monkeypatch.setattr(context, "headless_context", refuse)
    assert export(write_game(tmp_path, game=GAME + "scenery: {sky: [red]}")).status == 0
    [picture] = (tmp_path / "site").glob("picture-*")
    assert Image.open(picture).getpixel((9, 9)) == pytest.approx((255, 0, 0), abs=3)


def test_a_python_of_the_browsers_version_compiles_the_sources_once(tmp_path, monkeypatch):
    monkeypatch.setattr(bytecode, "PYTHON_VERSION", "{}.{}".format(*sys.version_info))
    archive = pack({"lib/a.py": b"answer = 42", "lib/a.txt": b"text"})
    files = unpack(result := bytecode.compiled(archive, Runtime(tmp_path), tmp_path))
    code = marshal.loads(files.pop("lib/a.pyc")[16:])
    assert (files, code.co_filename, 42 in code.co_consts) == ({"lib/a.txt": b"text"}, "/lib/a.py", True)
    monkeypatch.setattr(bytecode.subprocess, "run", None)
    assert bytecode.compiled(archive, Runtime(tmp_path), tmp_path) == result


@pytest.mark.parametrize("rate", [22050, 96000])
def test_a_tune_is_compressed_and_repeats_itself_after_exactly_its_length(tmp_path, rate):
    time = np.arange(5 * rate) / rate
    soundfile.write(
        tmp_path / "tune.wav", 0.5 * np.sin(2 * np.pi * (200 * time + 5 * np.sin(2 * np.pi * time / 5))), rate
    )
    tune = compress(tmp_path / "tune.wav")
    samples, rate = soundfile.read(io.BytesIO(tune.data))
    start, length = (round(seconds * rate) for seconds in tune.span)
    assert tune.span[1] == 5 and len(tune.data) < (tmp_path / "tune.wav").stat().st_size / 4
    seam = samples[start - 2000 : start + 2000] - samples[start + length - 2000 : start + length + 2000]
    assert abs(seam).max() < 0.02
