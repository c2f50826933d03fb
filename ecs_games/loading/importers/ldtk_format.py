"""The parts of LDtk's JSON that are read, with their limits. All measures are in pixels."""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

from ecs_games.loading.importers.imported import MOST_OBJECTS

T = TypeVar("T")
_FARTHEST = 1 << 24
_MOST_LAYERS = 256

Many = Annotated[list[T], Field(fail_fast=True)]
Pixel = Annotated[int, Field(ge=-_FARTHEST, le=_FARTHEST)]
Natural = Annotated[int, Field(ge=0, le=_FARTHEST)]
Length = Annotated[int, Field(gt=0, le=_FARTHEST)]
GridSize = Annotated[int, Field(gt=0, le=4096)]
Measure = Annotated[float, Field(ge=-_FARTHEST, le=_FARTHEST)]
Share = Annotated[float, Field(ge=0, le=1)]
Factor = Annotated[float, Field(ge=-1, le=1)]


class _Part(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, frozen=True, defer_build=True)


class Header(_Part):
    json_version: str


class EnumTag(_Part):
    enum_value_id: str
    tile_ids: Many[int]


class TileSet(_Part):
    uid: int
    identifier: str
    rel_path: str | None = None
    embed_atlas: str | None = None
    tile_grid_size: GridSize
    px_wid: Natural
    px_hei: Natural
    padding: Natural = 0
    spacing: Natural = 0
    enum_tags: Many[EnumTag] = []


class GridValue(_Part):
    value: int
    identifier: str | None = None


class LayerKind(_Part):
    uid: int
    int_grid_values: Many[GridValue] = []
    auto_source_layer_def_uid: int | None = None
    parallax_factor_x: Factor = 0.0
    parallax_factor_y: Factor = 0.0
    parallax_scaling: bool = True
    tile_pivot_x: Share = 0.0
    tile_pivot_y: Share = 0.0

    @property
    def has_parallax(self) -> bool:
        return bool(self.parallax_factor_x or self.parallax_factor_y)


class EntityKind(_Part):
    uid: int
    resizable_x: bool = False
    resizable_y: bool = False
    tile_opacity: Share = 1.0
    tile_render_mode: Literal[
        "Stretch", "FitInside", "Cover", "Repeat", "FullSizeCropped", "FullSizeUncropped", "NineSlice"
    ] = "FitInside"


class Definitions(_Part):
    layers: Many[LayerKind]
    entities: Many[EntityKind]
    tilesets: Many[TileSet]


class LevelEntry(_Part):
    identifier: str
    external_rel_path: str | None = None


class World(_Part):
    identifier: str
    levels: Many[LevelEntry]


class Project(_Part):
    default_grid_size: GridSize = 16
    defs: Definitions
    levels: Many[LevelEntry] = []
    worlds: Many[World] = []


class Tile(_Part):
    px: tuple[Pixel, Pixel]
    src: tuple[Natural, Natural]
    flips: int = Field(0, alias="f", ge=0, le=3)
    number: int | None = Field(None, alias="t")
    alpha: Share = Field(1.0, alias="a")


class Cutout(_Part):
    tileset_uid: int
    x: Natural
    y: Natural
    w: Length
    h: Length


class Point(_Part):
    cx: Pixel
    cy: Pixel


class FieldValue(_Part):
    name: str = Field(alias="__identifier")
    type: str = Field(alias="__type")
    value: Any = Field(None, alias="__value")


class Entity(_Part):
    name: str = Field(alias="__identifier")
    cell: tuple[Pixel, Pixel] = Field(alias="__grid")
    pivot: tuple[Measure, Measure] = Field(alias="__pivot")
    tile: Cutout | None = Field(None, alias="__tile")
    def_uid: int
    px: tuple[Pixel, Pixel]
    width: Length
    height: Length
    field_instances: Many[FieldValue] = []


class LevelLayer(_Part):
    name: str = Field(alias="__identifier")
    type: Literal["IntGrid", "Entities", "Tiles", "AutoLayer"] = Field(alias="__type")
    columns: Natural = Field(alias="__cWid")
    rows: Natural = Field(alias="__cHei")
    grid: GridSize = Field(alias="__gridSize")
    opacity: Share = Field(1.0, alias="__opacity")
    left: Pixel = Field(0, alias="__pxTotalOffsetX")
    top: Pixel = Field(0, alias="__pxTotalOffsetY")
    tile_set_uid: int | None = Field(None, alias="__tilesetDefUid")
    layer_def_uid: int
    visible: bool = True
    int_grid_csv: Many[Natural] = []
    auto_layer_tiles: Many[Tile] = []
    grid_tiles: Many[Tile] = []
    entity_instances: Annotated[Many[Entity], Field(max_length=MOST_OBJECTS)] = []

    @property
    def tiles(self) -> list[Tile]:
        """The lowest first."""
        return self.grid_tiles if self.type == "Tiles" else self.auto_layer_tiles

    @property
    def tiles_key(self) -> str:
        return "gridTiles" if self.type == "Tiles" else "autoLayerTiles"


class PicturePlace(_Part):
    top_left_px: tuple[Measure, Measure]
    scale: tuple[Annotated[Measure, Field(ge=0.001)], Annotated[Measure, Field(ge=0.001)]]
    crop_rect: tuple[Measure, Measure, Measure, Measure]


class Level(_Part):
    px_wid: Length
    px_hei: Length
    color: str | None = Field(None, alias="__bgColor", pattern="^#[0-9A-Fa-f]{6}$")
    bg_rel_path: str | None = None
    bg_pos: str | None = None
    picture_place: PicturePlace | None = Field(None, alias="__bgPos")
    field_instances: Many[FieldValue] = []
    layer_instances: Annotated[Many[LevelLayer], Field(max_length=_MOST_LAYERS)]
    """The highest first."""
