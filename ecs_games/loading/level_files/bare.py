"""Splits a file of bare maps into its levels. The legend decides what is a row, and all else is a note."""

import functools
import itertools
import re
import unicodedata
from enum import Enum, auto
from typing import NamedTuple

from ecs_games.components.bots import Bot
from ecs_games.components.input import Seat
from ecs_games.components.search_bot import SearchBot
from ecs_games.errors import Place, Problem, Report, Source
from ecs_games.loading.compiled import CompiledLevel
from ecs_games.loading.level_files.entry import Entry, titled
from ecs_games.loading.level_files.notes import names_of_maps
from ecs_games.loading.level_files.run_lengths import SIGNS, expand_all, line_pattern
from ecs_games.loading.maps import bare_level, refuse_other_formats
from ecs_games.loading.nodes import Node

_MARKED_NOTE = re.compile(r"""\s*(;|::|//|['"]|[^\W\d][\w -]*:|\d+\.$)""")
_COMMENT_START = re.compile(r"\s*comment\s*:", re.IGNORECASE)
_COMMENT_END = re.compile(r"\s*comment[-_ ]end\b", re.IGNORECASE)
_LONG_RUN = re.compile(r"(\S)\1{3}")
_SAY_WHICH = 'put a line of ";" between two maps; to keep a blank row in one map, write it as a YAML level'


class Notation(NamedTuple):
    """What a game says about its maps."""

    legend: frozenset[str]
    seats: frozenset[str]
    """The characters that draw a player."""
    is_for_one: bool
    """Whether neither keys nor a bot would play a second seat."""

    @staticmethod
    def of(game: CompiledLevel) -> "Notation":
        written = game.written.entries["legend"].entries if "legend" in game.written.entries else {}
        legend = {
            unicodedata.normalize("NFC", char) for char, node in written.items() if node.value is not None or node.style
        }
        kinds = {char: {type(part) for one in symbol.entities for part in one} for char, symbol in game.symbols.items()}
        seats = frozenset(char for char in kinds if Seat in kinds[char])
        has_bot = any(kinds[char] & {Bot, SearchBot} for char in seats)
        has_keys = any("." in action for action in game.settings.controls)
        return Notation(frozenset(char for char in legend if len(char) == 1), seats, not (has_bot or has_keys))


class _Kind(Enum):
    BLANK = auto()
    NOTE = auto()
    UNSURE = auto()
    """A note, or a row with a mistake."""
    HIDDEN = auto()
    """Within a comment of several lines."""
    ROW = auto()
    PACKED = auto()
    """Rows with run lengths."""


_DRAWN = (_Kind.ROW, _Kind.PACKED)


def read_bare(source: Source, notation: Notation) -> list[Entry]:
    """Raises ContentError if the file is something else."""
    refuse_other_formats(source)
    return _File(source, notation).entries()


class _File:
    def __init__(self, source: Source, notation: Notation) -> None:
        self._source, self._notation = source, notation
        self._lines = [unicodedata.normalize("NFC", line.rstrip(" \t")) for line in source.lines]
        self._packed = line_pattern(notation.legend)
        self._kinds = list(map(self._kind_of, self._lines))
        self._doubts: dict[int, Problem] = {}
        """By the first line of the map that each is about."""
        self._hide_comments()
        self._settle_unsure()

    def entries(self) -> list[Entry]:
        maps = [found for run in self._runs() for found in self._maps_in(run)]
        if any(map(self._has_seat, maps)):
            maps = [found for found in maps if self._has_seat(found) or not self._is_a_ruler(found)]
        if not maps:
            return [Entry(lambda report: bare_level(self._source))]
        edges = [0, *(edge for found in maps for edge in (found.start, found.stop)), len(self._lines)]
        gaps = [self._notes(range(start, stop)) for start, stop in zip(edges[::2], edges[1::2], strict=True)]
        return [
            Entry(functools.partial(self._level, found, names[0] if names else ""), names)
            for found, names in zip(maps, names_of_maps(gaps), strict=True)
        ]

    def _kind_of(self, line: str) -> _Kind:
        if self._notation.legend.issuperset(line) and line.strip():
            return _Kind.ROW
        if not line.strip():
            return _Kind.BLANK
        marked = _MARKED_NOTE.match(line)
        if marked and (marked[1][0].isdigit() or marked[1][-1] not in self._notation.legend):
            return _Kind.NOTE
        return _Kind.PACKED if self._packed.fullmatch(line) else _Kind.UNSURE

    def _hide_comments(self) -> None:
        start = None
        for index, line in enumerate(self._lines):
            if self._kinds[index] not in (_Kind.NOTE, _Kind.UNSURE):
                continue
            if _COMMENT_START.match(line):
                start = index
            elif start is not None and _COMMENT_END.match(line):
                self._kinds[start : index + 1] = [_Kind.HIDDEN] * (index + 1 - start)
                start = None

    def _settle_unsure(self) -> None:
        """A row with a mistake stays in its map, to be reported there. As a note it would cut the map in two."""
        unsure = [index for index, kind in enumerate(self._kinds) if kind is _Kind.UNSURE]
        for index in [*unsure, *reversed(unsure)]:
            if self._kinds[index] is _Kind.UNSURE and self._looks_like_a_row(index):
                self._kinds[index] = _Kind.PACKED if self._has_bars(self._lines[index]) else _Kind.ROW

    def _has_bars(self, line: str) -> bool:
        return "|" in line and "|" not in self._notation.legend and any(map(str.isdigit, line))

    def _looks_like_a_row(self, index: int) -> bool:
        line, legend = self._lines[index], self._notation.legend
        marks = "".join(line.partition(";")[0].split())
        strange = [char for char in marks if char not in legend and not (char in SIGNS and self._has_bars(line))]
        beside = [other for other in (index - 1, index + 1) if 0 <= other < len(self._lines)]
        rows = [self._lines[other] for other in beside if self._kinds[other] in _DRAWN]
        is_words = len({char for char in strange if char.isalpha()}) > 1 or any(map(str.isdigit, strange))
        if len(rows) == 2 and marks[:1] in legend:
            return True
        return len(strange) * 2 < len(marks) or (not is_words and len(line) in map(len, rows))

    def _runs(self) -> list[list[range]]:
        """The blocks of rows, grouped where only blank lines part them."""
        runs: list[list[range]] = [[]]
        start = 0
        for kind, group in itertools.groupby(_Kind.ROW if kind in _DRAWN else kind for kind in self._kinds):
            stop = start + len(list(group))
            if kind is _Kind.ROW and all(map(self._is_a_whole_map, range(start, stop))):
                runs += [*([range(index, index + 1)] for index in range(start, stop)), []]
            elif kind is _Kind.ROW:
                runs[-1].append(range(start, stop))
            elif kind is not _Kind.BLANK:
                runs.append([])
            start = stop
        return [run for run in runs if run]

    def _maps_in(self, blocks: list[range]) -> list[range]:
        """Where the legend has the space, a blank line may as well be a row. Then the players tell."""
        whole = range(blocks[0].start, blocks[-1].stop)
        if len(blocks) == 1:
            return blocks
        seated = sum(map(self._has_seat, blocks))
        others = sum(not self._has_seat(block) and not self._is_a_ruler(block) for block in blocks)
        each_has_one = seated > max(1, others)
        if " " not in self._notation.legend:
            return blocks if each_has_one or not seated else [whole]
        parted = each_has_one and self._notation.is_for_one
        if seated > 1:
            taken = "the end of a map, since there is a player on each side" if parted else "a row of one map"
            place = Place(self._source, blocks[0].stop + 1, 1)
            self._doubts[whole.start] = Problem(place, f"this blank line is read as {taken}", _SAY_WHICH, warning=True)
        return blocks if parted else [whole]

    def _has_seat(self, lines: range) -> bool:
        return any(seat in self._lines[index] for seat in self._notation.seats for index in lines)

    def _is_a_whole_map(self, index: int) -> bool:
        line = self._lines[index]
        has_rows = self._kinds[index] is _Kind.PACKED and "|" in line and not line.endswith("|")
        return has_rows and self._has_seat(range(index, index + 1))

    def _is_a_ruler(self, lines: range) -> bool:
        """Such as `-----` or `*** 3 ***`, alone on its line."""
        return len(lines) == 1 and "|" not in self._lines[lines.start]

    def _notes(self, lines: range) -> list[str]:
        shown = (index for index in lines if self._kinds[index] is not _Kind.HIDDEN)
        return [self._lines[index].strip() for index in shown]

    def _level(self, lines: range, title: str, report: Report) -> Node:
        if doubt := self._doubts.get(lines.start):
            report.add(doubt)
        plain = [self._lines[index] for index in lines if self._kinds[index] is _Kind.ROW]
        # Where long runs are written out, a digit in a row of the usual length is a slip, and no count.
        usual = set(map(len, plain)) if any(map(_LONG_RUN.search, plain)) else set()
        written = [
            (
                self._lines[index],
                Place(self._source, index + 1, 1),
                self._kinds[index] is _Kind.PACKED and len(self._lines[index]) not in usual,
            )
            for index in lines
        ]
        place = written[0][1]
        return titled(Node(list(expand_all(written, self._notation.legend)), place, place), title, place)
