"""Exported games, in a real browser and on the real runtime. The first run fetches that into .web-runtime/."""

import base64
import json
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import ImageChops, ImageFilter

from ecs_games.exporting import bytecode
from ecs_games.exporting.archives import pack
from ecs_games.exporting.folder import write_site
from ecs_games.exporting.library import PACKAGES, engine_paths
from ecs_games.exporting.site import build_site
from ecs_games.frontend.renderer import Renderer
from ecs_games.frontend.session import Opening, Session
from ecs_games.loading.folder import SHIPPED, shipped_games
from ecs_games.loading.media import media
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.scenarios.cases import read_cases, scenario_files
from tests.exporting import in_the_browser
from tests.exporting.browsers import PHONE, Visitor, chromium, hosting
from tests.loading import ldtk_sample, tiled_maps
from tests.loading.sample import GAME, write_game
from tests.machine import ROOT, lacking, wait_for
from tools.web_runtime import fill

pytestmark = pytest.mark.slow
SIZE = (640, 400)
WALKS = GAME + "controls: {left: [A, pad.left], right: [D, pad.right], fire: SPACE}\n"
FAKE_GAMEPAD = "window.pads = []; navigator.getGamepads = () => pads;"


class Host:
    def __init__(self, folder, address):
        self.folder, self.address = folder, address
        self._runtime, self._exported = fill(ROOT / ".web-runtime"), {}

    def export(self, game, name, plugins=()):
        """Into a subfolder. Gives its address."""
        write_site(
            build_site(game, plugins, self._runtime, self.folder / "cache").files, self.folder / "some" / name, None
        )
        return f"{self.address}some/{name}/"

    def shipped(self, game):
        if game not in self._exported:
            self._exported[game] = self.export(game, game)
        return self._exported[game]


@pytest.fixture(scope="module")
def host(tmp_path_factory, opengl):
    if not shutil.which("npm"):
        lacking("npm", "npm")
    with hosting(folder := tmp_path_factory.mktemp("host")) as address:
        yield Host(folder, address)
    shutil.rmtree(folder)


@pytest.fixture(scope="module")
def browser():
    with chromium() as opened:
        yield opened


@pytest.fixture(scope="module")
def engine(host, browser):
    """Calls a function of in_the_browser.py in a page's Python, which is given every game and its scenarios."""
    root, paths = (
        f"{PACKAGES}ecs_games/content/",
        [path for path in SHIPPED.rglob("*.*") if "__pycache__" not in path.parts],
    )
    place = {path: root + path.relative_to(SHIPPED).as_posix() for path in paths}
    files = {place[path]: b"" if path.suffix in (".wav", ".png") else path.read_bytes() for path in paths}
    files |= {PACKAGES + name: path.read_bytes() for name, path in engine_paths() if "/scenarios/" in name}
    words = {word for path in paths if path.suffix == ".yaml" for word in re.findall(r"#?\w+", path.read_text("utf-8"))}
    faces = {path: media().face(path) for path in paths if path.suffix == ".ttf"}
    facts = {
        "yaml": {},
        "colors": {word: color for word in words if (color := media().color(word))},
        "images": {f"/{place[path]}": media().image_size(path) for path in paths if path.suffix == ".png"},
        "fonts": {
            f"/{place[path]}": {"characters": "".join(face.characters), "capital": face.capital}
            for path, face in faces.items()
        },
    }
    files |= {
        "all.json": json.dumps(facts).encode(),
        f"{PACKAGES}in_the_browser.py": Path(in_the_browser.__file__).read_bytes(),
    }
    with Visitor(browser) as visitor:
        visitor.open(host.shipped("blob-wars")).page.evaluate(
            """async (archive) => {
              page = null;
              const stream = new Blob([Uint8Array.from(atob(archive), (one) => one.charCodeAt(0))]).stream();
              for (const [name, bytes] of await unpack(unzipped(stream))) {
                python.FS.mkdirTree(`/${name}`.replace(/[^/]*$/, ""));
                python.FS.writeFile(`/${name}`, bytes);
              }
              python.runPython("import importlib; importlib.invalidate_caches()");
            }""",
            base64.b64encode(pack(files)).decode(),
        )
        calling = "(given) => python.pyimport('in_the_browser').in_noted_media(...given)"
        yield lambda *given: json.loads(visitor.page.evaluate(calling, given))


@pytest.mark.parametrize("game", shipped_games(playable=False))
def test_every_scenario_passes_under_webassembly(engine, game):
    loaded = LoadedGame(game)
    names = [case.name for path in scenario_files(loaded) for case in read_cases(loaded, path)]
    assert engine("scenarios", game) == [[name, None] for name in names]


@pytest.mark.parametrize("game", shipped_games())
def test_a_long_run_with_analogue_input_has_the_digests_of_cpython(engine, game):
    here = in_the_browser.digests(game)
    assert len(set(here)) > 10 and engine("digests", game) == here


def share_that_differs(picture, other):
    """Of the pixels, once the two are blurred enough to forgive how edges are smoothed."""
    difference = ImageChops.difference(*(one.filter(ImageFilter.BoxBlur(2)) for one in (picture, other)))
    return (np.asarray(difference).max(axis=2) > 32).mean()


def assert_draws_as_the_desktop(visitor, game, opengl):
    """Its first screen, and then its first level with one seed."""
    for opening in (Opening.USUAL, Opening.LEVEL) if LoadedGame(game).base.settings.title_screen else (Opening.LEVEL,):
        session = Session(LoadedGame(game), Choice(seed=1), "en", opening=opening)
        session.fullscreen = False
        session.update(0)
        with opengl:
            renderer = Renderer(opengl, samples=0)
            expected = renderer.picture(session.round.scene, session.overlay(SIZE), SIZE)
            renderer.release()
        anew = f"""
            from ecs_games.frontend.session import Opening, Session
            from ecs_games.runtime.origin import Choice
            def anew(page):
                page.session = Session(page.session.game, Choice(seed=1), "en", opening={opening})
                page.session.fullscreen, page._shown = False, None
                page.frame(0)
            anew
        """
        # The page's own loop stops, so that no time passes.
        visitor.page.evaluate("(anew) => { window.held ??= page; page = null; python.runPython(anew)(held); }", anew)
        assert share_that_differs(visitor.screenshot(), expected) < 0.01  # one row that rounds the other way is 0.007
    assert visitor.page.evaluate("canvas.getContext('webgl2').getError()") == 0


@pytest.mark.parametrize("game", shipped_games())
def test_every_game_draws_as_on_the_desktop_and_asks_nothing_of_elsewhere(host, browser, opengl, game):
    with Visitor(browser, service_workers="block") as visitor:
        assert_draws_as_the_desktop(visitor.open(address := host.shipped(game)), game, opengl)
        visitor.until_page("[...sound.files.values()].every((file) => file.buffer)")
    assert [error for error in visitor.errors if "Service Worker" not in error] == []
    assert [url for url in visitor.requests if not url.startswith(address)] == []


def test_on_a_gpu_it_is_multisampled_and_draws_the_same(host, browser, opengl):
    named = """const {getParameter} = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.getParameter = function (name) {
        return name === 0x9246 ? "A real GPU" : getParameter.call(this, name);
      };"""
    with Visitor(browser, named) as visitor:
        assert visitor.open(host.shipped("maze")).page.evaluate(
            "canvas.getContext('webgl2').getContextAttributes().antialias"
        )
        assert_draws_as_the_desktop(visitor, "maze", opengl)
    assert visitor.errors == []


def test_editors_levels_and_a_plugin_come_along(host, browser, opengl, tmp_path):
    game = tiled_maps.make_game(tmp_path / "maps")
    layer = tiled_maps.tiles([[1, 2], [3, 4]]) | {"encoding": "base64", "compression": "zstd"}
    tiled_maps.save(
        tiled_maps.level(layer, sets=[{"firstgid": 1, "source": tiled_maps.tile_set()}]), game / "levels/a.tmx"
    )
    ldtk_sample.save(
        game / "levels",
        ldtk_sample.project(ldtk_sample.level(ldtk_sample.layer("Ground", "Tiles", tiles=[ldtk_sample.tile(0, 0)]))),
    )
    (tmp_path / "helper.py").write_text("import statistics\nimport numpy.random\nNAME = 'gust'")
    (tmp_path / "wind.py").write_text("import helper\ndef register(registry):\n    registry.action(helper.NAME)")
    with Visitor(browser) as visitor:
        visitor.open(host.export(game, "maps", [str(tmp_path / "wind.py")]))
        assert visitor.ask("session.game.registry.actions[-1]") == "gust"
        assert visitor.ask("session.game.start(type(now.choice)('world')).state()['level']") == "world"
        assert_draws_as_the_desktop(visitor, game, opengl)


def test_blob_wars_is_played_to_its_end_by_touch_with_a_reload_in_the_middle(host, browser):
    def play(moves):
        for _ in range(moves):
            visitor.until(
                "simulation.over or (not simulation.bot_to_move and now.scene.view.busy <= 0 and not now._due)"
            )
            if visitor.ask("simulation.over"):
                return
            made, move = visitor.ask("len(simulation._history), max(simulation.moves(), key=len)")
            for square in re.findall(r"[a-h][1-8]", move):
                visitor.page.touchscreen.tap(*visitor.place(visitor.ask(f"tile('{square}')")))
            visitor.until(f"len(simulation._history) > {made}")

    # Animations take a tenth of their time, and the picture is small to draw.
    hurry = "const raf = requestAnimationFrame; window.requestAnimationFrame = (go) => raf((now) => go(now * 10));"
    with Visitor(browser, hurry, **PHONE) as visitor:
        visitor.open(address := host.shipped("blob-wars")).tap("(0.5, 0.2)")
        assert visitor.ask("simulation.state()['map']") == LoadedGame("blob-wars").start(Choice()).state()["map"]
        play(3)
        visitor.until("not simulation.bot_to_move")
        before = visitor.ask("simulation.state(), len(simulation._history)")
        visitor.open(address).tap("spot('continue')")
        assert visitor.ask("simulation.state(), len(simulation._history)") == before
        visitor.tap("session.shows_card and (0.5, 0.2)")
        play(200)
        assert visitor.ask("simulation.state()['outcome']") in ("win", "loss", "draw")
        visitor.until("spot('play_again') or spot('restart')")
        assert visitor.page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]
    assert visitor.errors == []


def test_the_pad_rotation_density_language_and_music_on_a_phone(host, browser):
    with Visitor(browser, **PHONE, device_scale_factor=2, locale="pl-PL") as visitor:
        page = visitor.open(host.shipped("ladders")).page
        assert page.evaluate("[canvas.width, canvas.height, document.documentElement.lang]") == [780, 1688, "pl"]
        page.set_viewport_size({"width": 500, "height": 240})
        visitor.until_page("canvas.width > canvas.height && canvas.height === 480")
        page.evaluate("""() => {
          const start = AudioBufferSourceNode.prototype.start;
          AudioBufferSourceNode.prototype.start = function (...when) {
            if (this.loop) window.looping = this;
            start.apply(this, when);
          };
        }""")
        x, y = (page.locator("#buttons button").first.bounding_box()[axis] + 20 for axis in "xy")
        page.touchscreen.tap(x, y)
        visitor.until("now.begun")
        visitor.until_page("window.looping?.context.state === 'running'")
        jump, usual = page.evaluate("""() => {
          const {buffer, loopStart, loopEnd} = looping, samples = buffer.getChannelData(0);
          const [start, end] = [loopStart, loopEnd].map((seconds) => Math.round(seconds * buffer.sampleRate));
          const size = (value) => Math.hypot(...Array.from({length: 2000}, (_, index) => value(index - 1000)));
          return [size((at) => samples[start + at] - samples[end + at]), size((at) => samples[start + at])];
        }""")
        assert jump < usual / 4
    assert visitor.errors == []


def test_keys_the_mouse_a_gamepad_hiding_and_a_lost_context(host, browser):
    with Visitor(browser, FAKE_GAMEPAD) as visitor:
        page = visitor.open(host.shipped("maze")).page
        start = visitor.ask("hero()")
        page.mouse.click(320, 100)
        visitor.until_page("document.pointerLockElement === canvas")
        page.evaluate("dispatchEvent(new MouseEvent('mousemove', {movementX: 60}))")
        visitor.until(f"hero()['Heading'] != {start['Heading']}")
        # The key in W's place, on a keyboard that prints Z there.
        page.evaluate("dispatchEvent(new KeyboardEvent('keydown', {code: 'KeyW', key: 'z'}))")
        visitor.until(f"hero()['Position'] != {start['Position']}")
        page.evaluate("document.exitPointerLock()")
        visitor.until("session.paused and not now.controls._down")

        page.evaluate(
            "pads.push({buttons: Array.from({length: 17}, (_, n) => ({value: +(n === 9)})), axes: [0, 0, 0, 0]})"
        )
        visitor.until("not session.paused")
        turned = visitor.ask("hero()['Heading']")
        page.evaluate("pads[0].buttons[9].value = 0; pads[0].axes[2] = 0.6")
        visitor.until(f"hero()['Heading'] != {turned}")
        page.evaluate("pads[0].axes[2] = 0")

        hide = "Object.defineProperty(document, 'hidden', {value: true, configurable: true})"
        page.evaluate(f"{hide}; document.dispatchEvent(new Event('visibilitychange')); delete document.hidden")
        assert visitor.ask("session.paused")
        visitor.until("session.resting")
        before = visitor.screenshot()
        page.evaluate(
            "window.losing = canvas.getContext('webgl2').getExtension('WEBGL_lose_context'); losing.loseContext()"
        )
        visitor.until_page("$('#reason').textContent.includes('graphics away')")
        page.evaluate("losing.restoreContext()")
        visitor.until_page("$('#cover').hidden && !isStirred")
        assert share_that_differs(visitor.screenshot(), before) == 0

        page.keyboard.press("F2")  # any key, so that the browser allows what follows
        visitor.ask("session.switch_fullscreen()")
        page.keyboard.press("ArrowDown")
        visitor.until_page("Boolean(document.fullscreenElement)")
    assert [error for error in visitor.errors if "CONTEXT_LOST_WEBGL" not in error] == []


def test_it_works_offline_and_a_new_export_replaces_the_cached_one(host, browser, tmp_path, monkeypatch):
    """With nothing to compile it here, too."""
    monkeypatch.setattr(bytecode, "compiled", lambda *given: None)
    host.export(write_game(tmp_path, game=WALKS), "changing")
    is_cached = "navigator.serviceWorker.controller && caches.keys().then((names) => names.length === 2 && names)"
    with Visitor(browser) as visitor:
        with hosting(host.folder) as address:
            visitor.open(f"{address}some/changing/")
            first = visitor.until_page(is_cached)
            visitor.until_page("bytecodeCache().then((cache) => cache.keys()).then((kept) => kept.length)")
            assert visitor.context.new_cdp_session(visitor.page).send("Page.getAppManifest")["errors"] == []
            host.export(write_game(tmp_path, game=WALKS, level="map: [Poo]"), "changing")
            assert visitor.open(f"{address}some/changing/").ask("simulation.state()['map']") == ["Poo"]
            assert visitor.page.evaluate("site.isCompiled")
            visitor.until_page(f"({is_cached}).then((names) => names && String(names) !== '{','.join(first)}')")
        assert visitor.open(f"{address}some/changing/?from=home").ask("simulation.state()['map']") == ["Poo"]


def test_it_plays_inside_another_sites_frame_with_its_storage_blocked(host, browser, tmp_path):
    runaway = "  - {when: {pressed: fire}, do: {add: {score: 1 // (score - score)}}}\n"
    address = host.export(write_game(tmp_path, game=WALKS.replace("controls:", runaway + "controls:")), "framed")
    (host.folder / "portal.html").write_text(f'<iframe src="{address}" width="600" height="360"></iframe>')
    blocked = """for (const name of ['localStorage', 'caches']) {
      Object.defineProperty(window, name, {get() { throw new DOMException('no', 'SecurityError'); }});
    }"""
    with Visitor(browser, blocked) as visitor:
        visitor.open(host.address.replace("127.0.0.1", "localhost") + "portal.html", framed=True)
        assert "does not let the game save" in visitor.frame.inner_text("#warning")
        visitor.page.mouse.click(300, 300)
        visitor.page.keyboard.down("d")
        visitor.until("simulation.state()['counters']['score'] == 10")
        visitor.page.keyboard.press("Space")
        visitor.until_page("!$('#cover').hidden")
        said = visitor.frame.inner_text("#card")
        assert "because of a mistake in it" in said and "hunt/game.yaml:10" in said and "Traceback" not in said


def test_it_shows_its_picture_at_once_and_says_why_it_cannot_start(host, browser):
    address = host.shipped("coins")
    no_webgl = """const {getContext} = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind) {
        return kind === 'webgl2' ? null : getContext.call(this, kind);
      };"""
    with Visitor(browser, no_webgl) as visitor:
        visitor.page.goto(address)
        assert "needs WebGL 2" in visitor.page.inner_text("#card")
    with Visitor(browser, locale="pl") as visitor:
        visitor.page.goto((host.folder / "some/coins/index.html").as_uri())
        assert "z pliku na dysku" in visitor.page.inner_text("#card")
    for broken in ("*.wasm", "game-*.bin"):
        with Visitor(browser) as visitor:
            held = []
            visitor.page.route(f"**/{broken}", lambda route, request, held=held: held.append(route))
            visitor.page.goto(address)
            visitor.until_page("$('img').naturalWidth > 0 && $('progress').value > 0.1 && !$('progress').hidden")
            wait_for(lambda held=held: visitor.page.evaluate("true") and held)[0].abort()
            visitor.until_page("$('#reason').textContent.includes('could not be loaded') && !$('#again').hidden")
