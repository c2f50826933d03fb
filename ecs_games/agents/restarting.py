"""Starts one level again and again, with any seed, and compiles it only once."""

from collections.abc import Iterator
from dataclasses import replace

from ecs_games.ecs.streams import Randomness
from ecs_games.loading.starting import starting_state
from ecs_games.runtime.loaded_game import simulate
from ecs_games.runtime.simulation import Simulation


class Restarter:
    def __init__(self, first: Simulation) -> None:
        self._origin, self._simulation, self._start = first.origin, first, first.snapshot()
        self._is_generated = first.level.drawing is None
        self._is_the_same = not (self._is_generated or first.world.resource(Randomness).states)
        """Whether nothing is drawn by chance before the first tick, so that every seed starts alike."""

    def start(self, seed: int) -> Simulation:
        """As `Game.start` would. The simulation that it gave before may be used again."""
        origin = replace(self._origin, choice=replace(self._origin.choice, seed=seed))
        if self._is_generated:
            origin = replace(origin, starting=starting_state(origin.level, seed))
        if not self._is_the_same:
            return simulate(origin)
        self._simulation.restore(replace(self._start, origin=origin))
        self._simulation.world.resource(Randomness).seed = seed
        return self._simulation


def within_reach(first: Simulation) -> Iterator[Simulation]:
    """The start of that level, and of each to which its doors and edges lead in the end."""
    origin, found = first.origin, [first]
    seen = {origin.level_name}
    for level in found:  # which grows meanwhile
        yield level
        for destination in level.level.destinations:
            if (name := origin.game.catalog.find(destination.level).name) not in seen:
                seen.add(name)
                found.append(origin.game.start(replace(origin.choice, level=name, players=0)))
