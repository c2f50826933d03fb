"""Opens Tiled's maps, tile sets and templates, and reads the properties that all of them have."""

import re
from pathlib import Path

from ecs_games.errors import Place, error_at
from ecs_games.loading.importers.elements import Element, parse_elements
from ecs_games.loading.importers.links import Links
from ecs_games.loading.importers.tiled_json import parse_json
from ecs_games.loading.nodes import Node

_JSON_ENDINGS = (".tmj", ".tsj", ".tj", ".json")
_ASSET_FOLDER = re.compile(r"^(?:.*?/)??(?:images|sounds)/")


def open_document(path: Path, tag: str, links: Links) -> Element:
    source = links.read(path)
    if not any(map(str.strip, source.lines)):
        raise error_at(Place(source, 1, 1), "the file is empty", "save it again from Tiled, or delete it")
    root = parse_json(source, tag) if path.suffix.lower() in _JSON_ENDINGS else parse_elements(source)
    if root.tag != tag:
        root.fail(f'this is not a Tiled {tag}, but a "{root.tag[:40]}"', f"name the {tag}'s file")
    return root


def class_of(element: Element) -> str:
    """Tiled has called it both."""
    return element.get("class") or element.get("type")


def properties_of(element: Element) -> dict[str, Node]:
    holder = element.first("properties")
    return {item.get("name"): _value(item) for item in holder.children} if holder else {}


def _value(item: Element) -> Node:
    text, kind = item.get("value", item.text), item.get("type")
    if kind == "class":
        return Node(properties_of(item), item.place, item.place)
    if kind == "list":
        return Node([_value(part) for part in item.children], item.place, item.place)
    if kind in ("color", "file") and not text:
        return Node(None, item.place, item.place)
    text = _ASSET_FOLDER.sub("", text) if kind == "file" else text
    # The members of a class have no types in JSON, so a colour is known by its look.
    return Node(re.sub(r"^#[fF]{2}(?=[0-9a-fA-F]{6}$)", "#", text), item.place, item.place, '"')
