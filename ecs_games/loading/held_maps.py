"""An editor's map as a save or a recording holds it: all that play depends on, and none of its art.

This is a stored format: see docs/saves.md.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ecs_games.components.appearance import Appearance
from ecs_games.components.space import Heading
from ecs_games.components.terrain import LONGEST_SIDE, Tile
from ecs_games.components.values import Size, TemplateName
from ecs_games.loading.nodes import Node, to_python
from ecs_games.loading.reader import Reader
from ecs_games.loading.specs import Placement
from ecs_games.loading.templates import Templates
from ecs_games.systems.shared.level import StartingEntity
from ecs_games.systems.shared.outlook import by_type


@dataclass(frozen=True)
class HeldMap:
    """A level's `map`, with all that an editor's file said of it."""

    rows: tuple[str, ...]
    terrain: dict[str, TemplateName]
    """By character. One that is not here stands for no terrain."""
    entities: tuple[Placement, ...] = ()
    sizes: dict[str, Size] = field(default_factory=dict)
    """Of the looks that tiles lent to the templates of entities."""


def is_held(drawn: Node) -> bool:
    return "rows" in drawn.entries


def write_held_map(
    rows: Sequence[str],
    terrain: Mapping[str, str],
    placed: Sequence[tuple[StartingEntity, Node]],
    lent: Mapping[str, Appearance],
) -> dict[str, Any]:
    """`placed` has each entity with its changes to its template."""
    held = {"rows": list(rows), "terrain": dict(terrain), "entities": [_placement(*pair) for pair in placed]}
    return held | ({"sizes": {name: look.size for name, look in lent.items()}} if lent else {})


def read_held_map(node: Node, templates: Templates, reader: Reader) -> tuple[HeldMap, list[StartingEntity]] | None:
    """None if it is wrong."""
    held: HeldMap | None = reader.attempt(node, HeldMap, "a recorded map")
    if held is None:
        return None
    widths = set(map(len, held.rows))
    if len(widths) != 1 or not all(0 < side <= LONGEST_SIDE for side in (*widths, len(held.rows))):
        reader.report.error(node.key, f"the rows must make a rectangle, within {LONGEST_SIDE} by {LONGEST_SIDE}")
        return None
    for char, name in held.terrain.items():
        if len(char) != 1 or Tile not in by_type(templates.built.get(name, ())):
            reader.report.error(node.entries["terrain"].entries[char].key, "this must be a character and its terrain")
            return None
    return held, [
        StartingEntity(prototype, None if one.at == "random" else one.at, one.place)
        for one in held.entities
        if (prototype := templates.variant(one.template, one.components))
    ]


def without_borrowed_art(look: Appearance) -> Appearance:
    """A look that a tile lent names an image that only the editor's file brings. Such a name starts with a slash."""
    return replace(look, image=None, cell=0, animations={}) if _is_lent(look) else look


def with_borrowed_art(look: Appearance, lender: Appearance | None) -> Appearance:
    """Undoes `without_borrowed_art`, given the look as the editor's file makes it."""
    if look.image or not (lender and _is_lent(lender)):
        return look
    return replace(look, image=lender.image, cell=lender.cell, animations=lender.animations)


def _is_lent(look: Appearance) -> bool:
    return (look.image or "").startswith("/")


def _placement(entity: StartingEntity, changes: Node) -> dict[str, Any]:
    written = {"template": entity.template, "at": list(entity.tile or ()), **to_python(changes)}
    if (look := entity.find(Appearance)) and _is_lent(look):
        written["Appearance"] = {"size": look.size, "rotates": look.rotates}
        if look.rotates and (heading := entity.find(Heading)):
            written["Heading"] = {"degrees": heading.degrees}
    return written
