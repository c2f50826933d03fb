"""Puts systems in running order."""

import graphlib
import heapq
from collections.abc import Mapping

from ecs_games.ecs.processors import System
from ecs_games.errors import error_at, suggest

PHASES = ("start", "input", "decide", "move", "contact", "rules", "clean-up")
_JUST_BEFORE, _JUST_AFTER = -0.5, 0.5
"""Half a place, so that a newcomer stands beside its neighbour and moves nobody else."""

Wishes = Mapping[str, tuple[list[str], list[str]]]
"""For each system, those that it must run before, and those that it must run after."""


def in_running_order(systems: Mapping[str, System], wishes: Wishes) -> list[System]:
    """By phase, then as given. Raises ContentError if the wishes cannot be met."""
    rank = {name: (PHASES.index(systems[name].phase), float(index)) for index, name in enumerate(systems)}
    graph: graphlib.TopologicalSorter[str] = graphlib.TopologicalSorter(dict.fromkeys(systems, ()))
    for name, (before, after) in wishes.items():
        for first, second in [(name, other) for other in before] + [(other, name) for other in after]:
            _check_pair(systems, name, first, second)
            graph.add(second, first)
        phase = rank[name][0]
        if near := [rank[other][1] for other in before or after if rank[other][0] == phase]:
            rank[name] = (phase, min(near) + _JUST_BEFORE if before else max(near) + _JUST_AFTER)
    try:
        graph.prepare()
    except graphlib.CycleError as error:
        raise error_at(None, f"systems wait for each other: {' -> '.join(error.args[1])}") from None
    ready: list[tuple[tuple[int, float], str]] = []
    ordered = []
    while graph.is_active():
        for name in graph.get_ready():
            heapq.heappush(ready, (rank[name], name))
        ordered.append(systems[name := heapq.heappop(ready)[1]])
        graph.done(name)
    return ordered


def _check_pair(systems: Mapping[str, System], asker: str, first: str, second: str) -> None:
    for name in (first, second):
        if name not in systems:
            raise error_at(None, f'system "{asker}": there is no system "{name}"', suggest(name, systems))
    early, late = systems[first].phase, systems[second].phase
    if PHASES.index(early) > PHASES.index(late):
        message = f'"{first}" (phase {early}) cannot run before "{second}" (phase {late})'
        raise error_at(None, message, f'give "{asker}" another phase')
