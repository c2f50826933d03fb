"""Checks that a level's looks fit their sheets and its camera, and that its drawn layers can be shown."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from ecs_games.components.appearance import Appearance, Edges
from ecs_games.components.hud import Hud, Icon
from ecs_games.components.identity import Template
from ecs_games.components.map_art import MapArt
from ecs_games.components.rules import Rule
from ecs_games.components.scenery import Assets, Camera, DrawnLayer, Scenery
from ecs_games.components.sheets import animation_key
from ecs_games.components.terrain import Tile
from ecs_games.errors import Place, Report, suggest
from ecs_games.loading.animation_checks import check_playable
from ecs_games.loading.compiled import CompiledLevel, MergedSettings, Symbol
from ecs_games.loading.maps import start_of, written_rows
from ecs_games.loading.nodes import Node
from ecs_games.loading.sheet_checks import Look, check_cells
from ecs_games.loading.yaml_traps import USE_A_BAR
from ecs_games.systems.appearance import Animate
from ecs_games.systems.entities import Change, Spawn
from ecs_games.systems.shared.level import Level
from ecs_games.systems.shared.outlook import by_type

_MAKE_IT_FLAT = 'add "flat: true" to the camera, or take this away'
_PLAIN = (int, str, tuple, dict, Edges, type(None))


class _Wearer(NamedTuple):
    """A look, and the components of what has it."""

    look: Look
    parts: Mapping[type, Any]


def check_art(compiled: CompiledLevel, level: Level) -> None:
    camera, assets, report = level.settings(Camera), level.settings(Assets), compiled.report
    # The default stands in for a camera with a mistake, and says nothing of what was meant.
    is_unread = "camera" in compiled.written.entries and camera is MergedSettings.camera and bool(report.errors)
    flat, wearers = is_unread or camera.is_flat(level.settings(MapArt)), list(_wearers(compiled, level))
    for wearer in wearers:
        check_cells(wearer.look, Tile in wearer.parts, assets, report)
        _check_fields_apply(wearer, flat, report)
    for item in level.settings(Hud).items:
        for icon in filter(None, (item.icon, item.empty, item.half)):
            _check_icon(icon, level, report)
    endings = ("left", "right", "side", *(() if camera.view == "side" and not is_unread else ("up", "down")))
    _check_animate(level, _animations([wearer.look.value for wearer in wearers], assets, endings))
    sprites = [
        one.look for one in wearers if Tile not in one.parts and not (one.look.value.shape or one.look.value.model)
    ]
    check_playable(sprites, compiled, level)
    if layers := level.settings(Scenery).layers:
        written = compiled.written.entries["scenery"].entries["layers"]
        if not flat:
            report.warn(written.key, '"layers" are only drawn by a flat camera', _MAKE_IT_FLAT)
        for layer, node in zip(layers, written.items, strict=True):
            _check_layer(layer, node.entries["map"], compiled)


def _wearers(compiled: CompiledLevel, level: Level) -> Iterator[_Wearer]:
    """Of the templates in use, of the entities with changes of their own, and as rules may change those."""
    resolved = compiled.templates.resolved
    for name in level.used_templates:
        if look := level.templates[name].get(Appearance):
            yield _Wearer(Look(look, resolved[name].key, _fields_of(resolved[name])), level.templates[name])
    for placement, prototype in compiled.cast:
        parts, template = by_type(prototype), resolved[placement.template]
        if Appearance in parts and placement.components and (own := _fields_of(placement.components)):
            yield _Wearer(Look(parts[Appearance], placement.place, _fields_of(template) | own), parts)
    # An editor's objects have no YAML, and most of their looks are the importer's own work.
    for entity in {entity.find(Appearance): entity for entity in compiled.placed}.values():
        if (look := entity.find(Appearance)) and look != level.templates.get(entity.template, {}).get(Appearance):
            yield _Wearer(Look(look, entity.place, {}, frozenset({"cell"})), by_type(entity.prototype))
    for rule in level.rules:
        for effect in rule.effects:
            if isinstance(effect, Change | Spawn) and Appearance in effect.components:
                yield from _changed(rule, effect, level)


def _fields_of(holder: Node) -> dict[str, Node]:
    return holder.entries["Appearance"].entries if "Appearance" in holder.entries else {}


def _changed(rule: Rule, effect: Change | Spawn, level: Level) -> Iterator[_Wearer]:
    """Where the effect says whose look it sets. What an expression gives is not known yet."""
    values = {key: value for key, value in effect.components[Appearance].items() if isinstance(value, _PLAIN)}
    target = effect.template if isinstance(effect, Spawn) else effect.target
    names = rule.owners if target == "self" and rule.owners and not rule.each else {target}
    for name in sorted(names.intersection(level.used_templates)):
        if look := level.templates[name].get(Appearance):
            changed = Look(replace(look, **values), rule.place, {}, frozenset(values))
            yield _Wearer(changed, level.templates[name])


def _check_fields_apply(wearer: _Wearer, flat: bool, report: Report) -> None:
    look, is_terrain = wearer.look.value, Tile in wearer.parts
    name = wearer.parts[Template].name
    for field in ("edges", "variants", "layer", "rotates", "animations"):
        if not (getattr(look, field) and look.image and not look.model and wearer.look.answers_for(field)):
            continue
        place = wearer.look.place_of(field)
        if field in ("edges", "variants") and not is_terrain:
            report.warn(place, f'"{field}" is for terrain, which "{name}" is not', 'add "Tile: {}", or take this away')
        elif field == "rotates" and is_terrain:
            report.warn(place, f'"rotates" is for entities, and "{name}" is terrain', "take it away")
        elif look.shape and not is_terrain:
            report.warn(place, f'"{field}" is for sprites, and "{name}" has a shape', 'take "shape" away')
        elif not flat and (is_terrain or field != "animations"):
            whose = " on terrain" * (field == "animations")
            report.warn(place, f'"{field}"{whose} does nothing unless the camera is flat', _MAKE_IT_FLAT)


def _check_icon(icon: Icon, level: Level, report: Report) -> None:
    template = level.templates.get(icon.image)
    look = icon.look(None if template is None else template.get(Appearance, Appearance()))
    if look.image:
        check_cells(Look(look, icon.place, {}), False, level.settings(Assets), report)
    else:
        remedy = 'give its Appearance an "image", or name a picture in images/'
        report.error(icon.place, f'"{icon.image}" has no image, so it cannot be an icon', remedy)


def _animations(looks: list[Appearance], assets: Assets, endings: tuple[str, ...]) -> set[str]:
    """Every name that `animate` would find."""
    tags = [assets.sheets[image].tags for image in assets.sheets.keys() & {look.image or "" for look in looks}]
    names = {animation_key(name) for named in (*tags, *(look.animations for look in looks)) for name in named}
    return names | {name.removesuffix(f"_{ending}") for name in names for ending in endings}


def _check_animate(level: Level, known: set[str]) -> None:
    """An included game's rule may offer an animation to whichever looks have it."""
    own = [rule for rule in level.rules if not (rule.place and rule.place.source.game)]
    for rule in own:
        for effect in rule.effects:
            if isinstance(effect, Animate) and animation_key(effect.name) not in known:
                remedy = suggest(effect.name, sorted(known)) if known else 'add it to an Appearance\'s "animations"'
                level.warn(rule, f'no look has an animation "{effect.name}" for "animate" to play', remedy)


def _check_layer(layer: DrawnLayer, node: Node, compiled: CompiledLevel) -> None:
    if not node.style and node.place.line > node.key.line:
        compiled.report.error(node.key, "YAML folds these rows into one, and drops those that start with #", USE_A_BAR)
        return
    if (written := written_rows(node, compiled.report)) is None:
        return
    seen = {" "}
    for index, row in enumerate(layer.rows):
        for char in sorted(set(row) - seen):
            start = start_of(node, written, min(index, len(written) - 1))
            _check_character(char, Place(start.source, start.line, start.column + row.index(char)), compiled)
        seen.update(row)


def _check_character(char: str, place: Place, compiled: CompiledLevel) -> None:
    symbol, report = compiled.symbols.get(char, Symbol({}, ())), compiled.report
    if symbol.entities or not symbol.terrain:
        allowed = " ".join(f'"{key}"' for key, item in compiled.symbols.items() if item.terrain and not item.entities)
        cause = "stands for an entity" if symbol.entities else "is not in the legend"
        report.error(place, f'"{char}" {cause}, and a layer holds only terrain', f"use a space, or one of {allowed}")
        return
    look, name = symbol.terrain.get(Appearance), symbol.terrain[Template].name
    if look and (look.model or not look.image) and name != compiled.settings.terrain:
        report.warn(place, f'"{name}" has no image, so a layer does not show it', 'give its Appearance an "image"')
