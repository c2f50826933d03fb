"""LDtk's entities, and the fields of entities and levels."""

from collections.abc import Sequence

from ecs_games.components.map_art import Stamp
from ecs_games.loading.importers.imported import Meaning, Thing
from ecs_games.loading.importers.json_document import Spot
from ecs_games.loading.importers.ldtk_format import Entity, EntityKind, FieldValue, LevelLayer, Point
from ecs_games.loading.importers.ldtk_project import OpenProject
from ecs_games.loading.nodes import Node, from_python

_PLAIN_TYPES = ("Int", "Float", "Bool", "String", "Multilines", "Color", "LocalEnum", "ExternEnum")


def read_thing(entity: Entity, layer: LevelLayer, spot: Spot, cell: int, project: OpenProject) -> Thing:
    """`cell` is the side of the map's tiles, in pixels."""
    kind, owner = project.entity_kind(entity.def_uid, spot / "defUid"), f'the entity "{entity.name}"'
    fields = _filled(entity.field_instances, spot)
    path = next((item for item in fields if _type_of(item[0]) == "Point"), None)
    properties = _properties([item for item in fields if item is not path], owner, project)
    x = layer.left + entity.px[0] + (0.5 - entity.pivot[0]) * entity.width
    y = layer.top + entity.px[1] + (0.5 - entity.pivot[1]) * entity.height
    column, row = entity.cell
    return Thing(
        Meaning(f'{owner} in the layer "{layer.name}"', spot.place, entity.name, (layer.name,), properties),
        x / cell,
        y / cell,
        (entity.width / cell, entity.height / cell),
        is_resized=kind.resizable_x or kind.resizable_y,
        stamp=_stamp(entity, kind, spot / "__tile", cell, project),
        is_visible=layer.visible,
        points=tuple(
            ((point.cx - column) * layer.grid / cell, (point.cy - row) * layer.grid / cell)
            for point in (_points(*path) if path else ())
        ),
    )


def read_level_fields(fields: Sequence[FieldValue], level: Spot, project: OpenProject) -> dict[str, Node]:
    return _properties(_filled(fields, level), "the level", project)


def _filled(fields: Sequence[FieldValue], owner: Spot) -> list[tuple[FieldValue, Spot]]:
    """Each with the spot of its value. One that was left empty changes nothing."""
    return [
        (field, owner / "fieldInstances" / index / "__value")
        for index, field in enumerate(fields)
        if field.value not in (None, [])
    ]


def _type_of(field: FieldValue) -> str:
    """Of its value, or of each of its values."""
    return field.type.removeprefix("Array<").removesuffix(">").partition(".")[0]


def _points(field: FieldValue, spot: Spot) -> list[Point]:
    if not isinstance(field.value, list):
        return [spot.read(Point)]
    return [(spot / index).read(Point) for index, value in enumerate(field.value) if value is not None]


def _properties(fields: Sequence[tuple[FieldValue, Spot]], owner: str, project: OpenProject) -> dict[str, Node]:
    properties = {}
    for field, spot in fields:
        if (kind := _type_of(field)) in _PLAIN_TYPES:
            value = [item for item in field.value if item is not None] if isinstance(field.value, list) else field.value
            properties[field.name] = from_python(value, spot.place)
        else:
            cause = "only an entity's first points make a path" if kind == "Point" else f"a {kind} is not supported"
            remedy = "use a number, a bool, a string, an enum or a colour"
            project.warn(spot, f'the field "{field.name}" of {owner} is left out, since {cause}', remedy)
    return properties


def _stamp(entity: Entity, kind: EntityKind, spot: Spot, cell: int, project: OpenProject) -> Stamp | None:
    """None for one of LDtk's built-in icons, which only stands for the entity in the editor."""
    tile, mode = entity.tile, kind.tile_render_mode
    if tile is None or (tile_set := project.tile_set(tile.tileset_uid, spot / "tilesetUid")).embed_atlas:
        return None
    stretch = entity.width / tile.w, entity.height / tile.h
    if mode in ("Repeat", "NineSlice") and stretch != (1, 1):
        message = f'the tile of the entity "{entity.name}" is stretched, since the mode {mode} is not supported'
        project.warn(spot, message, "choose another mode in LDtk, or give its template an Appearance")
    even = {"FitInside": min(stretch), "Cover": max(stretch), "FullSizeCropped": 1.0, "FullSizeUncropped": 1.0}
    across, down = (even[mode], even[mode]) if mode in even else stretch
    width, height = tile.w, tile.h
    if mode in ("Cover", "FullSizeCropped"):
        width, height = (
            max(1, min(width, round(entity.width / across))),
            max(1, min(height, round(entity.height / down))),
        )
    pivot_x, pivot_y = (min(1.0, max(0.0, share)) for share in entity.pivot)
    rect = tile.x + round((tile.w - width) * pivot_x), tile.y + round((tile.h - height) * pivot_y), width, height
    size = width * across / cell, height * down / cell
    # A thing's stamp is centred on it, and this one keeps to the pivot.
    offset = (entity.width / cell - size[0]) * (pivot_x - 0.5), (entity.height / cell - size[1]) * (pivot_y - 0.5)
    return Stamp(*project.cut(tile_set, rect, spot), size, offset, opacity=kind.tile_opacity)
