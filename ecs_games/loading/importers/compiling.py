"""Makes a level's map, entities and art of what an editor drew."""

import itertools
from array import array
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from ecs_games.algorithms.grid import Grid
from ecs_games.components.appearance import Appearance
from ecs_games.components.map_art import Decal, Layer, Stamp
from ecs_games.components.sheets import Sheet
from ecs_games.components.terrain import Tile, flags_of
from ecs_games.errors import error_at
from ecs_games.loading.importers.ground import Ground
from ecs_games.loading.importers.imported import Imported, ImportedLayer, Marks, Meaning, Thing
from ecs_games.loading.importers.links import LinkedImage
from ecs_games.loading.importers.naming import Glossary
from ecs_games.loading.importers.placing import Placer
from ecs_games.loading.nodes import Node
from ecs_games.loading.reader import Reader
from ecs_games.loading.specs import Settings
from ecs_games.loading.templates import Templates
from ecs_games.systems.shared.level import StartingEntity
from ecs_games.systems.shared.outlook import by_type
from ecs_games.systems.shared.spawning import MOST_ENTITIES


@dataclass(frozen=True)
class Built:
    terrain: Sequence[str | None]
    """The template of each tile, in reading order."""
    entities: tuple[StartingEntity, ...]
    layers: tuple[Layer, ...]
    images: Mapping[str, LinkedImage]
    sheets: Mapping[str, Sheet]
    changes: tuple[Node, ...]
    """For each entity, how it differs from its template."""
    looks: Mapping[str, Appearance]
    """For templates that have no Appearance, that of their tile."""


@dataclass(frozen=True)
class _Sense:
    """What a tile or an object is in this game."""

    terrain: str | None = None
    entities: tuple[str, ...] = ()


def build(imported: Imported, legend: Node | None, templates: Templates, reader: Reader, settings: Settings) -> Built:
    """`legend` is the level's own. Raises ContentError past a limit."""
    glossary = Glossary(legend.entries if legend else {}, reader)
    builder = _Builder(imported, glossary, templates, reader)
    arts = builder.arts()
    glossary.warn_of_unused_keys()
    builder.warn_of_solid_scenery()
    stamps = builder.stamps_of_templates(settings.terrain)
    parts = {name: by_type(templates.built.get(name or "", ())) for name in {settings.terrain, *builder.ground.terrain}}
    layers = builder.ground.pictured(arts, settings.terrain)
    terrain = [name or settings.terrain for name in builder.ground.terrain]

    flags, width = (
        bytes(map({name: flags_of(some) for name, some in parts.items()}.__getitem__, terrain)),
        imported.size[0],
    )
    grid = Grid([flags[start : start + width] for start in range(0, len(flags), width)])
    placer = Placer(templates, reader, grid, settings.camera.view == "side", settings.turns is not None)
    entities = tuple(filter(None, (placer.entity(thing, name, stamps.get(name)) for thing, name in builder.cast)))
    looks = {name: placer.pictures.look(stamp) for name, stamp in stamps.items()}
    lent = list(placer.pictures.sheets())
    images = {**imported.images, **{name: imported.images[image] for name, image, _ in lent}}
    changes = tuple(placer.changes[id(entity.prototype)] for entity in entities)
    return Built(terrain, entities, tuple(layers), images, {name: sheet for name, _, sheet in lent}, changes, looks)


class _Builder:
    def __init__(self, imported: Imported, glossary: Glossary, templates: Templates, reader: Reader) -> None:
        self._imported, self._glossary, self._built, self._reader = imported, glossary, templates.built, reader
        self._senses: dict[Marks, list[_Sense]] = {}
        self._hidden_fills: set[str] = set()
        self.ground = Ground(imported.size)
        self.cast: list[tuple[Thing, str]] = []

    def arts(self) -> list[tuple[Layer, Marks | None]]:
        """Goes through the layers, and gives what is left to draw of each."""
        arts, is_above = [], False
        for layer in self._imported.layers:
            art = self._take_tiles(layer, layer.marks) if layer.marks else layer.art
            before = len(self.cast)
            art = _with_decals(art, list(self._take_things(layer.things)))
            # One whose pictures have all gone to entities is kept too, since it makes the camera flat.
            if layer.is_visible and (art.stamps or any(thing.stamp for thing in layer.things)):
                arts.append((replace(art, front=is_above if layer.front is None else layer.front), layer.marks))
            is_above = is_above or len(self.cast) > before
        return arts

    def stamps_of_templates(self, usual: str | None) -> dict[str, Stamp]:
        """For each that has no look: the first tile of its class, or else the first that one of its entities shows.

        The game's `usual` terrain is never drawn, and terrain that a hidden layer gives must stay unseen.
        """
        hidden = [layer.marks for layer in self._imported.layers if layer.marks and not layer.is_visible]
        unseen = {usual, *self._hidden_fills, *(sense.terrain for marks in hidden for sense in self._senses[marks])}
        bare = {name for name, parts in self._built.items() if Appearance not in by_type(parts)} - unseen
        stamps: dict[str, Stamp] = {}
        for swatch in self._imported.swatches if bare else ():
            names = self._glossary.templates_of(swatch.meaning) or ()
            if len(names) == 1 and names[0] in bare and names[0] not in stamps:
                stamps[names[0]] = swatch.stamp()
        for thing, name in self.cast:
            if name in bare and name not in stamps and thing.stamp and thing.stamp.opacity and not thing.is_resized:
                stamps[name] = thing.stamp
        return stamps

    def warn_of_solid_scenery(self) -> None:
        """Once, of a tile that was meant to be solid and lies on no terrain wherever it is drawn."""
        for marks in self._senses:
            suspects = {
                number: meaning.seems_solid
                for number, meaning in enumerate(marks.meanings, 1)
                if meaning.seems_solid and not meaning.name and self._glossary.templates_of(meaning) is None
            }
            backed = set(itertools.compress(marks.cells, self.ground.terrain)) if suspects else set()
            for label, place in (suspect for number, suspect in suspects.items() if number not in backed):
                message = f'{label} is only scenery: collision shapes and properties such as "solid" are not read'
                remedy = 'give the tile the class of a template with "Tile: {solid: true}"'
                self._reader.report.warn(place, message, remedy)
                return

    def _sense(self, meaning: Meaning) -> _Sense | None:
        if (names := self._glossary.templates_of(meaning)) is None:
            return None
        self._reader.names.used_templates.update(names)
        sound = [name for name in names if name in self._built]
        terrains = [name for name in sound if Tile in by_type(self._built[name])]
        if len(terrains) > 1:
            message = f"{meaning.label} stands for more than one terrain"
            self._reader.report.error(meaning.place, message, "keep one template with a Tile in the legend")
        if terrains == sound != []:
            for name, node in meaning.properties.items():
                message = f'the property "{name[:60]}" of {meaning.label} is left out, as terrain has none'
                self._reader.report.warn(node.key, message, f'make a template that extends "{terrains[0]}"')
        return _Sense(next(iter(terrains), None), tuple(name for name in sound if name not in terrains))

    def _take_tiles(self, layer: ImportedLayer, marks: Marks) -> Layer:
        """Several layers may have the same marks, which count once."""
        is_new, art = marks not in self._senses, layer.art
        if is_new:
            self._senses[marks] = [self._sense_of_tile(meaning) for meaning in marks.meanings]
            self.ground.lay(marks, [sense.terrain for sense in self._senses[marks]])
        senses = [_Sense(), *self._senses[marks]]
        if not any(sense.entities for sense in senses):
            return art
        cells = array("I", art.cells or ())
        for index, cell in enumerate(marks.cells):
            if (sense := senses[cell]).entities:
                picture = cells[index] if cells and not sense.terrain else 0
                if is_new:
                    self._add(self._tile_as_thing(layer, index, marks.meanings[cell - 1], picture), sense)
                if picture:
                    cells[index] = 0
        return replace(art, cells=cells or None)

    def _sense_of_tile(self, meaning: Meaning) -> _Sense:
        sense = self._sense(meaning)
        if sense is None and meaning.name:
            self._glossary.warn_of(meaning, "only scenery")
        return sense or _Sense()

    def _tile_as_thing(self, layer: ImportedLayer, index: int, meaning: Meaning, picture: int) -> Thing:
        row, column = divmod(index, self._imported.size[0])
        x, y = column + layer.art.offset[0], row + layer.art.offset[1]
        if not picture:
            return Thing(meaning, x + 0.5, y + 0.5, (1.0, 1.0), is_visible=layer.is_visible)
        stamp = layer.art.stamps[picture - 1]
        (left, top), (width, height) = stamp.offset, stamp.size
        shown = stamp if layer.is_visible else None
        x, y = x + left + width / 2, y + top + height / 2
        return Thing(meaning, x, y, stamp.size, stamp=shown, is_visible=layer.is_visible)

    def _take_things(self, things: Sequence[Thing]) -> Iterator[Thing]:
        """Gives those that stay as pictures."""
        for thing in things:
            sense = self._sense(thing.meaning)
            if sense is None and (thing.meaning.name or not thing.stamp):
                self._glossary.warn_of(thing.meaning, "left out")
                continue
            sense = sense or _Sense()
            if sense.terrain and thing.points:
                message = f'{thing.meaning.label} is left out, as a line cannot be the terrain "{sense.terrain}"'
                self._reader.report.warn(thing.meaning.place, message, "draw rectangles")
            elif sense.terrain:
                self.ground.fill(thing, sense.terrain)
                self._hidden_fills.update(() if thing.is_visible else [sense.terrain])
            self._add(thing, sense)
            if not sense.entities:
                yield thing

    def _add(self, thing: Thing, sense: _Sense) -> None:
        self.cast += ((thing, name) for name in sense.entities)
        if len(self.cast) > MOST_ENTITIES:
            message = f"with {thing.meaning.label}, the map passes the limit of {MOST_ENTITIES:,} entities"
            raise error_at(thing.meaning.place, message, "give it a template with a Tile, which makes it terrain")


def _with_decals(art: Layer, things: Sequence[Thing]) -> Layer:
    shown = [(thing, thing.stamp) for thing in things if thing.stamp and thing.stamp.opacity]
    indices = {stamp: index for index, stamp in enumerate(dict.fromkeys(pair[1] for pair in shown), len(art.stamps))}
    decals = (
        Decal(indices[stamp], thing.x - stamp.size[0] / 2, thing.y - stamp.size[1] / 2, thing.degrees)
        for thing, stamp in shown
    )
    return replace(art, stamps=(*art.stamps, *indices), decals=(*art.decals, *decals))
