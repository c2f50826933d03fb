"""Small LDtk projects, with the keys that LDtk 1.5 writes."""

import json
from pathlib import Path

import numpy as np
from PIL import Image

SHEET = np.array([[(x * 7, y * 15, 200, 255) for x in range(32)] for y in range(16)], "u1")
"""Two rows of four 8-pixel tiles, in which no two pixels are alike."""
VALUES = [{"value": 1, "identifier": "Wall"}, {"value": 2, "identifier": None}, {"value": 3, "identifier": "COIN"}]
ICONS = 9


def tile(x, y, number=0, f=0, a=1):
    return {"px": [x, y], "src": [number % 4 * 8, number // 4 * 8], "f": f, "t": number, "d": [0], "a": a}


def field(name, kind, value):
    return {"__identifier": name, "__type": kind, "__value": value, "__tile": None, "defUid": 0}


def cutout(x=0, y=0, w=8, h=8, uid=1):
    return {"tilesetUid": uid, "x": x, "y": y, "w": w, "h": h}


def entity(name, x, y, *fields, size=(8, 8), pivot=(0, 0), picture=None, **definition):
    return {
        "__identifier": name,
        "__grid": [(x - int(pivot[0])) // 8, (y - int(pivot[1])) // 8],
        "__pivot": list(pivot),
        "__tile": picture,
        "width": size[0],
        "height": size[1],
        "px": [x, y],
        "fieldInstances": list(fields),
        "definition": definition,
    }


def layer(name, kind, *, values="", tiles=(), entities=(), grid=8, offset=(0, 0), definition=None, **more):
    """`values` are rows of digits, with spaces between them."""
    rows = values.split()
    return {
        "__identifier": name,
        "__type": kind,
        "__cWid": len(rows[0]) if rows else 4,
        "__cHei": len(rows) or 3,
        "__gridSize": grid,
        "__opacity": 1,
        "__pxTotalOffsetX": offset[0],
        "__pxTotalOffsetY": offset[1],
        "__tilesetDefUid": 1 if tiles else None,
        "visible": True,
        "intGridCsv": [int(digit) for digit in "".join(rows)],
        "autoLayerTiles": [] if kind == "Tiles" else list(tiles),
        "gridTiles": list(tiles) if kind == "Tiles" else [],
        "entityInstances": list(entities),
        "definition": {"intGridValues": VALUES if kind == "IntGrid" else []} | (definition or {}),
    } | more


def level(*layers, name="Cave", size=(32, 24), **more):
    """The layers are given the lowest first, and their uids count from 100."""
    return {
        "identifier": name,
        "pxWid": size[0],
        "pxHei": size[1],
        "__bgColor": "#10203A",
        "bgRelPath": None,
        "__bgPos": None,
        "externalRelPath": None,
        "fieldInstances": [],
        "layerInstances": [item | {"layerDefUid": uid} for uid, item in enumerate(layers, 100)][::-1],
    } | more


def project(*levels, tile_set=None, **more):
    """The definitions are gathered from the layers and entities."""
    levels, layers, entities = json.loads(json.dumps(levels)), {}, []
    for item in (item for one in levels for item in one["layerInstances"]):
        layers[item["layerDefUid"]] = item.pop("definition") | {"uid": item["layerDefUid"]}
        for thing in item["entityInstances"]:
            thing["defUid"] = 200 + len(entities)
            entities.append(thing.pop("definition") | {"uid": thing["defUid"]})
    own = {"uid": 1, "identifier": "Sheet", "relPath": "art/sheet.png", "tileGridSize": 8, "pxWid": 32, "pxHei": 16}
    icons = own | {"uid": ICONS, "identifier": "Internal_Icons", "relPath": None, "embedAtlas": "LdtkIcons"}
    defs = {"layers": list(layers.values()), "entities": entities, "tilesets": [own | (tile_set or {}), icons]}
    return {"jsonVersion": "1.5.3", "defaultGridSize": 8, "defs": defs, "levels": levels, "worlds": []} | more


def save(folder: Path, data) -> Path:
    (folder / "art").mkdir(parents=True, exist_ok=True)
    Image.fromarray(SHEET).save(folder / "art" / "sheet.png")
    (folder / "world.ldtk").write_text(data if isinstance(data, str) else json.dumps(data, indent="\t"), "utf-8")
    return folder / "world.ldtk"


def busy_project():
    """One with a little of everything."""
    path = field("patrol", "Array<Point>", [{"cx": 2, "cy": 1}])
    things = [
        entity("Hero", 12, 16, field("Walk_speed", "Float", 2.5), pivot=(0.5, 1), picture=cutout()),
        entity("Coin", 16, 8, path, field("worth", "Int", 3), picture=cutout(8), tileRenderMode="Cover"),
    ]
    return project(
        level(
            layer("Far", "Tiles", tiles=[tile(0, 0, 5)], definition={"parallaxFactorX": 0.5}),
            layer("Ground", "IntGrid", values="1001 1001 1111", tiles=[tile(0, 0), tile(0, 0, 1, 3, 0.5)]),
            layer("Moss", "AutoLayer", tiles=[tile(3, 16, 2)], definition={"autoSourceLayerDefUid": 101}),
            layer("Things", "Entities", entities=things),
            bgRelPath="art/sheet.png",
            __bgPos={"topLeftPx": [0, 0], "scale": [1, 1.5], "cropRect": [0, 0, 32, 16]},
            fieldInstances=[field("title", "String", "Höhle")],
        ),
        tile_set={"enumTags": [{"enumValueId": "Wall", "tileIds": [7]}]},
    )
