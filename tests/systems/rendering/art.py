"""A game with sheets whose every pixel has a colour of its own, so that a picture tells where each came from."""

import numpy as np
from PIL import Image

from tests.systems.rendering.scenes import Show

SIDE, COLUMNS, ROWS = 8, 6, 4
SKY = (9, 9, 9)
GAME = """
camera: {view: side, flat: true}
scenery: {sky: ["#090909"]}
legend: {".": air, "#": wall, "@": hero, o: thing}
terrain: air
"""
TEMPLATES = """
air: {Tile: {}}
wall: {Tile: {solid: true}, Appearance: {image: sheet.png, frame: 8, cell: 7}}
hero: {Seat: {}, Hitbox: {}, Walk: {air_control: 1}, Appearance: {image: sheet.png, frame: 8, cell: 0}}
thing: {Appearance: {image: sheet.png, frame: 8, cell: 5}}
"""


def cell(number):
    """Red tells the cell, and green and blue the place in it."""
    ys, xs = np.indices((SIDE, SIDE))
    return np.stack([np.full_like(xs, 10 + number * 10), 20 + xs * 20, 20 + ys * 20], axis=-1)


def sheet(margin=0, spacing=0):
    pitch = SIDE + spacing
    pixels = np.full((2 * margin + ROWS * pitch - spacing, 2 * margin + COLUMNS * pitch - spacing, 3), (255, 0, 255))
    for number in range(COLUMNS * ROWS):
        row, column = divmod(number, COLUMNS)
        pixels[margin + row * pitch :, margin + column * pitch :][:SIDE, :SIDE] = cell(number)
    return Image.fromarray(pixels.astype("u1"))


def make_game(folder):
    (folder / "images").mkdir(parents=True)
    (folder / "game.yaml").write_text(GAME)
    (folder / "templates.yaml").write_text(TEMPLATES)
    sheet().save(folder / "images/sheet.png")
    sheet(2, 1).save(folder / "images/spaced.png")
    return folder


class Art(Show):
    def own_size(self, renderer):
        rows = self.play.state()["map"]
        return self.picture(renderer, (len(rows[0]) * SIDE, len(rows) * SIDE))

    def cells(self, renderer):
        """The cell that shows in the middle of each tile, or None for the sky."""
        middles = self.own_size(renderer)[SIDE // 2 :: SIDE, SIDE // 2 :: SIDE, 0].tolist()
        return [[red // 10 - 1 if red > 9 else None for red in row] for row in middles]

    def hero(self, renderer):
        """The cell that the hero shows, and whether it is mirrored."""
        size, at = (256, 256), self.position()
        picture, (x, y) = self.picture(renderer, size), self.pixel(at.x - 0.3, at.y, size)
        return picture[y, x, 0] // 10 - 1, bool(picture[y, x, 1] > 90)
