"""A world as text: the map with its entities where they are now, then a list of them."""

import itertools
import string
from collections.abc import Collection, Iterable, Mapping

from ecs_games.components.identity import Template
from ecs_games.components.input import Seat
from ecs_games.components.space import Position
from ecs_games.components.terrain import TileMap
from ecs_games.ecs import World
from ecs_games.loading.compiled import Symbol
from ecs_games.systems.shared.terrain import cell_of

_LISTED_ENTITIES = 60
_SEAT_MARKS = dict(enumerate("1234567890", start=1))
_NAMELESS = Template("entity")


def draw_text(world: World, symbols: Mapping[str, Symbol]) -> str:
    """No two templates share a mark, and none has a character that the legend gives to something else."""
    floors = _floors(symbols)
    rows = [[floors.get(char, char) for char in row] for row in world.resource(TileMap).rows]
    names = {entity: (world.find(entity, Template) or _NAMELESS).name for entity, _ in world.query(Position)}
    marks, lines = _marks(world, names, symbols), {}
    for entity, position in sorted(world.query(Position), key=lambda row: world.has(row[0], Seat)):
        column, row = cell_of(position)
        if 0 <= row < len(rows) and 0 <= column < len(rows[row]):
            rows[row][column] = marks[entity]
        label = f"{names[entity]} (p{seat.number})" if (seat := world.find(entity, Seat)) else names[entity]
        height = f", {position.z:.2f}" if position.z else ""
        lines[entity] = f"{marks[entity]}  {label}, id {entity}, at ({position.x:.2f}, {position.y:.2f}{height})"
    listed, left_out = list(names)[:_LISTED_ENTITIES], list(names)[_LISTED_ENTITIES:]
    explained = {*symbols, *(marks[entity] for entity in listed)}
    key = dict.fromkeys(f"{marks[entity]}  {names[entity]}" for entity in left_out if marks[entity] not in explained)
    rest = [f"and {len(left_out)} more", *key] if left_out else []
    return "\n".join([*map("".join, rows), "", *(lines[entity] for entity in listed), *rest]).rstrip("\n")


def _floors(symbols: Mapping[str, Symbol]) -> dict[str, str]:
    """For each character that draws an entity, that of the terrain under it."""
    bare = {
        id(symbol.terrain.get(Template)): char for char, symbol in list(symbols.items())[::-1] if not symbol.entities
    }
    return {
        char: bare.get(id(symbol.terrain.get(Template)), " ") for char, symbol in symbols.items() if symbol.entities
    }


def _marks(world: World, names: Mapping[int, str], symbols: Mapping[str, Symbol]) -> dict[int, str]:
    """Of each entity: its template's character in the legend, or else its seat's number, or else a free letter."""
    alone = [(symbol.entities[0], char) for char, symbol in list(symbols.items())[::-1] if len(symbol.entities) == 1]
    drawn = {part.name: char for prototype, char in alone for part in prototype if isinstance(part, Template)}
    marks = {entity: drawn[name] for entity, name in names.items() if name in drawn}
    for entity, seat, _ in world.query(Seat, Position):
        if (digit := _SEAT_MARKS.get(seat.number)) and digit not in symbols:
            marks.setdefault(entity, digit)
    letters = _free_letters({name for entity, name in names.items() if entity not in marks}, symbols)
    return {entity: marks.get(entity) or letters[name] for entity, name in names.items()}


def _free_letters(names: Iterable[str], legend: Collection[str]) -> dict[str, str]:
    """Initials are given out first, so that nobody loses one to another name's second choice."""
    words = {name: name.rpartition("/")[2] for name in sorted(names)}
    letters, taken = dict[str, str](), set(legend)
    initials = [(name, iter(word[0])) for name, word in words.items()]
    others = [
        (name, itertools.chain(word[0].swapcase(), word, string.ascii_letters, map(chr, itertools.count(0xC0))))
        for name, word in words.items()
    ]
    for name, choices in (*initials, *others):
        if name not in letters and (letter := next((c for c in choices if c.isalpha() and c not in taken), None)):
            letters[name] = letter
            taken.add(letter)
    return letters
