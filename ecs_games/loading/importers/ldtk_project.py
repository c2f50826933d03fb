"""An LDtk project: which levels it has, and the definitions that they share."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

from ecs_games.components.map_art import PixelRect
from ecs_games.errors import Place, Problem, error_at
from ecs_games.loading.importers.json_document import Spot
from ecs_games.loading.importers.ldtk_format import EntityKind, Header, LayerKind, Project, TileSet
from ecs_games.loading.importers.links import Links

T = TypeVar("T")


class OpenProject:
    """Its methods raise ContentError."""

    def __init__(self, path: Path, links: Links) -> None:
        self._path, self._links = path, links
        top = Spot.top_of(links.read(path))
        _check_version(top)
        project = top.read(Project)
        self.default_grid = project.default_grid_size
        self.warnings: dict[str, Problem] = {}
        """By message, so that what many entities share is said once."""
        self._layers = {kind.uid: kind for kind in project.defs.layers}
        self._entities = {kind.uid: kind for kind in project.defs.entities}
        self._tile_sets = {tile_set.uid: tile_set for tile_set in project.defs.tilesets}
        self._tile_set_spots = {item.uid: top / "defs" / "tilesets" / n for n, item in enumerate(project.defs.tilesets)}
        self._images: dict[int, str] = {}
        worlds = [("", project.levels, top)]
        worlds += [(world.identifier, world.levels, top / "worlds" / n) for n, world in enumerate(project.worlds)]
        self._levels = [
            (world, entry, spot / "levels" / n) for world, levels, spot in worlds for n, entry in enumerate(levels)
        ]
        if not self._levels:
            raise error_at(top.place, "this LDtk project has no levels", "add one in LDtk")

    def level_names(self) -> list[str]:
        """A name that two worlds use follows its world's."""
        uses = Counter(entry.identifier for _, entry, _ in self._levels)
        return [
            f"{world}.{entry.identifier}" if world and uses[entry.identifier] > 1 else entry.identifier
            for world, entry, _ in self._levels
        ]

    def level(self, index: int) -> Spot:
        _, entry, spot = self._levels[index]
        if entry.external_rel_path is None:
            return spot
        path = self._links.find(entry.external_rel_path, self._path, (spot / "externalRelPath").place, "level file")
        return Spot.top_of(self._links.read(path))

    def layer_kind(self, uid: int, spot: Spot) -> LayerKind:
        return _defined(self._layers, uid, "layer", spot)

    def entity_kind(self, uid: int, spot: Spot) -> EntityKind:
        return _defined(self._entities, uid, "entity", spot)

    def tile_set(self, uid: int | None, spot: Spot) -> TileSet:
        return _defined(self._tile_sets, uid, "tile set", spot)

    def cut(self, tile_set: TileSet, rect: PixelRect, spot: Spot) -> tuple[str, tuple[tuple[PixelRect, float]]]:
        """The image and the frames for a stamp."""
        if tile_set.uid not in self._images:
            self._images[tile_set.uid] = self._image_of(
                tile_set, (self._tile_set_spots[tile_set.uid] / "relPath").place
            )
        if rect[0] >= tile_set.px_wid or rect[1] >= tile_set.px_hei:
            raise spot.damaged(f'this tile lies outside the image of the tile set "{tile_set.identifier}"')
        return self._images[tile_set.uid], ((rect, 0.0),)

    def image(self, written: str, place: Place) -> str:
        """Paths start from the project's folder, also in a level that has a file of its own."""
        if written.lower().endswith((".aseprite", ".ase")):
            message = f'Aseprite\'s own files, such as "{written}", are not supported'
            raise error_at(place, message, "export it as a PNG, and choose that in LDtk")
        return self._links.image(written, self._path, place)

    def warn(self, spot: Spot, message: str, remedy: str) -> None:
        if message not in self.warnings:
            self.warnings[message] = Problem(spot.place, message, remedy, warning=True)

    def _image_of(self, tile_set: TileSet, place: Place) -> str:
        if tile_set.embed_atlas:
            message = (
                f'LDtk\'s built-in icons, which are the tile set "{tile_set.identifier}", are not supported as tiles'
            )
            raise error_at(place, message, "give the layer a tile set with an image of your own")
        if not tile_set.rel_path:
            raise error_at(place, f'the tile set "{tile_set.identifier}" has no image', "choose one in LDtk")
        return self.image(tile_set.rel_path, place)


def _check_version(top: Spot) -> None:
    version = top.read(Header).json_version
    if not version.startswith("1."):
        remedy = "open it in LDtk 1 and save it" if version.startswith("0.") else "upgrade ecs-games"
        raise error_at((top / "jsonVersion").place, f'files of LDtk "{version[:20]}" are not supported', remedy)


def _defined(known: Mapping[int, T], uid: int | None, what: str, spot: Spot) -> T:
    if uid is None or uid not in known:
        raise spot.damaged(f"the project defines no {what} with the uid {'null' if uid is None else uid}")
    return known[uid]
