"""Reads the JSON that Aseprite exports beside a sprite sheet."""

import os
import posixpath
import re
from pathlib import Path, PureWindowsPath
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from ecs_games.components.sheets import Sheet, SheetFrame, animation_key
from ecs_games.errors import ContentError, Place, Report, Source, error_at
from ecs_games.loading.assets import HOW_TO_EXPORT, find_asset, find_file, image_size
from ecs_games.loading.files import plain_name, read_source
from ecs_games.loading.importers.json_document import Key, Spot

_LONGEST_TAG = 100_000
_NUMBERED = re.compile(r"(.*\D|)([0-9]{1,5})(\D*)", re.DOTALL)
_AGAIN = "export the sheet and its JSON again"
_Pixels = Annotated[int, Field(ge=0, le=4096)]
_Count = Annotated[int, Field(ge=0)]


class _Size(BaseModel):
    w: _Pixels
    h: _Pixels


class _Rect(_Size):
    x: _Pixels
    y: _Pixels


class _Frame(BaseModel):
    filename: str = ""
    frame: _Rect
    rotated: bool = False
    kept: _Rect | None = Field(None, alias="spriteSourceSize")
    whole: _Size | None = Field(None, alias="sourceSize")
    duration: Annotated[int, Field(ge=1, le=65535)] = 100


class _Tag(BaseModel):
    name: str
    first: _Count = Field(alias="from")
    last: _Count = Field(alias="to")
    direction: Literal["forward", "reverse", "pingpong", "pingpong_reverse"] = "forward"
    repeat: _Count = 0


class _Layer(BaseModel):
    name: str


class _Meta(BaseModel):
    image: str = ""
    size: _Size | None = None
    tags: list[_Tag] = Field([], alias="frameTags")
    layers: list[_Layer] = []


class _Export(BaseModel):
    frames: Any = None
    meta: Any = None


def find_sheet(game: Path, name: str, place: Place, report: Report) -> tuple[Sheet, Path] | None:
    """The sheet that a file in `images` describes, and its image; or None once the mistake is reported."""
    if (path := find_file(game, "images", name, place, report)) is None:
        return None
    try:
        top = Spot.top_of(source := read_source(path))
        frames, meta = _listed_frames(top, source), (top / "meta").read(_Meta)
        wanted = _image_name(game / "images", path, meta.image or f"{path.stem}.png")
        if (image := find_asset(game, "images", wanted, (top / "meta" / "image").place, report)) is None:
            return None
        size = image_size(image)
        _check_export(top, meta, [frame.filename for frame in frames.values()], size)
        cut = tuple(_cut(top / "frames" / key, frame, size) for key, frame in frames.items())
        return Sheet(cut, _tags(top / "meta" / "frameTags", meta.tags, len(cut), report)), image
    except ContentError as error:
        report.add(*error.problems)
        return None


def _listed_frames(top: Spot, source: Source) -> dict[Key, _Frame]:
    """In the order of playing."""
    export = top.read(_Export)
    if not (export.frames and isinstance(export.frames, dict | list) and isinstance(export.meta, dict)):
        raise error_at(top.place, 'this is not a sheet from Aseprite, which has "frames" and "meta"', HOW_TO_EXPORT)
    if isinstance(export.frames, list):
        return {index: (top / "frames" / index).read(_Frame) for index in range(len(export.frames))}
    names = list(export.frames)
    # The parser keeps only the last of the members that share a name.
    if len(re.findall(r'"frame"\s*:\s*\{', "\n".join(source.lines))) > len(names):
        raise error_at((top / "frames").place, "some frames have the same name", 'export it as "Array", not "Hash"')
    # A formatter that sorts keys puts frame 10 before frame 2.
    if numbers := _numbers_in(names):
        names = [name for _, name in sorted(zip(numbers, names, strict=True))]
    return {name: (top / "frames" / name).read(_Frame).model_copy(update={"filename": name}) for name in names}


def _numbers_in(names: list[str]) -> list[int]:
    """Of frames that are named alike but for a number, as in `hero 12.aseprite`. For any others, none."""
    parts = [found.groups() for name in names if (found := _NUMBERED.fullmatch(name[-200:]))]
    alike = len(parts) == len(names) and len({(before, after) for before, _, after in parts}) == 1
    return [int(number) for _, number, _ in parts] if alike else []


def _image_name(images: Path, description: Path, written: str) -> str:
    """Where the export says, if that is among the game's images. A path of the author's machine means beside it."""
    folder, said = plain_name(description.parent.relative_to(images).as_posix()), PureWindowsPath(written)
    name = posixpath.normpath(f"{folder}/{said.as_posix()}")
    is_there = not said.anchor and ".." not in name.split("/") and os.path.isfile(images / name)  # noqa: PTH113
    return name if is_there else posixpath.normpath(f"{folder}/{said.name}")


def _check_export(top: Spot, meta: _Meta, names: list[str], size: tuple[int, int]) -> None:
    if meta.size and (meta.size.w, meta.size.h) != size:
        message = f"this describes an image of {meta.size.w} by {meta.size.h} pixels, not {size[0]} by {size[1]}"
        raise error_at((top / "meta" / "size").place, message, _AGAIN)
    bracketed = {part for name in names for part in re.findall(r"\(([^()]*)\)", name)}
    if len(bracketed.intersection(layer.name for layer in meta.layers)) > 1:
        message = "a sheet with split layers is not supported"
        raise error_at((top / "meta" / "layers").place, message, 'export it without "Split Layers"')
    if meta.tags and (numbers := _numbers_in(names)) and max(numbers) - min(numbers) >= len(names):
        message = "some frames were left out, so the tags would name the wrong ones"
        raise error_at((top / "frames").place, message, 'export it without "Ignore Empty"')


def _cut(spot: Spot, frame: _Frame, size: tuple[int, int]) -> SheetFrame:
    what, rect = f'the frame "{frame.filename or spot.path[-1]}"', frame.frame
    if frame.rotated:
        raise error_at((spot / "rotated").place, f"{what} is rotated, which is not supported", "pack it unrotated")
    if rect.x + rect.w > size[0] or rect.y + rect.h > size[1]:
        message = f"{what} reaches outside the image, which is {size[0]} by {size[1]} pixels"
        raise error_at((spot / "frame").place, message, _AGAIN)
    kept = frame.kept or _Rect(x=0, y=0, w=rect.w, h=rect.h)
    whole = frame.whole or kept
    # "Inner Padding" counts in the frame's rectangle, on every side, and in nothing else.
    padding = (rect.w - kept.w) // 2
    if padding < 0 or (rect.w - kept.w, rect.h - kept.h) != (2 * padding, 2 * padding):
        raise error_at((spot / "frame").place, f"{what} is scaled, which is not supported", _AGAIN)
    if not (whole.w and whole.h) or kept.x + kept.w > whole.w or kept.y + kept.h > whole.h:
        raise error_at((spot / "sourceSize").place, f'{what} does not fit its "sourceSize"', _AGAIN)
    inner = rect.x + padding, rect.y + padding, kept.w, kept.h
    return SheetFrame(inner, (kept.x, kept.y), (whole.w, whole.h), frame.duration / 1000)


def _tags(spot: Spot, tags: list[_Tag], count: int, report: Report) -> dict[str, tuple[tuple[int, ...], bool]]:
    found: dict[str, tuple[tuple[int, ...], bool]] = {}
    for index, tag in enumerate(tags):
        what, here = f'the tag "{tag.name}"', spot / index
        if not tag.first <= tag.last < count:
            message = f"{what} runs from frame {tag.first} to {tag.last}, but the sheet has frames 0 to {count - 1}"
            raise error_at(here.place, message, _AGAIN)
        if tag.repeat * (tag.last + 1 - tag.first) > _LONGEST_TAG:
            raise error_at(here.place, f"{what} lasts more than {_LONGEST_TAG:,} frames", "let it repeat without end")
        if animation_key(tag.name) in found:
            report.warn(here.place, f"{what} has the name of an earlier one, and never plays", "rename it")
        else:
            found[animation_key(tag.name)] = _cells_of(tag), not tag.repeat
    return found


def _cells_of(tag: _Tag) -> tuple[int, ...]:
    cells = range(tag.first, tag.last + 1)[:: -1 if tag.direction.endswith("reverse") else 1]
    if not tag.direction.startswith("pingpong") or len(cells) == 1:
        return tuple(cells) * (tag.repeat or 1)
    # Each way counts as one repeat, and the frame at which it turns is shown once.
    cycle = (*cells, *cells[-2:0:-1])
    return (cycle * tag.repeat)[: 1 + tag.repeat * (len(cells) - 1)] if tag.repeat else cycle
