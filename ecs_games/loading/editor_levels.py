"""The part of compiling a level that is only for a map from an editor."""

from dataclasses import replace
from typing import Any

from ecs_games.components.appearance import Appearance
from ecs_games.components.identity import Template
from ecs_games.components.map_art import MapArt
from ecs_games.components.terrain import Tile
from ecs_games.errors import ContentError, Report
from ecs_games.loading.compiled import (
    CompiledLevel,
    Prototype,
    Symbol,
    add_symbols_for_rules,
    characters_of,
    spare_character,
)
from ecs_games.loading.folder import GameSources
from ecs_games.loading.held_maps import read_held_map, write_held_map
from ecs_games.loading.importers.editors import EditorMap, editor_map, named_file
from ecs_games.loading.maps import Drawing
from ecs_games.loading.nodes import Node, from_python, to_python
from ecs_games.systems.shared.outlook import by_type


def has_editor_map(level: Node) -> bool:
    return isinstance(level.entries.get("map"), EditorMap) or bool(named_file(level))


def open_editor_map(level: Node, sources: GameSources, report: Report) -> EditorMap | None:
    try:
        return editor_map(level, sources.main.path)
    except ContentError as error:
        report.add(*error.problems)
        return None


def without_classes(level: Node) -> Node:
    """The legend of an editor's map also has keys that are no characters, and may give them no template."""
    legend = level.entries.get("legend")
    if not (legend and legend.entries and has_editor_map(level)):
        return level
    chars = [key for key, node in legend.entries.items() if len(key) == 1 and node.value != []]
    return level.holding(level.entries | {"legend": legend.only(chars)})


def read_editor_map(compiled: CompiledLevel, drawn: EditorMap, level: Node) -> tuple[MapArt, dict[str, str]]:
    """Gives its art, and the colour keys of its images."""
    from ecs_games.loading.importers.compiling import build  # Most games start without it.

    imported, settings, names = drawn.imported, compiled.settings, compiled.reader.names
    compiled.files = drawn.files
    compiled.report.add(*imported.warnings)
    if "generate" in level.entries:
        return MapArt(), {}
    try:
        built = build(imported, level.entries.get("legend"), compiled.templates, compiled.reader, settings)
    except ContentError as error:
        compiled.report.add(*error.problems)
        return MapArt(), {}
    terrains = set(built.terrain)
    names.used_terrains.update(filter(None, terrains))
    usual = by_type(compiled.templates.built.get(settings.terrain or "", ()))
    if Tile in usual and settings.terrain not in characters_of(compiled.symbols):
        compiled.symbols.setdefault(".", Symbol(usual, ()))
    add_symbols_for_rules(compiled)
    chars: dict[str | None, str] = dict(characters_of(compiled.symbols).items())
    for nothing in terrains - chars.keys():
        chars[nothing] = spare_character(" .", compiled.symbols)
        compiled.symbols[chars[nothing]] = Symbol({}, ())
    text, width = "".join(map(chars.__getitem__, built.terrain)), imported.size[0]
    rows = tuple(text[start : start + width] for start in range(0, len(text), width))
    compiled.drawing = Drawing.all_at(rows, drawn.place)
    compiled.placed, compiled.changes, compiled.lent = built.entities, built.changes, built.looks
    names.sheets.update(built.sheets)
    for name, image in built.images.items():
        names.assets[name] = image.path
        names.asset_places.setdefault(("images", image.path), image.place)
    if imported.background and "sky" not in compiled.written.entries.get("scenery", level.holding({})).entries:
        compiled.settings = replace(settings, scenery=replace(settings.scenery, sky=(imported.background,)))
    keys = {name: image.key for name, image in built.images.items() if image.key}
    return MapArt(settings.terrain, imported.tile, built.layers, rows), keys


def take_held_map(compiled: CompiledLevel, node: Node) -> None:
    if found := read_held_map(node, compiled.templates, compiled.reader):
        (held, placed), built = found, compiled.templates.built
        for char in [*held.terrain, *sorted(set().union(*held.rows))]:
            parts = by_type(built[held.terrain[char]]) if char in held.terrain else {}
            # A wall whose only look was the editor's art would else be unseen.
            plain: dict[type, Any] = {Appearance: Appearance()} if parts and parts[Tile].solid else {}
            compiled.symbols[char] = Symbol({**plain, **parts}, ())
        compiled.drawing = Drawing.all_at(held.rows, node.place)
        compiled.placed = tuple(placed)
        compiled.lent = {name: Appearance(size=size) for name, size in held.sizes.items()}


def lend_looks(compiled: CompiledLevel) -> dict[str, Prototype]:
    """Gives the level's terrain and listed entities their tiles' looks, and returns the templates with theirs."""

    def dressed(prototype: Prototype) -> Prototype:
        parts = by_type(prototype)
        look = compiled.lent.get(parts[Template].name) if parts and Appearance not in parts else None
        return (*prototype, look) if look else prototype

    if not compiled.lent:
        return compiled.templates.built
    compiled.cast = [(placement, dressed(prototype)) for placement, prototype in compiled.cast]
    for char, symbol in compiled.symbols.items():
        compiled.symbols[char] = symbol._replace(terrain=by_type(dressed(tuple(symbol.terrain.values()))))
    return {name: dressed(prototype) for name, prototype in compiled.templates.built.items()}


def written_whole(compiled: CompiledLevel) -> dict[str, Any]:
    """The level as plain data that names no file of its own."""
    written: dict[str, Any] = to_python(compiled.node) if compiled.node else {}
    if compiled.files and compiled.drawing:
        alone = {char: symbol.terrain for char, symbol in compiled.symbols.items() if not symbol.entities}
        terrain = {char: parts[Template].name for char, parts in alone.items() if parts}
        placed = list(zip(compiled.placed, compiled.changes, strict=True))
        lent = {
            name: look for name, look in compiled.lent.items() if Tile not in by_type(compiled.templates.built[name])
        }
        held = from_python(write_held_map(compiled.drawing.rows, terrain, placed, lent), compiled.written.place)
        return written | {"map": to_python(held)}
    rows = written.get("map")
    return written | ({"map": rows.split("\n")} if isinstance(rows, str) else {})
