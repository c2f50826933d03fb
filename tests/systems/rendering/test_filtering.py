"""Hard and smooth pixels, under a lit camera."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

from tests.systems.rendering.art import Art, make_game


def picture_of(image, folder, renderer, look="", scenery="", flat="false"):
    image.save(make_game(folder) / "images/it.png")
    rest = f"camera: {{flat: {flat}}}\nscenery: {{sky: [white], {scenery}}}\n"
    rest += f"templates: {{thing: {{Appearance: {{image: it.png, frame: null, cell: 0, size: 1, {look}}}}}}}"
    return Art(["o"], rest, game=folder, players=0).picture(renderer, (171, 171))


@pytest.mark.parametrize(
    ("flat", "scenery"), [("false", ""), ("true", "pixelated: false"), ("false", "clouds: it.png")]
)
def test_a_white_disc_on_a_white_sky_has_no_outline(tmp_path, renderer, flat, scenery):
    disc = Image.new("RGBA", (64, 64), (0, 0, 0, 0))
    ImageDraw.Draw(disc).ellipse((4, 4, 59, 59), "white")
    assert picture_of(disc, tmp_path, renderer, scenery=scenery, flat=flat).min() >= 253


@pytest.mark.parametrize(
    ("size", "look", "scenery", "hard"),
    [
        ((16, 48), "", "", False),
        ((16, 48), "pixelated: true", "", True),
        ((16, 48), "", "pixelated: true", True),
        ((16, 16), "", "", True),
        ((16, 16), "pixelated: false", "pixelated: true", False),
    ],
)
def test_an_image_and_a_game_can_ask_for_hard_pixels(tmp_path, renderer, size, look, scenery, hard):
    checks = Image.fromarray((np.indices(size[::-1]).sum(axis=0) % 2 * 255).astype("u1"))
    assert (set(picture_of(checks, tmp_path, renderer, look, scenery).ravel().tolist()) == {0, 255}) == hard
