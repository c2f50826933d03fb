"""Finds each map's names in the notes around it. Some files put them before a map, and some after."""

import re
from collections.abc import Callable, Sequence

_TITLE = re.compile(r"[;\s]*title\s*:\s*(.*)", re.IGNORECASE)
_FIELD = re.compile(r"[;\s]*(?!level\b)[^\W\d][^:\d]{0,24}:|\s*::", re.IGNORECASE)
_LONGEST_NAME = 80

Gap = Sequence[str]
"""The lines between two maps, or before the first or after the last. A blank one is empty."""


def names_of_maps(gaps: Sequence[Gap]) -> list[list[str]]:
    """For each map, its title and then its other names."""
    titles = _shared_out([_paragraphs(gap, _title_in) for gap in gaps], stated=True)
    remarks = _shared_out([_paragraphs(gap, _name_in) for gap in gaps], stated=False)
    return [[*title, *sorted(others, key=str.isdecimal)] for title, others in zip(titles, remarks, strict=True)]


def _title_in(line: str) -> str:
    found = _TITLE.match(line)
    return found[1].strip() if found else ""


def _name_in(line: str) -> str:
    name = "" if _FIELD.match(line) else line.strip().lstrip(";/").strip()
    name = name[1:-1] if name[:1] in "'\"" and name[:1] == name[-1:] else name
    return name if len(name) <= _LONGEST_NAME and any(map(str.isalnum, name)) else ""


def _paragraphs(gap: Gap, name_in: Callable[[str], str]) -> list[list[str]]:
    """The names in each. So the first touches the map before, and the last the map after."""
    found: list[list[str]] = [[]]
    for line in gap:
        if not line:
            found.append([])
        elif name := name_in(line):
            found[-1].append(name)
    return found


def _shared_out(gaps: list[list[list[str]]], stated: bool) -> list[list[str]]:
    """`stated` is for `Title:` lines. Other remarks after a map are more often comments than names."""
    leading, trailing = gaps[0], gaps[-1]
    only_below = not leading[-1] and all(gap[0] and not any(gap[1:]) for gap in gaps[1:])
    come_after = any(trailing) and (stated or not any(leading) or only_below)
    names: list[list[str]] = [[] for _ in gaps]
    for before, gap in enumerate(gaps, -1):
        filled = [paragraph for paragraph in gap if paragraph]
        if filled and (come_after or (stated and before >= 0 and gap[0] and len(gap) > 1)):
            names[before] = filled[0]
        elif filled and (gap[-1] or filled[-1] is not gap[0] or before < 0):
            names[before + 1] = filled[-1]
    return names[:-1]
