"""Follows a route through the real systems. When the player gets hurt, it backs up and tries a manoeuvre."""

import itertools
from dataclasses import dataclass

import ecs_games.components as c
from ecs_games.algorithms.grid import Cell
from ecs_games.algorithms.navigation import explore, shortest_way, trace
from ecs_games.ecs import Stream
from ecs_games.ecs.snapshots import Snapshot
from ecs_games.ecs.streams import Randomness
from ecs_games.runtime.script import Step, read_held, write_held
from ecs_games.runtime.simulation import Simulation
from ecs_games.solver.answers import Budget, join_words
from ecs_games.solver.errands import next_way
from ecs_games.solver.listening import has_stopped, hold
from ecs_games.solver.manoeuvres import Manoeuvre, fight, invent
from ecs_games.solver.routes import Way
from ecs_games.systems.shared.wayfinding import Traveller

_STUCK_TICKS = 240
_MOST_TRIES = 400
_MOST_TRIES_WHEN_STUCK = 8
_REMEMBERED = 64
"""How many tiles it can back up."""


@dataclass(frozen=True)
class _Mark:
    """A moment on reaching a tile, to come back to."""

    world: Snapshot
    way: Way
    done: frozenset[Cell]
    """The tiles of the errands already run."""
    words: int
    """How long the script was."""


@dataclass
class _Attempt:
    marks: list[_Mark]
    words: list[str]
    won: bool = False
    stuck: bool = False

    @property
    def progress(self) -> tuple[int, int]:
        return len(self.marks[-1].done), -len(self.marks[-1].way)


@dataclass
class _Journey:
    """Where an attempt stands."""

    way: Way
    done: frozenset[Cell]
    rest_at: Cell | None
    """The tile on which it waits. With None, it waits at once."""
    waits_left: int
    hits_left: int
    patience: int = _STUCK_TICKS

    @property
    def resting(self) -> bool:
        return self.waits_left > 0 and self.rest_at in (None, self.way[0])

    @property
    def on_detour(self) -> bool:
        return self.waits_left > 0 and self.rest_at is not None


class Driver:
    def __init__(self, simulation: Simulation, player: int, budget: Budget, share: float = 1.0) -> None:
        """It makes no new attempt once it has used its share of the budget."""
        self._stop_at = budget.spent + share * budget.limit
        self._simulation, self._world, self._player, self._budget = simulation, simulation.world, player, budget
        self._random = Stream(Randomness(0), "manoeuvres")
        self._jumps = "jump" in simulation.actions and self._world.has(player, c.Jump)
        self._shoots = "fire" in simulation.actions
        self._runs_errands = False

    def drive(self, route: Way, runs_errands: bool = False) -> str | None:
        """A script that wins, or None. At the route's end it stops, unless it runs errands."""
        self._runs_errands = runs_errands
        best = self._attempt([_Mark(self._world.snapshot(), route, frozenset(), 0)], [], Manoeuvre())
        tries = 0
        while not best.won and tries < (_MOST_TRIES if not best.stuck else _MOST_TRIES_WHEN_STUCK):
            if self._budget.spent > self._stop_at:
                break
            tries += 1
            kept = best.marks[: max(1, len(best.marks) - self._random.below(2 + tries // 5))]
            manoeuvre = invent(self._random, tries, self._jumps)
            attempt = self._attempt(kept, best.words[: kept[-1].words], manoeuvre)
            if attempt.won or attempt.progress > best.progress:
                best, tries = attempt, 0
        return join_words(best.words) if best.won else None

    def _attempt(self, marks: list[_Mark], words: list[str], manoeuvre: Manoeuvre) -> _Attempt:
        """Play on from the last mark until the game ends, the player is hurt, or the way leads nowhere."""
        world, attempt = self._world, _Attempt(marks, words)
        world.restore(marks[-1].world)
        body = Traveller(world, self._player, runs="run" in self._simulation.actions, turn_limit=30.0)
        way, rest_at = self._detour(body, marks[-1].way, manoeuvre.retreats)
        journey = _Journey(way, marks[-1].done, rest_at, manoeuvre.waits, int(manoeuvre.takes_a_hit))
        for tick in itertools.count():
            held = self._choose_actions(body, journey, manoeuvre)
            self._play(held | ({"jump": 1.0} if tick == manoeuvre.jumps_at else {}), words)
            journey.hits_left -= sum(event.entity == self._player for event in world.events(c.Hurt))
            if self._has_ended(journey):
                break
            if self._reaches_a_tile(body, journey) and not journey.on_detour:
                self._rethink(body, journey)
                mark = _Mark(world.snapshot(), journey.way, journey.done, len(words))
                attempt.marks = [*attempt.marks[-_REMEMBERED:], mark]
        attempt.won, attempt.stuck = world.resource(c.Outcome).result == "win", not journey.patience
        return attempt

    def _choose_actions(self, body: Traveller, journey: _Journey, manoeuvre: Manoeuvre) -> dict[str, float]:
        """Fight, rest or walk. A tick of rest costs no patience."""
        if len(journey.way) < 2:
            self._rethink(body, journey)
        attack = fight(body, manoeuvre.fights_within) if self._shoots else None
        if journey.resting:
            journey.waits_left -= 1
            return attack or {}
        journey.patience -= 1
        return attack or body.actions_along(journey.way)

    def _has_ended(self, journey: _Journey) -> bool:
        can_walk = self._world.has(self._player, c.Position, c.Hitbox, c.Walk)
        return has_stopped(self._simulation) or journey.hits_left < 0 or not journey.patience or not can_walk

    def _reaches_a_tile(self, body: Traveller, journey: _Journey) -> bool:
        body.refresh()
        ahead = body.advance(journey.way)
        if ahead is journey.way:
            return False
        journey.way, journey.patience = ahead, _STUCK_TICKS
        return True

    def _rethink(self, body: Traveller, journey: _Journey) -> None:
        if not self._runs_errands or (body.falls and body.airborne):
            return
        if len(journey.way) < 2:
            journey.done = journey.done.union(journey.way)
        journey.way = next_way(body, journey.way, journey.done)

    def _detour(self, body: Traveller, way: Way, reach: int) -> tuple[Way, Cell | None]:
        """The way with a trip to some tile nearby put first, and that tile."""
        neighbours, came_from = body.graph(body.passable()).neighbours, dict[Cell, Cell]()
        near = list(itertools.islice(explore(neighbours, way[0], came_from), reach))
        refuge = self._random.choice(near) if near else None
        # A route must be walked whole, but an errand only needs its end reached.
        rejoin = len(way) - 1 if self._runs_errands else 0
        back = shortest_way(neighbours, refuge, {way[rejoin]}) if refuge else None
        if not (refuge and back):
            return way, None
        return trace(came_from, refuge) + back[1:] + way[rejoin + 1 :], refuge

    def _play(self, held: dict[str, float], words: list[str]) -> None:
        """Through the script's own text, so that the replay sees exactly the same."""
        self._budget.spend()
        simulation = self._simulation
        words.append(write_held({1: {name: value for name, value in held.items() if name in simulation.actions}}))
        hold(simulation, read_held(Step(words[-1], 1, len(words)), simulation.actions, 1))
