"""The kit for pixel art, and the shipped images that are painted with it."""

import pytest
from PIL import Image

from tools.art import garden
from tools.art.games import hopper
from tools.art.pixels import blank, layered, outlined, sheet, sprite

PALETTE = {"r": "#ff0000", "k": "#000000"}


def pixels(image):
    return image.size, image.tobytes()


def test_an_outline_follows_the_sides_and_leaves_the_corners():
    assert pixels(outlined(sprite("... .r. ...", PALETTE), "#000000")) == pixels(sprite(".k. krk .k.", PALETTE))


def test_later_parts_cover_earlier_ones_and_are_cut_at_the_edges():
    image = layered((3, 1), (sprite("krr", PALETTE), -1, 0), (sprite("k.k", PALETTE), 1, 0))
    assert pixels(image) == pixels(sprite("rk.", PALETTE))


def test_a_sheet_is_filled_in_reading_order():
    red, black = sprite("r", PALETTE), sprite("k", PALETTE)
    assert pixels(sheet([red, None, black], 2)) == pixels(sprite("r. k.", PALETTE))


def test_a_sheet_refuses_cells_of_two_sizes():
    with pytest.raises(ValueError, match=r"one size, not \[\(1, 1\), \(2, 1\)\]"):
        sheet([blank(1, 1), blank(2, 1)], 2)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("folder", "painters"),
    [("content/hopper/images", hopper.IMAGES), ("docs/garden", garden.IMAGES)],
    ids=["hopper", "garden"],
)
def test_the_shipped_images_are_what_the_scripts_paint(folder, painters):
    paths = sorted((garden.ROOT / folder).glob("*.png"))
    assert {path.stem for path in paths} == set(painters)
    for path in paths:
        with Image.open(path) as shipped:
            assert pixels(shipped) == pixels(painters[path.stem]()), path.name
