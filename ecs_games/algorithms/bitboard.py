"""The rules of cloning, jumping and infecting on a grid, with each set of cells held in one integer."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import Literal

Cell = tuple[int, int]
"""A column and a row, with row 0 at the top. Also an offset between two cells."""

Move = tuple[Cell | None, Cell]
"""An origin and a target. A clone has no origin. Where a pass is possible it is None, not a Move."""

Landing = tuple[int, bool, int, int]
"""A target's bit, whether a clone reaches it, the pieces that can jump to it, and those it would infect."""


@dataclass(frozen=True)
class Board:
    """A board's shape and rules. Each set of offsets holds the negation of every member, or is empty."""

    width: int
    height: int
    holes: frozenset[Cell]
    clone: frozenset[Cell]
    """Offsets at which a piece makes a copy of itself."""
    jump: frozenset[Cell]
    """Offsets to which a piece moves. None of them is also in `clone`."""
    infect: frozenset[Cell]
    """Offsets from the target at which enemy pieces change sides."""
    quiet_limit: int
    """This many moves in a row without a clone, passes included, end the game. 0 is no limit."""
    quiet_result: Literal["draw", "count"]
    """Whether a game that ends only by that limit is drawn, or won by the side with more pieces."""


@dataclass(frozen=True)
class Situation:
    """A position, seen by the side to move."""

    board: Board
    mine: frozenset[Cell]
    theirs: frozenset[Cell]
    quiet: int
    """Moves since the last clone."""


def legal_moves(situation: Situation) -> list[Move | None]:
    """Every move, a clone once a target. `[None]` is a forced pass, and `[]` a finished game."""
    rules = rules_of(situation.board)
    mine, theirs = rules.pack(situation.mine), rules.pack(situation.theirs)
    if rules.final_lead(mine, theirs, situation.quiet) is not None:
        return []
    moves: list[Move | None] = []
    for target, clones, jumpers, _ in rules.landings(mine, theirs):
        if clones:
            moves.append(rules.unpack(0, target))
        moves += (rules.unpack(origin, target) for origin in each_bit(jumpers))
    return moves or [None]


def each_bit(bits: int) -> Iterator[int]:
    while bits:
        bit = bits & -bits
        yield bit
        bits ^= bit


class Range:
    """A set of offsets, as shifts of a bitboard whose columns are `pitch` bits apart, and rows `stride`."""

    def __init__(self, offsets: frozenset[Cell], pitch: int, stride: int) -> None:
        columns = {0, *(x for x, _ in offsets)}
        rows = {0, *(y for _, y in offsets)}
        # A full rectangle is a spread along rows and then one along columns: 8 shifts, not 24, for 5 by 5.
        if offsets | {(0, 0)} == set(product(columns, rows)):
            stages = [{x * pitch for x in columns}, {y * stride for y in rows}]
        else:
            stages = [{y * stride + x * pitch for x, y in offsets}]
        self._stages = [[shift for shift in compiled if shift > 0] for compiled in stages]

    def spread(self, bits: int) -> int:
        """`bits` and all within range of them, including bits that are no tile."""
        for shifts in self._stages:
            source = bits
            for shift in shifts:
                bits |= source << shift | source >> shift
        return bits


class Stamp:
    """A set of offsets as one integer. A product with it counts, in the bits of each tile, the pieces in range.

    So there may be no more offsets than the top bit of a tile is worth.
    """

    def __init__(self, offsets: frozenset[Cell], pitch: int, stride: int, tiles: int) -> None:
        shifts = [y * stride + x * pitch for x, y in offsets]
        self._middle = max(shifts, default=0)
        self._stamp = sum(1 << self._middle + shift for shift in shifts)
        self._digits = [(self._middle + place, 1 << place) for place in reversed(range(len(offsets).bit_length()))]
        # Any count but 0 carries this into the tile's top bit.
        self._brim = tiles * ((1 << pitch - 1) - 1) << self._middle
        self._top = self._middle + pitch - 1

    def near(self, pieces: int, tiles: int) -> int:
        """Those of `tiles` that have any of `pieces` in range."""
        return pieces * self._stamp + self._brim >> self._top & tiles

    def busiest(self, pieces: int, tiles: int) -> tuple[int, int]:
        """The most of `pieces` that any of `tiles` has in range, and the tiles that have so many."""
        counts, most = pieces * self._stamp, 0
        for place, worth in self._digits:
            if higher := counts >> place & tiles:
                tiles = higher
                most += worth
        return most, tiles


class Rules:
    """A board prepared for generating moves. It never changes, so threads may share it."""

    def __init__(self, board: Board) -> None:
        self.board = board
        clone, jump, infect = (
            frozenset((x, y) for x, y in offsets if abs(x) < board.width and abs(y) < board.height)
            for offsets in (board.clone, board.jump, board.infect)
        )
        self._pitch = (max(1, len(clone), len(infect)) - 1).bit_length() + 1
        # Spare columns after each row catch what a shift would otherwise wrap into the next.
        self._stride = self._pitch * (board.width + max((x for x, _ in clone | jump | infect), default=0))
        cells = set(product(range(board.width), range(board.height))) - board.holes
        self.tiles = self.pack(cells)
        self.reach = Range(clone | jump, self._pitch, self._stride)
        self.cloning = Stamp(clone, self._pitch, self._stride, self.tiles)
        self.infection = Stamp(infect, self._pitch, self._stride, self.tiles)
        ranges = [Range(offsets, self._pitch, self._stride) for offsets in (clone, jump, infect)]
        self.around = {
            tile: tuple(each.spread(tile) & self.tiles & ~tile for each in ranges) for tile in each_bit(self.tiles)
        }
        """For each tile's bit, the tiles in clone, jump and infection range of it."""

    def pack(self, cells: Iterable[Cell]) -> int:
        return sum(1 << (y * self._stride + x * self._pitch) for x, y in cells)

    def unpack(self, origin: int, target: int) -> Move:
        """The move between two bits. A clone's origin is 0."""
        return self._cell(origin) if origin else None, self._cell(target)

    def landings(self, mine: int, theirs: int) -> list[Landing]:
        """Every tile that `mine` can move to, whether or not the game is over."""
        found = []
        targets = self.reach.spread(mine) & (self.tiles ^ mine ^ theirs)
        while targets:
            target = targets & -targets
            targets ^= target
            clone, jump, infect = self.around[target]
            found.append((target, clone & mine != 0, jump & mine, infect & theirs))
        return found

    def final_lead(self, mine: int, theirs: int, quiet: int) -> int | None:
        """By how many pieces `mine` has won (0 is a draw, less is a loss), or None while the game goes on."""
        taken = mine | theirs
        if mine and theirs and self.reach.spread(taken) & (self.tiles ^ taken):
            if not 0 < self.board.quiet_limit <= quiet:
                return None
            if self.board.quiet_result == "draw":
                return 0
        return mine.bit_count() - theirs.bit_count()

    def _cell(self, bit: int) -> Cell:
        row, column = divmod(bit.bit_length() - 1, self._stride)
        return column // self._pitch, row


@lru_cache(maxsize=8)
def rules_of(board: Board) -> Rules:
    return Rules(board)
