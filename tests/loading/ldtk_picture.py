"""A level as LDtk shows it, put together with Pillow from nothing but its JSON."""

import numpy as np
from PIL import Image, ImageOps

from ecs_games.frontend.renderer import Renderer
from ecs_games.systems.rendering.scene import Scene


def drawn(play, opengl, size):
    """As we show it."""
    with opengl:
        renderer = Renderer(opengl)
        picture = renderer.picture(Scene(play.world), [], size)
        renderer.release()
    return np.array(picture).astype(int)


def composed(project, index, folder):
    level, sets = project["levels"][index], {item["uid"]: item for item in project["defs"]["tilesets"]}
    picture = Image.new("RGB", (level["pxWid"], level["pxHei"]), level["__bgColor"])
    if level["bgRelPath"]:
        (left, top, width, height), (across, down) = level["__bgPos"]["cropRect"], level["__bgPos"]["scale"]
        part = Image.open(folder / level["bgRelPath"]).crop((left, top, left + width, top + height))
        part = part.resize((round(width * across), round(height * down)), Image.Resampling.NEAREST)
        picture.paste(part, level["__bgPos"]["topLeftPx"], part)
    for layer in reversed(level["layerInstances"]):
        if not layer["visible"] or layer["__tilesetDefUid"] is None:
            continue
        tile_set = sets[layer["__tilesetDefUid"]]
        sheet, side = Image.open(folder / tile_set["relPath"]).convert("RGBA"), tile_set["tileGridSize"]
        for tile in layer["gridTiles"] + layer["autoLayerTiles"]:
            (left, top), (x, y) = tile["src"], tile["px"]
            part = sheet.crop((left, top, left + side, top + side))
            part = ImageOps.mirror(part) if tile["f"] & 1 else part
            part = ImageOps.flip(part) if tile["f"] & 2 else part
            mask = Image.fromarray(
                (np.array(part)[..., 3] * float(tile["a"] * layer["__opacity"])).round().astype("u1")
            )
            picture.paste(part, (x + layer["__pxTotalOffsetX"], y + layer["__pxTotalOffsetY"]), mask)
    return np.array(picture).astype(int)
