import contextlib
import io
from dataclasses import dataclass

import numpy as np
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont

import ecs_games
from ecs_games.authoring.checking import check_game
from ecs_games.components.hud import Hud
from ecs_games.components.outcome import Outcome
from ecs_games.errors import ContentError
from ecs_games.frontend.reloading import Reloader
from ecs_games.frontend.session import Session
from ecs_games.loading import fonts
from ecs_games.runtime.loaded_game import LoadedGame
from ecs_games.runtime.origin import Choice
from ecs_games.systems.rendering import pillow_text, widgets
from tests.machine import wait_for
from tests.slow import slow_rows_after
from tools.art import font

BLOCK = {(x, y) for x in range(5) for y in range(7)}
BLOCKS = font.build(dict.fromkeys("H中", BLOCK))
PIXEL = "include: [parts]\nfont: {file: parts/pixel.ttf, pixels: 10}\n"


def woff():
    packed = TTFont(io.BytesIO(BLOCKS))
    packed.flavor = "woff"
    packed.save(file := io.BytesIO())
    return file.getvalue()


def otf():
    pen = T2CharStringPen(600, None)
    pen.moveTo((0, 0))
    for point in ((500, 0), (500, 700), (0, 700)):
        pen.lineTo(point)
    pen.closePath()
    builder, names = FontBuilder(1000, isTTF=False), [".notdef", "block"]
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord("中"): "block"})
    builder.setupCFF("Block", {}, dict.fromkeys(names, pen.getCharString()), {})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (600, 0)))
    builder.setupHorizontalHeader(ascent=1000, descent=-300)
    builder.save(file := io.BytesIO())
    return file.getvalue()


def with_a_broken_glyph():
    glyphs = TTFont(io.BytesIO(BLOCKS))
    last = glyphs.reader.tables["glyf"].offset + glyphs["loca"][2]
    return BLOCKS[:last] + b"\x7f\x00" + BLOCKS[last + 2 :]


@pytest.fixture
def make(tmp_path):
    def make(settings, **files):
        written = {"game.yaml": f'{settings}\nlegend: {{".": air}}', "templates.yaml": "air: {Tile: {}}"}
        written |= {"levels/one.yaml": 'map: [".."]', "fonts/blocks.ttf": BLOCKS} | files
        for name, data in written.items():
            (path := tmp_path / "game" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return tmp_path / "game"

    return make


def faces_of(game):
    return ecs_games.load(game).start().world.resource(Hud).faces


def ink(text, size, faces, **options):
    """The pixels of a text, with no margin."""
    pixels = widgets.words(text, size, 999, faces=faces, **options).array()
    rows, columns = np.nonzero(pixels[..., 3])
    return pixels[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]


@pytest.mark.parametrize(("name", "data"), [("a.ttf", lambda: BLOCKS), ("a.otf", otf), ("a.woff", woff)])
def test_each_format_is_drawn(make, name, data):
    drawn = ink("中", 40, faces_of(make(f"font: {name}", **{f"fonts/{name}": data()})))
    assert drawn.shape == (28, 20, 4) and drawn.min() > 240


@pytest.mark.parametrize(("size", "zoom"), slow_rows_after(2, [(6, 1), (13, 1), (14, 2), (22, 2), (27, 3), (41, 4)]))
def test_a_pixel_font_is_drawn_at_whole_multiples_with_no_smoothing(make, size, zoom):
    faces = faces_of(make(PIXEL))
    small, large = (ink("Żółwię ♥ 42", at, faces, outline=True) for at in (10, size))
    assert np.array_equal(large, small.repeat(zoom, 0).repeat(zoom, 1))
    assert set(map(tuple, large[large[..., 3] > 0].tolist())) == {(255, 255, 255, 255), (20, 26, 48, 255)}
    assert len(small) == 1 + 9 + 2 + 1  # the dot and the tail are not cut off


def test_each_character_comes_from_the_first_font_that_has_it_or_else_from_ours(make):
    faces = faces_of(make("include: [parts]\nfont: [blocks.ttf, parts/pixel.ttf]"))
    runs = pillow_text.runs_of("H♥ iЖ中", 20, 800, faces)
    assert [(run.text, run.font.getname()[0]) for run in runs][2] == ("Ж", "Nunito")
    assert [run.text for run in runs] == ["H", "♥ i", "Ж", "中"]
    assert ink("H", 40, faces).min() == 255
    assert ink("Ж", 40, faces).shape == ink("Ж", 40, ()).shape


def test_a_tall_character_is_not_cut_off(make):
    tall = font.build({"H": BLOCK, "|": {(0, y) for y in range(-8, 15)}})
    faces = faces_of(make("font: {file: tall.ttf, pixels: 10}", **{"fonts/tall.ttf": tall}))
    assert ink("|", 20, faces).shape == (46, 2, 4)


def test_a_script_with_no_spaces_wraps(make):
    assert widgets.wrap("中" * 7, 10, 20, faces_of(make("font: blocks.ttf"))) == ["中中中", "中中中", "中"]


def test_the_hud_the_card_the_menu_and_the_ending_use_it(make, monkeypatch):
    rest = "help: Jump\nendings: {win: Hooray}\nhud: [{text: Score}]"
    session, drawn = Session(LoadedGame(make(PIXEL + rest)), Choice(seed=0), "en"), []
    monkeypatch.setattr(
        "ecs_games.systems.rendering.pillow_painter.draw_runs", lambda image, text: drawn.append(text.text)
    )
    session.overlay((640, 480))
    session.command("menu")
    session.overlay((640, 480))
    session.command("resume")
    session.round.seconds_over = 1
    session.round.simulation.world.resource(Outcome).result = "win"
    session.overlay((640, 480))
    assert {"Score", "Jump", "Esc", "Paused", "Resume", "Hooray"} <= set(drawn)


@pytest.mark.parametrize("data", [b"", b"not a font", BLOCKS[:300], woff()[:-90], with_a_broken_glyph()], ids=range(5))
def test_a_damaged_font_is_an_error_at_load(make, data):
    game = make("font: bad.ttf\nhelp: 中", **{"fonts/bad.ttf": data})
    with pytest.raises(ContentError, match=r'game\.yaml:1:7: the font "bad\.ttf" cannot be read: it is damaged'):
        ecs_games.load(game)
    assert len(check_game(game, ())[0]) == 1


@pytest.mark.parametrize(("spare", "fault"), [(-1, "MB"), (0, "once unpacked")])
def test_a_font_that_is_too_large_is_refused(tmp_path, monkeypatch, spare, fault):
    packed = TTFont(font.TARGET)
    packed.flavor = "woff"
    packed.save(path := tmp_path / "large.woff")
    monkeypatch.setattr(fonts, "LARGEST_FONT", path.stat().st_size + spare)
    with pytest.raises(fonts.BadFont, match=f"{fault}$"):
        fonts.read_face(path)


def test_a_font_with_a_giant_character_is_refused(tmp_path):
    (path := tmp_path / "giant.ttf").write_bytes(font.build({"H": {(0, 0), (0, 200)}}))
    with pytest.raises(fonts.BadFont, match="many times taller"):
        fonts.read_face(path)


def test_no_font_is_read_from_outside_the_game(make, tmp_path):
    (tmp_path / "far.ttf").write_bytes(BLOCKS)
    for name in ("../../far.ttf", (tmp_path / "far.ttf").as_posix()):
        with pytest.raises(ContentError, match="is outside the game's folder"):
            ecs_games.load(make(f"font: '{name}'"))


@pytest.mark.parametrize("character", "♥★←γش中")
def test_check_warns_at_a_text_of_what_no_font_has(make, character):
    (problem,), _ = check_game(make(f"title: Żółw Ж\nhud: [{{text: 'a {character}'}}]"), ())
    assert problem.warning and (problem.place.line, problem.place.column) == (2, 14)
    assert f"no font has {character} (U+{ord(character):04X})," in problem.message and '"font"' in problem.remedy


def test_check_reads_levels_and_every_language_and_knows_the_games_fonts(make):
    files = {"levels/two.yaml": 'map: [".."]\nhelp: 中★', "text/en.yaml": "quit: 中", "text/el.yaml": "quit: γ"}
    problems, _ = check_game(make("font: blocks.ttf", **files), ())
    found = {(problem.place.source.name[-7:], problem.message.split()[3]) for problem in problems}
    assert len(problems) == 2 and found == {("wo.yaml", "★"), ("el.yaml", "γ")}


@dataclass(frozen=True)
class Lettering:
    font: int = 1


def test_a_plugin_with_its_own_setting_font_keeps_it(make):
    game = ecs_games.load(make("font: 12"), plugins=[lambda registry: registry.settings(Lettering)])
    world = game.start().world
    assert (world.resource(Lettering).font, world.resource(Hud).faces) == (12, ())


@pytest.mark.slow
def test_watching_sees_a_changed_font_and_outlives_a_damaged_one(make):
    game = make("font: blocks.ttf\nhud: [{text: H}]")
    session = Session(LoadedGame(game), Choice(seed=0), "en")
    with contextlib.closing(Reloader(session)) as reloader:
        (game / "fonts/blocks.ttf").write_bytes(b"half saved")
        wait_for(lambda: reloader.poll() or session.error)
        assert "blocks.ttf" in session.error and session.overlay((333, 222))
        (game / "fonts/blocks.ttf").write_bytes(font.build({"★": BLOCK}))
        wait_for(lambda: reloader.poll() or not session.error)
        assert session.round.simulation.world.resource(Hud).faces[0].characters == {"★"}
