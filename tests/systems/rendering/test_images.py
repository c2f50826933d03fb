"""The pixels that each kind of image file gives."""

import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageDraw

from ecs_games.loading.assets import image_size
from ecs_games.systems.rendering import widgets
from ecs_games.systems.rendering.painting import painter
from tests.systems.rendering.art import Art, make_game

GREY, COLOR, PALETTE, GREY_ALPHA, COLOR_ALPHA = 0, 2, 3, 4, 6


def decoded(folder, kind, depth, row, **chunks):
    """Of a PNG of one row, which is written here since Pillow cannot write most kinds."""
    bits = "".join(f"{sample:0{depth}b}" for sample in np.ravel(row))
    bits += "0" * (-len(bits) % 8)
    header = struct.pack(">IIBBBBB", len(row), 1, depth, kind, 0, 0, 0)
    data, file = zlib.compress(b"\0" + int(bits, 2).to_bytes(len(bits) // 8)), b"\x89PNG\r\n\x1a\n"
    for name, body in {"IHDR": header, **chunks, "IDAT": data, "IEND": b""}.items():
        file += len(body).to_bytes(4) + name.encode() + body + zlib.crc32(name.encode() + body).to_bytes(4)
    (folder / "a.png").write_bytes(file)
    return painter().decode(folder / "a.png").array()[0].tolist()


@pytest.mark.parametrize(
    ("depth", "sample", "grey"), [(1, 1, 255), (2, 1, 85), (4, 5, 85), (8, 64, 64), (16, 0x4000, 64)]
)
def test_grey_of_each_depth_with_and_without_a_transparent_one(tmp_path, depth, sample, grey):
    assert decoded(tmp_path, GREY, depth, [0, sample]) == [[0, 0, 0, 255], [grey, grey, grey, 255]]
    assert decoded(tmp_path, GREY, depth, [0, sample], tRNS=sample.to_bytes(2)) == [[0, 0, 0, 255], [grey] * 3 + [0]]
    assert decoded(tmp_path, GREY, depth, [0, sample], tRNS=bytes(2)) == [[0, 0, 0, 0], [grey, grey, grey, 255]]


@pytest.mark.parametrize(
    ("kind", "depth", "key", "other", "color"),
    [
        (GREY, 16, [0x4001], [0x4002], [64, 64, 64]),
        (COLOR, 8, [1, 2, 3], [1, 2, 4], [1, 2, 4]),
        (COLOR, 16, [0x1020, 0x3040, 0x5060], [0x1020, 0x3040, 0x5061], [16, 48, 80]),
        (COLOR, 16, [1, 2, 3], [0x100, 0x200, 0x300], [1, 2, 3]),
    ],
)
def test_only_the_very_colour_of_the_key_is_transparent(tmp_path, kind, depth, key, other, color):
    keyed, kept = decoded(tmp_path, kind, depth, [key, other], tRNS=np.array(key, ">u2").tobytes())
    assert (keyed[3], kept) == (0, [*color, 255])


@pytest.mark.parametrize("depth", [1, 2, 4, 8])
@pytest.mark.parametrize("alpha", [0, 128])
def test_a_palette_has_its_opacities(tmp_path, depth, alpha):
    found = decoded(tmp_path, PALETTE, depth, [0, 1], PLTE=bytes([1, 2, 3, 4, 5, 6]), tRNS=bytes([alpha]))
    assert found == [[1, 2, 3, alpha], [4, 5, 6, 255]]


@pytest.mark.parametrize(("depth", "unit"), [(8, 1), (16, 257)])
def test_an_alpha_channel_of_each_depth(tmp_path, depth, unit):
    assert decoded(tmp_path, GREY_ALPHA, depth, [[64 * unit, 128 * unit]]) == [[64, 64, 64, 128]]
    assert decoded(tmp_path, COLOR_ALPHA, depth, [np.array([1, 2, 3, 4]) * unit]) == [[1, 2, 3, 4]]


@pytest.mark.parametrize(
    ("turn", "size", "corner"), [(1, (32, 16), (0, 0)), (3, (32, 16), (-1, -1)), (6, (16, 32), (0, -1))]
)
def test_a_photo_is_turned_as_its_camera_says(tmp_path, turn, size, corner):
    photo, exif = Image.new("L", (32, 16)), Image.Exif()
    photo.paste(255, (0, 0, 8, 8))
    exif[0x112] = turn
    photo.save(tmp_path / "a.jpg", exif=exif)
    bitmap = painter().decode(tmp_path / "a.jpg")
    assert bitmap.size == image_size(tmp_path / "a.jpg") == size
    assert bitmap.array()[corner][0] > 250


@pytest.mark.parametrize("exif", [b"nonsense", b"II*\0\x08\0\0\0\x09"])
def test_a_photo_whose_exif_is_damaged_is_shown_as_it_lies(tmp_path, exif):
    Image.new("L", (32, 16)).save(tmp_path / "a.jpg", exif=b"Exif\0\0" + exif)
    assert painter().decode(tmp_path / "a.jpg").size == image_size(tmp_path / "a.jpg") == (32, 16)


def test_a_jpeg_for_print_has_its_colours(tmp_path):
    Image.new("CMYK", (8, 8), (0, 255, 255, 0)).save(tmp_path / "a.jpg")
    assert painter().decode(tmp_path / "a.jpg").array()[0, 0] == pytest.approx([255, 0, 0, 255], abs=2)


@pytest.fixture
def game(tmp_path):
    """With a white disc, around which the unseen pixels are black."""
    game, disc = make_game(tmp_path / "game"), Image.new("RGBA", (64, 64))
    ImageDraw.Draw(disc).ellipse((8, 8, 55, 55), "white")
    disc.save(game / "images/disc.png")
    return game


@pytest.mark.parametrize("size", [20, 150])
def test_an_icon_has_no_dark_outline(game, size):
    pixels = widgets.icon(game / "images/disc.png", size).array()
    assert ((pixels[..., 3] > 16) & (pixels[..., 3] < 240)).any()
    assert pixels[pixels[..., 3] > 0][:, :3].min() >= 250


@pytest.mark.parametrize("flat", ["true", "false"])
@pytest.mark.parametrize(
    "use",
    [
        "scenery: {sky: SKY, backdrop: disc.png}",
        "scenery: {sky: SKY, pixelated: false, backdrops: [{image: disc.png, height: 3}]}",
    ],
    ids=["backdrop", "backdrops"],
)
def test_white_on_a_bright_sky_has_no_dark_outline(renderer, game, use, flat):
    rest = f"camera: {{flat: {flat}}}\n" + use.replace("SKY", "yellow")
    picture = Art(["...", "...", "..."], rest, game).picture(renderer)
    assert ((picture[..., 2] > 30) & (picture[..., 2] < 220)).any()
    assert picture[..., :2].min() >= 250
