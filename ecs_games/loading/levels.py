"""Compiles a game, a level and any overrides into everything that a world starts from."""

import contextlib
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from ecs_games.components.appearance import Models
from ecs_games.components.expressions import Formulas
from ecs_games.components.hud import Hud, Texts
from ecs_games.components.identity import Blueprints
from ecs_games.components.input import Bindings
from ecs_games.components.map_art import MapArt
from ecs_games.components.rules import Rules
from ecs_games.components.scenery import Assets
from ecs_games.components.terrain import Tile
from ecs_games.ecs import Registry
from ecs_games.ecs.fields import writable_fields
from ecs_games.ecs.registry import Mechanics
from ecs_games.errors import Report
from ecs_games.loading.compiled import (
    CompiledLevel,
    MergedSettings,
    Symbol,
    add_symbols_for_rules,
)
from ecs_games.loading.editor_levels import (
    has_editor_map,
    lend_looks,
    open_editor_map,
    read_editor_map,
    take_held_map,
    without_classes,
)
from ecs_games.loading.folder import GameSources
from ecs_games.loading.held_maps import is_held
from ecs_games.loading.maps import read_map
from ecs_games.loading.names import NameBook
from ecs_games.loading.nodes import Node, merge
from ecs_games.loading.overrides import apply_overrides, declaring_keys
from ecs_games.loading.reader import Invalid, Reader
from ecs_games.loading.rule_reader import RuleReader
from ecs_games.loading.specs import GameFile, LevelFile, with_mechanics
from ecs_games.loading.template_rules import families_of, read_template_rules, with_changes
from ecs_games.loading.templates import Templates, read_models

T = TypeVar("T")


def compile_level(
    sources: GameSources, registry: Registry, level: Node | None, overrides: Sequence[Node], report: Report
) -> CompiledLevel:
    """With no level, this checks the game alone. `overrides` apply in order, after the level's own."""
    reader = RuleReader(NameBook(sources, registry, report))
    settings = _known_keys(sources.main.settings, GameFile, "game.yaml", reader)
    written = dict(sources.templates)
    drawn = open_editor_map(level, sources, report) if level else None
    if level and drawn:
        from ecs_games.loading.importers.properties import level_keys  # Most games start without it.

        level = merge(level_keys(drawn.imported.properties, drawn.place, registry, report), level)
    if level:
        settings = _combine(settings, _known_keys(without_classes(level), LevelFile, "a level", reader), reader)
        added = level.entries.get("templates")
        if added and reader.attempt(added, dict[str, Any], '"templates"'):
            written |= {name: with_changes(written.get(name), node) for name, node in added.entries.items()}
    own = [settings.entries["set"]] if "set" in settings.entries else []
    settings = apply_overrides([*own, *overrides], written, settings, registry, report)

    names = reader.names
    names.templates.update(written)
    for key, what in declaring_keys(registry).items():
        given = settings.entries[key].entries if key in settings.entries else {}
        names.declared[what].update(name for name, node in given.items() if node.value is not None or node.style)
    holders = [*written.values(), *(settings.entries["entities"].items if "entities" in settings.entries else ())]
    names.declared["variable"].update(
        key for node in holders if "Vars" in node.entries for key in node.entries["Vars"].entries
    )
    templates = Templates(written, reader)
    models = read_models(sources.models, reader)
    read = _read_settings(MergedSettings, settings.without(*registry.setting_keys), reader)
    compiled = CompiledLevel(read, settings, level and without_classes(level), reader, templates)
    of_mechanics: list[Any] = [
        _read_settings(kind, settings, reader) for kind in dict.fromkeys(registry.setting_keys.values())
    ]
    _read_symbols(compiled)
    for placement in compiled.settings.entities:
        if prototype := templates.variant(placement.template, placement.components):
            compiled.cast.append((placement, prototype))
    if level:
        compiled.cast_is_default = "entities" not in level.entries
        _read_drawing(compiled, level, sources)
    art, keys = read_editor_map(compiled, drawn, level) if level and drawn else (MapArt(read.terrain), {})
    rules = (*read_template_rules(written, templates, reader), *compiled.settings.rules)
    add_symbols_for_rules(compiled)
    templates.check_wants()
    names.check_selectors()

    faces = tuple(replace(names.faces[font.file], pixels=font.pixels) for font in read.font)
    actions = read.controls or (*registry.actions, *names.usage.names_used("action"))
    compiled.resources = (
        *(Blueprints(lend_looks(compiled)), Rules(rules), Hud(read.hud, read.endings, faces), _texts(sources)),
        *(Models(models), read.camera, compiled.settings.scenery, Mechanics(registry)),
        *(Assets(names.assets, names.sheets, keys, names.sounds), art),
        *(families_of(templates.parents, templates.resolved), Formulas(reader.in_texts, names.formulas)),
        Bindings(tuple(dict.fromkeys(name.rpartition(".")[2] for name in actions))),
        *of_mechanics,
        *([read.turns] if read.turns else []),
    )
    return compiled


def _known_keys(node: Node, kind: type, what: str, reader: Reader) -> Node:
    kind = with_mechanics(kind, reader.registry)
    for key, item in node.entries.items():
        if key not in writable_fields(kind):
            with contextlib.suppress(Invalid):
                reader.refuse_field(kind, key, item, what)
    return node.only(writable_fields(kind))


def _combine(game: Node, level: Node, reader: Reader) -> Node:
    if "own_hud" in level.entries and reader.attempt(level.entries["own_hud"], bool, '"own_hud"'):
        game = game.without("hud")
    entries = merge(game.without("title"), level).entries
    for key in ("rules", "hud"):
        if key in game.entries and key in level.entries:
            entries[key] = entries[key].holding([*game.entries[key].items, *level.entries[key].items])
    return level.holding(entries)


def _read_settings(kind: type[T], settings: Node, reader: Reader) -> T:
    """Key by key, so that one wrong value leaves the others to be checked against."""
    values: dict[str, Any] = {}
    for key, node in settings.only(writable_fields(kind)).entries.items():
        item = writable_fields(kind)[key]
        what = {"rules": "a rule", "hud": "a HUD line", "entities": "an entity"}.get(key, f'"{key}"')
        if key in ("entities", "rules") and isinstance(node.value, list):
            values[item.name] = tuple(
                part for one in node.items for part in reader.attempt_once(node.holding([one]), item.hint, what) or ()
            )
        elif key == "legend" and node.entries:
            read = [reader.attempt_once(node.only([char]), item.hint, what) or {} for char in node.entries]
            values[item.name] = {char: names for entry in read for char, names in entry.items()}
        elif (value := reader.attempt_once(node, item.hint, what)) is not None:
            values[item.name] = value
    try:
        return kind(**values)
    except ValueError as error:
        reader.report.error(next(iter(settings.only(writable_fields(kind)).entries.values()), settings).key, str(error))
        return kind()


def _read_symbols(compiled: CompiledLevel) -> None:
    built, settings, report = compiled.templates.built, compiled.settings, compiled.report

    def as_terrain(name: str | None) -> Mapping[type, Any] | None:
        parts = {type(part): part for part in built.get(name or "", ())}
        return parts if Tile in parts else None

    if settings.terrain in built and not as_terrain(settings.terrain):
        place = compiled.written.entries["terrain"].place
        report.error(
            place, f'"{settings.terrain}" has no Tile, so it cannot be terrain', 'add "Tile: {}" to the template'
        )
    for written, names in settings.legend.items():
        node, char = compiled.written.entries["legend"].entries[written], unicodedata.normalize("NFC", written)
        terrains = [terrain for name in names if (terrain := as_terrain(name))]
        if len(char) != 1:
            report.error(node.key, f'a key of the legend must be one character, not "{char}"')
        elif len(terrains) > 1:
            report.error(node.place, f'"{char}" stands for more than one terrain', "keep one template with a Tile")
        elif not names:
            report.error(node.key, f'"{char}" stands for nothing', "name a template")
        entities = tuple(built[name] for name in names if name in built and not as_terrain(name))
        compiled.symbols[char] = Symbol(terrains[0] if terrains else as_terrain(settings.terrain) or {}, entities)


def _read_drawing(compiled: CompiledLevel, level: Node, sources: GameSources) -> None:
    given = [level.entries[key] for key in ("map", "generate") if key in level.entries]
    legend = compiled.written.entries.get("legend", level.holding({}))
    if len(given) != 1:
        if given or all(
            key in writable_fields(with_mechanics(LevelFile, compiled.reader.registry)) for key in level.entries
        ):
            place = given[1].key if given else level.place
            compiled.report.error(place, 'a level needs either "map" or "generate"' + (", not both" if given else ""))
    elif has_editor_map(level):
        return
    elif "map" in level.entries and is_held(given[0]):
        take_held_map(compiled, given[0])
    elif "map" in level.entries:
        chars = [
            unicodedata.normalize("NFC", char)
            for char, node in legend.entries.items()
            if node.value is not None or node.style
        ]
        compiled.drawing = read_map(given[0], chars, [level.place, sources.main.settings.place], compiled.report)
        for char in chars:
            compiled.symbols.setdefault(char, Symbol({}, ()))
    elif given[0].value is None and not given[0].style:
        compiled.report.error(given[0].key, '"generate" names no generator', "for example generate: {maze: {}}")


def _texts(sources: GameSources) -> Texts:
    own = sources.language
    order = {own: 0, "en": 1}
    lines = {
        key: {lang: str(versions[lang].value) for lang in sorted(versions, key=lambda lang: order.get(lang, 2))}
        for key, versions in sources.texts.items()
    }
    return Texts(lines, tuple(dict.fromkeys([own, *(sources.main.languages or lines["restart"])])))
