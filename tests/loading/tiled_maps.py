"""Describes a map as Tiled's JSON does, and saves it in either of Tiled's formats."""

import base64
import gzip
import importlib
import json
import struct
import sys
import zlib
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from PIL import Image

from tests.systems.rendering.art import SIDE, cell, sheet

FLIP_X, FLIP_Y, TRANSPOSED = 1 << 31, 1 << 30, 1 << 29
GAME = """
include: [common]
scenery: {sky: ["#090909"]}
legend: {".": air, "#": wall}
terrain: air
counters: {score: 0}
"""
TEMPLATES = """
air: {Tile: {}}
wall: {Tile: {solid: true}, Appearance: {color: red}}
thin_ice: {Tile: {}}
hero: {Seat: {}, Hitbox: {size: [0.75, 1.5, 1]}, Walk: {}, Gravity: {}, Vars: {ammo: 1}, Appearance: {}}
red_key: {Hitbox: {size: 0.5}}
lift: {Platform: {}, Path: {}, Appearance: {}}
guard: {Hitbox: {}, Walk: {}, Path: {}, Heading: {}, Appearance: {}}
"""
ENDINGS = {"tmx": ("tsx", "tx"), "tmj": ("tsj", "tj")}
_TAGS = {"tilelayer": "layer", "tilesets": "tileset", "tiles": "tile", "objects": "object"}


def make_game(folder):
    (folder / "images").mkdir(parents=True)
    (folder / "levels").mkdir()
    (folder / "game.yaml").write_text(GAME)
    (folder / "templates.yaml").write_text(TEMPLATES)
    sheet().save(folder / "images/sheet.png")
    sheet(2, 1).save(folder / "images/spaced.png")
    for number in (1, 2):
        Image.fromarray(cell(number).astype("u1")).save(folder / f"images/{number}.png")
    return folder


def properties(**values):
    kinds = {bool: "bool", int: "int", float: "float", str: "string", dict: "class"}
    return [{"name": name, "type": kinds[type(value)], "value": value} for name, value in values.items()]


def tile_set(image="../images/sheet.png", classes=(), **rest):
    """Of a sheet in which tile number 1 is `cell(0)`. `classes` has that of some tiles, by number."""
    tiles = [{"id": number - 1, "type": name} for number, name in dict(classes).items()]
    return {"firstgid": 1, "name": "set", "tilewidth": SIDE, "tileheight": SIDE, "image": image, "tiles": tiles} | rest


def tiles(rows, name="Ground", **rest):
    data = [number for row in rows for number in row]
    return {"type": "tilelayer", "name": name, "width": len(rows[0]), "height": len(rows), "data": data} | rest


def chunks(*parts, **rest):
    """Each part is a column, a row and some rows of numbers."""
    made = [{"x": x, "y": y} | {key: tiles(rows)[key] for key in ("width", "height", "data")} for x, y, rows in parts]
    return {"type": "tilelayer", "name": "Ground", "width": 16, "height": 16, "chunks": made} | rest


def objects(*items, **rest):
    numbered = [{"id": number} | item for number, item in enumerate(items, 1)]
    return {"type": "objectgroup", "name": "Things", "objects": numbered} | rest


def level(*layers, size=(2, 2), sets=None, **rest):
    shape = {"width": size[0], "height": size[1], "tilewidth": SIDE, "tileheight": SIDE, "orientation": "orthogonal"}
    return {"type": "map", **shape, "tilesets": sets or [tile_set()], "layers": list(layers)} | rest


def packed(data, compression):
    if compression == "zstd":
        package = "compression" if sys.version_info >= (3, 14) else "backports"
        data = importlib.import_module(f"{package}.zstd").compress(data)
    return base64.b64encode({"zlib": zlib.compress, "gzip": gzip.compress}.get(compression, bytes)(data)).decode()


def save(document, path):
    """A tile set or a template that stands in place of its path is saved beside it, in the same format."""
    form = "tmx" if path.suffix.endswith("x") else "tmj"

    def prepared(item):
        if not isinstance(item, dict):
            return [prepared(part) for part in item] if isinstance(item, list) else item
        item = dict(item)
        for key, kind, ending in zip(("source", "template"), ("tileset", "template"), ENDINGS[form], strict=True):
            if isinstance(item.get(key), dict):
                linked = {name: value for name, value in item[key].items() if name != "firstgid"} | {"type": kind}
                item[key] = save(linked, path.with_name(f"{path.stem}-{kind}.{ending}")).name
        for part in [item, *(item.get("chunks") or ())] if item.get("encoding") == "base64" else ():
            if isinstance(part.get("data"), list):
                text = packed(struct.pack(f"<{len(part['data'])}I", *part["data"]), item.get("compression"))
                item = item | {"data": text} if part is item else item | _with_chunk(item, part, text)
        if item.get("encoding") == "xml" and form == "tmj":
            del item["encoding"]
        return {key: value if key == "data" else prepared(value) for key, value in item.items()}

    document = prepared(document)
    if form == "tmj":
        path.write_text(json.dumps(document, indent=1))
    else:
        indent(root := _element(document["type"], document))
        path.write_bytes(tostring(root, "UTF-8", xml_declaration=True))
    return path


def _with_chunk(layer, chunk, text):
    return {"chunks": [part | {"data": text} if part is chunk else part for part in layer["chunks"]]}


def _text(value):
    return str(int(value) if isinstance(value, bool) else value)


def _element(tag, item):
    element = Element(_TAGS.get(tag, tag))
    for key, value in item.items():
        if key in ("data", "chunks"):
            _add_data(element, item)
        elif key == "image":
            key = {"trans": item["transparentcolor"][1:]} if "transparentcolor" in item else {}
            SubElement(element, "image", source=value, **key)
        elif key == "properties":
            _add_properties(element, value)
        elif key == "animation":
            SubElement(element, key).extend([_element("frame", frame) for frame in value])
        elif key in ("polyline", "polygon"):
            SubElement(element, key, points=" ".join(f"{point['x']},{point['y']}" for point in value))
        elif key in ("point", "ellipse"):
            SubElement(element, key)
        elif isinstance(value, list):
            element.extend([_element(part["type"] if key == "layers" else key, part) for part in value])
        elif isinstance(value, dict):
            element.append(_element(key, value))
        elif key not in ("encoding", "compression", "transparentcolor") and (key != "type" or value != tag):
            element.set(key, _text(value))
    return element


def _add_properties(element, items):
    holder = SubElement(element, "properties")
    for item in items:
        made, value = SubElement(holder, "property", name=item["name"], type=item["type"]), item["value"]
        if isinstance(value, dict):
            _add_properties(made, properties(**value))
        else:
            made.set("value", str(value).lower() if isinstance(value, bool) else str(value))


def _add_data(element, layer):
    coding = {"encoding": "csv"} | {key: layer[key] for key in ("encoding", "compression") if key in layer}
    data = SubElement(element, "data", {} if coding["encoding"] == "xml" else coding)
    for part in layer.get("chunks", [layer]):
        place = {key: str(part.get(key)) for key in ("x", "y", "width", "height")}
        holder = data if part is layer else SubElement(data, "chunk", place)
        if coding["encoding"] == "xml":
            holder.extend([Element("tile", {"gid": str(number)} if number else {}) for number in part["data"]])
        else:
            holder.text = part["data"] if isinstance(part["data"], str) else ",".join(map(str, part["data"]))
