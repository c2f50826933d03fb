"""Wins a real-time level by a best-first search over short moves, each played through the real systems."""

import heapq
import itertools
import math
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field

import ecs_games.components as c
from ecs_games.algorithms.distance_field import Body, Ledge
from ecs_games.algorithms.grid import Cell
from ecs_games.ecs import DT
from ecs_games.ecs.snapshots import Snapshot
from ecs_games.runtime.script import write_held
from ecs_games.solver.answers import DEFAULT_BUDGET, join_words
from ecs_games.solver.puppets import Held, Puppet
from ecs_games.solver.scouting import Scout
from ecs_games.solver.short_moves import REST, Move, Repertoire
from ecs_games.solver.stages import Stage, Stages

_RETRY = 0.4
_HURT = 12.0
_CHORE = 10.0
_LOST_ROUTE = 100.0
"""In tiles of distance: what each move tried from a state costs it, a hit, a chore done, and a dead end."""
_LONGEST_REST = 20
"""How many times over it waits where nothing seems to change."""
_PATIENCE = 0.1
"""The share of the budget that it may spend without getting anywhere new."""
_NEAR = 4
_IN_SIGHT = 7
"""In tiles: how near an enemy, and a platform's track, must be to tell two states apart."""


@dataclass(slots=True, eq=False)
class _State:
    before: "_State | None"
    played: tuple[Held, ...]
    stage: Stage
    touched: frozenset[Cell]
    toll: float
    """For the hits taken on the way."""
    rests: int = 0
    rank: float = 0.0
    untried: list[Move] = field(default_factory=list)
    world: Snapshot | None = None


@dataclass(slots=True, eq=False)
class _Spot:
    """The states on one tile. Each move tried from it makes it duller, so that a dead end is soon left."""

    states: list[tuple[float, int, _State]] = field(default_factory=list)
    tries: int = 0

    @property
    def rank(self) -> float:
        return self.states[0][0] + 0.2 * self.tries + 0.01 * self.tries**2


def search_short_moves(puppet: Puppet) -> str | None:
    """A script that wins, or None once it gets nowhere new. A jumper's second search is twice as fine."""
    stages, start = Stages(puppet, scout := Scout(puppet)), puppet.world.snapshot()
    for fineness in (1, 2) if puppet.falls and puppet.jumps else (1,):
        puppet.world.restore(start)
        if script := _Search(puppet, scout, stages, fineness).run():
            return script
    return None


class _Search:
    def __init__(self, puppet: Puppet, scout: Scout, stages: Stages, fineness: int) -> None:
        self._puppet, self._world, self._stages, self._fineness = puppet, puppet.world, stages, fineness
        self._repertoire = Repertoire(puppet, fineness)
        self._tracks = {platform: _bounds(cells) for platform, cells in scout.sweeps.items()}
        self._seen: set[Hashable] = set()
        self._spots: dict[Hashable, _Spot] = {}
        self._queue: list[tuple[float, int, _Spot]] = []
        self._newest_first = itertools.count(0, -1)
        self._last_news = puppet.budget.spent

    def run(self) -> str | None:
        puppet, current = self._puppet, None
        self._arrive(None, (), {}, 0)
        for state in self._best_states():
            assert state.world is not None
            if state is not current:
                self._world.restore(state.world)
            played, platforms = self._play(move := state.untried.pop(0))
            if puppet.has_won:
                return _script(state, played)
            state.world = state.world if state.untried else None
            rests = state.rests + 1 if move is REST else 0
            current = None if puppet.is_lost else self._arrive(state, played, platforms, rests)
        return None

    def _best_states(self) -> Iterator[_State]:
        """Each is to have one move tried."""
        budget = self._puppet.budget
        while self._queue and budget.spent - self._last_news <= _PATIENCE * max(budget.limit, DEFAULT_BUDGET):
            rank, _, spot = heapq.heappop(self._queue)
            if not spot.states or rank != spot.rank:
                continue  # it has been queued again since
            rank, order, state = heapq.heappop(spot.states)
            spot.tries += 1
            if len(state.untried) > 1:
                heapq.heappush(spot.states, (rank + _RETRY, order, state))
            self._enqueue(spot)
            yield state

    def _enqueue(self, spot: _Spot) -> None:
        if spot.states:
            heapq.heappush(self._queue, (spot.rank, next(self._newest_first), spot))

    def _play(self, move: Move) -> tuple[tuple[Held, ...], dict[int, tuple[float, float]]]:
        """What it got to hold, and where the platforms were before the last tick."""
        puppet, platforms, count = self._puppet, {}, 0
        puppet.forget()
        for held in move.ticks:
            footing = puppet.footing
            platforms = {entity: (at.x, at.y) for entity, _, at in self._world.query(c.Platform, c.Position)}
            puppet.play(held)
            count += 1
            if puppet.is_lost or (footing != puppet.footing and (footing == "air" or "jump" not in held)):
                break
        return move.ticks[:count], platforms

    def _arrive(
        self, before: _State | None, played: tuple[Held, ...], platforms: dict[int, tuple[float, float]], rests: int
    ) -> _State | None:
        """Queue the world as it is now, unless it is like one that was."""
        puppet, last = self._puppet, played[-1] if played else ()
        toll = before.toll + _HURT * puppet.hurts if before else 0.0
        stage, touched = self._stages.current(before.touched if before else frozenset())
        body = puppet.body()
        ledges = self._ledges(body, platforms)
        key = (stage, self._likeness(body, "jump" in last), *map(self._phase, ledges))
        is_new = key not in self._seen
        if not is_new and not 0 < rests <= _LONGEST_REST:
            return None
        self._seen.add(key)
        may_yet_jump = "jump" not in last and 0 <= body.vy < 1 and puppet.legs().coyote > 0
        estimate = stage.field.estimate(body._replace(held_up=body.held_up or may_yet_jump), ledges)
        if stage.head_start is None:
            stage.head_start = _head_start(before, stage, estimate.distance + toll)
        state = _State(before, played, stage, touched, toll, 0 if is_new else rests, world=self._world.snapshot())
        state.rank = estimate.distance + toll - stage.head_start
        state.untried = self._repertoire.moves(estimate, last) if is_new else [REST]
        # On a new beat of the nearest platform the same tile is a new place, so waiting for it is no dead end.
        beat = self._beat(ledges[0]) if ledges and body.held_up else None
        spot = self._spots.setdefault((stage.chores, body.cell, body.held_up, beat), _Spot())
        if not spot.tries:
            self._last_news = puppet.budget.spent
        heapq.heappush(spot.states, (state.rank, next(self._newest_first), state))
        self._enqueue(spot)
        return state

    def _likeness(self, body: Body, holds_jump: bool) -> Hashable:
        world, player, fine = self._world, self._puppet.entity, self._fineness
        at, health = world.get(player, c.Position), world.find(player, c.Health)
        others = tuple(
            (round(other.x * fine), round(other.y * fine))
            for entity, other, _ in world.query(c.Position, c.Velocity, without=c.Platform)
            if abs(other.x - at.x) < _NEAR and abs(other.y - at.y) < _NEAR and entity != player
        )
        place = round(body.x * 3 * fine), round(body.y * 3 * fine), round(at.z * 3)
        motion = round(body.vx / 2 * fine), round(body.vy / 3 * fine), self._puppet.footing, holds_jump and body.vy < 0
        walls = len(world.query(c.Solid, without=c.Hidden)), hash(world.resource(c.TileMap).rows)
        return place, motion, world.find(player, c.Template), health and health.points, others, walls

    def _ledges(self, body: Body, before: dict[int, tuple[float, float]]) -> list[Ledge]:
        """The platforms whose tracks are in sight, the nearest first."""
        found = []
        for entity, _, at, box in self._world.query(c.Platform, c.Position, c.Hitbox, without=c.Hidden):
            left, top, right, bottom = self._tracks.get(entity) or (at.x, at.y, at.x, at.y)
            far = math.hypot(max(0, left - body.x, body.x - right), max(0, top - body.y, body.y - bottom))
            x, y = before.get(entity, (at.x, at.y))
            if far < _IN_SIGHT:
                found.append((far, Ledge(at.x, at.y - box.ry, box.rx, (at.x - x) / DT, (at.y - y) / DT)))
        return [ledge for _, ledge in sorted(found)]

    def _phase(self, ledge: Ledge) -> Hashable:
        return round(ledge.x * 2 * self._fineness), round(ledge.y * 2 * self._fineness), ledge.vx > 0, ledge.vy > 0

    def _beat(self, ledge: Ledge) -> Hashable:
        return round(ledge.x), round(ledge.y), ledge.vx > 0, ledge.vy > 0


def _head_start(before: _State | None, stage: Stage, distance: float) -> float:
    if before is None:
        return 0.0
    if stage.has_route != before.stage.has_route:
        gain = _CHORE if stage.has_route else -_LOST_ROUTE
    else:
        gain = _CHORE if stage.chores < before.stage.chores else 0.0
    return distance - before.rank + gain


def _bounds(cells: set[Cell]) -> tuple[float, float, float, float]:
    columns, rows = zip(*cells, strict=True)
    return min(columns), min(rows), max(columns) + 1, max(rows) + 1


def _script(state: _State, last: tuple[Held, ...]) -> str:
    moves, earlier = [last], state
    while earlier.before:
        moves.append(earlier.played)
        earlier = earlier.before
    words = (write_held({1: dict.fromkeys(held, 1.0)}) for move in reversed(moves) for held in move)
    return join_words(words)
