"""Tiled's objects, and the templates that they inherit from."""

import math
from dataclasses import replace
from pathlib import Path

from ecs_games.algorithms.angles import direction
from ecs_games.loading.importers.elements import Effort, Element
from ecs_games.loading.importers.imported import MOST_OBJECTS, Meaning, Thing
from ecs_games.loading.importers.links import Links
from ecs_games.loading.importers.tiled_files import class_of, open_document, properties_of
from ecs_games.loading.importers.tiled_sets import Pair, TileSet, TileSets, UsedTile
from ecs_games.loading.nodes import Node, merge


class Objects:
    """Those of one map. It measures from the map's own origin."""

    def __init__(self, root: Element, path: Path, grid: tuple[int, int], links: Links) -> None:
        self._path, self._grid, self._links = path, grid, links
        self._opened: dict[Path, TileSet] = {}
        self._templates: dict[str, tuple[Element, TileSets]] = {}
        self._count, self._effort = 0, Effort()
        self.tile_sets = TileSets(root, path, links, self._opened, self._effort)

    def read(self, layer: Element, of_layer: Meaning, is_visible: bool) -> list[Thing]:
        """In the order in which they are drawn."""
        elements = layer.all("object")
        self._count += len(elements)
        if self._count > MOST_OBJECTS:
            layer.fail(f"with {layer.label}, the map passes the limit of {MOST_OBJECTS:,} objects", "split it")
        if layer.choice("draworder", "topdown", "index") == "topdown":
            elements.sort(key=lambda element: element.number("y", 0))
        shared = layer.all("properties")
        for element in elements:
            self._effort.spend(element, element, *shared)
        return [self._thing(element, of_layer, is_visible) for element in elements]

    def _thing(self, own: Element, of_layer: Meaning, is_visible: bool) -> Thing:
        base, sets = self._template(own) if own.get("template") else (Element("object", own.place), self.tile_sets)
        self._effort.spend(own, base)
        whole = Element("object", own.place, base.attributes | own.attributes, own.children + base.children)
        gid = whole.whole("gid", 0, 0, 2**32 - 1)
        tile = (self.tile_sets if own.get("gid") else sets).tile(gid, whole) if gid else None
        lineage = [*([tile.described] if tile else []), base, own]
        name = next(filter(None, map(class_of, reversed(lineage))), "")
        properties = Node({} if name else dict(of_layer.properties), own.place, own.place)
        for element in lineage:
            properties = merge(properties, properties.holding(properties_of(element)))
        aliases = (*filter(None, [whole.get("name")]), *of_layer.aliases)
        label = f"{whole.label} in {of_layer.label}"
        meaning = Meaning(label, own.place, name or of_layer.name, aliases, properties.entries)
        line = whole.first("polyline") or whole.first("polygon")
        thing = self._line(whole, line, meaning) if line else self._box(whole, tile, meaning)
        if not (is_visible and whole.flag("visible", True)):
            thing = replace(thing, is_visible=False)
        if thing.stamp:
            opacity = whole.number("opacity", 1, 0, 1) * thing.is_visible
            return replace(thing, stamp=replace(thing.stamp, opacity=opacity))
        return thing

    def _template(self, user: Element) -> tuple[Element, TileSets]:
        if (written := user.get("template")) not in self._templates:
            file = self._links.find(written, self._path, user.place, "template")
            root = open_document(file, "template", self._links)
            base = root.first("object") or root.fail("the template has no object")
            self._templates[written] = base, TileSets(root, file, self._links, self._opened, self._effort)
        return self._templates[written]

    def _box(self, element: Element, tile: UsedTile | None, meaning: Meaning) -> Thing:
        (across, down), natural = self._grid, tile.size if tile else (0, 0)
        box = element.number("width", 0, 0) or natural[0], element.number("height", 0, 0) or natural[1]
        size, stamp = (box[0] / across, box[1] / down), tile.stamp(box, self._grid) if tile else None
        middle = size[0] / 2, size[1] / 2
        if tile and stamp:
            (left, top), (share_x, share_y) = stamp.offset, tile.owner.alignment
            middle = left + stamp.size[0] / 2 - share_x * size[0], top + stamp.size[1] / 2 - share_y * size[1]
            size, stamp = stamp.size, replace(stamp, offset=(0.0, 0.0))
        x, y = self._on_map(element, middle[0] * across, middle[1] * down)
        is_resized = all(box) and box != (natural if tile else self._grid)
        return Thing(meaning, x, y, size, element.number("rotation", 0), is_resized, stamp)

    def _line(self, element: Element, line: Element, meaning: Meaning) -> Thing:
        pairs = [pair.partition(",") for pair in line.get("points").split()] or [("0", ",", "0")]
        points = [Element(f"point of {element.label}", line.place, {"x": x, "y": y}) for x, _, y in pairs]
        (x, y), *rest = (self._on_map(element, point.number("x"), point.number("y")) for point in points)
        return Thing(meaning, x, y, points=tuple((far_x - x, far_y - y) for far_x, far_y in rest))

    def _on_map(self, element: Element, right: float, down: float) -> Pair:
        """Where a point lies, in tiles, that is so many pixels from the object's origin before that is turned."""
        cos, sin = direction(element.number("rotation", 0))
        x, y = element.number("x", 0) + right * cos - down * sin, element.number("y", 0) + right * sin + down * cos
        return x / self._grid[0], y / self._grid[1]


def tile_under(thing: Thing) -> tuple[int, int, int, int]:
    x, y = math.floor(thing.x), math.floor(thing.y)
    return x, y, x + 1, y + 1
