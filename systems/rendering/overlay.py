"""Lays the HUD out on a picture. It needs no OpenGL, so taps can be tested against it."""

from collections.abc import Sequence

from ecs_games.components.input import Seat
from ecs_games.components.space import Position
from ecs_games.systems.hud import Line, color_of, hud_lines
from ecs_games.systems.input import is_player
from ecs_games.systems.rendering import plates
from ecs_games.systems.rendering.plates import Placed, Plate, place
from ecs_games.systems.rendering.scene import Scene

Size = tuple[int, int]
_BUTTON_COLOR = "#f4f7ff"


def text_unit(size: Size) -> int:
    """The height of ordinary text, in pixels, for a picture of this size."""
    return max(6, round(min(size[0] / 22, size[1] / 32)))


def lay_out_hud(scene: Scene, lang: str, size: Size, with_ending: bool = True) -> list[Placed]:
    """Also tells the view how much room the HUD leaves, and aims its camera."""
    lines = [line for line in hud_lines(scene.world, lang) if with_ending or line.role != "ending"]
    unit, placed = text_unit(size), []
    for anchor in dict.fromkeys(line.at for line in lines):
        stacked = [line for line in lines if line.at == anchor]
        placed += _stack([(_plate(line, unit, size), line.button) for line in stacked], anchor, unit, size)
    scene.aim(size)
    return [*_player_pins(scene, unit), *placed]


def _plate(line: Line, unit: int, size: Size) -> Plate:
    height, widest = round(unit * line.size), size[0] - unit
    if line.role == "ending":
        return plates.words(line.text, height, widest, plates.ACCENT, outline=True)
    if line.button:
        return plates.pill(line.text, height, widest, line.color or _BUTTON_COLOR, least=(unit * 5, round(unit * 2.5)))
    return plates.pill(line.text, height, widest, line.color, line.dot, line.bar)


def _stack(items: Sequence[tuple[Plate, str | None]], anchor: str, unit: int, size: Size) -> list[Placed]:
    margin, gap = unit * 0.5, unit * 0.2
    height = sum(plate.image.height + gap for plate, _ in items) - gap
    y = margin if "top" in anchor else size[1] - margin - height if "bottom" in anchor else (size[1] - height) / 2
    placed = []
    for plate, command in items:
        room = size[0] - plate.image.width
        x = margin if "left" in anchor else room - margin if "right" in anchor else room / 2
        placed.append(place(plate, x, y, command=command))
        y += plate.image.height + gap
    return placed


def _player_pins(scene: Scene, unit: int) -> list[Placed]:
    """Where several seats have bodies, a pin shows each player which is theirs."""
    world, view = scene.world, scene.view
    seats, pins = world.query(Seat, Position), []
    for entity, seat, _ in seats if len(seats) > 1 else ():
        row = view.actors.row_of.get(entity)
        if row is not None and view.lens and is_player(world, entity):
            x, y = view.lens.project(view.stance.feet[row] + view.actors.centre[row] * 2 + (0, 0.15, 0))
            pin = plates.pointer(str(seat.number), unit, color_of(world, entity) or plates.ACCENT)
            pins.append(Placed(pin, x - pin.image.width / 2, y - pin.image.height, *pin.image.size))
    return pins
