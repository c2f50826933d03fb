"""Reads a map that Tiled saved."""

from array import array
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from ecs_games.components.map_art import Decal, Layer, Stamp
from ecs_games.loading.importers.elements import Element
from ecs_games.loading.importers.imported import Imported, ImportedLayer, Marks, Meaning, Thing, check_size
from ecs_games.loading.importers.links import Links
from ecs_games.loading.importers.tiled_cells import Box, Chunk, Decoder, blocks_around, lay_out
from ecs_games.loading.importers.tiled_files import class_of, open_document, properties_of
from ecs_games.loading.importers.tiled_objects import Objects, tile_under
from ecs_games.loading.importers.tiled_sets import TileSets, linked_image

_ORDERS = ("right-down", "right-up", "left-down", "left-up")
_MOST_LAYERS = 256


@dataclass(frozen=True)
class _Setting:
    """What a layer has from itself and from the groups around it."""

    art: Layer
    names: tuple[str, ...] = ()
    is_visible: bool = True
    front: bool | None = None


def level_names(path: Path, links: Links) -> list[str]:
    return [""]


def read_level(path: Path, index: int, links: Links) -> Imported:
    root = open_document(path, "map", links)
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        root.fail(f"the map is {orientation[:40]}, and only orthogonal maps are supported", "draw it on square tiles")
    grid = root.whole("tilewidth", None, 1, 4096), root.whole("tileheight", None, 1, 4096)
    order = root.choice("renderorder", *_ORDERS)
    plain = Layer((), backwards=(order.startswith("left"), order.endswith("up")))
    layers = dict(_layers_in(root, _Setting(plain), grid))
    if len(layers) > _MOST_LAYERS:
        root.fail(f"the map has {len(layers):,} layers, over the limit of {_MOST_LAYERS}", "merge some")

    objects, decoder = Objects(root, path, grid, links), Decoder()
    chunks = {layer: decoder.chunks_of(layer) for layer in layers if layer.tag == "layer"}
    things = {
        layer: [_moved(thing, *of.art.offset) for thing in objects.read(layer, _meaning(layer, of), of.is_visible)]
        for layer, of in layers.items()
    }
    left, top, right, bottom = box = _extent(root, chunks, things)
    check_size(right - left, bottom - top, len(chunks), root.place)
    anchor = root.number("parallaxoriginx", 0) / grid[0] - left, root.number("parallaxoriginy", 0) / grid[1] - top

    made = []
    for layer, setting in layers.items():
        art, marks = replace(setting.art, anchor=anchor), None
        if layer.tag == "layer":
            cells = lay_out(chunks[layer], box)
            art, marks = _tiles(layer, cells, art, _meaning(layer, setting), objects.tile_sets, grid)
        elif layer.tag == "objectgroup":
            art = replace(art, offset=(0.0, 0.0))
        elif setting.is_visible and (image := layer.first("image")) and (image.get("source") or image.children):
            name, (width, height) = linked_image(image, path, links)
            stamp = Stamp(name, (((0, 0, width, height), 1.0),), (width / grid[0], height / grid[1]))
            repeats = layer.flag("repeatx"), layer.flag("repeaty")
            art = replace(art, stamps=(stamp,), decals=(Decal(0, -left, -top),), repeats=repeats)
        placed = tuple(_moved(thing, -left, -top) for thing in things[layer])
        made.append(ImportedLayer(art, marks, placed, setting.front, setting.is_visible))
    color = root.color("backgroundcolor")
    background = color[0] if color and color[1] else None
    size = right - left, bottom - top
    swatches = tuple(objects.tile_sets.swatches(grid))
    return Imported(root.place, size, grid, tuple(made), links.images, background, properties_of(root), (), swatches)


def _layers_in(group: Element, outer: _Setting, grid: tuple[int, int]) -> Iterator[tuple[Element, _Setting]]:
    for layer in group.children:
        if layer.tag == "group":
            yield from _layers_in(layer, _within(outer, layer, grid), grid)
        elif layer.tag in ("layer", "objectgroup", "imagelayer"):
            yield layer, _within(outer, layer, grid)


def _within(outer: _Setting, layer: Element, grid: tuple[int, int]) -> _Setting:
    layer.choice("mode", "normal")
    color, alpha = layer.color("tintcolor") or ("#ffffff", 1.0)
    own = (*(part / 255 for part in bytes.fromhex(color[1:])), alpha * layer.number("opacity", 1, 0, 1))
    red, green, blue, opacity = (mine * theirs for mine, theirs in zip(own, outer.art.tint, strict=True))
    (x, y), (across, down) = outer.art.offset, outer.art.parallax
    art = replace(
        outer.art,
        tint=(red, green, blue, opacity),
        offset=(x + layer.number("offsetx", 0) / grid[0], y + layer.number("offsety", 0) / grid[1]),
        parallax=(across * layer.number("parallaxx", 1, -100, 100), down * layer.number("parallaxy", 1, -100, 100)),
    )
    front = outer.front
    for name, node in properties_of(layer).items():
        if name.lower() == "front":
            front = Element(layer.label.removeprefix("the "), node.place, {"front": str(node.value)}).flag("front")
    return _Setting(art, (layer.get("name"), *outer.names), outer.is_visible and layer.flag("visible", True), front)


def _meaning(layer: Element, setting: _Setting) -> Meaning:
    """That of the layer's tiles and objects which have no class of their own."""
    properties = {name: node for name, node in properties_of(layer).items() if name.lower() != "front"}
    return Meaning(layer.label, layer.place, layer.get("class"), setting.names, properties)


def _moved(thing: Thing, right: float, down: float) -> Thing:
    return replace(thing, x=thing.x + right, y=thing.y + down) if right or down else thing


def _extent(root: Element, chunks: dict[Element, list[Chunk]], things: dict[Element, list[Thing]]) -> Box:
    if not root.flag("infinite"):
        return 0, 0, root.whole("width"), root.whole("height")
    filled = [box for parts in chunks.values() for chunk in parts for box in chunk.filled()]
    return blocks_around(filled + [tile_under(one) for some in things.values() for one in some if one.meaning.name])


def _tiles(
    layer: Element, gids: "array[int]", art: Layer, of_layer: Meaning, sets: TileSets, grid: tuple[int, int]
) -> tuple[Layer, Marks]:
    used, stamps, meanings = sorted(set(gids) - {0}), [], []
    for gid in used:
        tile = sets.tile(gid, layer)
        box = grid if tile.owner.fits_grid else tile.size
        stamp = tile.stamp(box, grid)
        stamps.append(replace(stamp, offset=(stamp.offset[0], stamp.offset[1] + 1 - box[1] / grid[1])))
        label, own = f"tile {tile.number} of {tile.owner.element.label} in {layer.label}", properties_of(tile.described)
        if name := class_of(tile.described):
            meanings.append(Meaning(label, tile.described.place, name, of_layer.aliases, own))
        elif own or tile.seems_solid:
            solid = (label, tile.described.place) if tile.seems_solid else None
            meanings.append(replace(of_layer, properties={**of_layer.properties, **own}, seems_solid=solid))
        else:
            meanings.append(of_layer)
    indices = {gid: index for index, gid in enumerate([0, *used])}
    cells = array("I", map(indices.__getitem__, gids))
    return replace(art, stamps=tuple(stamps), cells=cells), Marks(tuple(meanings), cells)
