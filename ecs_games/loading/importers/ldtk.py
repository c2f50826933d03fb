"""Reads a level of an LDtk project."""

import math
from pathlib import Path
from typing import NamedTuple

from ecs_games.components.map_art import Decal, Layer, Stamp
from ecs_games.errors import error_at
from ecs_games.loading.importers.imported import MOST_OBJECTS, Imported, ImportedLayer, Marks
from ecs_games.loading.importers.json_document import Spot
from ecs_games.loading.importers.ldtk_entities import read_level_fields, read_thing
from ecs_games.loading.importers.ldtk_format import LayerKind, Level, LevelLayer
from ecs_games.loading.importers.ldtk_project import OpenProject
from ecs_games.loading.importers.ldtk_tiles import MapGrid, read_art, read_swatches, read_tags, read_values
from ecs_games.loading.importers.links import Links


class _Source(NamedTuple):
    """A layer, its definition, and where it is written."""

    layer: LevelLayer
    kind: LayerKind
    spot: Spot


def level_names(path: Path, links: Links) -> list[str]:
    """Raises ContentError."""
    return OpenProject(path, links).level_names()


def read_level(path: Path, index: int, links: Links) -> Imported:
    """Raises ContentError."""
    project = OpenProject(path, links)
    spot = project.level(index)
    level = spot.read(Level)
    if sum(len(layer.entity_instances) for layer in level.layer_instances) > MOST_OBJECTS:
        raise error_at(spot.place, f"the level passes the limit of {MOST_OBJECTS:,} entities", "split it")
    sources: list[_Source] = []
    for number, layer in reversed(list(enumerate(level.layer_instances))):
        at = spot / "layerInstances" / number
        sources.append(_Source(layer, project.layer_kind(layer.layer_def_uid, at / "layerDefUid"), at))
    tile = _tile_size(sources) or project.default_grid
    grid = MapGrid(math.ceil(level.px_wid / tile), math.ceil(level.px_hei / tile), tile, spot.place)
    layers = (*_background(level, spot, tile, project), *_layers(sources, grid, project))
    properties = read_level_fields(level.field_instances, spot, project)
    drawn_with = {layer.tile_set_uid: at for layer, _, at in sources if layer.tiles and layer.visible}
    swatches = [read_swatches(project.tile_set(uid, at), at, tile, project) for uid, at in drawn_with.items()]
    return Imported(
        spot.place,
        (grid.columns, grid.rows),
        (tile, tile),
        layers,
        links.images,
        level.color and level.color.lower(),
        properties,
        tuple(project.warnings.values()),
        tuple(swatch for some in swatches for swatch in some),
    )


def _tile_size(sources: list[_Source]) -> int | None:
    """The finest grid of the IntGrid layers, so that no value is lost; with none, that of the tile layers."""
    fixed = [layer for layer, kind, _ in sources if not kind.has_parallax]
    grids = ([layer.grid for layer in fixed if layer.type == wanted] for wanted in ("IntGrid", "Tiles"))
    return next((min(found) for found in grids if found), None)


def _background(level: Level, spot: Spot, tile: int, project: OpenProject) -> list[ImportedLayer]:
    if not level.bg_rel_path:
        return []
    image, placed = project.image(level.bg_rel_path, (spot / "bgRelPath").place), level.picture_place
    if placed is None:
        raise error_at(
            (spot / "__bgPos").place, "LDtk has not placed the level's picture", "open the level in LDtk, and save it"
        )
    x, y, width, height = map(round, placed.crop_rect)
    if min(x, y) < 0 or min(width, height) < 1:
        raise (spot / "__bgPos" / "cropRect").damaged('"cropRect" is no part of an image')
    repeats = level.bg_pos == "Repeat"
    across, down = (1.0, 1.0) if repeats else placed.scale
    stamp = Stamp(image, (((x, y, width, height), 0.0),), (width * across / tile, height * down / tile))
    decal = Decal(0, placed.top_left_px[0] / tile, placed.top_left_px[1] / tile)
    return [ImportedLayer(Layer((stamp,), decals=(decal,), repeats=(repeats, repeats)))]


def _layers(sources: list[_Source], grid: MapGrid, project: OpenProject) -> list[ImportedLayer]:
    values = {item.kind.uid: read_values(*item, grid, project) for item in sources if item.layer.type == "IntGrid"}
    # What is drawn from a layer's values, but lies under that layer's own tiles, is a backdrop and no terrain.
    own_tiles_to_come = {kind.uid for layer, kind, _ in sources if layer.tiles and layer.visible}
    layers: list[ImportedLayer] = []
    for source in sources:
        layer, kind, spot = source
        own_tiles_to_come.discard(kind.uid)
        if layer.type == "Entities":
            layers.append(_entities(source, grid.tile, project))
            continue
        marks: Marks | None = values.get(kind.uid)
        if layer.type == "Tiles":
            marks = read_tags(layer, kind, spot, grid, project)
        elif layer.type == "AutoLayer" and (drawn_from := kind.auto_source_layer_def_uid) is not None:
            marks = values.get(drawn_from) if drawn_from not in own_tiles_to_come and grid.fits(layer, kind) else None
        sheets = read_art(layer, kind, spot, grid, project) if layer.visible else []
        layers += [ImportedLayer(art, marks, is_visible=layer.visible) for art in sheets or [Layer(())]]
    return layers


def _entities(source: _Source, tile: int, project: OpenProject) -> ImportedLayer:
    layer, kind, spot = source
    if kind.has_parallax and layer.entity_instances:
        message = f'the parallax of the layer "{layer.name}" is left out, since entities move with the map'
        project.warn(spot, message, "set it to 0 in LDtk")
    things = tuple(
        read_thing(entity, layer, spot / "entityInstances" / index, tile, project)
        for index, entity in enumerate(layer.entity_instances)
    )
    return ImportedLayer(things=things, is_visible=layer.visible)
