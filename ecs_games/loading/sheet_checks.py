"""Checks that a look's frame fits its image, and that the sheet has every cell that it names."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ecs_games.components.appearance import Appearance
from ecs_games.components.scenery import Assets
from ecs_games.components.sheets import Sheet, animation_key
from ecs_games.errors import Place, Report
from ecs_games.loading.assets import image_size
from ecs_games.loading.nodes import Node

_OF_A_SHEET = ("cell", "animations", "edges", "variants", "margin", "spacing")


class Look(NamedTuple):
    """An Appearance, and where it is written."""

    value: Appearance
    place: Place | None
    fields: Mapping[str, Node]
    changed: frozenset[str] | None = None
    """If it is made of another, as by a rule, the fields that are its own."""

    def answers_for(self, field: str) -> bool:
        return self.changed is None or field in self.changed

    def place_of(self, field: str, *inner: str) -> Place | None:
        node = self.fields.get(field)
        for key in inner:
            node = node and node.entries.get(key, node)
        return node.key if node else self.place


@dataclass(frozen=True)
class _Cells:
    """How an image is divided."""

    columns: int
    rows: int

    @property
    def count(self) -> int:
        return self.columns * self.rows


def check_cells(look: Look, is_terrain: bool, assets: Assets, report: Report) -> None:
    value = look.value
    given = [field for field in ("frame", *_OF_A_SHEET) if getattr(value, field) and look.answers_for(field)]
    if value.image is None or value.model:
        cause = 'beside a "model"' if value.model else 'without an "image"'
        for field in given[:1]:
            report.warn(look.place_of(field), f'"{field}" does nothing {cause}', "give it an image and no model")
    elif sheet := assets.sheets.get(value.image):
        for field in {"frame", "margin", "spacing"}.intersection(given):
            message = f'"{field}" does nothing, since "{value.image}" says where its frames are'
            report.warn(look.place_of(field), message, "take it away")
        if len(sheet.frames) > 1 and not (sheet.tags or "cell" in look.fields or given or look.changed):
            message = f'"{value.image}" has no tags, so only its first frame is shown'
            report.warn(look.place_of("image"), message, 'export it with "Tags", or give "animations" or a "cell"')
        _check_numbers(look, _Cells(len(sheet.frames), 1), _terrain_cells(value, sheet) if is_terrain else (), report)
    elif value.frame is None:
        for field in given[:1]:
            remedy = 'add "frame: [16, 16]", with the width and height of a cell in pixels'
            report.error(look.place_of(field), f'"{field}" needs a "frame" that cuts "{value.image}" up', remedy)
    elif cells := _cut(look, value.frame, image_size(assets.paths[value.image]), report):
        _check_numbers(look, cells, _terrain_cells(value, None) if is_terrain else (), report)


def _cut(look: Look, frame: tuple[int, int], size: tuple[int, int], report: Report) -> _Cells | None:
    margin, spacing, place = look.value.margin, look.value.spacing, look.place_of("frame")
    what, image = (
        f"a frame of {frame[0]} by {frame[1]}",
        f'"{look.value.image}", which is {size[0]} by {size[1]} pixels',
    )
    if margin + frame[0] > size[0] or margin + frame[1] > size[1]:
        after = f" after a margin of {margin}" * bool(margin)
        report.error(place, f"{what}{after} does not fit in {image}", "give the size of one cell")
        return None
    if not _fills(frame, size, margin, spacing) and look.answers_for("frame"):
        fitting = ((edge, gap) for edge in range(5) for gap in range(5) if _fills(frame, size, edge, gap, exactly=True))
        guess = next((f'"margin: {edge}, spacing: {gap}" would fit' for edge, gap in fitting), "")
        remedy = guess or 'check its size, or give the "margin" around the cells and the "spacing" between them'
        report.warn(place, f"{what} leaves pixels over in {image}", remedy)
    columns, rows = ((whole - margin + spacing) // (part + spacing) for part, whole in zip(frame, size, strict=True))
    return _Cells(columns, rows)


def _fills(frame: tuple[int, int], size: tuple[int, int], margin: int, spacing: int, exactly: bool = False) -> bool:
    """After the last cell may come the margin again; or, unless `exactly`, nothing or one more spacing."""
    ends = {margin} if exactly else {0, margin, spacing, margin + spacing}
    return all(
        any((whole - margin - end + spacing) % (part + spacing) == 0 for end in ends)
        for part, whole in zip(frame, size, strict=True)
    )


def _terrain_cells(look: Appearance, sheet: Sheet | None) -> tuple[int, ...]:
    """Those that it shows in turn: of `idle`, or else of its first animation."""
    clips = {name: cells for name, (cells, _) in sheet.tags.items()} if sheet else {}
    clips |= {animation_key(name): item.cells for name, item in look.animations.items()}
    return clips.get("idle") or next(iter(clips.values()), (look.cell,))


def _check_numbers(look: Look, cells: _Cells, shown: tuple[int, ...], report: Report) -> None:
    image, faults = f'"{look.value.image}"', list(_past_the_end(look.value, shown, cells.count))
    for keys, what, cell in faults:
        remedy = f"its cells are 0 to {cells.count - 1}, in rows of {cells.columns}"
        report.error(look.place_of(*keys), f"{what} cell {cell}, which {image} does not have", remedy)
    if (edges := look.value.edges) is None or edges.sides or faults:
        return
    for cell in shown:
        row, column = divmod(cell, cells.columns)
        across, down = edges.only != "down", edges.only != "across"
        sides = {
            "to its left": across and column == 0,
            "to its right": across and column == cells.columns - 1,
            "above it": down and row == 0,
            "below it": down and row == cells.rows - 1,
        }
        if side := next((side for side, is_missing in sides.items() if is_missing), None):
            message = f'"edges" needs the cells around cell {cell}, but {image} has none {side}'
            report.error(
                look.place_of("edges"), message, 'make "cell" the middle of its block, or give "only" or "sides"'
            )
            return


def _past_the_end(look: Appearance, shown: tuple[int, ...], count: int) -> Iterator[tuple[tuple[str, ...], str, int]]:
    """The keys under which a missing cell is named, the words for that, and the cell."""
    lists: dict[tuple[str, ...], tuple[int, ...]] = {("cell",): (look.cell,), ("variants",): look.variants}
    lists |= {("animations", name): item.cells for name, item in look.animations.items()}
    if look.edges:
        lists["edges", "inner"] = () if look.edges.inner is None else (look.edges.inner,)
        lists["edges", "sides"] = look.edges.sides or ()
    # An animation moves the variants and the edges along with the cell.
    shifts = sorted({cell - look.cell for cell in shown if max(cell, look.cell) < count})
    for keys, cells in lists.items():
        moved = [cell + shift for cell in cells for shift in shifts] if keys[0] in ("variants", "edges") else []
        if missing := [cell for cell in cells if cell >= count]:
            yield keys, "this is" if keys == ("cell",) else f'"{keys[-1]}" has', missing[0]
        elif missing := [cell for cell in moved if not 0 <= cell < count]:
            yield keys, f'the animation moves "{keys[-1]}" to', missing[0]
