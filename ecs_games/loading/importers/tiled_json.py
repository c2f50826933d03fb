"""Gives Tiled's JSON the shape of its XML, so that one reader serves both."""

import bisect
import itertools
import json
import re
from collections.abc import Iterator
from typing import Any

from ecs_games.errors import ContentError, Place, Source, error_at
from ecs_games.loading.importers.elements import SAVE_AGAIN, Element, check_count
from ecs_games.loading.nodes import DEEPEST, too_deep

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[{}]')
_LISTS = {"tilesets": "tileset", "tiles": "tile", "objects": "object", "layers": "layer"}
_MAPPINGS = ("tileoffset", "tileset", "object", "objectgroup", "text")
_LAYERS = ("objectgroup", "imagelayer", "group")


class _Mapping(dict[str, Any]):
    place: Place


def parse_json(source: Source, tag: str) -> Element:
    """`tag` is what the file should be, for the old ones that do not say."""
    text = "\n".join(source.lines)
    places = iter(list(_places(text, source)))

    def mapping(pairs: list[tuple[str, Any]]) -> _Mapping:
        made = _Mapping(pairs)
        made.place = next(places)
        return made

    try:
        root = json.loads(text, object_pairs_hook=mapping)
    except json.JSONDecodeError as error:
        place = Place(source, error.lineno, error.colno)
        raise error_at(place, f"this is not valid JSON: {error.msg}", SAVE_AGAIN) from None
    except (RecursionError, ValueError):
        raise error_at(Place(source), "this JSON nests too deeply, or has an endless number", SAVE_AGAIN) from None
    if not isinstance(root, _Mapping):
        raise error_at(Place(source, 1, 1), f"this is not a Tiled {tag}", SAVE_AGAIN)
    return _element(str(root.get("type", tag)), root)


def _places(text: str, source: Source) -> Iterator[Place]:
    """Where each mapping opens, in the order in which they close, which is that in which `json` makes them."""
    starts, opened = [0, *itertools.accumulate(len(line) + 1 for line in source.lines)], []
    for count, brace in enumerate(token for token in _TOKEN.finditer(text) if token[0][0] != '"'):
        if brace[0] == "{":
            line = bisect.bisect(starts, brace.start())
            opened.append(Place(source, line, brace.start() - starts[line - 1] + 1))
            check_count(count // 2, opened[-1])
            if len(opened) > DEEPEST:
                raise ContentError(too_deep(opened[-1]))
        elif opened:
            yield opened.pop()


def _element(tag: str, given: _Mapping) -> Element:
    if tag == "layer":
        tag = str(given["type"]) if given.get("type") in _LAYERS else tag
    scalars = {key: _text(value) for key, value in given.items() if isinstance(value, str | int | float)}
    element = Element(tag, given.place, scalars)
    if tag not in ("tile", "object"):
        scalars.pop("type", None)
    children = element.children
    for key, child_tag in _LISTS.items():
        children += (_element(child_tag, item) for item in _mappings(given, key))
    children += (_element(key, given[key]) for key in _MAPPINGS if isinstance(given.get(key), _Mapping))
    children += (Element(key, given.place) for key in ("ellipse", "point") if given.get(key))
    for key in ("polyline", "polygon"):
        if points := " ".join(f"{point.get('x')},{point.get('y')}" for point in _mappings(given, key)):
            children.append(Element(key, given.place, {"points": points}))
    if frames := [_element("frame", item) for item in _mappings(given, "animation")]:
        children.append(Element("animation", given.place, {}, frames))
    if properties := [_property(item, item.place) for item in _mappings(given, "properties")]:
        children.append(Element("properties", given.place, {}, properties))
    if element.get("image"):
        image = {"source": element.get("image"), "trans": element.get("transparentcolor")}
        children.append(Element("image", given.place, image))
    if "data" in given or "chunks" in given:
        children.append(_data(element, given))
    return element


def _mappings(given: _Mapping, key: str) -> list[_Mapping]:
    items = given.get(key, [])
    if not isinstance(items, list) or not all(isinstance(item, _Mapping) for item in items):
        raise error_at(given.place, f'"{key}" must be a list of mappings, as it is since Tiled 1.2', SAVE_AGAIN)
    return items


def _data(layer: Element, given: _Mapping) -> Element:
    chunks = [
        Element("chunk", item.place, {key: _text(item[key]) for key in item if key != "data"}, text=_cells(item))
        for item in _mappings(given, "chunks")
    ]
    attributes = {key: layer.get(key) for key in ("encoding", "compression")}
    return Element("data", given.place, attributes, chunks, _cells(given))


def _cells(given: _Mapping) -> str:
    data = given.get("data", "")
    return str(data)[1:-1] if isinstance(data, list) else str(data)


def _property(given: dict[str, Any], place: Place) -> Element:
    value = given.get("value", "")
    element = Element("property", place, {key: _text(given.get(key, "")) for key in ("name", "type", "propertytype")})
    if isinstance(value, _Mapping):
        members = [_property({"name": name, "value": member}, value.place) for name, member in value.items()]
        element.attributes["type"] = "class"
        element.children.append(Element("properties", place, {}, members))
    elif isinstance(value, list):
        element.attributes["type"] = "list"
        element.children += (_property(item, item.place) for item in value if isinstance(item, _Mapping))
    else:
        element.attributes["value"] = _text(value)
    return element


def _text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
