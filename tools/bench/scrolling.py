"""The Tiled map that every side loads, the way that its camera goes, and the picture that it must end on."""

import contextlib
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from random import Random

from PIL import Image, ImageChops, ImageDraw

from tools.bench.workload import RATE, Workload, require

PICTURE = (1280, 720)
TILE, ZOOM = 16, 3
SHOWN = TILE * ZOOM
"""A tile's side in the picture."""
_KINDS = 16
"""How many tiles each layer chooses from. They are one row of the tile set."""
_FILLED = (1.0, 0.3, 0.15)
"""The share of each layer that has tiles. The first is opaque, and the others let it show through."""
_SPEED = (9, 6)
"""Of the camera, in the picture's pixels a frame."""
_FRAMES = 3 * RATE


@dataclass(frozen=True)
class Landscape:
    columns: int
    rows: int

    @cached_property
    def layers(self) -> list[list[int]]:
        """Tiled's numbers, in reading order."""
        random, cells = Random(3), range(self.columns * self.rows)
        return [
            [1 + depth * _KINDS + random.randrange(_KINDS) if random.random() < share else 0 for _ in cells]
            for depth, share in enumerate(_FILLED)
        ]

    @contextlib.contextmanager
    def saved(self) -> Iterator[Path]:
        """Its .tmx file, with the tile set's image beside it."""
        size, sheet = f'width="{self.columns}" height="{self.rows}"', _tile_set()
        tile = f'tilewidth="{TILE}" tileheight="{TILE}"'
        lines = [
            f'<map version="1.10" tiledversion="1.10.2" orientation="orthogonal" renderorder="right-down" {size} {tile}'
            ' infinite="0" nextlayerid="4" nextobjectid="1">',
            f'<tileset firstgid="1" name="tiles" {tile} tilecount="{_KINDS * len(_FILLED)}" columns="{_KINDS}">',
            f'<image source="tiles.png" width="{sheet.width}" height="{sheet.height}"/></tileset>',
        ]
        for number, cells in enumerate(self.layers, 1):
            rows = (cells[start : start + self.columns] for start in range(0, len(cells), self.columns))
            data = ",\n".join(",".join(map(str, row)) for row in rows)
            lines.append(f'<layer id="{number}" name="{number}" {size}><data encoding="csv">\n{data}\n</data></layer>')
        with tempfile.TemporaryDirectory() as folder:
            sheet.save(Path(folder, "tiles.png"))
            path = Path(folder, "landscape.tmx")
            path.write_text("\n".join([*lines, "</map>"]), "utf-8")
            yield path

    def corner(self, frame: int) -> tuple[int, int]:
        """The pixel of the zoomed map at the picture's top left. It starts in the middle, and turns at the edges."""
        across, down = self.columns * SHOWN - PICTURE[0], self.rows * SHOWN - PICTURE[1]
        return _to_and_fro(frame * _SPEED[0], across), _to_and_fro(frame * _SPEED[1], down)

    def picture(self, frame: int) -> Image.Image:
        (left, top), sheet, picture = self.corner(frame), _tile_set(), Image.new("RGB", PICTURE)
        sheet = sheet.resize((sheet.width * ZOOM, sheet.height * ZOOM), Image.Resampling.NEAREST)
        for cells in self.layers:
            for row in range(top // SHOWN, (top + PICTURE[1] - 1) // SHOWN + 1):
                for column in range(left // SHOWN, (left + PICTURE[0] - 1) // SHOWN + 1):
                    if number := cells[row * self.columns + column]:
                        y, x = (SHOWN * index for index in divmod(number - 1, _KINDS))
                        tile = sheet.crop((x, y, x + SHOWN, y + SHOWN))
                        picture.paste(tile, (column * SHOWN - left, row * SHOWN - top), tile)
        return picture

    def workload(
        self, draw: Callable[[int, int], object], picture: Callable[[], Image.Image], renderer: str
    ) -> Workload:
        """`draw` is given each frame's corner."""
        corners = map(self.corner, range(1, 1_000_000))

        def check(steps: int) -> None:
            differs = ImageChops.difference(picture().convert("RGB"), self.picture(steps)).getbbox()
            require(not differs, "the picture is not that part of the map, pixel for pixel")

        return Workload(lambda: draw(*next(corners)), check, picture, renderer, least=_FRAMES, most=_FRAMES)


def _to_and_fro(way: int, room: int) -> int:
    return room - abs((room // 2 + way) % (2 * room) - room)


def _tile_set() -> Image.Image:
    random, sheet = Random(4), Image.new("RGBA", (_KINDS * TILE, len(_FILLED) * TILE))
    draw = ImageDraw.Draw(sheet)

    def color() -> tuple[int, ...]:
        return tuple(random.randrange(256) for _ in "rgb")

    for depth in range(len(_FILLED)):
        for x, y in ((kind * TILE, depth * TILE) for kind in range(_KINDS)):
            (draw.ellipse if depth else draw.rectangle)((x, y, x + TILE - 1, y + TILE - 1), color())
            draw.line((x + 4, y + 4, x + 11, y + 8), color())
    return sheet
