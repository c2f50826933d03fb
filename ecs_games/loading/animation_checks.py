"""Checks that something can play each animation that an entity's YAML gives it."""

import contextlib
import difflib
from collections.abc import Iterable, Iterator
from pathlib import Path

from ecs_games.components.rules import Rules
from ecs_games.components.sheets import DOINGS, STATES, WAYS, animation_key
from ecs_games.errors import ContentError, Report
from ecs_games.loading.compiled import CompiledLevel
from ecs_games.loading.files import is_yaml, read_source
from ecs_games.loading.nodes import Node
from ecs_games.loading.parsing import parse
from ecs_games.loading.sheet_checks import Look
from ecs_games.systems.appearance import Animate
from ecs_games.systems.shared.level import Level

_ENDINGS = ("", *(f"_{way}" for way in (*WAYS, "side")))


def check_playable(looks: Iterable[Look], compiled: CompiledLevel, level: Level) -> None:
    """An included game's look may offer an animation to whichever rules want it."""
    written = [
        (name, place)
        for look in looks
        for name in (look.value.animations if look.answers_for("animations") else ())
        if (place := look.place_of("animations", name)) and not place.source.game
    ]
    if not written:
        return
    cued = [
        effect.name for rule in level.settings(Rules).rules for effect in rule.effects if isinstance(effect, Animate)
    ]
    known = _each_way([*(name for names in DOINGS for name in names), *STATES, *compiled.reader.registry.events, *cued])
    if any(animation_key(name) not in known for name, _ in written):
        known |= _each_way(_cued_by_levels(compiled.reader.names.sources.main.path / "levels"))
    for name, place in written:
        if (key := animation_key(name)) not in known:
            near = difflib.get_close_matches(key, sorted(known), n=1, cutoff=0.85)
            usual = f'a name may end in {", ".join(_ENDINGS[1:])}; or play it with "animate: {name}" in a rule'
            remedy = f'did you mean "{near[0]}"?' if near else usual
            compiled.report.warn(place, f'nothing plays the animation "{name}"', remedy)


def _each_way(names: Iterable[str]) -> set[str]:
    return {animation_key(name) + ending for name in names for ending in _ENDINGS}


def _cued_by_levels(folder: Path) -> Iterator[str]:
    """A template serves every level, and only one may play its animation. Each level reports its own mistakes."""
    for path in filter(is_yaml, folder.rglob("*")):
        with contextlib.suppress(ContentError):
            source = read_source(path)
            if any("animate" in line for line in source.lines) and (node := parse(source, Report())):
                yield from _cued_in(node)


def _cued_in(node: Node) -> Iterator[str]:
    if effect := node.entries.get("animate"):
        yield str(effect.entries.get("name", effect).value)
    for inner in node.value if isinstance(node.value, list) else node.entries.values():
        yield from _cued_in(inner)
